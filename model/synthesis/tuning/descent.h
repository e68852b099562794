// Improves one design step by step, by the method of Levenberg and Marquardt.
//
// It makes least the mean of the squared misses, plus the squares by which limits are overstepped. The derivatives are
// differences between runs of the solver. The phases are no unknowns here: they are matched anew after each step, and
// what they could take up of a miss is projected out of its derivatives.
//
// A spring draws the design back to its start, so that it does not wander far for a small gain. The spring weakens with
// the error, and so does not stand in the way of an exact fit. A change so large that the machine would no longer be
// the user's counts as error too.
#pragma once

#include "model/synthesis/tuning/design_space.h"
#include "model/synthesis/tuning/limits.h"
#include "model/synthesis/tuning/matching.h"

namespace mw {

/// What all the descents of one search share.
struct Task {
    const Anatomy& anatomy;
    const Locks& locks;
    /// Its weights add up to 1.
    const Goal& goal;
    const Limits& limits;
    /// Told the joints times the steps of each run. It may throw.
    std::function<void(size_t)> spend;
};

class Descent {
public:
    /// Nothing if the mechanism does not run. Without a match it takes the best.
    static std::optional<Descent> from(const Task& task, Scene mechanism, const Course& course, int sense,
                                       std::optional<Match> match = {});

    /// Counts changes from this mechanism in place of the one that it started with.
    void compare_with(const Scene& mechanism);
    /// Returns false once there is no more to gain.
    bool step();
    /// Matches the points afresh, as freely as the goal allows, and ties the spring to where the design is now.
    void rematch();
    /// Makes the limits weigh more. Returns false if they already weigh all that they can.
    bool tighten();

    /// As a share of the goal's diagonal: the error, with what the limits add to it.
    double score() const { return std::sqrt(cost(now_.residuals)); }
    /// The error alone.
    double error() const { return std::sqrt(inner_product(now_.residuals.misses, now_.residuals.misses)); }
    bool keeps_limits() const;
    int sense() const { return sense_; }
    const Course& course() const { return course_; }
    Scene mechanism() const;

private:
    struct Residuals {
        /// The x and y of each point's miss, by the root of its weight.
        Vector misses;
        /// These count only where they are positive. The first are how far the pen wanders between the points, and how
        /// far the design is from the origin.
        Vector strays;
        Vector excesses;

        void add(const Residuals& other, double factor);
    };
    struct Trial {
        Vector design;
        Vector lengths;
        std::vector<Vec2> track;
        Match match;
        Residuals residuals;
    };

    Descent(const Task& task, Scene mechanism, const Course& course, int sense);

    std::optional<Trial> attempt(Vector design, const std::optional<Match>& match, bool refines) const;
    void measure(Trial& trial) const;
    double cost(const Residuals& residuals) const;
    std::vector<Residuals> derivatives(std::span<const Vector> directions) const;
    /// From home, in sizes.
    Vector drift_of(Vector design) const;
    Vector damped_step(const Residuals& now, std::span<const Residuals> slopes, const Vector& drifts,
                       double spring) const;
    /// One step on from `from`, which need not be where the slopes were taken.
    std::optional<Trial> stepped(const Trial& from, std::span<const Vector> directions,
                                 std::span<const Residuals> slopes, double spring) const;

    const Task* task_;
    Scene mechanism_;
    Scene rig_;
    DesignSpace space_;
    Course course_;
    int sense_;
    double size_;
    double diagonal_;

    /// The lengths that changes are counted from.
    Vector origin_;
    Trial now_;
    /// Where the spring draws it to.
    Vector home_;
    double damping_ = 0.03;
    double strictness_ = 1;
    /// The scores since the last change of rules.
    Vector history_;
};

} // namespace mw
