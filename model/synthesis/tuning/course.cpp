#include "model/synthesis/tuning/course.h"

#include "model/core/error.h"
#include "model/core/frame_rate.h"
#include "model/machine/compiler.h"
#include "model/machine/machine.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

/// With a curve of degree five through them, these leave an error of about a millionth of the size.
constexpr size_t steps_a_turn = 60;
constexpr size_t most_course_steps = 1200;
constexpr double frame_time = 1 / frames_a_second;

/// Returns whether it got there.
bool go_on(Machine& machine, double frames) {
    machine.advance(0, frames * frame_time);
    return machine.assembled() && machine.notices().empty();
}

bool is_back(const Machine& machine, const Pose& pose, const std::set<Id>& parts) {
    const Scene& rig = machine.scene();
    const double tolerance = 1e-6 * extent_of(rig);
    return std::ranges::all_of(all_of_kind<Joint>(rig, parts), [&](JointRef joint) {
        return distance(pose[rig.index_of(joint)].position, rig.position(joint)) < tolerance;
    });
}

/// The least and the most that a driver's profile makes it travel in a minute.
Range travel_of_profile(const Scene& scene, Ref<Driver> driver) {
    const Drive drive = compile(scene, std::array<Id, 1>{driver}).drives.at(0);
    Notices ignored;
    Range range{0, 0};
    double travel = 0;
    for (int frame = 0; frame < 60 * frames_a_second; ++frame) {
        travel += drive.travel(frame * frame_time, frame_time, ignored);
        range = {std::min(range.low, travel), std::max(range.high, travel)};
    }
    return range;
}

std::map<Id, double> speed_ratios(const Scene& scene, const Anatomy& anatomy) {
    std::map<Id, double> ratios{{anatomy.drivers[0], 1.0}};
    for (const Ref<Driver> id : anatomy.drivers) {
        const Driver& driver = scene[id];
        if (anatomy.drivers.size() > 1 && (driver.profile != Profile::constant || is_linear(scene, driver)))
            throw Error(tr("Several drivers move the pen, so each must turn at a constant speed, and {0} does not.",
                           shortened(scene.object(id).name)));
        ratios.emplace(id, driver.speed / scene[anatomy.drivers[0]].speed);
    }
    return ratios;
}

/// The most turns that a body which carries the pen's joints has made.
double turns_made(const Machine& machine, const Anatomy& anatomy) {
    const Scene& rig = machine.scene();
    const Pose start = pose_of(rig);
    const Pose now = machine.pose();
    double most = 1;
    for (const Id id : anatomy.working)
        if (const size_t i = rig.index_of(id);
            rig.objects()[i].has(Trait::body) && joints_of(rig.object(id)).size() > 1)
            most = std::max(most, std::abs(now[i].angle - start[i].angle) / (2 * pi));
    return most;
}

/// Until every joint is back, or as many as there is time for. Stops short of any in which it jams.
size_t laps_to_repeat(const Scene& mechanism, const Anatomy& anatomy, const Course& course) {
    Machine machine(rig_for(mechanism, anatomy, course));
    for (size_t laps = 1;; ++laps) {
        for (size_t step = 0; step < course.steps; ++step)
            if (!go_on(machine, 1))
                return std::max<size_t>(laps - 1, 1);
        if (is_back(machine, machine.pose(), anatomy.driven) || (laps + 1) * course.steps > most_course_steps)
            return laps;
    }
}

/// Nothing if the mechanism stops the drivers. `course` is one turn.
std::optional<Course> cycle_of(const Scene& mechanism, const Anatomy& anatomy, Course course) {
    const Machine start(rig_for(mechanism, anatomy, course));
    Machine machine = start;
    int turns = 0;
    do {
        if (++turns > most_turns_to_repeat)
            throw Error(tr("The curve of {0} does not close within {1} turns of the driver.",
                           shortened(mechanism.object(anatomy.pen).name), most_turns_to_repeat));
        for (size_t step = 0; step < steps_a_turn; ++step)
            if (!go_on(machine, 1))
                return std::nullopt;
    } while (!is_back(machine, machine.pose(), anatomy.working));

    // Behind gears, the joints may be back after a turn and a half.
    const double fastest = turns_made(machine, anatomy);
    int repeats = static_cast<int>(std::min<long>(std::lround(fastest), most_turns_to_repeat));
    for (; repeats > 1; --repeats) {
        Machine sooner = start;
        for (size_t step = 0; step < steps_a_turn * turns; ++step)
            go_on(sooner, 1.0 / repeats);
        if (is_back(sooner, sooner.pose(), anatomy.working))
            break;
    }
    course.to *= static_cast<double>(turns) / repeats;
    course.steps = std::clamp<size_t>(std::lround(steps_a_turn * fastest / repeats), steps_a_turn, most_course_steps);
    course.laps = laps_to_repeat(mechanism, anatomy, course);
    return course;
}

/// Within the range that the driver asks for.
Course stroke_of(const Scene& mechanism, const Anatomy& anatomy, Course course, Range asked) {
    const Machine machine(rig_for(mechanism, anatomy, course));
    const auto reach = [&](double travel) {
        return travel == 0 ? 0 : travel - Machine(machine).turn_driver(anatomy.drivers[0], travel);
    };
    const Range room{reach(asked.low), reach(asked.high)};
    const double margin = 0.04 * (room.high - room.low);
    const bool stops_low = room.low - asked.low > 1e-3 * margin;
    const bool stops_high = asked.high - room.high > 1e-3 * margin;
    course.kind = stops_low || stops_high ? Course::Kind::blocked : Course::Kind::stroke;
    course.from = room.low + (stops_low ? margin : 0);
    course.to = room.high - (stops_high ? margin : 0);
    if (!course.slides)
        course.steps *= std::max<size_t>(1, std::lround((course.to - course.from) / (2 * pi)));
    if (anatomy.drivers.size() > 1 || !(course.to - course.from > 1e-3 * (course.slides ? extent_of(mechanism) : 1)))
        throw Error(tr("The mechanism jams, so {0} cannot drive it. Make it run before you fit it.",
                       shortened(mechanism.object(anatomy.drivers[0]).name)));
    return course;
}

} // namespace

Course Course::scaled(double factor) const {
    Course course = *this;
    if (slides) {
        course.from *= factor;
        course.to *= factor;
    }
    return course;
}

Course course_of(const Scene& mechanism, const Anatomy& anatomy) {
    const Driver& driver = mechanism[anatomy.drivers[0]];
    Range asked = travel_of_profile(mechanism, anatomy.drivers[0]);
    if (asked.low == asked.high)
        throw Error(tr("{0} has no speed, so {1} does not move.", shortened(mechanism.object(anatomy.drivers[0]).name),
                       shortened(mechanism.object(anatomy.pen).name)));
    const bool slides = is_linear(mechanism, driver);
    const double lap = slides ? extent_of(mechanism) : 2 * pi;
    const Course one_lap{.to = lap,
                         .steps = steps_a_turn,
                         .slides = slides,
                         .sense = asked.high >= -asked.low ? 1 : -1,
                         .ratios = speed_ratios(mechanism, anatomy)};
    if (driver.profile == Profile::constant || asked.high - asked.low >= lap) {
        if (const std::optional<Course> cycle = slides ? std::nullopt : cycle_of(mechanism, anatomy, one_lap))
            return *cycle;
        const double laps = slides ? 1 : 4;
        asked = {-laps * lap, laps * lap};
    }
    return stroke_of(mechanism, anatomy, one_lap, asked);
}

Scene rig_for(const Scene& mechanism, const Anatomy& anatomy, const Course& course) {
    Scene rig = only(mechanism, anatomy.driven);
    for (const Ref<Driver> id : all_of_kind<Driver>(rig, anatomy.driven)) {
        rig[id].profile = Profile::constant;
        rig[id].speed = course.ratios.contains(id) ? course.ratios.at(id) * course.step() / frame_time : 0;
        rig[id].at_limit = AtLimit::stop;
    }
    return rig;
}

std::optional<Tracks> run_course(Scene rig, const Anatomy& anatomy, const Course& course) {
    Machine machine(std::move(rig));
    const Scene& scene = machine.scene();
    if (course.from != 0) {
        const double speed = scene[anatomy.drivers[0]].speed;
        machine.set_speed(anatomy.drivers[0], std::copysign(speed, course.from));
        if (!go_on(machine, std::abs(course.from) / course.step()))
            return std::nullopt;
        machine.set_speed(anatomy.drivers[0], speed);
    }
    Tracks tracks;
    std::vector<std::pair<size_t, std::vector<Vec2>*>> recorded;
    for (const JointRef joint : all_of_kind<Joint>(scene, anatomy.driven))
        recorded.emplace_back(scene.index_of(joint), &tracks[joint]).second->reserve(course.laps * course.steps + 1);
    Pose pose = machine.pose();
    for (size_t step = 0; step <= course.laps * course.steps; ++step) {
        if (step > 0 && !go_on(machine, 1))
            return std::nullopt;
        machine.update(pose);
        for (const auto& [index, track] : recorded)
            track->push_back(pose[index].position);
    }
    if (course.kind == Course::Kind::cycle && !is_back(machine, pose, anatomy.working))
        return std::nullopt;
    return tracks;
}

} // namespace mw
