#include "model/geometry/belt_path.h"

namespace mw {
namespace {

/// A belt that passes by a pulley has the same spans as one that makes nearly a whole loop round it. Beyond this wrap
/// the first is the likelier.
constexpr double fullest_wrap = radians(315);

} // namespace

BeltSpan::BeltSpan(Vec2 offset, double radius_change)
    : length(std::sqrt(std::max(dot(offset, offset) - radius_change * radius_change, 0.0))),
      direction(angle_of(offset) - std::atan2(radius_change, length)) {}

BeltPath::BeltPath(std::vector<Sheave> passed, bool endless) : sheaves(std::move(passed)), wraps(sheaves.size()) {
    for (size_t i = 0; i < sheaves.size() - (endless ? 0 : 1); ++i)
        spans.emplace_back(sheaves[after(i)].centre - sheaves[i].centre, sheaves[after(i)].radius - sheaves[i].radius);
    for (size_t i = 0; i < sheaves.size(); ++i) {
        if (is_end(i) || sheaves[i].radius == 0)
            continue;
        const double turn = (spans[i].direction - spans[before(i)].direction) * (sheaves[i].radius > 0 ? 1 : -1);
        wraps[i] = unwrap(turn, sheaves.size() == 2 ? pi : fullest_wrap - pi);
    }
}

double BeltPath::length() const {
    double total = 0;
    for (const BeltSpan& span : spans)
        total += span.length;
    for (size_t i = 0; i < sheaves.size(); ++i)
        total += std::abs(sheaves[i].radius) * wraps[i];
    return total;
}

std::vector<Vec2> sprocket_outline(double pitch_radius, int teeth) {
    constexpr int seat_steps = 4;
    const double step = 2 * pi / teeth;
    const double pitch = step * pitch_radius;
    const double seat = radians(80) - step / 2;
    std::vector<Vec2> points;
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const double angle = tooth * step;
        for (int i = -seat_steps; i <= seat_steps; ++i)
            points.push_back(polar(pitch_radius, angle) -
                             polar(1.02 * chain_roller_radius * pitch, angle - seat * i / seat_steps));
        for (const double share : {0.43, 0.57})
            points.push_back(polar(pitch_radius + 0.25 * pitch, angle + share * step));
    }
    return points;
}

} // namespace mw
