#include "model/solver/stiffness.h"

#include "model/solver/projection.h"

namespace mw {
namespace {

/// Estimates the largest eigenvalue of M⁻¹K or M⁻¹D by power iteration.
double largest_eigenvalue(MotionState& state, double ForceElement::Slopes::*slope) {
    Vector motion(state.v.size());
    for (size_t i = 0; i < motion.size(); ++i)
        motion[i] = std::sin(static_cast<double>(i * i + 1));
    const Vector still(motion.size());
    double growth = 1;
    for (int i = 0; i < 4 && growth > 0; ++i) {
        Vector product = still;
        for (const auto& element : state.applied.elements)
            element->resist(state.system.q, motion, element->slopes().*slope / growth, product);
        motion = state.system.response(product);
        growth = largest_change(still, motion);
    }
    return growth;
}

} // namespace

double quickest_response(MotionState& state) {
    if (state.applied.elements.empty())
        return state.applied.damping;
    return std::max(std::sqrt(largest_eigenvalue(state, &ForceElement::Slopes::stiffness)),
                    largest_eigenvalue(state, &ForceElement::Slopes::damping) + state.applied.damping);
}

bool can_move_without_mass(const System& system) {
    Equations held = system.equations();
    held.start = system.q;
    held.sums = system.sums;
    for (const Slot slot : system.weighty())
        held.known[slot] = true;
    System rest(std::move(held));
    return generic_nullity(rest) > 0;
}

} // namespace mw
