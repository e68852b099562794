// A chart at chosen places along its axis. The mechanism is run to each of them, so nothing is interpolated.
#pragma once

#include "view/plot/chart.h"

namespace mw {

struct ChartStep {
    /// In SI.
    double size = 0;
    enum class Of { axis, time, driver_angle };
    Of of = Of::axis;
};

/// Of the axis, or of time or the driver's angle if its unit says so. Throws Error for one that is not positive or
/// gives too many rows.
ChartStep typed_step(const std::string& text, const Chart& chart, const Study& study);
/// One that gives a short table, as it would be typed.
std::string usual_step(const Chart& chart);

/// With a sample at each multiple of the step, every time that it is passed. It is for a table, not for drawing.
Chart stepped_chart(const Chart& chart, const Study& study, ChartStep step);

/// The time nearest to `now` at which the axis has the typed value. Throws Error if there is none.
double typed_time(const std::string& text, const Chart& chart, const Study& study, double now);

} // namespace mw
