// Whether two things that move ever come too near each other, as seen along z.
//
// They are compared at the samples of a MotionRecord. Each must keep clear by half of what the two move in a step as
// well, so that nothing can meet in between, and samples that are too soon for them to have met are skipped.
#pragma once

#include "model/workshop/motion_record.h"

namespace mw {

class Traveller {
public:
    Traveller(StripTree shape, std::shared_ptr<const PlacingTrack> track);

    /// Round all that it ever covers.
    const Box& swept() const { return swept_; }

    /// The first sample at which they are not `clearance` apart.
    friend std::optional<size_t> first_meeting(const Traveller& a, const Traveller& b, double clearance);
    /// At the start, which for things that move as one is all that counts.
    friend bool meet_at_rest(const Traveller& a, const Traveller& b, double clearance);

private:
    const Placing& at(size_t sample) const { return (*track_)[std::min(sample, track_->size() - 1)]; }
    double travel(size_t sample) const { return travel_[std::min(sample, travel_.size() - 1)]; }

    StripTree shape_;
    std::shared_ptr<const PlacingTrack> track_;
    /// The most that any of its points has gone by each sample.
    std::vector<double> travel_;
    Box swept_;
};

/// On a wheel that drifts, it is all that the area would cover in a turn.
Traveller travelling(const MotionRecord& motion, const Mover& mover, const Region& area);
Traveller travelling_disc(const MotionRecord& motion, const Mover& mover, Vec2 centre, double radius);
/// Its spans, and its arcs as whole discs.
std::vector<Traveller> travelling_strand(const MotionRecord& motion, Id strand);

} // namespace mw
