#include "model/core/easing.h"

#include "model/core/text.h"

namespace mw {

double eased(Easing easing, double progress) {
    switch (easing) {
    case Easing::linear:
        break;
    case Easing::smooth:
        return progress * progress * (3 - 2 * progress);
    case Easing::in:
        return progress * progress;
    case Easing::out:
        return progress * (2 - progress);
    }
    return progress;
}

double eased(const Bezier& curve, double progress) {
    if (progress <= 0 || progress >= 1)
        return progress <= 0 ? 0 : 1;
    double t = 0.5; // by halving, since the curve may stand upright
    for (int halvings = 2; halvings < 44; ++halvings)
        t += std::ldexp(curve.point(t).x < progress ? 1 : -1, -halvings);
    return curve.point(t).y;
}

std::span<const BezierPreset> bezier_presets() {
    static constexpr BezierPreset all[] = {
        {translatable("Curve: gentle"), {}},
        {translatable("Curve: snappy"), {{0.8, 0}, {0.2, 1}}},
        {translatable("Curve: wind up"), {{0.4, -0.5}, {0.7, 0.6}}},
        {translatable("Curve: overshoot"), {{0.3, 0.9}, {0.6, 1.45}}},
        {translatable("Curve: wind up, overshoot"), {{0.6, -0.55}, {0.4, 1.55}}},
    };
    return all;
}

} // namespace mw
