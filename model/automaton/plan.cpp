#include "model/automaton/plan.h"

namespace mw {
namespace {

EachBeat<double> difference(EachBeat<double> a, const EachBeat<double>& b) {
    std::ranges::transform(a, b, a.begin(), std::minus());
    return a;
}

double mid_range(const EachBeat<double>& values) {
    return (range_of(values).low + range_of(values).high) / 2;
}

double spread_between(const EachBeat<double>& a, const EachBeat<double>& b) {
    const Range range = range_of(difference(a, b));
    return range.high - range.low;
}

double greatest_gap(const EachBeat<Vec2>& a, const EachBeat<Vec2>& b) {
    double worst = 0;
    for (size_t beat = 0; beat < beats; ++beat)
        worst = std::max(worst, distance(a[beat], b[beat]));
    return worst;
}

class Planner {
public:
    Planner(const Performance& performance, const Works& works, const PlanWishes& wishes, Dice dice)
        : plan{works}, figure_(performance), works_(plan.works), wishes_(wishes), dice_(dice),
          carriers_(performance.points.size()), rows_{CrankGear{works.shaft, works.sense},
                                                      CrankGear{works.shaft, works.sense}} {
        for (const Performance::Point& point : figure_.points) {
            Box box;
            for (const Vec2 at : point.path)
                box.add(at);
            plan.paths.emplace_back().fill(box.centre());
        }
        for (size_t i = 0; i < figure_.members.size(); ++i)
            for (const auto& [point, local] : figure_.members[i].carried)
                carriers_[point] = i;
    }

    /// Decides which members are one piece, as if each drive were exact.
    void join(size_t index) {
        const Performance::Member& member = figure_.members[index];
        const std::optional<DriveKind> chosen = choice_for(member);
        const auto fits = [&](const EachBeat<double>& angle) {
            return chosen ? chosen == DriveKind::none : error_with(index, angle) <= wishes_.slack;
        };
        for (FigurePiece& host : plan.pieces) {
            const double offset = mid_range(difference(member.angle, host.swing.angle));
            if (has_point(host, member.start) && fits(turned_by(host.swing.angle, offset))) {
                host.members.emplace_back(index, offset);
                place(host);
                return;
            }
        }
        FigurePiece piece{{{index, 0}}, {plan.paths[member.start], member.angle}};
        const EachBeat<double> still = turned_by({}, mid_range(member.angle));
        if (!carriers_[member.start] && fits(still))
            piece.swing.angle = still;
        else
            piece.drive = CamDrive();
        place(plan.pieces.emplace_back(std::move(piece)));
    }

    void drive(FigurePiece& piece) {
        const Performance::Member& first = figure_.members[piece.members[0].first];
        piece.swing.hinge = plan.paths[first.start];
        const std::optional<DriveKind> chosen = choice_for(first);
        const auto allows = [&](DriveKind kind) { return chosen ? chosen == kind : wishes_.has_cranks; };
        const bool is_done = piece.kind() != DriveKind::cam ||
                             (allows(DriveKind::linkage) && use_linkage(piece, chosen.has_value())) ||
                             (allows(DriveKind::crank) && use_crank(piece, chosen.has_value()));
        if (!is_done && chosen && chosen != DriveKind::cam)
            throw Error(tr("That kind of drive cannot move {0}. Choose another, or make the box wider.", first.name));
        if (!is_done && !use_cam(piece))
            throw Error(tr("No cam in this box can swing {0}. Move the box, or make it larger.", first.name));
        place(piece);
    }

    double error_of(const std::vector<EachBeat<Vec2>>& paths) const {
        double worst = 0;
        for (size_t point = 0; point < figure_.joint_count; ++point)
            worst = std::max(worst, greatest_gap(paths[point], figure_.points[point].path));
        return worst;
    }

    AutomatonPlan plan;

private:
    std::optional<DriveKind> choice_for(const Performance::Member& member) const {
        return wishes_.chosen.contains(member.bone) ? std::optional(wishes_.chosen.at(member.bone)) : std::nullopt;
    }

    static EachBeat<double> turned_by(EachBeat<double> angles, double offset) {
        for (double& angle : angles)
            angle += offset;
        return angles;
    }

    bool has_point(const FigurePiece& piece, size_t point) const {
        return std::ranges::any_of(piece.members, [&](const auto& it) {
            return figure_.members[it.first].start == point || carriers_[point] == it.first;
        });
    }

    void place(const FigurePiece& piece, std::vector<EachBeat<Vec2>>& paths) const {
        for (const auto& [index, offset] : piece.members) {
            const Swing swing{paths[figure_.members[index].start], turned_by(piece.swing.angle, offset)};
            for (const auto& [point, local] : figure_.members[index].carried)
                paths[point] = swing.path_of(local);
        }
    }

    void place(const FigurePiece& piece) { place(piece, plan.paths); }

    /// Of its joints, and of those of the members that the clip does not turn against it.
    double error_with(size_t index, const EachBeat<double>& angle) const {
        return error_with(index, angle, plan.paths[figure_.members[index].start]);
    }

    double error_with(size_t index, const EachBeat<double>& angle, const EachBeat<Vec2>& hinge) const {
        const Performance::Member& member = figure_.members[index];
        double worst = 0;
        for (const auto& [point, local] : member.carried) {
            const EachBeat<Vec2> path = Swing{hinge, angle}.path_of(local);
            worst = std::max(worst, greatest_gap(path, figure_.points[point].path));
            for (size_t next = index + 1; next < figure_.members.size(); ++next) {
                const Performance::Member& child = figure_.members[next];
                if (child.start == point && spread_between(child.angle, member.angle) < radians(1))
                    worst = std::max(worst, error_with(next, turned_by(angle, child.angle[0] - member.angle[0]), path));
            }
        }
        return worst;
    }

    /// Of all the joints, with these in the place of the pieces that have their members.
    double error_with(std::initializer_list<FigurePiece> trials) const {
        std::vector<EachBeat<Vec2>> paths = plan.paths;
        for (const FigurePiece& piece : plan.pieces) {
            const auto* trial = std::ranges::find(trials, piece.members, &FigurePiece::members);
            place(trial != trials.end() ? *trial : piece, paths);
        }
        return error_of(paths);
    }

    /// Those that have room at the ends of the two rows.
    std::vector<CrankGear> next_gears() const {
        std::vector<CrankGear> gears;
        for (const size_t side : {0U, 1U}) {
            for (const int ratio : {1, 2}) {
                const CrankGear& last = rows_.at(side);
                CrankGear gear{last.centre, last.turns > 0 ? -ratio : ratio};
                const double radius = works_.radius_of(gear.teeth());
                gear.centre.x += (side == 0 ? 1 : -1) * (works_.radius_of(last.teeth()) + radius);
                if (gear.centre.x - radius >= works_.box.low.x && gear.centre.x + radius <= works_.box.high.x)
                    gears.push_back(gear);
            }
        }
        return gears;
    }

    void take(const CrankGear& gear) { rows_.at(gear.centre.x > works_.shaft.x ? 0 : 1) = gear; }

    double allowance(bool is_forced) const { return is_forced ? infinity : std::max(wishes_.slack, error_with({})); }

    Site site_for(const FigurePiece& piece) const {
        Site site{works_};
        for (const FigurePiece& other : plan.pieces) {
            const size_t point = figure_.members[other.members[0].first].start;
            if (other.kind() == DriveKind::none)
                continue;
            const bool is_own = has_point(piece, point);
            site.pins.emplace_back(plan.paths[point], is_own || !carriers_[point] ? 6 : 1.5);
            if (is_own)
                site.holes.push_back(piece.swing.at(0).to_local(plan.paths[point][0]));
        }
        return site;
    }

    bool use_crank(FigurePiece& piece, bool is_forced) {
        double least = allowance(is_forced);
        const Swing wanted = piece.swing;
        for (const CrankGear& gear : next_gears()) {
            if (const std::optional<CrankDrive> found =
                    crank_drive(wanted, gear, site_for({piece.members, wanted}), dice_)) {
                const FigurePiece trial{piece.members, {wanted.hinge, found->angle}, *found};
                if (const double error = error_with({trial}); error <= least) {
                    piece = trial;
                    least = error;
                }
            }
        }
        if (const auto* crank = std::get_if<CrankDrive>(&piece.drive))
            take(crank->gear);
        return piece.kind() == DriveKind::crank;
    }

    /// For `upper` and the one piece that hangs from it.
    bool use_linkage(FigurePiece& upper, bool is_forced) {
        const auto first_of_piece = [&](const FigurePiece& it) -> const Performance::Member& {
            return figure_.members[it.members[0].first];
        };
        const size_t middle = first_of_piece(upper).carried[0].first;
        const auto lower =
            std::ranges::find(plan.pieces, middle, [&](const FigurePiece& it) { return first_of_piece(it).start; });
        if (lower == plan.pieces.end() || (!is_forced && choice_for(first_of_piece(*lower))))
            return false;
        place(upper);
        lower->swing.hinge = plan.paths[middle];
        const EachBeat<Vec2> knee = lower->swing.hinge;
        const EachBeat<Vec2> end = lower->swing.path_of(first_of_piece(*lower).carried[0].second);
        double least = allowance(is_forced);
        for (const CrankGear& gear : next_gears()) {
            if (const auto found = linkage_drive(upper.swing.hinge, knee, end, gear, {works_}, dice_)) {
                const FigurePiece thigh{
                    upper.members,
                    {upper.swing.hinge, turned_by(directions(upper.swing.hinge, found->knee),
                                                  -angle_of(first_of_piece(upper).carried[0].second))},
                    FigurePiece::Led()};
                const FigurePiece shin{lower->members,
                                       {found->knee, turned_by(directions(found->knee, found->end),
                                                               -angle_of(first_of_piece(*lower).carried[0].second))},
                                       *found};
                if (const double error = error_with({thigh, shin}); error <= least) {
                    upper = thigh;
                    *lower = shin;
                    least = error;
                }
            }
        }
        if (const auto* linkage = std::get_if<LinkageDrive>(&lower->drive))
            take(linkage->gear);
        return upper.kind() == DriveKind::led;
    }

    /// A swing that is too sudden or too wide is softened until a cam can make it.
    bool use_cam(FigurePiece& piece) {
        const EachBeat<double> wanted = piece.swing.angle;
        const std::optional<size_t> parent = carriers_[figure_.members[piece.members[0].first].start];
        for (const auto& [blur, gain] :
             {std::pair(1.0, 1.0), {1.6, 1.0}, {2.4, 1.0}, {3.5, 1.0}, {3.5, 0.85}, {6.0, 0.7}, {8.0, 0.4}}) {
            piece.swing.angle = smoothed(wanted, blur);
            const double middle = mid_range(piece.swing.angle);
            for (double& angle : piece.swing.angle)
                angle = middle + gain * (angle - middle);
            Site site = site_for(piece);
            std::optional<CamDrive> cam = cam_drive(piece.swing, site, dice_);
            piece.relay.reset();
            if (!cam && parent) {
                piece.relay_point = figure_.members[*parent].start;
                piece.relay = relay_for(piece.swing, plan.paths[piece.relay_point], site, dice_);
            }
            if (piece.relay) {
                site.holes = {{}, {piece.relay->arm, 0}};
                cam = cam_drive(piece.relay->lever, site, dice_);
            }
            if (cam) {
                piece.drive = std::move(*cam);
                return true;
            }
        }
        return false;
    }

    const Performance& figure_;
    const Works& works_;
    const PlanWishes& wishes_;
    Dice dice_;
    /// For each point, the member that carries it.
    std::vector<std::optional<size_t>> carriers_;
    /// The last gear to the right of the crank, and to its left.
    std::array<CrankGear, 2> rows_;
};

AutomatonPlan plan_for(const Performance& performance, const Works& works, const PlanWishes& wishes, Dice dice,
                       const Progress& progress) {
    Planner planner(performance, works, wishes, dice);
    for (size_t member = 0; member < performance.members.size(); ++member)
        planner.join(member);
    for (size_t i = 0; i < planner.plan.pieces.size(); ++i) {
        reached(progress, static_cast<double>(i) / static_cast<double>(planner.plan.pieces.size()));
        planner.drive(planner.plan.pieces[i]);
    }
    planner.plan.error = planner.error_of(planner.plan.paths);
    return std::move(planner.plan);
}

} // namespace

std::vector<FigurePiece> pieces_of(const Performance& performance, const PlanWishes& wishes) {
    Planner planner(performance, {{}, 1}, wishes, Dice(0));
    for (size_t member = 0; member < performance.members.size(); ++member)
        planner.join(member);
    return std::move(planner.plan.pieces);
}

AutomatonPlan plan_automaton(const Performance& performance, const Box& box, const PlanWishes& wishes, Dice dice,
                             const Progress& progress) {
    std::vector<AutomatonPlan> plans;
    std::string trouble;
    for (const int sense : {1, -1}) {
        try {
            plans.push_back(plan_for(performance, {box, sense}, wishes, dice,
                                     stretch_of(progress, (1 - sense) / 4.0, (3 - sense) / 4.0)));
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            trouble = error.what();
        }
    }
    if (plans.empty())
        throw Error(trouble);
    return std::ranges::min(plans, {}, [](const AutomatonPlan& plan) {
        return std::pair(std::ranges::count(plan.pieces, DriveKind::cam, &FigurePiece::kind), plan.error);
    });
}

} // namespace mw
