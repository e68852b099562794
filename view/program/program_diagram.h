// Lays out and draws the curves of a motion: the displacement large, and the others beside it. Places are in pixels,
// from the bottom left.
#pragma once

#include "view/draw/draw_list.h"
#include "view/program/motion_curves.h"

namespace mw {

/// Takes a lane's values to its rectangle.
struct LaneFrame {
    Box pixels;
    Box values;

    Vec2 place(Vec2 value) const;
    Vec2 value(Vec2 place) const;
};

class ProgramDiagram {
public:
    /// `curves` must outlive it. With `held`, the displacement keeps that scale, so that it holds still under a drag.
    ProgramDiagram(const MotionCurves& curves, Vec2 size, const std::optional<LaneFrame>& held = {});

    /// There must be lanes.
    const LaneFrame& displacement() const { return frames_.at(0); }
    std::optional<size_t> grip_at(Vec2 place) const;
    std::optional<size_t> segment_at(Vec2 place) const;

    /// `cursor` is the present place along the motion.
    DrawList draw(std::optional<size_t> picked, std::optional<double> cursor) const;

private:
    void draw_segments(DrawList& list, std::optional<size_t> picked) const;
    void draw_axes(DrawList& list) const;
    void draw_lane(DrawList& list, size_t index, std::optional<double> cursor) const;

    const MotionCurves& curves_;
    std::vector<LaneFrame> frames_;
};

} // namespace mw
