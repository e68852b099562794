#include "model/geometry/saw_teeth.h"

namespace mw {

std::vector<Vec2> SawTeeth::outline() const {
    const int steps = 1 + 72 / count;
    std::vector<Vec2> points;
    for (int tooth = 0; tooth < count; ++tooth)
        for (int step = 0; step <= steps; ++step) {
            const double share = 1.0 * step / steps;
            points.push_back(polar(std::lerp(radius, root_radius(), share), (tooth + share) * pitch()));
        }
    return points;
}

double SawTeeth::usual_pawl_length(double hinge_distance) const {
    constexpr double over_tangent = radians(28); // the backs rise at up to 21°
    const double lead = root_radius() * std::sin(over_tangent);
    return std::sqrt(lead * lead + std::max(hinge_distance * hinge_distance, radius * radius) -
                     root_radius() * root_radius()) -
           lead;
}

double SawTeeth::tip_direction(Vec2 hinge, double length, double tip_radius) const {
    const double apart = norm(hinge);
    const double cosine =
        apart > 0 ? (apart * apart + tip_radius * tip_radius - length * length) / (2 * apart * tip_radius) : 1;
    return angle_of(hinge) + sense * std::acos(std::clamp(cosine, -1.0, 1.0));
}

Vec2 SawTeeth::riding_tip(Vec2 hinge, double length) const {
    const double face = face_ahead(hinge, length);
    double low = root_radius();
    double high = radius;
    for (int i = 0; i < 30; ++i) {
        const double middle = (low + high) / 2;
        const double behind = face - tip_direction(hinge, length, middle) / pitch();
        (middle < std::lerp(root_radius(), radius, behind) ? low : high) = middle;
    }
    return hinge + unit(polar(low, tip_direction(hinge, length, low)) - hinge) * length;
}

} // namespace mw
