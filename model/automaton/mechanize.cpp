#include "model/automaton/mechanize.h"

#include "model/automaton/hinge_spacing.h"
#include "model/automaton/machine_scene.h"
#include "model/edit/validate.h"
#include "model/sim/simulation.h"
#include "model/workshop/build.h"

namespace mw {
namespace {

/// The effort is counted and not timed, so the answer is the same on any machine.
constexpr int most_attempts = 14;
constexpr int most_stackings = 6;
constexpr size_t most_bones = 100;

/// In millimetres: the least that has room for pins of 3 mm.
constexpr double lowest_box = 80;

/// Runs it for a loop. Throws Error if it does not get round.
void measure(Automaton& automaton, const Performance& performance, const AutomatonPlan& plan,
             const Progress& progress) {
    std::vector<double> errors(performance.points.size());
    Simulation run(automaton.scene);
    for (size_t beat = 0; beat <= beats; ++beat) {
        reached(progress, static_cast<double>(beat) / beats);
        run.sample(performance.duration * static_cast<double>(beat) / beats, [&](const Simulation& then) {
            for (size_t point = 0; point < performance.joint_count; ++point) { // they are the scene's first objects
                const Vec2 at = then.pose()[point].position * millimetres_a_metre;
                errors[point] = std::max(errors[point], distance(at, performance.points[point].path[beat % beats]) /
                                                            performance.height);
            }
        });
    }
    for (const Notice& notice : run.take_notices())
        if (notice.is_fault())
            throw Error(text_of(notice, automaton.scene));
    automaton.error = std::ranges::max(errors);
    for (const Performance::Member& member : performance.members) {
        Automaton::Limb& limb = automaton.limbs.emplace_back(Automaton::Limb{member.bone, member.name});
        for (const auto& [point, local] : member.carried)
            limb.error = std::max(limb.error, errors[point]);
    }
    for (const FigurePiece& piece : plan.pieces)
        automaton.limbs[piece.members[0].first].kind = piece.kind();
}

} // namespace

Box box_under(const Box& figure) {
    const double height = std::max(0.11, 0.55 * figure.size().y);
    const Vec2 top{figure.centre().x, figure.low.y - 0.1 * height};
    return {top - Vec2{1.15 * height, height}, top + Vec2{1.15 * height, 0}};
}

Automaton mechanize(const RigidFigure& figure, std::span<const FigurePanel> panels, const AutomatonWishes& wishes,
                    const Progress& progress) {
    if (const auto bones = static_cast<size_t>(std::ranges::count_if(figure.scene.objects(), &Object::is<Bone>));
        bones > most_bones)
        throw Error(tr("A machine can be made for at most {0} bones, and this figure has {1}.", most_bones, bones));
    const Performance whole = performance_of(figure, panels);
    const Frame to_metres{{}, 0, 1 / millimetres_a_metre};
    const Box box = to_metres.inverse().around(wishes.box.value_or(box_under(to_metres.around(whole.bounds))));
    if (box.size().y < lowest_box || box.size().x < box.size().y)
        throw Error(tr("The box must be at least {0} mm high, and wider than it is high.", lowest_box));
    const double tolerance = wishes.tolerance * whole.height;
    const auto rank = [&](const Automaton& it) { return std::tuple(!it.can_be_stacked, it.error); };
    std::optional<Automaton> best;
    std::string trouble;
    double share = 0.9;
    for (int attempt = 0, stackings = 0; attempt < most_attempts && stackings < most_stackings; ++attempt) {
        const auto step = [&](double from, double to) {
            return stretch_of(progress, 1 - std::pow(0.8, attempt + from), 1 - std::pow(0.8, attempt + to));
        };
        try {
            const PlanWishes asked{share * tolerance, attempt % 4 < 2, wishes.chosen};
            const Performance carried = with_carriers(whole, 0.7 * asked.slack);
            const Performance performance = with_spaced_hinges(carried, pieces_of(carried, asked));
            const AutomatonPlan plan = plan_automaton(
                performance, box, asked, Dice(wishes.seed).branch(static_cast<uint64_t>(attempt)), step(0, 0.3));
            if (plan.error > 0.97 * tolerance && wishes.chosen.empty() && attempt < 5) {
                share *= 0.85;
                continue;
            }
            Automaton made{machine_scene(performance, plan, panels)};
            validate(made.scene);
            ++stackings;
            measure(made, performance, plan, step(0.3, 0.4));
            try {
                made.can_be_stacked = stacks_plainly(made.scene, step(0.4, 1));
            } catch (const Cancelled&) {
                throw;
            } catch (const Error&) { // it still runs, and Build tells what cannot be cut
                made.can_be_stacked = false;
            }
            if (made.can_be_stacked && (made.error <= wishes.tolerance || !wishes.chosen.empty()))
                return made;
            if (!best || rank(made) < rank(*best))
                best = std::move(made);
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            trouble = error.what();
        }
    }
    if (!best)
        throw Error(trouble);
    return std::move(*best);
}

std::vector<std::string> shortfalls_of(const Automaton& automaton, const AutomatonWishes& wishes) {
    std::vector<std::string> sentences;
    if (automaton.error > wishes.tolerance)
        sentences.push_back(tr("{0} strays by {1}% of the figure's height, which is more than was asked for.",
                               std::ranges::max(automaton.limbs, {}, &Automaton::Limb::error).name,
                               rounded_text(100 * automaton.error, 1)));
    if (!automaton.can_be_stacked)
        sentences.push_back(
            tr("Its parts may not pass each other in layers. Build will try harder, and tell what clashes."));
    return sentences;
}

Project document_for(const Automaton& automaton, const Project& source) {
    return {automaton.scene, first_of<Follower>(source.l2d) ? Scene() : source.l2d};
}

} // namespace mw
