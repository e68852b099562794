#include "model/geometry/cam_synthesis.h"

#include <memory>

namespace mw {

TappetPlace::TappetPlace(const TappetLayout& follower, double travel) : joint{travel, follower.offset} {
    if (!follower.swings())
        return;
    const Vec2 swing = polar(1, travel / follower.arm);
    joint = {follower.pivot_distance - follower.arm * swing.x, follower.side * follower.arm * swing.y};
    rising = {swing.y, follower.side * swing.x};
    bend = -follower.side / follower.arm;
}

std::optional<double> travel_on_circle(const TappetLayout& follower, double radius) {
    const double reach = radius + follower.radius;
    const double apart = follower.pivot_distance;
    const double arm = follower.arm;
    if (follower.tip == TappetTip::flat) {
        if (!follower.swings())
            return reach;
        return reach < apart ? std::optional(arm * std::asin(reach / apart)) : std::nullopt;
    }
    if (!follower.swings()) {
        const double squared = reach * reach - follower.offset * follower.offset;
        return squared > 0 ? std::optional(std::sqrt(squared)) : std::nullopt;
    }
    const double cosine = (apart * apart + arm * arm - reach * reach) / (2 * apart * arm);
    return std::abs(cosine) < 1 ? std::optional(arm * std::acos(cosine)) : std::nullopt;
}

double farthest_travel(const TappetLayout& follower) {
    return follower.swings() ? follower.arm * (follower.tip == TappetTip::flat ? pi / 2 : pi) : infinity;
}

double pressure_angle_of(Vec2 normal, Vec2 motion) {
    return std::atan2(std::abs(cross(normal, motion)), std::abs(dot(normal, motion)));
}

CamSynthesis::CamSynthesis(const CamDesign& design)
    : program_(design.segments), follower_(design.follower), start_(design.start), sense_(design.clockwise ? -1 : 1),
      grooved_(design.grooved), lowest_(program_.lowest()),
      datum_(travel_on_circle(follower_, design.base_radius).value_or(0) - lowest_) {}

bool CamSynthesis::is_possible() const {
    if (datum_ + program_.highest() >= farthest_travel(follower_))
        return false;
    const double bend = follower_.tip == TappetTip::flat ? TappetPlace(follower_, 0).bend : 0;
    for (size_t i = 0; i < program_.segments().size(); ++i)
        if (sense_ * bend * program_.within(i, 0.5).velocity >= 1) // every law is quickest in its middle
            return false;
    return true;
}

/// The cam sees the joint P at P exp(-iσθ).
ContourPoint CamSynthesis::pitch_point(const Lift& lift) const {
    const TappetPlace place(follower_, datum_ + lift.level);
    const Vec2 velocity = place.rising * lift.velocity;
    const Vec2 acceleration = place.rising * lift.acceleration + perp(velocity) * (place.bend * lift.velocity);
    return ContourPoint::of(place.joint, perp(place.joint) - velocity * sense_,
                            acceleration - perp(velocity) * (2 * sense_) - place.joint);
}

/// A line at the distance h from the centre, with its normal n at the angle ν, touches its envelope at
/// h n + dh/dν perp(n). The radius of curvature there is h + d²h/dν².
ContourPoint CamSynthesis::envelope_point(const Lift& lift) const {
    const TappetPlace place(follower_, datum_ + lift.level);
    const double out = dot(place.joint, place.rising);
    const double gain = 1 + place.bend * dot(place.joint, perp(place.rising));
    const double tilting = place.bend * lift.velocity;
    const double rolling = tilting - sense_;
    const double height = out - follower_.radius;
    const double slope = gain * lift.velocity / rolling;
    const double bulge =
        ((gain - slope * place.bend) * lift.acceleration - tilting * tilting * out) / (rolling * rolling);
    const double turn = -sense_ * rolling;
    return {place.rising * height + perp(place.rising) * slope, perp(place.rising), (height + bulge) * turn, turn};
}

ContourPoint CamSynthesis::point(const Lift& lift) const {
    return follower_.tip == TappetTip::flat ? envelope_point(lift) : pitch_point(lift);
}

double CamSynthesis::heading(size_t segment, double share) const {
    return start_ - sense_ * (program_.start_of(segment) + share * program_.segments()[segment].span);
}

CamMoment CamSynthesis::moment(size_t segment, double share) const {
    Lift lift = program_.within(segment, share);
    const TappetPlace place(follower_, datum_ + lift.level);
    const ContourPoint on = point(lift);
    const double inset = follower_.tip == TappetTip::roller ? follower_.radius : 0;
    lift.level -= lowest_;
    return {lift, pressure_angle_of(on.normal(), place.motion_at(on.position)),
            on.turn != 0 ? on.speed / on.turn - inset : infinity,
            (grooved_ ? std::abs(on.turn) : on.turn) * inset > on.speed,
            rotated(on.position - on.normal() * inset, heading(segment, share))};
}

bool CamSynthesis::cuts_corner(size_t segment) const {
    const size_t count = program_.segments().size();
    const double drop =
        program_.within((segment + count - 1) % count, 1).velocity - program_.within(segment, 0).velocity;
    return follower_.tip != TappetTip::knife &&
           (grooved_ ? std::abs(drop) : drop) > 1e-9 * (program_.highest() - lowest_);
}

Contour CamSynthesis::contour() const {
    const auto shared = std::make_shared<const CamSynthesis>(*this);
    std::vector<Contour::Piece> pieces;
    for (size_t i = 0; i < program_.segments().size(); ++i) {
        const double span = program_.segments()[i].span;
        const auto at = [shared, i, span](double along) {
            const double share = shared->sense_ > 0 ? 1 - along : along;
            const ContourPoint on = shared->point(shared->program_.within(i, share));
            const Vec2 by = polar(1, shared->heading(i, share));
            return ContourPoint{turned(on.position, by), turned(on.tangent, by), on.speed * span, on.turn * span};
        };
        pieces.push_back({at, std::max(program_.segments()[i].dwells ? 2 : 20, static_cast<int>(span / 0.08))});
    }
    if (sense_ > 0)
        std::ranges::reverse(pieces);
    return {std::move(pieces), true};
}

} // namespace mw
