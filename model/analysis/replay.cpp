#include "model/analysis/replay.h"

#include "model/analysis/analyst.h"

#include <deque>

namespace mw {
namespace {

class Replay {
public:
    explicit Replay(const Scene& scene) : simulation_(scene) {}

    /// Nothing earlier may be asked for after this.
    void skip_to(double t, const Progress& progress = {}) { simulation_.run_to(t, progress); }

    Moment at(double t) {
        Moment moment{t};
        Simulation(simulation_).sample(t, [&](const Simulation& now) { moment.measured = analyst_.measure(now); });
        return moment;
    }

private:
    Simulation simulation_;
    Analyst analyst_;
};

/// Tells how far a measurement is from the straight line between two others.
class BendGauge {
public:
    explicit BendGauge(const Sweep& sweep) {
        for (const Signal signal : signals) {
            std::vector<Channel> own;
            double largest = 0;
            for (size_t i = 0; i < sweep.samples[0].readings.size(); ++i) {
                Channel& channel = own.emplace_back(Channel{signal, i});
                for (const Measurement& sample : sweep.samples) {
                    channel.low = std::fmin(channel.low, channel.of(sample));
                    channel.high = std::fmax(channel.high, channel.of(sample));
                }
                largest = std::max({largest, -channel.low, channel.high});
            }
            std::ranges::copy_if(own, std::back_inserter(channels_), [&](const Channel& channel) {
                return channel.high - channel.low > 1e-8 + 1e-7 * largest; // the rest is rounding error
            });
        }
    }

    /// As a share of the range of the value that is furthest off.
    double bend(const Measurement& before, const Measurement& middle, const Measurement& after) const {
        double worst = 0;
        for (const Channel& it : channels_)
            worst = std::fmax(worst, std::abs(it.of(middle) - (it.of(before) + it.of(after)) / 2) / (it.high - it.low));
        return worst;
    }

    /// Towards a dead centre values grow without bound, and there is no end to look for.
    bool runs_away(const Measurement& now) const {
        return std::ranges::any_of(channels_, [&](const Channel& it) {
            return std::abs(it.of(now) - (it.low + it.high) / 2) > it.high - it.low;
        });
    }

private:
    using Signal = double Reading::*;
    static constexpr std::array<Signal, 3> signals{&Reading::rate, &Reading::second_rate, &Reading::effort};

    struct Channel {
        Signal signal;
        size_t object;
        double low = infinity;
        double high = -infinity;

        double of(const Measurement& now) const { return now.readings[object].*signal; }
    };

    std::vector<Channel> channels_;
};

/// Halves the step after a sample, and then each half that is still bent.
void look_into_step(Sweep& sweep, size_t sample, const BendGauge& gauge, Replay& replay, size_t budget) {
    std::deque<Moment> known{{sweep.time(sample), sweep.samples[sample]},
                             {sweep.time(sample + 1), sweep.samples[sample + 1]}};
    std::deque<std::pair<const Moment*, const Moment*>> open{{&known[0], &known[1]}};
    for (; !open.empty() && budget > 0; open.pop_front(), --budget) {
        const auto [from, to] = open.front();
        Moment found = replay.at((from->time + to->time) / 2);
        if (gauge.runs_away(found.measured))
            continue;
        const Moment& middle = known.emplace_back(std::move(found));
        if (to->time - from->time > 1e-4 * sweep.step() &&
            gauge.bend(from->measured, middle.measured, to->measured) > 1e-3)
            open.insert(open.end(), {{from, &middle}, {&middle, to}});
    }
    std::move(known.begin() + 2, known.end(), std::back_inserter(sweep.between));
}

struct Miss {
    double time;
    double by;
};

/// By false position, in the Illinois form, from two times at which the column is on either side of the level.
Moment home_in(Replay& replay, const Column& column, double level, Miss a, Miss b, double tolerance) {
    for (int tries = 1;; ++tries) {
        Moment moment = replay.at((a.time * b.by - b.time * a.by) / (b.by - a.by));
        const Miss miss{moment.time, column.of(moment.measured) - level};
        if (!(std::abs(miss.by) > tolerance) || tries == 40)
            return moment;
        a = miss.by * b.by < 0 ? b : Miss{a.time, a.by / 2};
        b = miss;
    }
}

} // namespace

void refine(Sweep& sweep, const Scene& scene, const Progress& progress) {
    constexpr size_t cost_of_a_jump = 32;
    const BendGauge gauge(sweep);
    const size_t steps = sweep.samples.size() - 1;
    std::vector<double> bends(steps + 1);
    for (size_t i = 1; i < steps; ++i)
        bends[i] = gauge.bend(sweep.samples[i - 1], sweep.samples[i], sweep.samples[i + 1]);
    std::vector<size_t> suspects;
    for (size_t i = 0; i < steps; ++i)
        if (std::max(bends[i], bends[i + 1]) > 5e-3)
            suspects.push_back(i);
    if (suspects.empty() || !sweep.assembled)
        return;
    // A jump bends both ends of its step, and one end of the steps beside it.
    std::ranges::stable_sort(suspects, std::greater(), [&](size_t i) { return bends[i] + bends[i + 1]; });
    suspects.resize(std::min(suspects.size(), std::max<size_t>(2 * steps / cost_of_a_jump, 1)));
    std::ranges::sort(suspects);
    Replay replay(scene);
    for (const size_t i : suspects) {
        const double share = sweep.time(i) / sweep.duration;
        reached(progress, share);
        replay.skip_to(sweep.time(i), stretch_of(progress, share, share));
        look_into_step(sweep, i, gauge, replay, cost_of_a_jump);
    }
    std::ranges::sort(sweep.between, {}, &Moment::time);
}

std::vector<Moment> moments_at(const Scene& scene, std::span<const double> times) {
    Replay replay(scene);
    std::vector<Moment> moments;
    for (const double t : times) {
        replay.skip_to(t);
        moments.push_back(replay.at(t));
    }
    return moments;
}

std::vector<Moment> moments_where(const Scene& scene, const Sweep& sweep, const Column& column,
                                  std::span<const double> levels) {
    const std::vector<Sweep::Point> points = sweep.series(column.of);
    double size = 0;
    for (const Sweep::Point& point : points)
        size = std::fmax(size, std::abs(point.value - points[0].value));
    const double exact = 1e-11 * size;
    // A part that turns back at a stop is never measured at the very stop.
    const double slack = 1e-6 * size;

    Replay replay(scene);
    std::vector<Moment> moments;
    for (size_t i = 0; i + (sweep.is_cycle ? 1 : 0) < points.size(); ++i) {
        const auto [time, value] = points[i];
        const Sweep::Point next = points[std::min(i + 1, points.size() - 1)];
        const double last = points[i > 0 ? i - 1 : 0].value;
        if (std::isnan(value))
            continue;
        const auto first = static_cast<std::ptrdiff_t>(moments.size());
        for (auto level = std::ranges::lower_bound(levels, std::fmin(value, next.value) - slack);
             level != levels.end() && *level <= std::fmax(value, next.value) + slack; ++level) {
            const double was = last - *level;
            const double is = value - *level;
            const double will_be = next.value - *level;
            const bool turns_short =
                std::abs(is) <= slack && is * (was - is) > 0 && is * (will_be - is) >= 0 && std::abs(is) > exact;
            replay.skip_to(time);
            if (turns_short || (std::abs(is) <= exact && (i == 0 || std::abs(was) > exact))) {
                moments.push_back(replay.at(time));
            } else if (is * will_be < 0 && std::min(std::abs(is), std::abs(will_be)) > exact) {
                Moment moment = home_in(replay, column, *level, {time, is}, {next.time, will_be}, exact);
                if (std::abs(column.of(moment.measured) - *level) <= slack)
                    moments.push_back(std::move(moment));
            }
        }
        std::ranges::sort(moments.begin() + first, moments.end(), {}, &Moment::time);
    }
    return moments;
}

} // namespace mw
