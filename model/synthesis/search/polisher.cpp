#include "model/synthesis/search/polisher.h"

#include <numeric>
#include <tuple>
#include <utility>

// The unknowns are the proportions, the origin, scale and pen, and for a given timing its offset and pace. With free
// timing each point has a turn of its own, which only that point's miss depends on. So it is eliminated point by point:
// the miss across the pen's path counts in full, and that along it only as far as the turn is held back.
namespace mw {
namespace {

constexpr double nudge = 1e-7;
constexpr double least_damping = 1e-12;
/// Errors below these count as these in weighing a preference or a wish against the error.
constexpr double unnoticed_error = 1e-4 * 1e-4;
constexpr double fair_error = 3e-3 * 3e-3;
/// The score grows by a factor exp(this · excess²).
constexpr double preference_weight = 2;
constexpr double straying_weight = 0.05;

double& unknown_of(Linkage& linkage, size_t index) {
    const size_t dimensions = linkage.proportions.topology->dimensions;
    if (index < dimensions)
        return linkage.proportions.sizes[index];
    index -= dimensions;
    Vec2& point = index < 2 ? linkage.origin : index < 4 ? linkage.scale : linkage.pen;
    return index % 2 == 0 ? point.x : point.y;
}

Spots<double> pens_of(const Linkage& linkage, const Postures<double>& postures) {
    const Spots<double>& anchor = postures[linkage.proportions.topology->anchor];
    const Spots<double>& axis = postures.axis;
    const auto [origin, scale, pen] = std::tuple(linkage.origin, linkage.scale, linkage.pen);
    Spots<double> pens;
    for (size_t i = 0; i < lane_count; ++i) {
        pens.x[i] = origin.x + scale.x * anchor.x[i] - scale.y * anchor.y[i] + pen.x * axis.x[i] - pen.y * axis.y[i];
        pens.y[i] = origin.y + scale.y * anchor.x[i] + scale.x * anchor.y[i] + pen.y * axis.x[i] + pen.x * axis.y[i];
    }
    return pens;
}

Spots<double> operator-(const Spots<double>& a, const Spots<double>& b) {
    Spots<double> difference;
    for (size_t i = 0; i < lane_count; ++i) {
        difference.x[i] = a.x[i] - b.x[i];
        difference.y[i] = a.y[i] - b.y[i];
    }
    return difference;
}

Spots<double> quarter_turned(const Spots<double>& spots) {
    Spots<double> result{spots.y, spots.x};
    for (double& x : result.x)
        x = -x;
    return result;
}

double column_product(const Spots<double>* a, const Spots<double>* b, size_t blocks) {
    std::array<double, 4> sums{};
    for (size_t block = 0; block < blocks; ++block) {
        const Spots<double>& p = a[block];
        const Spots<double>& q = b[block];
        for (size_t i = 0; i < 4; ++i)
            sums[i] += (p.x[i] * q.x[i] + p.y[i] * q.y[i]) + (p.x[i + 4] * q.x[i + 4] + p.y[i + 4] * q.y[i + 4]);
    }
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

/// By Cholesky's method, from the lower triangle. Row `count` is the right side. False if it is not positive definite.
template <class Matrix, class Vector>
bool solve_symmetric(Matrix matrix, size_t count, Vector& solution) {
    Vector inverses;
    for (size_t column = 0; column < count; ++column) {
        for (size_t row = column; row <= count; ++row) {
            double value = matrix[row][column];
            for (size_t k = 0; k < column; ++k)
                value -= matrix[row][k] * matrix[column][k];
            if (row == column && !(value > 0))
                return false;
            if (row == column)
                inverses[column] = 1 / std::sqrt(value);
            matrix[row][column] = value * inverses[column];
        }
    }
    for (size_t row = count; row-- > 0;) {
        double value = matrix[count][row];
        for (size_t k = row + 1; k < count; ++k)
            value -= matrix[k][row] * solution[k];
        solution[row] = value * inverses[row];
    }
    return true;
}

double weighed(const Penalties& breaches, const Penalties& weights) {
    return breaches.preference * weights.preference + breaches.wish * weights.wish +
           breaches.straying * weights.straying;
}

} // namespace

Polisher::Polisher(const SearchTarget& target, const Strictness& strictness)
    : target_(target), strictness_(strictness),
      blocks_((target.size() + lane_count - 1) / lane_count), now_{.limits = LinkageLimits(target, strictness.steps,
                                                                                           strictness.margin),
                                                                   .cranks = std::vector<Spots<double>>(blocks_),
                                                                   .postures = std::vector<Postures<double>>(blocks_),
                                                                   .pens = std::vector<Spots<double>>(blocks_)},
      next_(now_), points_(blocks_), roots_(blocks_), tangents_(blocks_), speeds_(blocks_),
      columns_(2 * blocks_ * (most_unknowns + 1)), held_(blocks_), yields_(blocks_) {
    for (Lanes<double>& held : held_)
        held.fill(1);
    for (size_t i = 0; i < target.size(); ++i) {
        points_[i / lane_count].set(i % lane_count, target.points[i]);
        roots_[i / lane_count][i % lane_count] = std::sqrt(target.weights[i]);
    }
}

void Polisher::start(const LinkageFit& fit) {
    const bool has_pace = target_.timing == Timing::stroke && !target_.closed;
    unknowns_ = fit.linkage.proportions.topology->dimensions + 6 +
                (target_.timing == Timing::free ? 0
                 : has_pace                     ? 2
                                                : 1);
    damping_ = 1e-2;
    now_.fit = fit;
    evaluate(now_);
}

bool Polisher::improve(int steps, double least_gain) {
    for (int idle = 0; steps > 0; --steps) {
        const double before = now_.fit.score;
        const double damping = damping_;
        if (!(before < infinity) || !step_down())
            return false;
        // A small gain may only mean that it was damped too much.
        const bool is_small = now_.fit.score > before * (1 - least_gain);
        const bool was_easy = damping_ < damping && damping > least_damping;
        if (is_small && was_easy)
            damping_ /= 8;
        idle = !is_small ? 0 : was_easy ? idle : idle + 1;
        if (idle == 3)
            return false;
    }
    return true;
}

void Polisher::evaluate(State& state) {
    ++tried_;
    LinkageFit& fit = state.fit;
    fit.score = state.error = infinity;
    fit.meets_wishes = false;
    if (!fit.linkage.proportions.is_sound() || !(std::abs(fit.turns.front()) < 1e3))
        return;
    double error = 0;
    for (size_t block = 0; block < blocks_; ++block) {
        for (size_t lane = 0; lane < lane_count; ++lane) {
            const size_t point = block * lane_count + lane;
            state.cranks[block].set(lane, point < target_.size() ? polar(1, fit.linkage.direction * fit.turns[point])
                                                                 : state.cranks[0][0]);
        }
        find_postures(fit.linkage.proportions, state.cranks[block], state.postures[block]);
        state.pens[block] = pens_of(fit.linkage, state.postures[block]);
        const Spots<double> miss = state.pens[block] - points_[block];
        for (size_t i = 0; i < lane_count; ++i)
            error += roots_[block][i] * roots_[block][i] * (miss.x[i] * miss.x[i] + miss.y[i] * miss.y[i]);
    }
    if (!(error < infinity))
        return;
    state.error = error;

    state.limits.watch(fit);
    const auto cranks = state.limits.cranks();
    for (size_t block = 0; block < cranks.size(); ++block)
        find_postures(fit.linkage.proportions, cranks[block], state.at_limits.at(block));
    state.excesses.resize(state.limits.count());
    state.breaches = {};
    fit.meets_wishes = true;
    for (size_t limit = 0; limit < state.limits.count(); ++limit) {
        const double excess = state.excesses[limit] = state.limits.excess(limit, fit.linkage, state.at_limits);
        const auto sort = state.limits.sort(limit);
        state.breaches.*sort += excess > 0 ? excess * excess : 0;
        fit.meets_wishes = fit.meets_wishes && (sort != &Penalties::wish || excess < 0.8 * strictness_.margin);
    }
    const double floor = target_.wishes.longest_link ? 0 : unnoticed_error;
    fit.score = (error + floor) * std::exp(std::min(preference_weight * state.breaches.preference, 50.0)) +
                (error + fair_error) * strictness_.weight * state.breaches.wish +
                straying_weight * state.breaches.straying;
}

/// With these, a step that lowers the error plus the penalties lowers the score, to first order.
Penalties Polisher::penalties() const {
    const double floor = target_.wishes.longest_link ? 0 : unnoticed_error;
    return {(now_.error + floor) * preference_weight, (now_.error + fair_error) * strictness_.weight, straying_weight};
}

void Polisher::set_column(size_t column, size_t block, const Spots<double>& change, double factor) {
    const Spots<double>& tangent = tangents_[block];
    const Lanes<double>& root = roots_[block];
    Spots<double> turned;
    for (size_t i = 0; i < lane_count; ++i) {
        turned.x[i] = (change.x[i] * tangent.x[i] + change.y[i] * tangent.y[i]) * (root[i] * factor);
        turned.y[i] = (change.y[i] * tangent.x[i] - change.x[i] * tangent.y[i]) * (root[i] * factor);
    }
    columns_[column * blocks_ + block] = turned;
}

void Polisher::differentiate() {
    const Linkage& linkage = now_.fit.linkage;
    const Topology& topology = *linkage.proportions.topology;
    const size_t linear = topology.dimensions;
    Postures<double> nudged;
    Spots<double> east{};
    east.x.fill(1);
    for (size_t block = 0; block < blocks_; ++block) {
        const Spots<double>& pens = now_.pens[block];
        Spots<double> later;
        for (size_t i = 0; i < lane_count; ++i)
            later.set(i, turned(now_.cranks[block][i], {1 - nudge * nudge / 2, linkage.direction * nudge}));
        find_postures(linkage.proportions, later, nudged);
        const Spots<double> onward = pens_of(linkage, nudged) - pens;
        for (size_t i = 0; i < lane_count; ++i) {
            tangents_[block].set(i, unit(onward[i]));
            speeds_[block][i] = dot(onward[i], tangents_[block][i]) * roots_[block][i] / nudge;
        }

        for (size_t k = 0; k < linear; ++k) {
            Proportions other = linkage.proportions;
            other.sizes[k] += nudge;
            find_postures(other, now_.cranks[block], nudged);
            set_column(k, block, pens_of(linkage, nudged) - pens, 1 / nudge);
        }
        const Postures<double>& postures = now_.postures[block];
        size_t column = linear;
        for (const Spots<double>* factor : {&std::as_const(east), &postures[topology.anchor], &postures.axis}) {
            set_column(column++, block, *factor, 1);
            set_column(column++, block, quarter_turned(*factor), 1);
        }
        for (; column < unknowns_; ++column) {
            set_column(column, block, onward, 1 / nudge);
            for (size_t i = 0; column > linear + 6 && i < lane_count; ++i)
                columns_[column * blocks_ + block].x[i] *=
                    target_.schedule.turns[std::min(block * lane_count + i, target_.size() - 1)];
        }
        set_column(unknowns_, block, pens - points_[block], 1);
    }
    for (size_t k = 0; k < unknowns_; ++k)
        scales_[k] = column_product(&columns_[k * blocks_], &columns_[k * blocks_], blocks_) + 1e-9;
    differentiate_limits();
}

void Polisher::differentiate_limits() {
    const LinkageLimits& limits = now_.limits;
    const size_t dimensions = now_.fit.linkage.proportions.topology->dimensions;
    limit_slopes_.assign(limits.count(), {});
    std::array<Postures<double>, 3> nudged;
    for (size_t k = 0; k < dimensions + 6 && limits.count() > 0; ++k) {
        Linkage other = now_.fit.linkage;
        unknown_of(other, k) += nudge;
        for (size_t block = 0; block < limits.cranks().size() && k < dimensions; ++block)
            find_postures(other.proportions, limits.cranks()[block], nudged.at(block));
        for (size_t limit = 0; limit < limits.count(); ++limit)
            limit_slopes_[limit][k] =
                (limits.excess(limit, other, k < dimensions ? nudged : now_.at_limits) - now_.excesses[limit]) / nudge;
    }
}

/// A turn that would push into its neighbour's cannot take up its point's miss.
void Polisher::loosen_turns(double damping) {
    const std::vector<double>& turns = now_.fit.turns;
    const Spots<double>* misses = &columns_[unknowns_ * blocks_];
    // The path's bend, which a first derivative misses, matters in proportion to the miss. Allowing for it also
    // brakes the slide along a flat valley, so that fades with the damping.
    const double bend = std::min(0.2, 1e4 * damping);
    for (size_t block = 0; block < blocks_; ++block) {
        const Spots<double> miss = misses[block];
        const Lanes<double> speed = speeds_[block];
        const Lanes<double> root = roots_[block];
        Lanes<double> yields;
        Lanes<double> held;
        for (size_t i = 0; i < lane_count; ++i) {
            const double restraint = damping * (speed[i] * speed[i] + 0.01 * root[i] * root[i]) +
                                     bend * root[i] * std::abs(miss.y[i]) + 1e-30;
            const double inverse = 1 / (speed[i] * speed[i] + restraint);
            yields[i] = speed[i] * inverse;
            held[i] = restraint * inverse;
        }
        yields_[block] = yields;
        held_[block] = held;
    }
    const auto advance = [&](size_t i) {
        return -misses[i / lane_count].x[i % lane_count] * yields_[i / lane_count][i % lane_count];
    };
    for (size_t i = 0; i < turns.size(); ++i) {
        const size_t next = i + 1 < turns.size() ? i + 1 : 0;
        if (turns[next] + (next == 0 ? 2 * pi : 0) - turns[i] < 1e-12 && advance(i) > 0 && advance(next) < 0)
            held_[i / lane_count][i % lane_count] = held_[next / lane_count][next % lane_count] = 1;
    }
}

Polisher::Normal Polisher::normal_equations(double damping) {
    if (target_.timing == Timing::free)
        loosen_turns(damping);
    Spots<double>* weighted = &columns_[(most_unknowns + 1) * blocks_];
    for (size_t k = 0; k <= unknowns_; ++k) {
        for (size_t block = 0; block < blocks_; ++block) {
            Spots<double> spots = columns_[k * blocks_ + block];
            for (size_t i = 0; i < lane_count; ++i)
                spots.x[i] *= held_[block][i];
            weighted[k * blocks_ + block] = spots;
        }
    }
    Normal normal;
    for (size_t row = 0; row <= unknowns_; ++row)
        for (size_t column = 0; column <= row; ++column)
            normal[row][column] = column_product(&columns_[row * blocks_], &weighted[column * blocks_], blocks_);
    return normal;
}

/// `step` is to be subtracted. A limit counts if the step would leave it broken, which takes a few passes to settle.
bool Polisher::solve(const Normal& normal, double damping, Unknowns& step) const {
    const Penalties weights = penalties();
    uint64_t counted = 0;
    step = {};
    for (int pass = 0; pass < 4; ++pass) {
        uint64_t broken = pass > 1 ? counted : 0;
        for (size_t limit = 0; limit < std::min<size_t>(limit_slopes_.size(), 64); ++limit)
            if (now_.excesses[limit] > std::inner_product(step.begin(), step.end(), limit_slopes_[limit].begin(), 0.0))
                broken |= uint64_t{1} << limit;
        if (pass > 0 && broken == counted)
            break;
        counted = broken;
        Normal sum = normal;
        for (size_t limit = 0; broken != 0; ++limit, broken >>= 1U) {
            const Unknowns& slope = limit_slopes_[limit];
            const double weight = weights.*now_.limits.sort(limit);
            for (size_t row = 0; row <= unknowns_ && (broken & 1U) != 0; ++row) {
                const double factor = weight * (row < unknowns_ ? slope[row] : now_.excesses[limit]);
                for (size_t column = 0; column < std::min(row + 1, unknowns_); ++column)
                    sum[row][column] += factor * slope[column];
            }
        }
        for (size_t k = 0; k < unknowns_; ++k)
            sum[k][k] += damping * scales_[k];
        if (!solve_symmetric(sum, unknowns_, step))
            return false;
    }
    return true;
}

void Polisher::take(const Unknowns& step) {
    LinkageFit& fit = next_.fit;
    fit = now_.fit;
    const size_t timing = fit.linkage.proportions.topology->dimensions + 6;
    for (size_t k = 0; k < timing; ++k)
        unknown_of(fit.linkage, k) -= step[k];
    if (target_.timing != Timing::free) {
        const std::vector<double>& schedule = target_.schedule.turns;
        const double start = fit.turns.front() - step[timing];
        const double pace =
            unknowns_ == timing + 1
                ? 1
                : std::clamp((fit.turns.back() - fit.turns.front()) / schedule.back() - step[timing + 1],
                             0.2 / schedule.back(), 2 * pi / schedule.back());
        for (size_t i = 0; i < schedule.size(); ++i)
            fit.turns[i] = start + pace * schedule[i];
        return;
    }
    for (size_t block = 0; block < blocks_; ++block) {
        Lanes<double> miss = columns_[unknowns_ * blocks_ + block].x;
        for (size_t k = 0; k < unknowns_; ++k)
            for (size_t i = 0; i < lane_count; ++i)
                miss[i] -= columns_[k * blocks_ + block].x[i] * step[k];
        for (size_t i = 0; i < lane_count && block * lane_count + i < fit.turns.size(); ++i)
            fit.turns[block * lane_count + i] -= std::clamp(miss[i] * yields_[block][i], -1.0, 1.0);
    }
    put_in_order(fit.turns);
}

bool Polisher::step_down() {
    differentiate();
    const Penalties weights = penalties();
    const double cost = now_.error + weighed(now_.breaches, weights);
    for (double growth = 3; damping_ < 1e5; damping_ *= growth, growth *= 1.5) {
        Unknowns step;
        if (!solve(normal_equations(damping_), damping_, step))
            continue;
        take(step);
        evaluate(next_);
        if (next_.error + weighed(next_.breaches, weights) < cost) {
            std::swap(now_, next_);
            damping_ = std::max(damping_ / 3, least_damping);
            return true;
        }
    }
    return false;
}

} // namespace mw
