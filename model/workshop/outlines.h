// What the steps of a draft share: the parts' own outlines in millimetres, and the refusal of a pin that is too wide.
#pragma once

#include "model/parts/base/outline.h"
#include "model/scene/part_kinds.h"
#include "model/scene/tooth_frames.h"
#include "model/workshop/draft.h"

namespace mw {

/// It covers the chords that stand for curves.
inline constexpr double least_play = 0.05;

inline Outline kit_outline(const Draft& draft, const Object& object, const ToothFrames& teeth) {
    const OutlineStyle style{millimetres_a_metre, draft.hardware.running_hole(),
                             std::max(draft.hardware.clearance, least_play),
                             [&](Ref<Gear> gear) { return teeth.of(gear); }};
    return kind_of(object.part).outline(object, draft.scene, style, object.id);
}

[[noreturn]] inline void refuse_pin(const Draft& draft, const std::string& piece) {
    throw Error(tr("{0} is too small for a pin of {1} mm. Use thinner pins, or make it larger.", piece,
                   rounded_text(draft.hardware.pin, 2)));
}

/// Throws Error if it has no room.
inline void seat_in_room(Draft& draft, JointRef joint, size_t blank) {
    if (!draft.blanks[blank].has_room(draft.place(joint), draft.hardware.running_hole(), Hardware::thinnest_wall))
        refuse_pin(draft, draft.blanks[blank].name);
    draft.seat(joint, blank);
}

/// A wheel or a block keeps its working edge, so an outline of its own becomes another piece that is fixed to it.
void add_face(Draft& draft, const Object& object);

/// Of a 20° tooth space, at the depth that the other gear's teeth reach.
inline double tooth_gap_of(const Gear& gear) {
    return (pi / 2 - 2 * std::tan(radians(20))) * gear.module() * millimetres_a_metre;
}

} // namespace mw
