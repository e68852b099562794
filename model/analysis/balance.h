// The linear problems of the analysis. Each refines the solver's regularised solution until it is the exact one.
#pragma once

#include "model/solver/blueprint.h"
#include "model/solver/system.h"

namespace mw {

/// The slight mass that the solver lends to weightless joints. Where springs alone hold one, only that gives it an
/// acceleration.
enum class Padding { left_out, counts };

/// The system without the auxiliary rows that it can do without. Its sums keep their places, as rows with no terms.
System without_auxiliary_rows(const System& system, const AuxiliaryRows& auxiliary);

/// Changes `x` so that J x = `rates`. With a `load`, which needs the system linearised by mass, it also solves
/// M x + Jᵀλ = load for some λ; without, it changes `x` as little as it can.
void meet_rates(System& system, Vector& x, const Vector& rates, const Vector* load = nullptr,
                Padding padding = Padding::left_out);

/// Changes `multipliers` as little as it can so that Jᵀ multipliers = `force` on the unknowns. The system must be
/// linearised uniformly. Returns false if no multipliers do, as at a dead centre under load.
bool balance(System& system, Vector& multipliers, const Vector& force);

/// Multipliers that balance each other with no force at all, in a mix that leaves out no way of doing so. They are of
/// order one, or rounding error if the rows are independent.
Vector self_stress(System& system);

} // namespace mw
