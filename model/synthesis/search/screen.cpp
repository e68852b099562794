#include "model/synthesis/search/screen.h"

namespace mw {

LinkageScreen::LinkageScreen(const SearchTarget& target, std::vector<double> turns, double direction, double thrift)
    : target_(target), turns_(std::move(turns)), thrift_(thrift), best_{.direction = direction} {
    constexpr double step = 2 * pi / steps;
    for (size_t i = 0; i < steps; ++i)
        cranks_.at(i / lane_count).set(i % lane_count, polar(1, direction * step * static_cast<double>(i)));

    // The way back to the start is known only from a line, so it counts only if it is short.
    const bool goes_round = target.closed && turns_.back() > 1.6 * pi;
    const size_t last = goes_round ? steps - 1 : std::min(static_cast<size_t>(turns_.back() / step), steps - 1);
    std::vector<Waypoint> places;
    double total = 0;
    for (size_t i = 0, gap = 0, stride = last > 20 ? 2 : 1; i <= last; i += stride) {
        const double turn = step * static_cast<double>(i);
        while (gap + 1 < turns_.size() && turn > turns_[gap + 1])
            ++gap;
        const size_t next = (gap + 1) % turns_.size();
        const double share = (turn - turns_[gap]) / ((next == 0 ? 2 * pi : turns_[next]) - turns_[gap] + 1e-12);
        places.push_back({.position = lerp(target.points[gap], target.points[next], share),
                          .weight = std::lerp(target.weights[gap], target.weights[next], share) + 1e-9});
        samples_.push_back({.step = i});
        total += places.back().weight;
    }
    for (const Waypoint& place : places)
        centre_ += place.position * (place.weight / total);
    for (size_t i = 0; i < places.size(); ++i) {
        const double weight = places[i].weight / total;
        const Vec2 from_centre = places[i].position - centre_;
        samples_[i].weight = static_cast<float>(weight);
        samples_[i].x = static_cast<float>(weight * from_centre.x);
        samples_[i].y = static_cast<float>(weight * from_centre.y);
        variance_ += weight * dot(from_centre, from_centre);
    }
}

// With A the anchor, R the axis and z the target, all less their means, scale S and pen P solve
//     [ <A,A>  <A,R> ] [S]   [ <A,z> ]
//     [ <R,A>  <R,R> ] [P] = [ <R,z> ],   where <u,v> is the weighted sum of conj(u)·v.
// The lanes are the starting angles.
void LinkageScreen::look_at(const Proportions& proportions) {
    const Topology& topology = *proportions.topology;
    // Two turns long, so that any start can be read on from. A, R, |A|² and conj(A)·R.
    std::array<std::array<float, 2 * steps>, 7> series;
    Postures<float> postures;
    for (size_t block = 0; block < cranks_.size(); ++block) {
        find_postures(proportions, cranks_[block], postures);
        const Spots<float> a = postures[topology.anchor];
        const Spots<float> r = postures.axis;
        std::array<Lanes<float>, 7> values{a.x, a.y, r.x, r.y};
        for (size_t i = 0; i < lane_count; ++i) {
            values[4][i] = a.x[i] * a.x[i] + a.y[i] * a.y[i];
            values[5][i] = a.x[i] * r.x[i] + a.y[i] * r.y[i];
            values[6][i] = a.x[i] * r.y[i] - a.y[i] * r.x[i];
        }
        for (size_t k = 0; k < series.size(); ++k)
            for (const size_t turn : {size_t{0}, steps})
                std::ranges::copy(values[k], series[k].begin() + turn + block * lane_count);
    }

    std::array<std::array<float, steps>, 11> sums{};
    for (const Sample sample : samples_) {
        for (size_t k = 0; k < series.size(); ++k)
            for (size_t start = 0; start < steps; ++start)
                sums[k][start] += sample.weight * series[k][sample.step + start];
        for (size_t k = 0; k < 4; k += 2) {
            for (size_t start = 0; start < steps; ++start) {
                const float x = series[k][sample.step + start];
                const float y = series[k + 1][sample.step + start];
                sums[7 + k][start] += x * sample.x + y * sample.y;
                sums[8 + k][start] += x * sample.y - y * sample.x;
            }
        }
    }

    double longest = 1;
    for (size_t k = 0; k < topology.dimensions; ++k)
        longest = std::max(longest, std::abs(proportions.sizes[k]));
    const auto scale_thrift = static_cast<float>((thrift_ + 1e-6) * longest * longest);
    const auto pen_thrift = static_cast<float>(thrift_ + 1e-6);
    std::array<std::array<float, steps>, 4> solution;
    std::array<float, steps> explained;
    for (size_t i = 0; i < steps; ++i) {
        const float ax = sums[0][i], ay = sums[1][i], rx = sums[2][i], ry = sums[3][i];
        const float aa = sums[4][i] - ax * ax - ay * ay + scale_thrift;
        const float rr = 1 - rx * rx - ry * ry + pen_thrift;
        const float ar_x = sums[5][i] - ax * rx - ay * ry;
        const float ar_y = sums[6][i] - ax * ry + ay * rx;
        const float az_x = sums[7][i], az_y = sums[8][i], rz_x = sums[9][i], rz_y = sums[10][i];
        const float inverse = 1 / (std::abs(aa * rr - ar_x * ar_x - ar_y * ar_y) + 1e-6F * aa * rr);
        solution[0][i] = (rr * az_x - ar_x * rz_x + ar_y * rz_y) * inverse;
        solution[1][i] = (rr * az_y - ar_x * rz_y - ar_y * rz_x) * inverse;
        solution[2][i] = (aa * rz_x - ar_x * az_x - ar_y * az_y) * inverse;
        solution[3][i] = (aa * rz_y - ar_x * az_y + ar_y * az_x) * inverse;
        explained[i] = solution[0][i] * az_x + solution[1][i] * az_y + solution[2][i] * rz_x + solution[3][i] * rz_y;
    }
    for (size_t i = 0; i < steps; ++i) {
        if (!(std::abs(variance_ - explained[i]) < best_score_))
            continue;
        Linkage linkage{
            proportions, {}, {solution[0][i], solution[1][i]}, {solution[2][i], solution[3][i]}, best_.direction};
        linkage.origin =
            centre_ - turned({sums[0][i], sums[1][i]}, linkage.scale) - turned({sums[2][i], sums[3][i]}, linkage.pen);
        const double score = std::abs(variance_ - explained[i]) + outside_region(linkage);
        if (score < best_score_) {
            best_score_ = score;
            best_ = linkage;
            best_start_ = i;
        }
    }
}

double LinkageScreen::outside_region(const Linkage& linkage) const {
    if (!target_.wishes.pivots_within)
        return 0;
    const Box& box = *target_.wishes.pivots_within;
    double sum = 0;
    for (const Vec2 pivot : {linkage.origin, linkage.origin + linkage.scale * linkage.proportions.sizes[0]}) {
        const Vec2 out =
            pivot - Vec2{std::clamp(pivot.x, box.low.x, box.high.x), std::clamp(pivot.y, box.low.y, box.high.y)};
        sum += dot(out, out);
    }
    return 0.02 * sum;
}

LinkageFit LinkageScreen::best() const {
    LinkageFit fit{best_, turns_, best_score_};
    for (double& turn : fit.turns)
        turn += 2 * pi * static_cast<double>(best_start_) / steps;
    return fit;
}

} // namespace mw
