// Which times a key sheet shows, and where. It knows nothing of wx.
#pragma once

#include "model/core/units.h"
#include "model/parts/clip.h"

#include <algorithm>
#include <cmath>

namespace mw {

struct TimeAxis {
    /// In pixels: where `first` is, and how many `span` takes.
    int left = 0;
    int width = 1;
    double first = 0;
    double span = 1;

    double pixel() const { return span / std::max(1, width); }
    int x_of(double time) const {
        return left + static_cast<int>(std::lround(std::clamp((time - first) / pixel(), -1e5, 1e5)));
    }
    double exact_time_at(int x) const { return first + (x - left) * pixel(); }

    /// The least whole number of frames that reads well and is at least `least` seconds.
    static double frame_step(double least, int rate) { return std::max(1.0, round_step(least * rate)) / rate; }
};

} // namespace mw
