#include "model/synthesis/tuning/scouting.h"

#include "model/core/error.h"
#include "model/scene/queries.h"
#include "model/synthesis/tuning/placing.h"

#include <random>

namespace mw {
namespace {

/// As shares of the goal's diagonal: a score that no other start is tried for, and one that no new proportions are.
constexpr double excellent = 1e-3;
constexpr double good = 1e-2;
/// The score of a design that is far from the user's is multiplied by this. More is added the farther it is turned.
constexpr double handicap = 1.3;

constexpr int scouting_steps = 7;
constexpr int most_descent_steps = 150;
constexpr int most_shakes = 16;

struct Lead {
    Descent descent;
    Frame frame;
    double handicap = 1;

    double rank() const {
        const double upheaval = 2 * excellent + 4 * good * std::abs(std::sin(frame.angle / 2));
        return descent.score() * handicap + (handicap - 1) * upheaval;
    }
};

class Scout {
public:
    Scout(const Task& task, const Starts& starts, const std::function<bool()>& may_go_on,
          const std::function<void(const Found&)>& improved)
        : task_(task), starts_(starts), may_go_on_(may_go_on), improved_(improved),
          leeway_(leeway_of(starts.mechanism, task.locks)) {}

    std::optional<Found> run() {
        const std::vector<PenLoop> loops = loops_of(starts_.mechanism);
        if (loops.empty())
            return std::nullopt;
        const bool must_move = starts_.roams() && leeway_.turns && is_far_from(task_.goal, loops[0].sampled(60));
        if (!must_move)
            follow_best(leads_in_place(loops), 2);
        if (!starts_.roams() || is_within(excellent))
            return best_;
        if (leeway_.turns)
            follow_best(leads_of(starts_.mechanism, loops, leeway_, 6, must_move ? 1 : handicap), 3);
        for (int shake = 0; shake < most_shakes && !is_within(good) && may_go_on_(); ++shake)
            if (const std::optional<Scene> other = shaken())
                follow_shaken(*other);
        return best_;
    }

private:
    bool is_within(double score) const { return best_ && best_->score < score; }

    /// None if it does not run.
    std::vector<PenLoop> loops_of(const Scene& mechanism) const {
        const Course& course = starts_.course;
        std::vector<PenLoop> loops;
        if (const auto tracks = run_course(rig_for(mechanism, task_.anatomy, course), task_.anatomy, course))
            for (const int sense : starts_.senses)
                loops.emplace_back(tracks->at(task_.anatomy.pen), course, sense);
        return loops;
    }

    std::vector<Lead> leads_of(const Scene& mechanism, std::span<const PenLoop> loops, const Leeway& leeway,
                               size_t most, double burden) const {
        std::vector<Lead> leads;
        for (const Siting& siting : best_sitings(task_.goal, loops, leeway, most))
            if (auto descent = Descent::from(task_, sited(mechanism, siting.frame, task_.locks),
                                             starts_.course.scaled(siting.frame.scale), siting.sense, siting.match))
                leads.push_back({std::move(*descent), siting.frame, burden});
        return leads;
    }

    std::vector<Lead> leads_in_place(std::span<const PenLoop> loops) const {
        std::vector<Lead> leads;
        for (const int sense : starts_.senses)
            if (auto descent = Descent::from(task_, starts_.mechanism, starts_.course, sense))
                leads.push_back({std::move(*descent), {}, sense == starts_.senses[0] ? 1 : 1.05});
        if (!starts_.roams())
            for (Lead& lead : leads)
                lead.descent.compare_with(*starts_.original);
        else if (task_.goal.timing == Timing::free)
            std::ranges::move(leads_of(starts_.mechanism, loops, {}, 2, 1.05), std::back_inserter(leads));
        return leads;
    }

    /// With every dimension a little different, by chance but the same in every run.
    std::optional<Scene> shaken() {
        const DesignSpace space(starts_.mechanism, task_.anatomy, task_.locks);
        for (double reach = 0.4 * extent_of(starts_.mechanism), tries = 0; tries < 20; ++tries, reach *= 0.9) {
            Vector design = space.start();
            for (const Vector& direction : space.directions(space.start()))
                add_scaled(design, direction, reach * (static_cast<double>(random_() % 2001) / 1000 - 1));
            const std::optional<Vector> sound = space.corrected(std::move(design));
            if (!sound)
                continue;
            Scene other = starts_.mechanism;
            space.apply(*sound, other);
            const Scene rig = rig_for(other, task_.anatomy, starts_.course);
            const std::optional<Tracks> tracks = run_course(rig, task_.anatomy, starts_.course);
            if (tracks && task_.limits.keeps_branch(*tracks))
                return other;
        }
        return std::nullopt;
    }

    void note(const Lead& lead) {
        if (!lead.descent.keeps_limits() || !(lead.rank() < best_rank_))
            return;
        const Descent& descent = lead.descent;
        best_rank_ = lead.rank();
        best_ = Found{descent.mechanism(), descent.course(), descent.sense(), lead.frame, descent.score()};
        improved_(*best_);
    }

    /// Gives up early on one that is too far behind to catch up.
    void descend(Lead& lead, int steps) {
        for (int step = 0; step < steps && may_go_on_() && lead.descent.step(); ++step) {
            note(lead);
            if (step >= 20 && lead.rank() > best_rank_ * (1 + 60.0 / step))
                break;
        }
    }

    void follow_best(std::vector<Lead> leads, size_t count) {
        for (Lead& lead : leads) {
            descend(lead, scouting_steps);
            lead.descent.rematch();
            descend(lead, scouting_steps);
            if (is_within(excellent))
                break;
        }
        std::ranges::stable_sort(leads, {}, &Lead::rank);
        for (size_t i = 0; i < std::min(count, leads.size()) && (i == 0 || !is_within(excellent)); ++i) {
            Lead& lead = leads[i];
            descend(lead, most_descent_steps);
            lead.descent.rematch();
            do
                descend(lead, lead.rank() < 1.5 * best_rank_ ? most_descent_steps / 3 : 0);
            while (!lead.descent.keeps_limits() && lead.descent.tighten());
            note(lead);
            // The price of its change must not hold the best just short of an exact fit.
            if (lead.rank() <= best_rank_ * 1.01 && lead.descent.error() < excellent) {
                lead.descent.compare_with(lead.descent.mechanism());
                descend(lead, most_descent_steps / 3);
            }
        }
    }

    void follow_shaken(const Scene& other) {
        std::vector<Lead> leads = leads_of(other, loops_of(other), leeway_, 2, handicap);
        for (Lead& lead : leads)
            lead.descent.compare_with(sited(starts_.mechanism, lead.frame, task_.locks));
        follow_best(std::move(leads), 1);
    }

    const Task& task_;
    const Starts& starts_;
    const std::function<bool()>& may_go_on_;
    const std::function<void(const Found&)>& improved_;
    Leeway leeway_;
    /// Its sequence is fixed by the standard.
    std::minstd_rand random_;
    std::optional<Found> best_;
    double best_rank_ = infinity;
};

} // namespace

std::optional<Found> search_designs(const Task& task, const Starts& starts, const std::function<bool()>& may_go_on,
                                    const std::function<void(const Found&)>& improved) {
    return Scout(task, starts, may_go_on, improved).run();
}

bool is_far_from(const Goal& goal, std::span<const Vec2> track) {
    Box box;
    for (const Vec2 place : track)
        box.add(place);
    const double ratio = norm(box.size()) / goal.diagonal();
    return distance(box.centre(), goal.bounds().centre()) > goal.diagonal() * std::max(1.0, goal.closed ? 0 : ratio) ||
           ratio < 0.4 || (goal.closed && ratio > 2.5);
}

std::optional<Scene> with_turning_crank(const Scene& mechanism, const Anatomy& anatomy, const Locks& locks) {
    const Object& crank = mechanism.object(mechanism[anatomy.drivers[0]].target);
    const std::vector<JointRef> joints = joints_of(crank);
    const auto pivot = std::ranges::find_if(joints, [&](JointRef joint) { return mechanism[joint].fixed; });
    if (!crank.has(Trait::body) || pivot == joints.end())
        return std::nullopt;
    Scene shorter = mechanism;
    for (int round = 0; round < 15; ++round) {
        const DesignSpace space(shorter, anatomy, locks);
        Vector design = space.start();
        for (const JointRef joint : joints)
            if (const Point tip = space.point_of(joint); !mechanism[joint].fixed)
                tip.set(design, lerp(shorter.position(*pivot), tip.in(design), 0.85));
        const std::optional<Vector> sound = space.corrected(std::move(design));
        if (!sound)
            break;
        space.apply(*sound, shorter);
        const Course course = course_of(shorter, anatomy);
        if (course.kind != Course::Kind::cycle)
            continue;
        // One that only just turns leaves the fit no room.
        const Scene rig = rig_for(shorter, anatomy, course);
        const std::optional<Tracks> tracks = run_course(rig, anatomy, course);
        if (tracks && (round > 7 || standing_of(rig, *tracks, anatomy).least_transmission.value_or(pi) > radians(15)))
            return shorter;
    }
    return std::nullopt;
}

} // namespace mw
