#include "model/geometry/cam_profile.h"

#include "model/core/text.h"
#include "model/geometry/spline.h"

namespace mw {
namespace {

/// Spans that were written with few digits still count as a turn.
constexpr double turn_slack = 1e-4;
/// A snail's step leans a little, so that a knife has one place at each angle.
constexpr double snail_step = radians(3);

/// A heart and a snail are what a knife on the centre line makes of steady rises and falls.
Contour spiral_cam(const CamDesign& design, double falling) {
    CamDesign traced = design;
    traced.follower = {};
    traced.segments = {{2 * pi - falling, false, design.lift, Law::constant_velocity},
                       {falling, false, 0, Law::constant_velocity}};
    return CamSynthesis(traced).contour();
}

Contour free_cam(const std::vector<Vec2>& points) {
    std::vector<Knot> knots;
    double area = 0;
    for (size_t i = 0; i < points.size(); ++i) {
        knots.push_back({points[i]});
        area += cross(points[i], points[(i + 1) % points.size()]);
    }
    if (area < 0)
        std::ranges::reverse(knots);
    return {Contour::pieces_of(Spline(std::move(knots), true)), true};
}

Contour drawn_cam(const CamDesign& design) {
    if (design.outline == CamOutline::free)
        return free_cam(design.points);
    if (design.outline != CamOutline::eccentric)
        return spiral_cam(design, design.outline == CamOutline::heart ? pi : snail_step);
    const double half = design.lift / 2;
    return {{Contour::arc(polar(-half, design.start), design.base_radius + half, design.start, 2 * pi)}, true};
}

bool goes_round_once(const Contour& contour) {
    double swept = 0;
    Vec2 last = contour.samples().back().point.position;
    for (const Contour::Sample& sample : contour.samples()) {
        const Vec2 here = sample.point.position;
        if (cross(here, sample.point.tangent) * sample.point.speed <= 0)
            return false;
        swept += std::atan2(cross(last, here), dot(last, here));
        last = here;
    }
    return std::abs(swept - 2 * pi) < 1;
}

/// The points of a contour in order, with a fan of them at each corner.
std::vector<ContourPoint> points_round(const Contour& contour, int detail) {
    const std::vector<Contour::Sample>& samples = contour.samples();
    std::vector<ContourPoint> points;
    for (size_t i = 0; i < samples.size(); ++i) {
        const Contour::Sample& from = samples[i];
        const Contour::Sample& to = samples[(i + 1) % samples.size()];
        points.push_back(from.point);
        if (to.place > from.place) {
            for (int k = 1; k < detail; ++k)
                points.push_back(contour.at(std::lerp(from.place, to.place, 1.0 * k / detail)));
            continue;
        }
        const double turn =
            std::atan2(cross(from.point.tangent, to.point.tangent), dot(from.point.tangent, to.point.tangent));
        const int steps = static_cast<int>(std::abs(turn) * detail / 0.1);
        for (int k = 1; k < steps; ++k)
            points.push_back({from.point.position, rotated(from.point.tangent, turn * k / steps), 0, turn});
    }
    return points;
}

} // namespace

CamProfile::CamProfile(CamDesign design) : design_(std::move(design)) {
    if (design_.outline != CamOutline::program)
        fit_drawing();
    if (!travel_on_circle(design_.follower, design_.base_radius))
        centre_follower(tr("its follower cannot touch its base circle"));
    if (design_.outline == CamOutline::program)
        fit_program();
}

void CamProfile::note(std::string fault) {
    if (fault_.empty())
        fault_ = std::move(fault);
}

void CamProfile::centre_follower(std::string fault) {
    note(std::move(fault));
    design_.follower = {design_.follower.tip, design_.follower.radius};
}

void CamProfile::fit_program() {
    const double total = MotionProgram(design_.segments).period();
    if (std::abs(total - 2 * pi) > turn_slack)
        note(tr("its segments add up to {0}°, not 360°", rounded_text(total * 180 / pi, 2)));
    for (MotionSegment& segment : design_.segments)
        segment.span *= 2 * pi / total;
    if (!CamSynthesis(design_).is_possible())
        centre_follower(tr("its follower cannot swing so far or so fast"));
    contour_ = std::make_shared<const Contour>(synthesis_.emplace(design_).contour());
}

void CamProfile::fit_drawing() {
    contour_ = std::make_shared<const Contour>(drawn_cam(design_));
    if (design_.outline != CamOutline::free)
        return;
    design_.base_radius = norm(contour_->foot_of({}).point.position);
    if (!goes_round_once(*contour_))
        note(tr("its outline must go once round its centre without turning back"));
}

double CamProfile::inset() const {
    return synthesis_ && design_.follower.tip == TappetTip::roller ? design_.follower.radius : 0;
}

/// Newton's method on the gap, kept by halving between the base circle and a circle round the whole cam.
CamMoment CamProfile::touch_at(double angle) const {
    if (synthesis_) {
        const MotionProgram& program = synthesis_->program();
        angle -= 2 * pi * std::floor(angle / (2 * pi));
        size_t segment = 0;
        while (segment + 1 < program.segments().size() && angle >= program.start_of(segment + 1))
            ++segment;
        return synthesis_->moment(
            segment, std::clamp((angle - program.start_of(segment)) / program.segments()[segment].span, 0.0, 1.0));
    }
    const TappetLayout& follower = design_.follower;
    const bool is_flat = follower.tip == TappetTip::flat;
    const double sense = design_.clockwise ? -1 : 1;
    const double heading = design_.start - sense * angle;
    const double rest = travel_on_circle(follower, base_radius()).value_or(0);
    double low = rest;
    double high = travel_on_circle(follower, contour_->length() / 2).value_or(farthest_travel(follower));
    double travel = rest;
    CamMoment moment;
    for (int i = 0; i < 80; ++i) {
        const TappetPlace place(follower, travel);
        const ContourPoint on = (is_flat ? contour_->farthest(rotated(place.rising, heading))
                                         : contour_->foot_of(rotated(place.joint, heading)))
                                    .point;
        const Vec2 contact = rotated(on.position, -heading);
        const Vec2 normal = rotated(on.normal(), -heading);
        const Vec2 motion = is_flat ? place.motion_at(contact) : place.rising;
        const double gap = dot(place.joint - contact, normal) - follower.radius;
        const double slope = dot(motion, normal);
        moment = {{travel - rest, sense * cross(contact, normal) / slope},
                  pressure_angle_of(normal, motion),
                  on.turn != 0 ? on.speed / on.turn : infinity,
                  false,
                  on.position};
        if (std::abs(gap) <= 1e-14 * contour_->length())
            break;
        (gap < 0 ? low : high) = travel;
        const double next = travel - gap / slope;
        travel = next > low && next < high ? next : (low + high) / 2;
    }
    return moment;
}

CamMoment CamProfile::at(double angle) const {
    CamMoment moment = touch_at(angle);
    if (synthesis_)
        return moment;
    // Differences of the exact velocity, on the side where no corner makes it jump.
    constexpr double step = 1e-4;
    const double now = moment.lift.velocity;
    const double ahead = touch_at(angle + step).lift.velocity - now;
    const double behind = touch_at(angle - step).lift.velocity - now;
    const double way = std::abs(ahead) <= std::abs(behind) ? step : -step;
    const double first = way > 0 ? ahead : behind;
    const double second = touch_at(angle + 2 * way).lift.velocity - now;
    if (std::abs(second) < 100 * step * contour_->length()) { // or else it stands on the corner itself
        moment.lift.acceleration = (4 * first - second) / (2 * way);
        moment.lift.jerk = (second - 2 * first) / (step * step);
    }
    return moment;
}

std::vector<Vec2> CamProfile::wall(double offset, int detail) const {
    const double aside = offset - inset();
    const double slack = 1e-9 * contour_->length();
    const std::vector<ContourPoint> points = points_round(*contour_, detail);
    const bool may_loop = contour_->has_corners() || std::ranges::any_of(points, [&](const ContourPoint& on) {
                              return on.speed + on.turn * aside < 0;
                          });
    const bool is_envelope = synthesis_ && design_.follower.tip == TappetTip::flat;
    const auto is_cut_away = [&](Vec2 point) {
        if (!is_envelope)
            return distance(point, contour_->foot_of(point).point.position) < std::abs(aside) - slack;
        return std::ranges::any_of(points, [&](const ContourPoint& face) {
            return dot(point - face.position, face.normal()) > aside + slack;
        });
    };
    std::vector<Vec2> wall;
    for (const ContourPoint& on : points) {
        const Vec2 point = on.position + on.normal() * aside;
        if ((wall.empty() || distance(point, wall.back()) > slack) && !(may_loop && is_cut_away(point)))
            wall.push_back(point);
    }
    if (wall.size() > 1 && distance(wall.front(), wall.back()) <= slack)
        wall.pop_back();
    return wall;
}

} // namespace mw
