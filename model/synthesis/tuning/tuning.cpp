#include "model/synthesis/tuning/tuning.h"

#include "model/edit/reshaping.h"
#include "model/edit/validate.h"
#include "model/scene/queries.h"
#include "model/synthesis/tuning/placing.h"
#include "model/synthesis/tuning/scouting.h"

namespace mw {
namespace {

constexpr size_t most_searched_points = 160;
/// For one search, in joints times steps of the solver.
constexpr double effort_allowed = 3e6;

/// With angles that run on through a turn, where the user's may wrap.
Goal unwrapped(Goal goal) {
    if (goal.timing != Timing::free) {
        const CrankSchedule schedule = crank_schedule(goal);
        for (size_t i = 0; i < goal.points.size(); ++i)
            goal.points[i].angle = schedule.direction * schedule.turns[i];
    }
    return goal;
}

/// With weights that add up to 1. Of many points, the heaviest of each run stands for the run.
Goal thinned(const Goal& goal, size_t most) {
    std::vector<Waypoint> points = goal.points;
    std::erase_if(points, [](const Waypoint& point) { return !(point.weight > 0); });
    double total = 0;
    for (const Waypoint& point : points)
        total += point.weight;
    Goal few{{}, goal.closed, goal.timing, goal.wishes};
    const size_t run = (points.size() + most - 1) / most;
    for (size_t first = 0; first < points.size(); first += run) {
        const auto some = std::span(points).subspan(first, std::min(run, points.size() - first));
        Waypoint& kept = few.points.emplace_back(std::ranges::max(some, {}, &Waypoint::weight));
        kept.weight = 0;
        for (const Waypoint& point : some)
            kept.weight += point.weight / total;
    }
    return few;
}

/// The members, assembled, with the pictures on them.
Scene mechanism_in(const Scene& scene, const Anatomy& anatomy) {
    std::set<Id> ids = anatomy.members;
    for (const Object& object : scene.objects())
        if (object.is<Picture>() && anatomy.members.contains(target_of(object)))
            ids.insert(object.id);
    Scene mechanism = only(scene, ids);
    settle(mechanism);
    return mechanism;
}

/// Those that a mechanism with this standing would keep.
Wishes relaxed(Wishes wishes, const Standing& standing) {
    if (wishes.pivots_within)
        wishes.pivots_within->add(standing.pivots);
    if (wishes.longest_link)
        wishes.longest_link = std::max(*wishes.longest_link, standing.longest_link);
    wishes.least_transmission = std::min(wishes.least_transmission, standing.least_transmission.value_or(pi));
    return wishes;
}

class Tuner {
public:
    Tuner(const Scene& scene, JointRef pen, const Goal& goal, const Locks& locks, const FitSoFar& so_far)
        : scene_(scene), goal_(goal), few_(thinned(goal, most_searched_points)), so_far_(so_far),
          anatomy_(anatomy_of(scene, pen)), locks_(locks_in_force(scene, anatomy_, locks)),
          mechanism_(mechanism_in(scene, anatomy_)), course_(course_of(mechanism_, anatomy_)) {
        refuse_what_cannot_fit();
        before_ = appraised(mechanism_, course_, senses()[0], goal_);
        if (course_.kind == Course::Kind::blocked && goal.closed)
            free_the_crank();
    }

    Fit run(const Progress& progress) {
        const Standing start = appraised(mechanism_, course_, senses()[0], few_).standing;
        const Wishes lenient = relaxed(goal_.wishes, start);
        Wishes firm = goal_.wishes;
        if (firm.least_transmission <= Wishes{}.least_transmission + 1e-9)
            firm.least_transmission = lenient.least_transmission;
        const size_t broken = broken_wishes(start, firm).size();

        std::optional<Found> found = search(firm, {mechanism_, course_, senses()}, stretch_of(progress, 0, 0.8));
        if (!found && broken > 0)
            found = search(lenient, {mechanism_, course_, senses()}, stretch_of(progress, 0.8, 0.9));
        if (found && firm.least_transmission < goal_.wishes.least_transmission)
            ease_transmission(*found, stretch_of(progress, 0.9, 1));
        if (found) {
            Fit fit = fit_of(*found, goal_);
            const bool is_mended = broken_wishes(fit.after.standing, firm).size() < broken ||
                                   (fit.after.turns_fully && !before_.turns_fully);
            const double gain = before_.misfit.rms - fit.after.misfit.rms;
            if (is_mended || gain > 1e-3 * before_.misfit.rms + 1e-7 * goal_.diagonal())
                return fit;
        }
        return {scene_, before_, before_};
    }

private:
    std::string name(Id id) const { return shortened(scene_.object(id).name); }

    void refuse_what_cannot_fit() const {
        const auto is_locked = [&](const Dimension& dimension) { return locks_.dimensions.contains(dimension); };
        if (std::ranges::all_of(dimensions_of(scene_, anatomy_), is_locked))
            throw Error(tr("Every pivot and length is locked, so nothing can change. Unlock at least one."));
        if (course_.slides && goal_.timing == Timing::angles)
            throw Error(tr("The path gives crank angles, but {0} slides. Choose another timing for the path.",
                           name(anatomy_.drivers[0])));
    }

    /// A closed path is no work for a pen that goes to and fro.
    void free_the_crank() {
        std::optional<Scene> turning = course_.slides ? std::nullopt : with_turning_crank(mechanism_, anatomy_, locks_);
        if (!turning)
            throw Error(tr("{0} cannot turn fully, so {1} only goes to and fro. Unlock or shorten the crank, or make "
                           "the path open.",
                           name(anatomy_.drivers[0]), name(anatomy_.pen)));
        mechanism_ = std::move(*turning);
        course_ = course_of(mechanism_, anatomy_);
    }

    /// The driver's own way comes first.
    std::vector<int> senses() const {
        if (goal_.timing == Timing::angles)
            return {goal_.points.back().angle >= goal_.points.front().angle ? 1 : -1};
        return can_reverse() ? std::vector{course_.sense, -course_.sense} : std::vector{course_.sense};
    }

    bool can_reverse() const {
        return course_.kind == Course::Kind::cycle && std::ranges::none_of(anatomy_.drivers, [&](Ref<Driver> driver) {
                   return scene_.object(driver).locked || scene_[driver].profile == Profile::formula;
               });
    }

    /// In finer steps than the search takes.
    Appraisal appraised(const Scene& mechanism, Course course, int sense, const Goal& goal) const {
        course.steps *= 4;
        const Scene rig = rig_for(mechanism, anatomy_, course);
        const std::optional<Tracks> tracks = run_course(rig, anatomy_, course);
        if (!tracks)
            throw Error(tr("The mechanism jams, so {0} cannot drive it. Make it run before you fit it.",
                           name(anatomy_.drivers[0])));
        const PenLoop loop(tracks->at(anatomy_.pen), course, sense);
        Appraisal appraisal{.standing = standing_of(rig, *tracks, anatomy_),
                            .curve = tracks->at(anatomy_.pen),
                            .turns_fully = course.kind == Course::Kind::cycle};
        if (extent_of_curve(appraisal.curve) < 1e-7 * extent_of(rig))
            throw Error(tr("{0} stands still while the mechanism runs. Choose a joint that moves as the pen.",
                           name(anatomy_.pen)));
        appraisal.misfit = misfit_of(goal, pen_places(best_match(goal, loop), loop));
        return appraisal;
    }

    static double extent_of_curve(std::span<const Vec2> curve) {
        Box box;
        for (const Vec2 point : curve)
            box.add(point);
        return norm(box.size());
    }

    /// Without a wish for it, a machine may still not grow without end.
    double size_allowed(const Scene& mechanism, const Tracks& tracks, const Standing& standing) const {
        const std::vector<Vec2>& track = tracks.at(anatomy_.pen);
        const bool is_resized = goal_.closed && is_far_from(few_, track) && leeway_of(mechanism, locks_).scales;
        const double scale = is_resized ? goal_.diagonal() / extent_of_curve(track) : 1;
        return std::max(3 * goal_.diagonal(), 1.5 * scale * standing.longest_link);
    }

    std::optional<Found> search(Wishes wishes, const Starts& starts, const Progress& progress) const {
        const Scene rig = rig_for(starts.mechanism, anatomy_, starts.course);
        const std::optional<Tracks> tracks = run_course(rig, anatomy_, starts.course);
        if (!tracks)
            return std::nullopt;
        if (!wishes.longest_link)
            wishes.longest_link = size_allowed(starts.mechanism, *tracks, standing_of(rig, *tracks, anatomy_));
        const Limits limits(rig, *tracks, anatomy_, locks_, wishes);
        double spent = 0;
        const Task task{anatomy_, locks_, few_, limits, [&](size_t effort) {
                            spent += static_cast<double>(effort);
                            reached(progress, std::min(1.0, spent / effort_allowed));
                        }};
        double shown = infinity;
        return search_designs(
            task, starts, [&] { return spent < effort_allowed; },
            [&](const Found& found) {
                if (!so_far_ || !starts.roams() || found.score > 0.97 * shown)
                    return;
                shown = found.score;
                so_far_(fit_of(found, few_));
            });
    }

    /// Takes the transmission angle up to the wish as well, if that adds little to the error.
    void ease_transmission(Found& found, const Progress& progress) const {
        const Standing standing = appraised(found.mechanism, found.course, found.sense, few_).standing;
        if (standing.least_transmission.value_or(pi) >= goal_.wishes.least_transmission)
            return;
        Wishes wishes = relaxed(goal_.wishes, standing);
        wishes.least_transmission = goal_.wishes.least_transmission;
        const Scene original = sited(mechanism_, found.frame, locks_);
        const std::optional<Found> eased =
            search(wishes, {found.mechanism, found.course, {found.sense}, &original}, progress);
        if (eased && eased->score < std::min(1.25 * found.score + 0.002, 0.9 * before_.misfit.rms / goal_.diagonal()))
            found.mechanism = eased->mechanism;
    }

    Fit fit_of(const Found& found, const Goal& goal) const {
        Fit fit{.scene = scene_,
                .before = before_,
                .after = appraised(found.mechanism, found.course, found.sense, goal),
                .is_improved = true,
                .frame = found.frame,
                .is_reversed = found.sense != course_.sense && can_reverse()};
        for (const Object& object : found.mechanism.objects())
            if (!object.locked || !object.is<Picture>())
                fit.scene.put(object);
        for (const Ref<Driver> id : fit.is_reversed ? anatomy_.drivers : std::vector<Ref<Driver>>())
            for (double Driver::*value : {&Driver::speed, &Driver::amplitude, &Driver::acceleration})
                fit.scene[id].*value = 0 - fit.scene[id].*value;
        return fit;
    }

    const Scene& scene_;
    const Goal& goal_;
    const Goal few_;
    const FitSoFar& so_far_;
    const Anatomy anatomy_;
    const Locks locks_;
    /// Where the search starts.
    Scene mechanism_;
    Course course_;
    Appraisal before_;
};

} // namespace

Fit fit_to_path(const Scene& scene, JointRef pen, const Goal& goal, const Locks& locks, const Progress& progress,
                const FitSoFar& so_far) {
    check_goal(goal);
    Fit fit = Tuner(scene, pen, unwrapped(goal), locks, so_far).run(progress);
    validate(fit.scene);
    return fit;
}

std::vector<Wish> broken_wishes(const Standing& standing, const Wishes& wishes) {
    std::vector<Wish> broken;
    if (const std::optional<Box>& region = wishes.pivots_within;
        region && !standing.pivots.empty() &&
        !(region->contains(standing.pivots.low) && region->contains(standing.pivots.high)))
        broken.push_back(Wish::region);
    if (standing.longest_link > wishes.longest_link.value_or(infinity) * (1 + 1e-9))
        broken.push_back(Wish::longest_link);
    if (standing.least_transmission.value_or(pi) < wishes.least_transmission - radians(0.01))
        broken.push_back(Wish::transmission);
    return broken;
}

} // namespace mw
