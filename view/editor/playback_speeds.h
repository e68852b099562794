// The speeds at which a scene can be played: tenths, and below them a hundredth for fast machines.
#pragma once

#include <algorithm>
#include <vector>

namespace mw {

/// In rising order. A document may have been left at another speed, which is then among them.
inline std::vector<double> playback_speeds(double present) {
    std::vector<double> speeds{0.01};
    for (int tenths = 1; tenths <= 40; ++tenths)
        speeds.push_back(tenths / 10.0);
    if (const auto place = std::ranges::lower_bound(speeds, present); place == speeds.end() || *place != present)
        speeds.insert(place, present);
    return speeds;
}

/// The next one up or down, if there is one.
inline double stepped_speed(double present, int way) {
    const std::vector<double> speeds = playback_speeds(present);
    const std::ptrdiff_t index = std::ranges::find(speeds, present) - speeds.begin() + way;
    return speeds[static_cast<size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(speeds) - 1))];
}

} // namespace mw
