// The angle at a point o from the line to a to the line to b, between -π and π. With their directions α and β:
//
//     F = β - α      ∂F/∂α = -1      ∂F/∂β = 1
#pragma once

#include "model/solver/terms/direction.h"
#include "model/solver/terms/stance.h"

namespace mw {

class IncludedAngleMeasure final : public StanceMeasure {
public:
    IncludedAngleMeasure(TermPoint o, TermPoint a, TermPoint b)
        : StanceMeasure(o, b, {wrapped_direction_term(o, a), wrapped_direction_term(o, b)}) {}

private:
    Slopes slopes(const Stance& at) const override {
        return {std::remainder(at.angles[1] - at.angles[0], 2 * pi), {{}, {-1, 1}}};
    }
    double bend(const Stance& /*at*/, const Stance& /*rates*/) const override { return 0; }
    LineTurn turn_of(const Stance& at, const Stance& motion) const override { return {motion.offset, at.offset}; }
};

} // namespace mw
