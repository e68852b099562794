#include "model/geometry/spline.h"

namespace mw {

Spline::Spline(std::vector<Knot> knots, bool closed, Ends ends)
    : knots_(std::move(knots)), closed_(closed), end_share_(ends == Ends::parabolic ? 1 : 0.5), slopes_(knots_.size()) {
    if (!closed_)
        knots_.front().corner = knots_.back().corner = true;
    std::vector<double> chords(knots_.size());
    std::vector<Vec2> directions(knots_.size());
    for (size_t i = 0; i < spans(); ++i) {
        const Vec2 chord = knots_[after(i)].position - knots_[i].position;
        chords[i] = norm(chord);
        directions[i] = unit(chord);
        if (chords[i] == 0)
            knots_[i].corner = knots_[after(i)].corner = true;
    }
    // Equal curvature on both sides of a knot: h₁m₀ + 2(h₀ + h₁)m₁ + h₀m₂ = 3(h₁d₀ + h₀d₁), for chords h with
    // directions d. Each Gauss-Seidel sweep at least halves the error.
    for (int sweep = 0; sweep < 24; ++sweep) {
        for (size_t i = 0; i < knots_.size(); ++i) {
            if (knots_[i].corner)
                continue;
            const size_t before = (i + knots_.size() - 1) % knots_.size();
            Vec2 sum;
            double weights = 0;
            const auto add_side = [&](size_t span, size_t far_knot) {
                const bool stops = knots_[far_knot].corner;
                const double weight = stops ? 2 - end_share_ : 2;
                sum += (stops ? directions[span] * weight : directions[span] * 3 - slopes_[far_knot]) / chords[span];
                weights += weight / chords[span];
            };
            add_side(before, before);
            add_side(i, after(i));
            slopes_[i] = sum / weights;
        }
    }
}

std::pair<Vec2, Vec2> Spline::end_rates(size_t span) const {
    const Knot& from = knots_[span];
    const Knot& to = knots_[after(span)];
    const Vec2 chord = to.position - from.position;
    const Vec2 leaving = slopes_[span] * norm(chord);
    const Vec2 arriving = slopes_[after(span)] * norm(chord);
    if (from.corner && to.corner)
        return {chord, chord};
    return {from.corner ? chord - (arriving - chord) * end_share_ : leaving,
            to.corner ? chord - (leaving - chord) * end_share_ : arriving};
}

Vec2 Spline::at(double place) const {
    const size_t span = std::min(static_cast<size_t>(std::max(place, 0.0)), spans() - 1);
    const double t = place - static_cast<double>(span);
    const Vec2 from = knots_[span].position;
    const Vec2 to = knots_[after(span)].position;
    if (t >= 1)
        return to;
    const auto [leaving, arriving] = end_rates(span);
    const Vec2 chord = to - from;
    return from + chord * t + lerp(leaving - chord, chord - arriving, t) * (t * (1 - t));
}

std::array<Vec2, 4> Spline::coefficients(size_t span) const {
    const auto [leaving, arriving] = end_rates(span);
    const Vec2 chord = knots_[after(span)].position - knots_[span].position;
    return {knots_[span].position, leaving, chord * 3 - leaving * 2 - arriving, leaving + arriving - chord * 2};
}

std::vector<double> Spline::places(double tolerance) const {
    std::vector<double> found{0};
    for (size_t span = 0; span < spans(); ++span) {
        const auto [leaving, arriving] = end_rates(span);
        const Vec2 chord = knots_[after(span)].position - knots_[span].position;
        // A step of 1/n strays by at most the second derivative over 8n².
        const double bend = 4 * (norm(leaving - chord) + norm(arriving - chord));
        const int steps =
            bend > 8 * tolerance ? static_cast<int>(std::min(std::ceil(std::sqrt(bend / (8 * tolerance))), 100.0)) : 1;
        for (int step = 1; step <= steps; ++step)
            found.push_back(static_cast<double>(span) + 1.0 * step / steps);
    }
    return found;
}

double Spline::nearest(Vec2 point) const {
    Box box;
    for (const Knot& knot : knots_)
        box.add(knot.position);
    const std::vector<double> steps = places(1e-4 * norm(box.size()));
    double best = 0;
    double least = infinity;
    Vec2 from = at(0);
    for (size_t i = 1; i < steps.size(); ++i) {
        const Vec2 to = at(steps[i]);
        if (const Vec2 foot = nearest_on_segment(point, from, to); distance(point, foot) < least) {
            least = distance(point, foot);
            best = std::lerp(steps[i - 1], steps[i], from == to ? 0 : distance(from, foot) / distance(from, to));
        }
        from = to;
    }
    return best;
}

} // namespace mw
