// Advances an island in time.
#include "model/solver/island.h"

namespace mw {
namespace {

/// The most that a bar may turn in one step, in radians, and the turn that carries it across a singular pose.
struct StepBounds {
    double turn;
    double hop;
};
constexpr StepBounds driven_bounds{0.2, 2e-5};
constexpr StepBounds free_bounds{0.05, 1e-3};
/// The steps a frame that the free bounds are made for. More steps shorten all in proportion.
constexpr double usual_substeps = 4;
/// In seconds, and in radians a second: a whip's crack must not slow all that follows.
constexpr double peak_memory = 20;
constexpr double highest_peak = 60;
/// The most that a spring may swing, in radians of its phase, or a damper decay in one step.
constexpr double spring_phase = 0.04;

/// The path is extended as a cubic only over even steps that turn this much, and with a singular pose this many steps
/// off. Elsewhere its bend is mostly the error of the projection.
constexpr double smooth_turn = 1e-3;
constexpr double smooth_steps = 4;

/// In strides: a driver that cannot move this far is at its limit, and one with less room than `jam_travel` is jammed.
constexpr double least_travel = 1e-8;
constexpr double leap_travel = 1e-4;
constexpr double jam_travel = 1e-3;
/// Closing in on a limit takes fewer failed steps than this. A linkage pulled taut creeps on within its tolerance for
/// ever.
constexpr int most_short_failures = 100;

constexpr double steps_a_second_to_slow = 2e5;
constexpr int most_steps = 50'000;
/// In sizes.
constexpr double farthest_drift = 1e4;

} // namespace

bool Island::advance(double from, double duration, Notices& notices) {
    if (!assembled_)
        return true;
    if (hand_ && (!is_free_ || jammed_)) {
        pull_now();
        return true;
    }
    if (jammed_ || (!is_free_ && drives_.empty()))
        return true;

    int steps = 0;
    int short_failures = 0;
    int leaps = 0;
    for (double left = duration; left > 0; ++steps) {
        if (steps == most_steps)
            return false;
        work_ += v_.size();
        const double t = from + (duration - left);
        if (!fresh_) {
            system_.linearise(metric());
            finish_drivers(t);
            system_.project_velocity(v_);
            fresh_ = true;
        }
        if (steps == 0 && is_free_ && !applied_.elements.empty())
            pace_springs();
        double step = left / std::max(1.0, std::ceil(left / longest_step() - 1e-9));
        const double travel = aim_drivers(t, step, notices);
        if (try_step(t, step, notices)) {
            next_step_ = std::max(next_step_, 2 * step);
        } else if (step > 1e-5 || ((travel > least_travel || step > 1e-6) && ++short_failures < most_short_failures)) {
            undo_step();
            next_step_ = step / 2;
            continue;
        } else {
            undo_step();
            step = std::min(left, travel > 0 ? step * leap_travel / travel : 1e-4);
            short_failures = 0;
            if (!try_leap(t, step, notices) || ++leaps > 3) {
                meet_limit(notices);
                if (travel == 0 || jammed_)
                    break;
                continue;
            }
        }
        last_step_ = step;
        left -= step;
    }

    if (is_free_ && steps > 1000 + steps_a_second_to_slow * duration) {
        for (double& speed : v_)
            speed /= 2;
        report(notices, {Notice::Kind::speed_capped, {}});
    }
    if (!is_free_)
        return true;
    const Vector& start = system_.equations().start;
    const double farthest = farthest_drift * std::max(system_.size(), 0.1);
    return std::ranges::all_of(layout_->joints, [&](const auto& joint) {
        return distance(joint.second.in(start), joint.second.in(system_.q)) < farthest;
    });
}

/// Estimates the fastest rates of M⁻¹K and M⁻¹C by power iteration, as if each spring acted in every direction.
void Island::pace_springs() {
    const auto fastest = [&](ForceElement::Coefficient coefficient) {
        Vector motion(v_.size());
        for (size_t i = 0; i < motion.size(); ++i)
            motion[i] = std::sin(static_cast<double>(i * i + 1));
        const Vector still(motion.size());
        double growth = 1;
        for (int i = 0; i < 4 && growth > 0; ++i) {
            Vector load = still;
            for (const auto& element : applied_.elements)
                element->add_product(coefficient, motion, growth, load);
            motion = system_.response(load);
            growth = largest_change(still, motion);
        }
        return growth;
    };
    spring_step_ = spring_phase / std::max({std::sqrt(fastest(ForceElement::Coefficient::stiffness)),
                                            fastest(ForceElement::Coefficient::damping) / 5, 1e-9});
}

double Island::longest_step() {
    const StepBounds& bounds = is_free_ ? free_bounds : driven_bounds;
    const double turn_rate = system_.turn_of(v_);
    const double time_for_hop = bounds.hop / std::max(turn_rate, 1e-300);
    // RATTLE keeps energy only while its step stays the same, so free motion goes by its recent peak.
    recent_turn_rate_ =
        std::max(turn_rate, std::min(recent_turn_rate_, highest_peak) * std::exp(-last_step_ / peak_memory));
    const double care = is_free_ ? usual_substeps / substeps_ : 1;
    const double seconds = is_free_ ? std::min(1.0 / (60 * substeps_), care * spring_step_) : infinity;
    // With no history, steps start small, in case a singular pose is near.
    if (next_step_ == 0)
        next_step_ = std::min(time_for_hop, seconds);
    const double before_singular = std::max(0.5 * steps_to_singular_ * last_step_, time_for_hop);
    return std::min({seconds, care * bounds.turn / std::max(is_free_ ? recent_turn_rate_ : turn_rate, 1e-300),
                     next_step_, steps_to_singular_ < infinity ? before_singular : infinity});
}

double Island::aim_drivers(double from, double duration, Notices& notices) {
    q_before_ = system_.q;
    v_before_ = v_;
    targets_before_.clear();
    double largest = 0;
    bool changed_rate = false;
    for (const Drive& drive : drives_) {
        SumRow& row = system_.sums[drive.row];
        targets_before_.push_back(row.target);
        const double travel = drive.enabled ? drive.travel(from, duration, notices) : 0;
        const double rate = drive.lever * travel / duration;
        changed_rate = changed_rate || std::abs(rate - row.rate) > 1e-12 * std::abs(rate);
        row.rate = rate;
        row.target += drive.lever * travel;
        largest = std::max(largest, std::abs(travel) / drive.stride);
    }
    steady_ = !changed_rate;
    if (changed_rate && !is_free_)
        system_.project_velocity(v_);
    return largest;
}

void Island::finish_drivers(double t) {
    for (const Drive& drive : drives_)
        system_.sums[drive.row].rate = drive.enabled ? drive.lever * drive.speed(t) : 0;
}

void Island::undo_step() {
    system_.q = q_before_;
    v_ = v_before_;
    for (size_t i = 0; i < drives_.size(); ++i)
        system_.sums[drives_[i].row].target = targets_before_[i];
    system_.release_limits();
    guess_.forget();
    fresh_ = false;
}

void Island::kick(double t, double duration, Notices& notices) {
    // The exact solution of v' = a - damping * v over this time.
    const double damping = applied_.damping;
    const double decay = std::exp(-damping * duration);
    const double span = damping > 0 ? -std::expm1(-damping * duration) / damping : duration;
    const auto push = [&](Vector& v, const Vector& at) {
        applied_.total(system_.q, at, t, notices, scratch_);
        for (size_t i = 0; i < v.size(); ++i) {
            v[i] *= decay;
            scratch_[i] *= span;
        }
        system_.project_velocity(v, &scratch_);
    };
    if (std::ranges::none_of(applied_.elements, &ForceElement::depends_on_speed)) {
        push(v_, v_);
        return;
    }
    // Dampers act at the speed halfway through the kick, which keeps the step of second order.
    halfway_ = v_;
    push(halfway_, v_);
    for (size_t i = 0; i < v_.size(); ++i)
        halfway_[i] = (halfway_[i] + v_[i]) / 2;
    push(v_, halfway_);
}

bool Island::try_step(double from, double duration, Notices& notices) {
    if (is_free_) {
        kick(from, duration / 2, notices);
        if (hand_)
            steer(duration);
    }
    const double turn = system_.turn_of(v_) * duration;
    if (!(turn <= 2 * (is_free_ ? free_bounds : driven_bounds).turn))
        return false;
    const bool is_even = steady_ && turn > smooth_turn && std::abs(duration - last_step_) < 0.01 * duration;
    Vector& q = system_.q;
    for (size_t i = 0; i < q.size(); ++i)
        q[i] += duration * v_[i];
    if (!is_even)
        guess_.forget();
    guess_.bend(q, v_, duration);
    scratch_ = q;
    const size_t factorised = system_.factorisations();
    if (!(is_free_ ? shake(system_) : project(system_, metric())))
        return false;
    // A correction as large as the step itself may have found another assembly.
    if (!(largest_change(scratch_, q) <= 0.25 * largest_change(q_before_, scratch_) + 10 * system_.acceptable()))
        return false;
    if (!enforce_limits(system_, metric()))
        return false;

    if (is_free_)
        for (size_t i = 0; i < q.size(); ++i)
            v_[i] += (q[i] - scratch_[i]) / duration;
    for (size_t i = 0; i < drives_.size(); ++i) {
        Drive& drive = drives_[i];
        const double travel = (system_.sums[drive.row].target - targets_before_[i]) / drive.lever;
        drive.since_limit += std::abs(travel) / drive.stride;
        if (travel != 0)
            drive.blocked = 0;
    }
    accept();
    // One factorisation that served the whole projection is near enough to serve the velocities too.
    const size_t factorisations = system_.factorisations() - factorised;
    const bool reuses = !guess_.empty() && factorisations == 1;
    if (!reuses)
        system_.linearise(metric());
    finish_drivers(from + duration);
    if (is_free_)
        kick(from + duration, duration / 2, notices);
    else if (reuses)
        system_.correct_velocity(v_);
    else
        system_.project_velocity(v_);

    fresh_ = !system_.release_limits();
    if (!fresh_)
        watch_.forget();
    steps_to_singular_ = fresh_ ? watch_.steps_left(system_.pivots(), !is_free_) : infinity;
    // A path that needed no correction, such as a gear train's, has no bend but rounding error.
    if (!is_free_ && fresh_ && is_even && factorisations > 0 && steps_to_singular_ > smooth_steps)
        guess_.learn(q_before_, v_before_, q, v_, duration);
    else
        guess_.forget();
    return true;
}

/// At a dead centre the velocity is no guide, though there may be a way on. This looks for one a little further off.
bool Island::try_leap(double from, double duration, Notices& notices) {
    system_.linearise(metric());
    aim_drivers(from, duration, notices);
    for (const double shove : {0.0, 1e-2}) {
        system_.q = q_before_;
        const double turn = system_.turn_of(v_before_) * duration;
        const double span = turn > 1e-2 ? duration * 1e-2 / turn : duration;
        for (size_t i = 0; i < v_.size(); ++i)
            system_.q[i] += span * v_before_[i];
        nudge(system_, shove * system_.size());
        if (settle(system_) && largest_change(q_before_, system_.q) < 0.05 * system_.size()) {
            for (size_t i = 0; i < v_.size(); ++i)
                v_[i] = system_.equations().known[i] ? 0 : (system_.q[i] - q_before_[i]) / duration;
            for (Drive& drive : drives_)
                drive.since_limit += leap_travel;
            system_.release_limits();
            accept();
            restart();
            return true;
        }
    }
    return false;
}

/// Follows a failed leap, whose least-squares pose shows which drivers are at fault.
void Island::meet_limit(Notices& notices) {
    const std::vector<Id> blamed = system_.blame();
    const auto is_moving = [&](const Drive& drive) { return system_.sums[drive.row].rate != 0; };
    const auto is_blamed = [&](const Drive& drive) { return std::ranges::binary_search(blamed, drive.id); };
    const bool any_blamed =
        std::ranges::any_of(drives_, [&](const Drive& drive) { return is_moving(drive) && is_blamed(drive); });
    undo_step();
    restart();

    std::vector<Id> blamed_drivers;
    Notices met;
    bool no_room = false;
    for (Drive& drive : drives_) {
        if (is_blamed(drive))
            blamed_drivers.push_back(drive.id);
        if (!is_moving(drive) || (any_blamed && !is_blamed(drive)))
            continue;
        no_room = no_room || drive.since_limit < jam_travel;
        drive.since_limit = 0;
        if (drive.reverses)
            drive.sense = -drive.sense;
        else
            drive.blocked = system_.sums[drive.row].rate;
        met.push_back({drive.reverses ? Notice::Kind::reversed : Notice::Kind::stopped, {drive.id}});
    }
    if (met.empty())
        std::ranges::fill(v_, 0.0);

    // More drivers than the freedom they take away: they share a motion, and cannot agree on it.
    const auto shares_motion = [&] {
        const auto engaged = std::ranges::count_if(drives_, &Drive::enabled);
        return blamed_drivers.size() > 1 && degrees_of_freedom() - generic_nullity(system_) < engaged;
    };
    const bool untried = std::ranges::any_of(drives_, [&](const Drive& drive) { return drive.blocked != 0; });
    jammed_ = no_room || (untried && degrees_of_freedom() == 0);
    if (!jammed_) {
        for (Notice& notice : met)
            report(notices, std::move(notice));
        return;
    }
    std::erase_if(notices, [&](const Notice& notice) {
        return !notice.is_fault() && std::ranges::count(drives_, notice.parts[0], &Drive::id) > 0;
    });
    report(notices, shares_motion() ? Notice{Notice::Kind::drivers_fight, blamed_drivers}
                                    : Notice{Notice::Kind::locked, blamed});
}

} // namespace mw
