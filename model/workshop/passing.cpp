#include "model/workshop/passing.h"

#include "model/scene/queries.h"
#include "model/workshop/strands.h"

namespace mw {
namespace {

constexpr double outline_tolerance = 0.04;

bool are_apart(const Box& a, const Box& b, double by) {
    return a.low.x > b.high.x + by || b.low.x > a.high.x + by || a.low.y > b.high.y + by || b.low.y > a.high.y + by;
}

Traveller revolved(const MotionRecord& motion, Id wheel, double inner, double outer) {
    const JointRef axle = joints_of(motion.start().object(wheel))[0];
    const Vec2 centre = motion.place(axle);
    if (inner <= 0)
        return {{centre, centre, outer}, motion.track({axle})};
    return {{Region::disc(centre, outer) - Region::disc(centre, inner), outline_tolerance}, motion.track({axle})};
}

} // namespace

Traveller::Traveller(StripTree shape, std::shared_ptr<const PlacingTrack> track)
    : shape_(std::move(shape)), track_(std::move(track)), travel_(track_->size()) {
    for (size_t i = 0; i < track_->size(); ++i) {
        const Placing& before = at(i > 0 ? i - 1 : 0);
        const Vec2 centre = at(i)(shape_.centre());
        travel_[i] = (i > 0 ? travel_[i - 1] : 0) + distance(centre, before(shape_.centre())) +
                     shape_.reach() * distance(at(i).axis, before.axis);
        swept_.add(centre, shape_.reach() * norm(at(i).axis) + shape_.padding());
    }
}

bool meet_at_rest(const Traveller& a, const Traveller& b, double clearance) {
    return gap_between(a.shape_, a.at(0), b.shape_, b.at(0), clearance) < clearance ||
           a.shape_.encloses(a.at(0), b.shape_, b.at(0)) || b.shape_.encloses(b.at(0), a.shape_, a.at(0));
}

std::optional<size_t> first_meeting(const Traveller& a, const Traveller& b, double clearance) {
    const size_t count = std::max(a.track_->size(), b.track_->size());
    const auto gone = [&](size_t sample) { return a.travel(sample) + b.travel(sample); };
    if (are_apart(a.swept_, b.swept_, clearance + gone(count) / static_cast<double>(count)))
        return std::nullopt;
    if (meet_at_rest(a, b, clearance))
        return 0;
    if (a.track_ == b.track_)
        return std::nullopt;
    for (size_t i = 0; i < count;) {
        const double needed = clearance + std::max(gone(i + 1) - gone(i), gone(i) - gone(i > 0 ? i - 1 : 0)) / 2;
        const double gap = gap_between(a.shape_, a.at(i), b.shape_, b.at(i), needed);
        if (gap < needed)
            return i;
        const double safe = gone(i) + gap - clearance;
        size_t next = i + 1;
        for (size_t stride = count; stride > 0; stride /= 2)
            while (next + stride <= count && gone(next + stride) <= safe)
                next += stride;
        i = next;
    }
    return std::nullopt;
}

Traveller travelling(const MotionRecord& motion, const Mover& mover, const Region& area) {
    if (!motion.drifts(mover.part))
        return {{area, outline_tolerance}, motion.track(mover)};
    const Vec2 centre = kit_frame(motion.start(), mover).origin;
    double outer = 0;
    for (const Vec2 corner : area.corners())
        outer = std::max(outer, distance(corner, centre));
    return revolved(motion, mover.part, -area.depth_at(centre), outer);
}

Traveller travelling_disc(const MotionRecord& motion, const Mover& mover, Vec2 centre, double radius) {
    if (!motion.drifts(mover.part))
        return {{centre, centre, radius}, motion.track(mover)};
    const double out = distance(centre, kit_frame(motion.start(), mover).origin);
    return revolved(motion, mover.part, out - radius, out + radius);
}

std::vector<Traveller> travelling_strand(const MotionRecord& motion, Id strand) {
    const Scene& scene = motion.start();
    const std::vector<JointRef> joints = strand_joints(scene, strand);
    const double half = strand_half(scene, strand);
    std::vector<Traveller> all;
    std::vector<PlacingTrack> spans;
    std::vector<Vec2> places(joints.size());
    for (size_t sample = 0; sample < motion.count(); ++sample) {
        std::ranges::transform(joints, places.begin(), [&](JointRef joint) { return motion.place(joint, sample); });
        const BeltPath way = strand_way(scene, strand, places);
        spans.resize(way.spans.size());
        for (size_t i = 0; i < spans.size(); ++i)
            spans[i].push_back({way.start_of(i), way.end_of(i) - way.start_of(i)});
        for (size_t i = 0; sample == 0 && i < joints.size(); ++i)
            if (way.sheaves[i].radius != 0)
                all.push_back(travelling_disc(motion, {joints[i]}, places[i], std::abs(way.sheaves[i].radius) + half));
    }
    for (PlacingTrack& span : spans)
        all.emplace_back(StripTree({}, {1, 0}, half), std::make_shared<const PlacingTrack>(std::move(span)));
    return all;
}

} // namespace mw
