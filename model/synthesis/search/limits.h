// What a linkage should not do: break a wish, be awkward in size, or stray between the points.
#pragma once

#include "model/synthesis/search/fit.h"
#include "model/synthesis/search/target.h"

namespace mw {

/// A machine that comes nearer than this to a dead centre might change its branch.
inline constexpr double safe_transmission = radians(0.5);

/// How a breach of each sort of limit counts: the weight of its square.
struct Penalties {
    double preference = 0;
    double wish = 0;
    double straying = 0;
};

/// The limits that one linkage breaks or comes near, as smooth functions of it and of the linkages around it.
class LinkageLimits {
public:
    /// It looks at `steps` crank angles, a multiple of 16, and keeps a share `margin` inside each wish.
    LinkageLimits(const SearchTarget& target, size_t steps, double margin);

    void watch(const LinkageFit& fit);

    size_t count() const { return watched_.size(); }
    /// The crank's directions where the limits are tightest.
    std::span<const Spots<double>> cranks() const { return {cranks_.data(), (used_lanes_ - 1) / lane_count + 1}; }
    /// Positive by as much as the limit is broken. `postures` are those at `cranks`.
    double excess(size_t limit, const Linkage& linkage, std::span<const Postures<double>> postures) const;
    double Penalties::*sort(size_t limit) const;

private:
    enum class Kind : uint8_t { transmission, long_link, short_link, large, stroke, clearance, region, straying };
    struct Watched {
        Kind kind;
        /// Which transmission angle, span, pin, pivot or gap.
        size_t index = 0;
        /// Of `cranks`, or the side of the region.
        size_t lane = 0;
    };

    size_t add_lane(double angle);
    void watch_transmission(size_t which);
    void watch_stroke(const Linkage& linkage);
    void watch_straying(const LinkageFit& fit);
    double excess_of(const Watched& limit, const Linkage& linkage, std::span<const Postures<double>> postures) const;
    double straying(Vec2 pen, size_t gap) const;

    const SearchTarget* target_;
    double margin_;
    Vec2 transmission_;
    std::vector<Spots<double>> grid_;
    std::vector<Postures<double>> sweep_;
    std::array<Spots<double>, 3> cranks_{};
    size_t used_lanes_ = 0;
    std::vector<Watched> watched_;
};

} // namespace mw
