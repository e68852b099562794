#include "view/draw/belt_track.h"

#include "model/scene/queries.h"

namespace mw {
namespace {

constexpr int sag_steps = 24;
constexpr double most_belt_marks = 4000;

/// In part sizes.
double usual_pitch(Belt::Form form) {
    return form == Belt::Form::belt ? 2 : 1;
}

} // namespace

BeltTrack::BeltTrack(const Scene& scene, const Belt& belt)
    : path_(route_of(scene, belt)), pitch_(usual_pitch(belt.form) * scene.settings.part_size) {
    const auto pulley_at = [&](size_t i) { return scene.get<Pulley>(belt.wraps[i].part); };
    // The marks go with the sprockets, or else with an end that is tied, or else with the first pulley.
    std::vector<double> marks_a_turn(belt.wraps.size());
    for (size_t i = 0; i < belt.wraps.size(); ++i) {
        if (const Pulley* pulley = pulley_at(i); pulley != nullptr && pulley->teeth > 0) {
            marks_a_turn[i] = pulley->teeth;
            pitch_ = pulley->pitch();
            has_teeth_ = true;
        }
    }
    if (!has_teeth_ && pulley_at(0) != nullptr && pulley_at(belt.wraps.size() - 1) != nullptr) {
        const double round = 2 * pi * pulley_at(0)->radius;
        const int symmetry = wheel_of(scene.object(belt.wraps[0].part))->symmetry; // so that an animation loops
        marks_a_turn[0] = symmetry * std::ceil(round / pitch_ / symmetry);
        pitch_ = round / marks_a_turn[0];
    }

    double straight = 0;
    for (const BeltSpan& span : path_.spans)
        straight += span.length;
    const double stretch = belt.endless || straight == 0 ? 1 : 1 + belt.slack / straight;
    for (size_t i = 0; i < belt.wraps.size(); ++i) {
        if (const Pulley* pulley = pulley_at(i)) {
            const double sense = belt.wraps[i].clockwise ? -1 : 1;
            const double wrap = path_.is_end(i) ? 2 * pi : std::max(path_.wraps[i], 0.0);
            const double arriving =
                i < path_.spans.size() ? path_.spans[i].direction - sense * wrap : path_.spans.back().direction;
            const double from = arriving - sense * pi / 2;
            const double begun = length();
            add_arc(i, from, sense * wrap);
            if (const double rate = marks_a_turn[i] / (2 * pi); rate > 0) {
                add_count({begun, sense * (from - pulley->angle) * rate});
                counts_.push_back({length(), counts_.back().marks + wrap * rate});
            }
        }
        if (i < path_.spans.size())
            add_span(i, stretch, scene.settings.gravity == Vec2{} ? Vec2{0, -1} : unit(scene.settings.gravity));
    }

    if (counts_.empty())
        counts_.push_back({pulley_at(0) == nullptr ? 0 : length(), 0});
    const Count first = counts_.front();
    const Count last = counts_.back();
    if (belt.endless) {
        add_count({first.along + length(), first.marks});
    } else {
        counts_.insert(counts_.begin(), {0, first.marks - first.along / pitch_});
        counts_.push_back({length(), last.marks + (length() - last.along) / pitch_});
    }
}

void BeltTrack::add_point(Vec2 point, double along) {
    if (!points_.empty() && along - length() < 1e-9 * pitch_)
        return;
    points_.push_back(point);
    alongs_.push_back(along);
}

void BeltTrack::add_arc(size_t sheave, double from, double wrap) {
    const double radius = std::abs(path_.sheaves[sheave].radius);
    const double begun = length();
    const int steps = 1 + static_cast<int>(std::abs(wrap) / radians(4));
    for (int i = 0; i <= steps; ++i)
        add_point(path_.sheaves[sheave].centre + polar(radius, from + wrap * i / steps),
                  begun + radius * std::abs(wrap) * i / steps);
}

void BeltTrack::add_span(size_t span, double stretch, Vec2 down) {
    const double begun = length();
    const double chord = path_.spans[span].length;
    // A parabola of this depth is longer than its chord by 8 depth² / 3 chord.
    const double depth = chord * std::sqrt(3.0 / 16 * (stretch * stretch - 1));
    const Vec2 left = perp(polar(1, path_.spans[span].direction));
    const Vec2 sag = left * (dot(left, down) > 0.05 ? depth : dot(left, down) < -0.05 || left.x < 0 ? -depth : depth);
    const int steps = depth > 0 ? sag_steps : 1;
    for (int i = 0; i <= steps; ++i) {
        const double share = 1.0 * i / steps;
        add_point(lerp(path_.start_of(span), path_.end_of(span), share) + sag * (4 * share * (1 - share)),
                  begun + chord * share);
    }
}

void BeltTrack::add_count(Count count) {
    const double expected = counts_.empty() ? 0 : counts_.back().marks + (count.along - counts_.back().along) / pitch_;
    counts_.push_back({count.along, count.marks + std::round(expected - count.marks)});
}

Frame BeltTrack::frame_at(double along) const {
    along -= along > length() ? length() : 0;
    const auto next =
        static_cast<size_t>(std::upper_bound(alongs_.begin() + 1, alongs_.end() - 1, along) - alongs_.begin());
    const double share = (along - alongs_[next - 1]) / (alongs_[next] - alongs_[next - 1]);
    return {lerp(points_[next - 1], points_[next], share), angle_of(points_[next] - points_[next - 1])};
}

std::vector<Frame> BeltTrack::marks() const {
    std::vector<Frame> frames;
    if (points_.size() < 2 || length() > most_belt_marks * pitch_)
        return frames;
    for (size_t i = 1; i < counts_.size(); ++i) {
        const Count& from = counts_[i - 1];
        const Count& to = counts_[i];
        for (int64_t mark = std::llround(std::ceil(from.marks)); static_cast<double>(mark) < to.marks; ++mark)
            frames.push_back(frame_at(
                std::lerp(from.along, to.along, (static_cast<double>(mark) - from.marks) / (to.marks - from.marks))));
    }
    return frames;
}

double BeltTrack::distance_to(Vec2 place) const {
    double least = infinity;
    for (size_t i = 1; i < points_.size(); ++i)
        least = std::min(least, distance(place, nearest_on_segment(place, points_[i - 1], points_[i])));
    return least;
}

} // namespace mw
