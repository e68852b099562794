#include "model/geometry/contour.h"

#include "model/geometry/spline.h"

#include <array>

namespace mw {
namespace {

/// In radians.
constexpr double least_corner = 1e-9;

/// By Gauss and Legendre's rule of five points.
double length_between(const Contour::Piece& piece, double from, double to) {
    constexpr std::array<Vec2, 5> nodes{{{0, 0.5688888888888889},
                                         {-0.5384693101056831, 0.4786286704993665},
                                         {0.5384693101056831, 0.4786286704993665},
                                         {-0.9061798459386640, 0.2369268850561891},
                                         {0.9061798459386640, 0.2369268850561891}}};
    double sum = 0;
    for (const auto [place, weight] : nodes)
        sum += weight * std::abs(piece.at(std::lerp(from, to, (1 + place) / 2)).speed);
    return sum * (to - from) / 2;
}

Contour::Foot foot_at(double place, const ContourPoint& on, Vec2 point) {
    return {place, on, dot(point - on.position, on.normal())};
}

} // namespace

ContourPoint ContourPoint::of(Vec2 position, Vec2 first, Vec2 second) {
    const double squared = dot(first, first);
    return {position, unit(first), std::sqrt(squared), squared > 0 ? cross(first, second) / squared : 0};
}

Contour::Contour(std::vector<Piece> pieces, bool closed) : pieces_(std::move(pieces)), closed_(closed) {
    double length = 0;
    for (size_t i = 0; i < pieces_.size(); ++i) {
        const Piece& piece = pieces_[i];
        const double start = length;
        for (int k = 0; k <= piece.stretches; ++k) {
            const double share = static_cast<double>(k) / piece.stretches;
            const double stretch = k > 0 ? length_between(piece, share - 1.0 / piece.stretches, share) : 0;
            length += stretch;
            longest_stretch_ = std::max(longest_stretch_, stretch);
            samples_.push_back({static_cast<double>(i) + share, piece.at(share), length});
        }
        grain_ = std::min(grain_, length - start);
    }
    grain_ = std::clamp(grain_, length / 100, length / (2 * pi));
    for (size_t i = 0; i < samples_.size() - (closed_ ? 0 : 1); ++i)
        if (is_join(i) &&
            (is_corner(i) || distance(samples_[i].point.position, after(i).point.position) > 1e-9 * length))
            corners_.push_back(samples_[i].place);
}

Contour::Piece Contour::line(Vec2 from, Vec2 to) {
    return {[=](double share) { return ContourPoint::of(lerp(from, to, share), to - from, {}); }, 1};
}

Contour::Piece Contour::arc(Vec2 centre, double radius, double from, double sweep) {
    return {[=](double share) {
                const Vec2 arm = polar(radius, from + share * sweep);
                return ContourPoint::of(centre + arm, perp(arm) * sweep, arm * (-sweep * sweep));
            },
            1 + static_cast<int>(std::abs(sweep) / 0.1)};
}

std::vector<Contour::Piece> Contour::pieces_of(const Spline& spline) {
    std::vector<Piece> pieces;
    pieces.reserve(spline.spans());
    for (size_t span = 0; span < spline.spans(); ++span)
        pieces.push_back({[c = spline.coefficients(span)](double s) {
            return ContourPoint::of(c[0] + (c[1] + (c[2] + c[3] * s) * s) * s, c[1] + (c[2] * 2 + c[3] * (3 * s)) * s,
                                    c[2] * 2 + c[3] * (6 * s));
        }});
    return pieces;
}

ContourPoint Contour::at(double place) const {
    const double piece = std::clamp(std::floor(place), 0.0, static_cast<double>(pieces_.size() - 1));
    return pieces_[static_cast<size_t>(piece)].at(place - piece);
}

double Contour::length_to(double place) const {
    const auto later = std::ranges::upper_bound(samples_, std::max(place, 0.0), {}, &Sample::place);
    if (later == samples_.end())
        return length();
    const Sample& before = *std::prev(later);
    const double piece = std::floor(before.place);
    return before.length + length_between(pieces_[static_cast<size_t>(piece)], before.place - piece, place - piece);
}

bool Contour::is_join(size_t sample) const {
    return after(sample).place <= samples_[sample].place;
}

bool Contour::is_corner(size_t sample) const {
    return distance(samples_[sample].point.tangent, after(sample).point.tangent) > least_corner;
}

int Contour::run_at(double place) const {
    const auto passed = std::ranges::upper_bound(corners_, place) - corners_.begin();
    // With a single corner, a loop needs one more run to tell its two sides apart.
    const bool is_far_side =
        closed_ && corners_.size() == 1 && std::remainder(place - corners_[0], static_cast<double>(pieces_.size())) < 0;
    return is_far_side ? -1 : static_cast<int>(closed_ && has_corners() ? passed % std::ssize(corners_) : passed);
}

/// Newton's method, kept between the two samples by halving.
Contour::Foot Contour::root_after(size_t sample, const Aim& aim) const {
    const double first = std::floor(samples_[sample].place);
    const Piece& piece = pieces_[static_cast<size_t>(first)];
    double low = samples_[sample].place - first;
    double high = after(sample).place - first;
    const double at_low = aim(samples_[sample].point).first;
    double share = std::lerp(low, high, at_low / (at_low - aim(after(sample).point).first));
    ContourPoint point = piece.at(share);
    for (int i = 0; i < 60 && high - low > 1e-15; ++i) {
        const auto [value, slope] = aim(point);
        const double step = -value / slope;
        if (value == 0 || std::abs(step) < 1e-14)
            break;
        (value > 0 ? low : high) = share;
        share = share + step > low && share + step < high ? share + step : (low + high) / 2;
        point = piece.at(share);
    }
    return {first + share, point};
}

Contour::Foot Contour::foot_after(size_t sample, Vec2 point) const {
    if (!is_join(sample)) {
        const Foot root = root_after(sample, [&](const ContourPoint& on) {
            const Vec2 out = point - on.position;
            return std::pair(dot(out, on.tangent), -on.speed - on.turn * dot(out, on.normal()));
        });
        return foot_at(root.place, root.point, point);
    }
    const Sample& next = after(sample);
    const Vec2 out = point - next.point.position;
    if (!is_corner(sample) || norm(out) < 1e-10 * length())
        return foot_at(next.place, next.point, point);
    // Round a corner the position stands still while the tangent turns.
    const double side = dot(out, next.point.normal() + samples_[sample].point.normal()) < 0 ? -1 : 1;
    return foot_at(next.place, {next.point.position, perp(unit(out)) * side, 0, side}, point);
}

Contour::Foot Contour::foot_of(Vec2 point) const {
    double nearest = infinity;
    for (const Sample& sample : samples_)
        nearest = std::min(nearest, dot(point - sample.point.position, point - sample.point.position));
    const double reach = std::pow(std::sqrt(nearest) + longest_stretch_, 2);
    const auto ahead = [&](const Sample& sample) { return dot(point - sample.point.position, sample.point.tangent); };

    Foot best = foot_at(0, samples_.front().point, point);
    double least = infinity;
    const auto consider = [&](const Foot& foot) {
        if (const double gap = distance(point, foot.point.position); gap < least) {
            least = gap;
            best = foot;
        }
    };
    const auto consider_beyond = [&](const Sample& end) {
        consider({end.place,
                  {end.point.position, end.point.tangent, 1, 0},
                  foot_at(0, end.point, point).offset,
                  ahead(end)});
    };
    if (!closed_ && ahead(samples_.front()) <= 0)
        consider_beyond(samples_.front());
    if (!closed_ && ahead(samples_.back()) > 0)
        consider_beyond(samples_.back());
    for (size_t i = 0; i < samples_.size() - (closed_ ? 0 : 1); ++i) {
        const Vec2 out = point - samples_[i].point.position;
        if (dot(out, out) <= reach && ahead(samples_[i]) > 0 && ahead(after(i)) <= 0)
            consider(foot_after(i, point));
    }
    return best;
}

Contour::Foot Contour::farthest(Vec2 direction) const {
    const auto climb = [&](const ContourPoint& on) {
        return std::pair(dot(direction, on.tangent), -on.turn * dot(direction, on.normal()));
    };
    Foot best{0, samples_.front().point};
    double most = -infinity;
    for (size_t i = 0; i < samples_.size(); ++i) {
        if (!(dot(direction, samples_[i].point.tangent) > 0 && dot(direction, after(i).point.tangent) <= 0))
            continue;
        Foot foot = is_join(i) ? Foot{after(i).place, after(i).point} : root_after(i, climb);
        if (is_join(i) && is_corner(i))
            foot.point = {foot.point.position, perp(direction), 0, 1};
        if (const double height = dot(direction, foot.point.position); height > most) {
            most = height;
            best = foot;
        }
    }
    return best;
}

} // namespace mw
