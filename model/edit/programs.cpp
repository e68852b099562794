#include "model/edit/programs.h"

#include "model/core/error.h"
#include "model/edit/cams.h"
#include "model/edit/drivers.h"
#include "model/edit/locks.h"
#include "model/edit/validate.h"
#include "model/geometry/cam_profile.h"

namespace mw {
namespace {

void require_other_move(const MotionSegments& segments, size_t index) {
    if (std::ranges::count(segments, false, &MotionSegment::dwells) <= (segments[index].dwells ? 0 : 1))
        throw Error(tr("A program needs a segment that is no dwell."));
}

} // namespace

const MotionSegments* segments_of(const Object& object) {
    if (const auto* cam = object.as<Cam>())
        return cam->outline == CamOutline::program ? &cam->segments : nullptr;
    const auto* driver = object.as<Driver>();
    return driver != nullptr && driver->profile == Profile::program ? &driver->segments : nullptr;
}

void set_segments(Scene& scene, Id owner, MotionSegments segments) {
    require_unlocked(scene.object(owner));
    auto* cam = scene.get<Cam>(owner);
    if (cam == nullptr) {
        scene[Ref<Driver>(owner)].segments = std::move(segments);
        validate(scene);
        check_first_positions(scene);
        return;
    }
    const bool was_sound = CamProfile(cam_design(scene, *cam)).fault().empty();
    cam->segments = std::move(segments);
    validate(scene);
    const std::string fault = CamProfile(cam_design(scene, *cam)).fault();
    if (fault.empty())
        settle_around(scene, owner);
    else if (was_sound) // one that is at fault already may need several edits to be mended
        throw Error(tr("{0}: {1}", scene.object(owner).name, fault));
}

void set_positions(Scene& scene, Ref<Driver> driver, std::vector<TimedPosition> rows) {
    require_unlocked(scene.object(driver));
    scene[driver].profile = Profile::table;
    scene[driver].positions = std::move(rows);
    validate(scene);
    check_first_positions(scene);
}

void set_span_in_turn(MotionSegments& segments, size_t index, double span) {
    const double least = radians(1);
    segments[index].span = span;
    double surplus = MotionProgram(segments).period() - 2 * pi;
    // The dwells share the change by their lengths. Rises and falls give way only when those are used up.
    for (const bool dwells : {true, false}) {
        const auto spare = [&](size_t i) {
            return i != index && segments[i].dwells == dwells ? std::max(segments[i].span - least, 1e-9) : 0;
        };
        double all = 0;
        for (size_t i = 0; i < segments.size(); ++i)
            all += spare(i);
        const double given = all > 0 ? std::min(surplus, all) : 0;
        for (size_t i = 0; i < segments.size() && all > 0; ++i)
            segments[i].span -= given * spare(i) / all;
        surplus -= given;
    }
    if (std::abs(surplus) > 1e-12)
        throw Error(tr("The segments must add up to a turn, with at least 1° for each of the others."));
}

void set_end_level(MotionSegments& segments, size_t index, double level) {
    for (size_t step = 0; step < segments.size(); ++step) {
        if (MotionSegment& segment = segments[(index + segments.size() - step) % segments.size()]; !segment.dwells) {
            segment.to = level;
            return;
        }
    }
    throw Error(tr("A program needs a segment that is no dwell."));
}

void set_law(MotionSegments& segments, size_t index, std::optional<Law> law) {
    if (!law)
        require_other_move(segments, index);
    MotionSegment& segment = segments[index];
    segment.to = MotionProgram(segments).level_before(index + 1);
    segment.dwells = !law;
    segment.law = law.value_or(segment.law);
}

void split_segment(MotionSegments& segments, size_t index) {
    const MotionProgram program(segments);
    segments[index].span /= 2;
    MotionSegment first = segments[index];
    first.to = program.within(index, 0.5).level;
    segments.insert(segments.begin() + static_cast<std::ptrdiff_t>(index), first);
}

void remove_segment(MotionSegments& segments, size_t index) {
    if (segments.size() < 2)
        throw Error(tr("A program needs a segment that is no dwell."));
    require_other_move(segments, index);
    segments[index > 0 ? index - 1 : 1].span += segments[index].span;
    segments.erase(segments.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace mw
