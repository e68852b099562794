#include "model/geometry/geneva_shape.h"

#include "model/geometry/circles.h"
#include "model/geometry/slot_line.h"

namespace mw {
namespace {

/// Seen from the centre of the first: half the angle between the crossings of two circles that are one unit apart.
double half_overlap(double radius, double other) {
    return std::acos((1 + radius * radius - other * other) / (2 * radius));
}

/// In steps of at most two degrees, since parts slide on it. Its last point is left to the arc that follows.
void append_fine_arc(std::vector<Vec2>& outline, Vec2 centre, double radius, double from, double sweep) {
    const int count = static_cast<int>(std::ceil(std::abs(sweep) / radians(2)));
    for (int i = 0; i < count; ++i)
        outline.push_back(centre + polar(radius, from + sweep * i / count));
}

} // namespace

double GenevaShape::slot_direction(Vec2 to_axle, double pin_angle) const {
    const Vec2 arm = polar(crank_radius() * norm(to_axle), pin_angle);
    return is_engaged(to_axle, arm) ? angle_of(to_axle + arm) : angle_of(to_axle) + half_step();
}

std::vector<Vec2> GenevaShape::wheel_outline(double play) const {
    const double half_width = pin_radius() + std::min(play, pin_radius()) / 2;
    const double mouth = std::asin(half_width / wheel_radius());
    const double land = half_step() - half_overlap(wheel_radius(), disc_radius()) - mouth;
    const double hollow = half_overlap(disc_radius(), wheel_radius());

    std::vector<Vec2> arm{polar(wheel_radius(), -mouth)};
    std::ranges::copy(arc_points({1 - crank_radius(), 0}, half_width, -pi / 2, -pi), std::back_inserter(arm));
    append_fine_arc(arm, {}, wheel_radius(), mouth, land);
    append_fine_arc(arm, polar(1, half_step()), disc_radius(), half_step() + pi + hollow, -2 * hollow);
    append_fine_arc(arm, {}, wheel_radius(), 2 * half_step() - mouth - land, land);

    std::vector<Vec2> outline;
    for (int slot = 0; slot < slots; ++slot)
        for (const Vec2 point : arm)
            outline.push_back(rotated(point, 2 * half_step() * slot));
    return outline;
}

std::vector<Vec2> GenevaShape::disc_outline(double play) const {
    const double gap = std::min(play, pin_radius()) / 2;
    const double radius = disc_radius() - gap;
    const double open = pi / 2 - half_step();
    // The relief turns with the crank while the wheel's tips pass, which takes up to 0.111 pin radii more than they do.
    const Vec2 deepest{1 - wheel_radius() - 0.12 * pin_radius() - gap, 0};
    const Contour::Piece relief = arc_through(polar(radius, -open), deepest, polar(radius, open));
    std::vector<Vec2> outline;
    append_fine_arc(outline, {}, radius, open, 2 * (pi - open));
    for (int i = 0; i < relief.stretches; ++i)
        outline.push_back(relief.at(1.0 * i / relief.stretches).position);
    return outline;
}

} // namespace mw
