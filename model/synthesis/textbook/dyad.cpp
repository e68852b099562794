// A pin m that stays on a circle about c has the same value of w·|d|²/2 + w·m·Rᵀd - c·d - (c·m)·cos θ - (m×c)·sin θ in
// each pose (d, θ), where R turns by θ, and w is 1, or 0 for a line whose normal is c. That is linear in
//
//     q = (w, w·m.x, w·m.y, c.x, c.y, c·m, m×c),
//
// so each pose after the first takes one dimension from q. Two quadratic identities tie its entries together.
#include "model/synthesis/textbook/dyad.h"

#include "model/synthesis/textbook/algebra.h"

namespace mw::textbook {
namespace {

constexpr size_t dyad_dimensions = 7;

double dot_identity(const Row& q) {
    return q[0] * q[5] - (q[1] * q[3] + q[2] * q[4]);
}
double cross_identity(const Row& q) {
    return q[0] * q[6] - (q[1] * q[4] - q[2] * q[3]);
}

std::vector<Row> pose_rows(std::span<const Frame> poses) {
    const auto row = [](const Frame& pose) {
        const Vec2 d = pose.origin;
        const Vec2 back = rotated(d, -pose.angle);
        return Row{dot(d, d) / 2, back.x, back.y, -d.x, -d.y, -std::cos(pose.angle), -std::sin(pose.angle)};
    };
    std::vector<Row> rows;
    for (const Frame& pose : poses.subspan(1))
        rows.emplace_back(row(pose) - row(poses[0]));
    return rows;
}

Vec2 pin_in(const Row& q) {
    const Vec2 c{q[3], q[4]};
    return (Vec2{q[1], q[2]} * q[0] + c * q[5] - perp(c) * q[6]) / (q[0] * q[0] + dot(c, c));
}

void add_exact(std::vector<Dyad>& dyads, std::span<const Frame> poses, Vec2 pin) {
    for (const Dyad& dyad : dyads_at_pin(poses, pin))
        if (dyad.is_exact())
            dyads.push_back(dyad);
}

/// `rows` has four, or leaves a continuum, of which this finds nothing.
void add_solutions(std::vector<Dyad>& dyads, std::span<const Frame> poses, const std::vector<Row>& rows) {
    if (const std::vector<Row> basis = null_space(rows, dyad_dimensions); basis.size() == 3)
        for (const Row& q : common_zeros(dot_identity, cross_identity, basis))
            add_exact(dyads, poses, pin_in(q));
}

} // namespace

Dyad dyad_between(std::span<const Frame> poses, Vec2 pin, Vec2 pivot) {
    double shortest = infinity;
    double longest = 0;
    for (const Frame& pose : poses) {
        const double length = distance(pose.to_world(pin), pivot);
        shortest = std::min(shortest, length);
        longest = std::max(longest, length);
    }
    return {pin, pivot, (shortest + longest) / 2, {}, std::abs(longest - shortest) / 2};
}

std::vector<Dyad> dyads_at_pin(std::span<const Frame> poses, Vec2 pin) {
    std::vector<Vec2> places;
    Vec2 mean;
    for (const Frame& pose : poses)
        mean += places.emplace_back(pose.to_world(pin)) / static_cast<double>(poses.size());
    // From their mean, the centre c makes the sum of (|p|²/2 - c·p - constant)² least.
    Vec2 furthest;
    Vec2 by_x;
    Vec2 by_y;
    Vec2 moment;
    for (Vec2& p : places) {
        p -= mean;
        furthest = norm(p) > norm(furthest) ? p : furthest;
        by_x += p * p.x;
        by_y += p * p.y;
        moment += p * (dot(p, p) / 2);
    }
    if (!(norm(furthest) > 1e-6 && norm(furthest) < 1e6))
        return {};
    Dyad slider{pin, mean, 0, unit(furthest)};
    for (const Vec2 p : places)
        slider.miss = std::max(slider.miss, std::abs(cross(*slider.slide, p)));
    if (!slider.is_exact())
        return {dyad_between(poses, pin, mean + Vec2{cross(moment, by_y), cross(by_x, moment)} / cross(by_x, by_y))};
    std::vector<Dyad> dyads{slider};
    if (poses.size() == 2)
        for (const double aside : {-4.0, -2.0, -1.0, 0.0, 1.0, 2.0, 4.0})
            dyads.push_back(dyad_between(poses, pin, mean + perp(furthest) * aside));
    return dyads;
}

std::vector<Dyad> dyads_at_pivot(std::span<const Frame> poses, Vec2 pivot) {
    // Seen from the body it is the ground that moves, and pin and pivot change places.
    std::vector<Frame> inverted(poses.size());
    std::ranges::transform(poses, inverted.begin(), &Frame::inverse);
    std::vector<Dyad> dyads = dyads_at_pin(inverted, pivot);
    std::erase_if(dyads, [](const Dyad& dyad) { return dyad.slide.has_value(); });
    for (Dyad& dyad : dyads)
        std::swap(dyad.pin, dyad.pivot);
    return dyads;
}

std::vector<Vec2> pin_grid(Vec2 centre, double reach, int count) {
    std::vector<Vec2> pins;
    for (int i = 0; i < count; ++i)
        for (int k = 0; k < count; ++k)
            pins.push_back(centre + Vec2{2.0 * i / (count - 1) - 1, 2.0 * k / (count - 1) - 1} * reach);
    return pins;
}

std::vector<Dyad> exact_dyads(std::span<const Frame> poses, Vec2 centre, double reach) {
    std::vector<Dyad> dyads;
    std::vector<Row> rows = pose_rows(poses);
    if (poses.size() < 4) {
        for (const Vec2 pin : pin_grid(centre, reach, poses.size() == 2 ? 5 : 15))
            add_exact(dyads, poses, pin);
    } else if (poses.size() == 4) {
        // A line that the pin must lie on stands in for the fifth pose.
        constexpr int lines = 60;
        rows.emplace_back();
        for (const Vec2 normal : {Vec2{1, 0}, Vec2{0, 1}}) {
            for (int i = 0; i < lines; ++i) {
                const double offset = dot(normal, centre) + reach * std::tan(2.8 * ((i + 0.5) / lines - 0.5));
                rows.back() = Row{-offset, normal.x, normal.y, 0, 0, 0, 0};
                add_solutions(dyads, poses, rows);
            }
        }
        std::erase_if(dyads, [](const Dyad& dyad) { return dyad.slide.has_value(); }); // Ball's point, on every line
    } else {
        add_solutions(dyads, poses, rows);
    }
    return dyads;
}

std::optional<size_t> count_burmester_points(std::span<const Frame> poses) {
    const std::vector<Row> basis = null_space(pose_rows(poses), dyad_dimensions);
    if (basis.size() != 3 || exact_sliders(poses).size() > 1)
        return std::nullopt;
    return common_zeros(dot_identity, cross_identity, basis).size();
}

std::vector<Dyad> exact_sliders(std::span<const Frame> poses) {
    std::vector<Row> rows = pose_rows(poses);
    for (size_t i = 0; i < 3; ++i)
        rows.emplace_back(dyad_dimensions)[i] = 1; // w and w·m are 0
    const std::vector<Row> basis = null_space(rows, dyad_dimensions);
    std::vector<Dyad> dyads;
    if (basis.size() == 1)
        add_exact(dyads, poses, pin_in(basis[0]));
    constexpr int steps = 48;
    for (int i = 0; i < steps && basis.size() == 2; ++i)
        add_exact(dyads, poses, pin_in(basis[0] * std::cos(pi * i / steps) + basis[1] * std::sin(pi * i / steps)));
    return dyads;
}

} // namespace mw::textbook
