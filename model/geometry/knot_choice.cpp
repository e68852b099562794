#include "model/geometry/knot_choice.h"

namespace mw {
namespace {

/// From `point` to a span of `line`, on which it lies at about `share`.
double distance_to_span(const Spline& line, size_t span, double share, Vec2 point) {
    constexpr double nudge = 1e-5;
    const auto start = static_cast<double>(span);
    for (int step = 0; step < 3; ++step) {
        const double from = start + std::min(share, 1 - nudge);
        const Vec2 rate = (line.at(from + nudge) - line.at(from)) / nudge;
        if (dot(rate, rate) > 0)
            share = std::clamp(share + dot(point - line.at(start + share), rate) / dot(rate, rate), 0.0, 1.0);
    }
    return distance(point, line.at(start + share));
}

struct Stray {
    double error = 0;
    /// The sample at which to split the span.
    size_t split = 0;
};

/// `ways` has the distance along the line to each sample, and to the end.
Stray stray_of(const Spline& line, size_t span, std::span<const Knot> samples, std::span<const double> ways,
               size_t from, size_t to) {
    Stray stray;
    double best = -1;
    for (size_t i = from + 1; i < to; ++i) {
        const double share = (ways[i] - ways[from]) / (ways[to] - ways[from]);
        const double error = distance_to_span(line, span, share, samples[i].position);
        stray.error = std::max(stray.error, error);
        // A knot close beside another would make the spline swing.
        if (const double merit = error * share * (1 - share); merit > best) {
            best = merit;
            stray.split = i;
        }
    }
    return stray;
}

} // namespace

std::vector<size_t> choose_knots(std::span<const Knot> samples, bool closed, double tolerance,
                                 std::vector<size_t> required) {
    const size_t count = samples.size();
    std::vector<size_t> chosen = std::move(required);
    std::vector<double> ways{0};
    for (size_t i = 0; i < count; ++i) {
        ways.push_back(ways.back() + distance(samples[i].position, samples[(i + 1) % count].position));
        if (i == 0 || samples[i].corner || (!closed && i + 1 == count))
            chosen.push_back(i);
    }
    if (closed && chosen.size() == 1)
        chosen.push_back(count / 2);
    for (int round = 0;; ++round) {
        std::ranges::sort(chosen);
        chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
        if (chosen.size() < 2)
            return chosen;
        std::vector<Knot> knots;
        knots.reserve(chosen.size());
        for (const size_t index : chosen)
            knots.push_back(samples[index]);
        const Spline line(std::move(knots), closed);
        std::vector<Stray> strays;
        double worst = 0;
        for (size_t span = 0; span < line.spans(); ++span) {
            strays.push_back(
                stray_of(line, span, samples, ways, chosen[span], span + 1 < chosen.size() ? chosen[span + 1] : count));
            worst = std::max(worst, strays.back().error);
        }
        if (!(worst > tolerance))
            return chosen;
        // Mending the worst spans mends their neighbours too. Only a very intricate line needs the haste of all at
        // once.
        const double tolerated = round < 30 ? std::max(tolerance, worst / 2) : tolerance;
        for (const Stray& stray : strays)
            if (stray.error > tolerated)
                chosen.push_back(stray.split);
    }
}

} // namespace mw
