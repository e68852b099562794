// Draws a chart: a lane for each unit over one shared axis, and a legend on the right. Places are in pixels, y down.
#pragma once

#include "view/draw/camera.h"
#include "view/draw/draw_list.h"
#include "view/plot/chart.h"

namespace mw {

struct ChartCursor {
    /// Nothing if the pose on screen is not one of the chart's.
    std::optional<double> time;
    /// Of each curve.
    std::vector<double> values;
    /// On the axis.
    double x = 0;
};

class ChartDrawing {
public:
    ChartDrawing(const Chart& chart, Vec2 size);

    /// Shows all of a draw list from here, at `density` pixels for each of this drawing's.
    Camera camera(double density) const { return Camera{{size_.x / 2, -size_.y / 2}, 1, size_}.denser(density); }
    /// With a cursor it is for the screen, and each entry of the legend has a cross to remove it.
    DrawList draw(const ChartCursor* cursor = nullptr) const;

    bool is_on_lanes(Vec2 at) const { return at.x < right_ + 8; }
    /// Where the curves double back, it is on the branch that is nearer to `at`, or else to the time `now`.
    double time_under(Vec2 at, double now) const;
    /// The curve whose cross is there.
    std::optional<size_t> cross_under(Vec2 at) const;

private:
    struct Lane {
        std::vector<size_t> curves;
        double top = 0;
        double bottom = 0;
        /// In the curves' unit.
        double low = 0;
        double high = 1;
    };

    double across(double x) const;
    double down(const Lane& lane, double value) const;
    Vec2 entry_corner(size_t curve) const;
    void draw_axis(DrawList& list) const;
    void draw_lane(DrawList& list, const Lane& lane) const;
    void draw_curve(DrawList& list, const Lane& lane, const Curve& curve) const;
    void draw_entry(DrawList& list, size_t index, const ChartCursor* cursor) const;

    const Chart& chart_;
    Vec2 size_;
    double left_;
    double right_;
    std::vector<Lane> lanes_;
};

} // namespace mw
