#include "model/edit/kept_start.h"

#include "model/machine/live_formula.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/scene/referents.h"
#include "model/solver/island.h"

namespace mw {
namespace {

/// In seconds after the vantage.
constexpr double longest_look_ahead = 120;
constexpr int most_look_steps = 100'000;
constexpr size_t most_work_to_look = 20'000'000;

/// Unlike `driver_position`, with the turns that a wheel has stored.
double raw_position(const Scene& scene, Ref<Driver> id) {
    const Driver& driver = scene[id];
    return is_linear(scene, driver) ? travel_of(scene, driver.target)
                                    : frame_of(scene, driver.target).angle - frame_of(scene, driver.relative_to).angle;
}

LiveQuantity position_reader(const Machine& machine, Ref<Driver> id) {
    const bool slides = is_linear(machine.scene(), machine.scene()[id]);
    return {machine, {id, slides ? "travel" : "angle", {slides ? Quantity::length : Quantity::angle}}};
}

/// In radians, or in sizes of the scene.
double stride_of(const Scene& scene, Ref<Driver> id) {
    return is_linear(scene, scene[id]) ? extent_of(scene) : 1;
}

double travel_between(const Scene& from, const Scene& to, Ref<Driver> id) {
    const double change = raw_position(to, id) - raw_position(from, id);
    const bool counts_turns =
        to.object(to[id].target).has(Trait::wheel | Trait::slides | Trait::extends) && !to[id].relative_to;
    return counts_turns ? change : std::remainder(change, 2 * pi);
}

/// They differ in pose alone.
bool is_same_machine(const Scene& scene, const Scene& other) {
    Scene posed = scene;
    take_pose(posed, other);
    const auto is_near = [&](Vec2 a, Vec2 b) { return distance(a, b) < 1e-6 * scene.settings.part_size; };
    return same_geometry(posed, other) && std::ranges::all_of(scene.objects(), [&](const Object& object) {
               if (const auto* joint = object.as<Joint>())
                   return !joint->fixed || is_near(joint->position, other.position(object.id));
               return !object.has(Trait::body) || std::ranges::all_of(joints_of(object), [&](JointRef joint) {
                   return is_near(frame_of(scene, object.id).to_local(scene.position(joint)),
                                  frame_of(other, object.id).to_local(other.position(joint)));
               });
           });
}

/// Finds when a driver has gone a way from its start, or whole turns more or less.
class TravelSearch {
public:
    TravelSearch(const Scene& scene, Ref<Driver> driver, double travel)
        : simulation_(scene), reader_(position_reader(simulation_.machine(), driver)),
          goal_(raw_position(scene, driver) + travel), turns_(!is_linear(scene, scene[driver])),
          slack_(1e-9 * stride_of(scene, driver)) {}

    /// The one with the fewest turns to spare, and of those the nearest to `near`.
    std::optional<double> time_nearest(double near) {
        double tempo = frames_a_second / 2;
        for (const Island& island : simulation_.machine().islands())
            tempo = std::max(tempo, island.driven_tempo());
        const double step = 0.5 / tempo;
        Simulation behind = simulation_;
        std::optional<Range> passage;
        double passed = 0;
        std::pair least{infinity, infinity};
        double last = position_at(simulation_, 0);
        for (int i = 0; i < most_look_steps && simulation_.machine().work() < most_work_to_look; ++i) {
            const double from = i * step;
            const bool has_gone_by = passage && std::abs(last - goal_) > 2 * pi * least.first + 1;
            if (from > near + (least.first == 0 ? least.second : has_gone_by ? 0 : longest_look_ahead))
                break;
            const double next = position_at(simulation_, from + step);
            const double goal = turns_ ? unwrap(goal_, last) : goal_;
            const bool starts_there = std::abs(last - goal) <= slack_;
            const std::pair cost{std::round(std::abs(goal - goal_) / (2 * pi)), std::abs(from - near)};
            if ((starts_there || (last - goal) * (next - goal) < 0) && cost < least) {
                least = cost;
                passage = {from, starts_there ? from : from + step};
                passed = goal;
            }
            last = next;
        }
        return passage ? std::optional(crossing(std::move(behind), passage->low, passage->high, passed)) : std::nullopt;
    }

private:
    double position_at(Simulation& simulation, double t) const {
        double position = 0;
        simulation.sample(t, [&](const Simulation& now) { position = reader_(now.machine(), t); });
        return position;
    }

    double crossing(Simulation before, double low, double high, double goal) const {
        const bool rises = position_at(before, low) < goal;
        while (high - low > 1e-13 * std::max(high, 1.0)) {
            Simulation copy = before;
            const double middle = (low + high) / 2;
            ((position_at(copy, middle) < goal) == rises ? low : high) = middle;
        }
        return high;
    }

    Simulation simulation_;
    LiveQuantity reader_;
    double goal_;
    bool turns_;
    double slack_;
};

bool runs_by_position(const Object& object) {
    const auto* driver = object.as<Driver>();
    return driver != nullptr && driver->enabled && driver->goes_by_position();
}

/// The same place, on the turn that the driver is on.
double within_turn(double elapsed, double travel, double speed) {
    const double way = (elapsed != 0 ? elapsed : speed) < 0 ? -1 : 1;
    const double begun = 2 * pi * std::floor(way * elapsed / (2 * pi) + 1e-9);
    return way * unwrap(way * travel, begun + pi - 1e-7);
}

} // namespace

bool has_changing_loads(const Scene& scene) {
    bool pushes = false;
    for (const Stack& stack : scene.script)
        for_each_block(stack.blocks,
                       [&](const Block& block, size_t) { pushes = pushes || block.kind == BlockKind::apply_force; });
    return pushes || std::ranges::any_of(scene.objects(), [](const Object& object) {
               if (!object.has(Trait::load) || !*load_switch(object))
                   return false;
               const Property<Object>* stroke = find_property(object, "working-stroke");
               return (stroke != nullptr && stroke->get(object) == Value(true)) || !acting_formulas(object).empty();
           });
}

Vantage vantage_of(const Simulation& now, const Scene& start) {
    Vantage vantage{now.time()};
    if (!(has_changing_loads(start) || std::ranges::any_of(start.objects(), runs_by_position)) ||
        std::ranges::any_of(start.objects(), is_bone))
        return vantage;
    for (const Object& object : start.objects())
        if (object.is<Driver>() && object.as<Driver>()->enabled &&
            now.machine().scene().get<Driver>(object.id) != nullptr)
            vantage.travels[object.id] =
                position_reader(now.machine(), object.id)(now.machine(), now.time()) - raw_position(start, object.id);
    return vantage;
}

std::optional<double> keep_start(Scene& edited, const Scene& start, const Scene& shown, const Vantage& vantage,
                                 Posing posing) {
    std::map<Id, double> travels = vantage.travels;
    std::erase_if(travels, [&](const auto& entry) { return edited.get<Driver>(entry.first) == nullptr; });
    if (travels.empty())
        return std::nullopt;
    const auto moved = [&](const auto& entry) {
        return std::abs(travel_between(shown, edited, entry.first)) / stride_of(shown, entry.first);
    };
    const auto lead = std::ranges::max_element(travels, {}, moved);
    const Ref<Driver> driver = lead->first;
    double travel = lead->second;

    Scene kept = edited;
    if (moved(*lead) > 1e-9 && is_same_machine(edited, shown)) {
        take_pose(kept, start);
        travel += travel_between(shown, edited, driver);
        if (posing == Posing::typed && !is_linear(kept, kept[driver]))
            travel = within_turn(lead->second, travel, kept[driver].speed);
    } else if (vantage.time > 0) { // it is another machine now, which is wound back as far as the old one had run
        Machine machine(edited);
        for (const auto& [id, elapsed] : travels) {
            const double left = elapsed + position_reader(machine, id)(machine, 0) - raw_position(edited, id);
            if (std::abs(left) > 1e-9 * stride_of(edited, id) &&
                std::abs(machine.turn_driver(id, -left)) > 1e-6 * stride_of(edited, id))
                return std::nullopt;
        }
        adopt(kept, machine.pose());
    } else {
        return std::nullopt;
    }
    const std::optional<double> time = TravelSearch(kept, driver, travel).time_nearest(vantage.time);
    if (time)
        edited = std::move(kept);
    return time;
}

} // namespace mw
