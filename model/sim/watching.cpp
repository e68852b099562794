#include "model/sim/watching.h"

#include "model/solver/island.h"

namespace mw {
namespace {

/// In seconds.
constexpr double waking_precision = 1e-9;
/// In radians of the fastest motion: a condition that holds for less than this may go unseen.
constexpr double widest_unwatched = 0.1;
constexpr double most_looks = 200;

int looks_within(const Machine& machine, double duration) {
    double tempo = 0;
    for (const Island& island : machine.islands())
        tempo = std::max({tempo, island.driven_tempo(), island.free_tempo()});
    return static_cast<int>(std::clamp(std::ceil(tempo * duration / widest_unwatched), 1.0, most_looks));
}

} // namespace

std::optional<double> advance_watched(Machine& machine, const Runner& runner, double from, double duration) {
    if (!runner.is_watching() || duration <= 0) {
        machine.advance(from, duration);
        return std::nullopt;
    }
    const int looks = looks_within(machine, duration);
    const double span = duration / looks;
    for (int look = 0; look < looks; ++look) {
        const double start = from + look * span;
        const Machine before = machine;
        machine.advance(start, span);
        if (!runner.would_wake(machine, start + span))
            continue;
        double low = 0;
        double high = span;
        while (high - low > waking_precision) {
            const double middle = (low + high) / 2;
            Machine trial = before;
            trial.advance(start, middle);
            if (runner.would_wake(trial, start + middle)) {
                high = middle;
                machine = std::move(trial);
            } else {
                low = middle;
            }
        }
        return look + 1 < looks || high < span ? std::optional(look * span + high) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace mw
