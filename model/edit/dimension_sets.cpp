#include "model/edit/dimension_sets.h"

#include "model/edit/bindings.h"
#include "model/edit/morphing.h"

namespace mw {
namespace {

/// Sizes grow by factors, so that a sketch that is ten times too small keeps its proportions on the way.
double part_of_the_way(double from, double to, double share) {
    return from > 0 && to > 0 ? from * std::pow(to / from, share) : std::lerp(from, to, share);
}

} // namespace

void type_together(Scene& scene, std::span<const TypedDimension> all) {
    const Scene start = scene;
    double done = 0;
    double step = 0.125;
    for (int failures = 0; done < 1;) {
        const double share = std::min(done + step, 1.0);
        Scene trial = scene;
        try {
            for (const TypedDimension& typed : all)
                set_number(trial, typed.number, part_of_the_way(get_number(start, typed.number), typed.value, share));
            scene = std::move(trial);
            done = share;
        } catch (const Unmet&) {
            if (++failures > 3)
                throw;
            step /= 2;
        }
    }
    // A plate keeps the sides that are round numbers, which at first only those before it are.
    for (int pass = 0; pass < 2; ++pass)
        for (const TypedDimension& typed : all)
            type_into(scene, typed.number, typed.text);
}

} // namespace mw
