#include "model/synthesis/tuning/descent.h"

#include "model/scene/queries.h"
#include "model/solver/sparse_ldlt.h"

namespace mw {
namespace {

/// In sizes: the difference that a derivative is taken over, and the longest step.
constexpr double probe = 1e-6;
constexpr double longest_stride = 0.25;
/// The spring's stiffness over the cost: a drift of a whole size must gain about this share of it.
constexpr double homesickness = 0.5;
/// How much the lengths may change at no cost, and the error that each unit beyond counts as, in diagonals.
constexpr double free_change = 0.15;
constexpr double price_of_change = 0.015;

/// The normal equations of a least-squares problem with few unknowns.
class NormalEquations {
public:
    NormalEquations(size_t size, double damping) : right_(size), matrix_(size * size) {
        for (size_t i = 0; i < size; ++i)
            matrix_[i * size + i] = damping;
    }

    void add_spring(const Vector& stretch, double stiffness) {
        for (size_t i = 0; i < stretch.size(); ++i) {
            right_[i] -= stiffness * stretch[i];
            matrix_[i * stretch.size() + i] += stiffness;
        }
    }

    /// Asks that weight · (value + slopes · x) be small.
    void add(const Vector& slopes, double value, double weight) {
        for (size_t i = 0; i < slopes.size(); ++i) {
            const double factor = weight * weight * slopes[i];
            right_[i] -= factor * value;
            for (size_t j = 0; j <= i; ++j)
                matrix_[i * slopes.size() + j] += factor * slopes[j];
        }
    }

    Vector solve() const {
        std::vector<SparseLdlt::Entry> entries;
        for (int i = 0; i < std::ssize(right_); ++i)
            for (int j = 0; j <= i; ++j)
                entries.emplace_back(j, i);
        SparseLdlt factors(static_cast<int>(right_.size()), entries);
        for (const auto& [j, i] : entries)
            factors.values()[factors.place({j, i})] = matrix_[i * right_.size() + j];
        factors.factorise();
        Vector x = right_;
        factors.solve_in_place(x);
        return x;
    }

private:
    Vector right_;
    /// Its lower triangle is used.
    Vector matrix_;
};

/// For each step of the loop: how much farther the pen is from the chord between its places for the points before and
/// after than those points are apart. Without this, a loop could pass every point and take a long way round between
/// two.
Vector strays_of(const Match& match, const Goal& goal, const PenLoop& loop, std::span<const Vec2> pen,
                 double diagonal) {
    const Vector& phases = match.phases;
    Vector strays(std::lround(loop.period()), -1);
    if (match.play != Match::Play::each)
        return strays;
    const double weight = 1 / (diagonal * std::sqrt(loop.period()));
    for (size_t i = 0; i < phases.size() - (goal.closed ? 0 : 1); ++i) {
        const size_t next = (i + 1) % phases.size();
        const double allowed = distance(goal.points[i].position, goal.points[next].position) + 0.02 * diagonal;
        const double end = phases[next] + (next == 0 ? loop.period() : 0);
        for (auto step = static_cast<long>(std::ceil(phases[i])); static_cast<double>(step) < end; ++step) {
            const Vec2 at = loop.at(static_cast<double>(step));
            strays[(step % std::ssize(strays) + std::ssize(strays)) % std::ssize(strays)] =
                weight * (distance(at, nearest_on_segment(at, pen[i], pen[next])) - allowed);
        }
    }
    return strays;
}

/// The root mean square, as a share of the longest before.
double change_between(const Vector& before, Vector after) {
    add_scaled(after, before, -1);
    const double squares = inner_product(after, after);
    return squares > 0 ? std::sqrt(squares / static_cast<double>(after.size())) / std::ranges::max(before) : 0;
}

void project_out(const Slip& slip, const Goal& goal, Vector& misses) {
    const auto motion = [&](size_t k) { return slip.motions[k] * std::sqrt(goal.points[slip.first + k].weight); };
    const auto miss = [&](size_t k) { return Point{static_cast<Slot>(2 * (slip.first + k))}; };
    double along = 0;
    double squares = 1e-200;
    for (size_t k = 0; k < slip.motions.size(); ++k) {
        along += dot(motion(k), miss(k).in(misses));
        squares += dot(motion(k), motion(k));
    }
    for (size_t k = 0; k < slip.motions.size(); ++k)
        miss(k).add(misses, motion(k) * (-along / squares));
}

} // namespace

void Descent::Residuals::add(const Residuals& other, double factor) {
    add_scaled(misses, other.misses, factor);
    add_scaled(strays, other.strays, factor);
    add_scaled(excesses, other.excesses, factor);
}

Descent::Descent(const Task& task, Scene mechanism, const Course& course, int sense)
    : task_(&task), mechanism_(std::move(mechanism)), rig_(rig_for(mechanism_, task.anatomy, course)),
      space_(mechanism_, task.anatomy, task.locks), course_(course), sense_(sense), size_(extent_of(mechanism_)),
      diagonal_(task.goal.diagonal()), origin_(task.limits.lengths(mechanism_)) {}

std::optional<Descent> Descent::from(const Task& task, Scene mechanism, const Course& course, int sense,
                                     std::optional<Match> match) {
    Descent descent(task, std::move(mechanism), course, sense);
    std::optional<Trial> first = descent.attempt(descent.space_.start(), match, true);
    if (!first)
        return std::nullopt;
    descent.home_ = first->design;
    descent.now_ = std::move(*first);
    return descent;
}

std::optional<Descent::Trial> Descent::attempt(Vector design, const std::optional<Match>& match, bool refines) const {
    task_->spend(design.size() / 2 * course_.laps * course_.steps);
    Scene rig = rig_;
    space_.apply(design, rig);
    std::optional<Tracks> tracks = run_course(rig, task_->anatomy, course_);
    if (!tracks)
        return std::nullopt;
    Trial trial{.design = std::move(design),
                .lengths = task_->limits.lengths(rig),
                .residuals = {.excesses = task_->limits.excesses(rig, *tracks)}};
    trial.track = std::move(tracks->at(task_->anatomy.pen));
    const PenLoop loop(trial.track, course_, sense_);
    trial.match = match ? *match : best_match(task_->goal, loop);
    if (refines)
        refine(trial.match, task_->goal, loop);
    measure(trial);
    return trial;
}

void Descent::measure(Trial& trial) const {
    const Goal& goal = task_->goal;
    const PenLoop loop(trial.track, course_, sense_);
    const std::vector<Vec2> pen = pen_places(trial.match, loop);
    trial.residuals.misses.resize(2 * pen.size());
    for (Slot i = 0; i < pen.size(); ++i)
        Point{2 * i}.set(trial.residuals.misses,
                         (pen[i] - goal.points[i].position) * (std::sqrt(goal.points[i].weight) / diagonal_));
    trial.residuals.strays = strays_of(trial.match, goal, loop, pen, diagonal_);
    trial.residuals.strays.push_back(price_of_change * (change_between(origin_, trial.lengths) - free_change));
}

void Descent::compare_with(const Scene& mechanism) {
    origin_ = task_->limits.lengths(mechanism);
    history_.clear();
    damping_ = std::min(damping_, 0.03);
    measure(now_);
}

double Descent::cost(const Residuals& residuals) const {
    double sum = inner_product(residuals.misses, residuals.misses);
    for (const double stray : residuals.strays)
        sum += stray > 0 ? stray * stray : 0;
    for (const double excess : residuals.excesses)
        if (const double over = strictness_ * (excess + Limits::margin); over > 0)
            sum += over * over;
    return sum;
}

std::vector<Descent::Residuals> Descent::derivatives(std::span<const Vector> directions) const {
    const std::vector<Slip> slips = slips_of(now_.match, task_->goal, PenLoop(now_.track, course_, sense_));
    Residuals none = now_.residuals;
    none.add(now_.residuals, -1);
    std::vector<Residuals> slopes(directions.size(), none);
    for (size_t i = 0; i < directions.size(); ++i) {
        Vector design = now_.design;
        add_scaled(design, directions[i], probe * size_);
        // Where it does not run, as when a redundant link jams it, that direction is left alone.
        if (std::optional<Trial> trial = attempt(std::move(design), now_.match, false)) {
            trial->residuals.add(now_.residuals, -1);
            slopes[i].add(trial->residuals, 1 / probe);
        }
        for (const Slip& slip : slips)
            project_out(slip, task_->goal, slopes[i].misses);
    }
    return slopes;
}

Vector Descent::drift_of(Vector design) const {
    for (size_t i = 0; i < design.size(); ++i)
        design[i] = (design[i] - home_[i]) / size_;
    return design;
}

/// In sizes along each direction, as the drifts are. The limits that the step would overstep are taken in until there
/// are no more.
Vector Descent::damped_step(const Residuals& now, std::span<const Residuals> slopes, const Vector& drifts,
                            double spring) const {
    Vector row(slopes.size());
    const auto row_of = [&](Vector Residuals::*kind, size_t k) -> const Vector& {
        for (size_t i = 0; i < slopes.size(); ++i)
            row[i] = (slopes[i].*kind)[k];
        return row;
    };
    NormalEquations misses(slopes.size(), damping_);
    misses.add_spring(drifts, spring);
    for (size_t k = 0; k < now.misses.size(); ++k)
        misses.add(row_of(&Residuals::misses, k), now.misses[k], 1);

    Vector step(slopes.size());
    const auto foreseen = [&](const Vector& x) {
        Residuals after = now;
        for (size_t i = 0; i < x.size(); ++i)
            after.add(slopes[i], x[i]);
        return after;
    };
    const auto foreseen_cost = [&](const Vector& x) {
        return cost(foreseen(x)) + (damping_ + spring) * inner_product(x, x) + 2 * spring * inner_product(x, drifts);
    };
    double least = foreseen_cost(step);
    for (int round = 0; round < 12; ++round) {
        const Residuals after = foreseen(step);
        NormalEquations all = misses;
        for (size_t k = 0; k < now.strays.size(); ++k)
            if (after.strays[k] > 0)
                all.add(row_of(&Residuals::strays, k), now.strays[k], 1);
        for (size_t k = 0; k < now.excesses.size(); ++k)
            if (after.excesses[k] + Limits::margin > 0)
                all.add(row_of(&Residuals::excesses, k), now.excesses[k] + Limits::margin, strictness_);
        const Vector target = all.solve();
        if (target == step)
            break;
        Vector next = target;
        for (int halving = 0; halving < 12 && !(foreseen_cost(next) < least); ++halving)
            for (size_t i = 0; i < next.size(); ++i)
                next[i] = (next[i] + step[i]) / 2;
        if (!(foreseen_cost(next) < least))
            break;
        step = std::move(next);
        least = foreseen_cost(step);
    }
    return step;
}

std::optional<Descent::Trial> Descent::stepped(const Trial& from, std::span<const Vector> directions,
                                               std::span<const Residuals> slopes, double spring) const {
    Vector drifts;
    for (const Vector& direction : directions)
        drifts.push_back(inner_product(direction, drift_of(from.design)));
    const Vector amounts = damped_step(from.residuals, slopes, drifts, spring);
    if (!(inner_product(amounts, amounts) < longest_stride * longest_stride))
        return std::nullopt;
    Vector design = from.design;
    for (size_t i = 0; i < directions.size(); ++i)
        add_scaled(design, directions[i], amounts[i] * size_);
    std::optional<Vector> sound = space_.corrected(std::move(design));
    return sound ? attempt(std::move(*sound), from.match, true) : std::nullopt;
}

bool Descent::step() {
    constexpr size_t patience = 6;
    history_.push_back(score());
    if (score() < 1e-8 ||
        (history_.size() > patience && score() > 0.995 * history_[history_.size() - 1 - patience] - 1e-7))
        return false;
    const std::vector<Vector> directions = space_.directions(now_.design);
    const std::vector<Residuals> slopes = derivatives(directions);
    const double spring = homesickness * inner_product(now_.residuals.misses, now_.residuals.misses);
    const auto energy = [&](const Trial& trial) {
        const Vector drift = drift_of(trial.design);
        return cost(trial.residuals) + spring * inner_product(drift, drift);
    };
    for (int tries = 0; tries < 10 && !directions.empty(); ++tries, damping_ *= 5) {
        std::optional<Trial> trial = stepped(now_, directions, slopes, spring);
        // A long step runs up the side of a curved valley, and a second with the same slopes comes down again.
        if (trial && !(energy(*trial) < energy(now_)))
            trial = stepped(*trial, directions, slopes, spring);
        if (trial && energy(*trial) < energy(now_)) {
            now_ = std::move(*trial);
            damping_ = std::max(damping_ / (tries == 0 ? 4 : 1.5), 1e-13);
            return true;
        }
    }
    return false;
}

void Descent::rematch() {
    home_ = now_.design;
    Trial fresh = now_;
    fresh.match = best_match(task_->goal, PenLoop(now_.track, course_, sense_));
    measure(fresh);
    if (task_->goal.timing == Timing::free && now_.match.play != Match::Play::each) {
        now_.match.play = Match::Play::each;
        refine(now_.match, task_->goal, PenLoop(now_.track, course_, sense_));
        measure(now_);
    }
    if (cost(fresh.residuals) < cost(now_.residuals))
        now_ = std::move(fresh);
    history_.clear();
    damping_ = std::min(damping_, 0.03);
}

bool Descent::tighten() {
    if (strictness_ > 50)
        return false;
    strictness_ *= 5;
    history_.clear();
    damping_ = std::min(damping_, 0.03);
    return true;
}

bool Descent::keeps_limits() const {
    return std::ranges::all_of(now_.residuals.excesses, [](double excess) { return excess <= 1e-9; });
}

Scene Descent::mechanism() const {
    Scene scene = mechanism_;
    space_.apply(now_.design, scene);
    return scene;
}

} // namespace mw
