#include "model/geometry/teeth.h"

#include <utility>

namespace mw {
namespace {

double involute(double angle) {
    return std::tan(angle) - angle;
}

/// Half the angle that a tooth (or a ring's gap) spans at `radius`.
double half_span(const ToothForm& form, double radius) {
    const double pitch_radius = form.teeth / 2.0;
    const double base = pitch_radius * std::cos(pressure_angle);
    const double half_thickness = (pi / 2 + (form.internal ? form.thinning : -form.thinning)) / 2;
    const double flank =
        half_thickness / pitch_radius + involute(pressure_angle) - involute(std::acos(std::min(1.0, base / radius)));
    if (form.internal)
        return flank;
    // The corner of a rack's tooth runs along a line `depth` from the centre, and is `aside` from the line of centres
    // when it crosses this radius.
    const double depth = pitch_radius - addendum;
    const double aside = std::sqrt(std::max(0.0, radius * radius - depth * depth));
    const double corner = (half_thickness + addendum * std::tan(pressure_angle)) / pitch_radius;
    return std::min(flank, corner - std::abs(std::atan2(aside, depth) - aside / pitch_radius));
}

} // namespace

double tip_radius(const ToothForm& form) {
    const double pitch_radius = form.teeth / 2.0;
    return form.internal ? std::max(pitch_radius - ring_addendum, pitch_radius * std::cos(pressure_angle))
                         : pitch_radius + addendum;
}

std::vector<Vec2> gear_outline(const ToothForm& form) {
    const double pitch_radius = form.teeth / 2.0;
    const double inner = form.internal ? tip_radius(form) : pitch_radius - dedendum;
    const double outer = form.internal ? pitch_radius + dedendum : tip_radius(form);
    const double pitch = 2 * pi / form.teeth;
    std::vector<std::pair<double, double>> flank;
    for (int i = 0; i < form.points_a_flank; ++i) {
        const double radius = inner + (outer - inner) * i / (form.points_a_flank - 1);
        flank.emplace_back(radius, std::clamp(half_span(form, radius), 0.01 * pitch, 0.49 * pitch));
    }
    std::vector<Vec2> outline;
    for (int tooth = 0; tooth < form.teeth; ++tooth) {
        for (const auto& [radius, span] : flank)
            outline.push_back(polar(radius, tooth * pitch - span));
        for (size_t i = flank.size(); i-- > 0;)
            outline.push_back(polar(flank[i].first, tooth * pitch + flank[i].second));
    }
    return outline;
}

} // namespace mw
