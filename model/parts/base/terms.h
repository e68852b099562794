// The solver's terms for parts by their traits, from which the kinds build their rows.
#pragma once

#include "model/parts/base/surroundings.h"
#include "model/solver/builder.h"
#include "model/solver/terms/component.h"

namespace mw {

/// An angle, and the radius at which turning it moves its part.
struct Turning {
    Term angle;
    double lever;
};

/// Of a wheel, or else of the line from a part's first joint to its second.
Turning turning_of(BlueprintBuilder& out, const Surroundings& scene, Id part);
/// The direction from `a` to `b`, both on `body`.
Term direction_on(BlueprintBuilder& out, Id body, Id a, Id b);

/// The two ends of a rail, for measuring joints against.
struct RailLine {
    TermPoint a;
    TermPoint b;

    Term component(Component which, TermPoint from, TermPoint to) const {
        return component_term(which, a, b, from, to);
    }
    /// From its first joint.
    Term component(Component which, TermPoint to) const { return component(which, a, to); }
};

RailLine line_of(BlueprintBuilder& out, const Surroundings& scene, RailRef rail);

/// The centre of a body's own mass, where the bar from `a` to `b` runs from (0, 0) to (1, 0).
Vec2 centre_on_bar(const Surroundings& scene, Id body, JointRef a, JointRef b);
/// Gives the body in hand its mass, on the bar from `a` to `b`, or on `a` alone if `b` is nothing.
void add_bulk(BlueprintBuilder& out, const Surroundings& scene, JointRef a, JointRef b);

/// The one number that says where a part is. Its rates are measured.
struct Gauge {
    Term term;
    /// Then its value comes from the pose, which counts whole turns.
    bool is_angle = false;
};

Gauge direction_gauge(const Layout& layout, JointRef a, JointRef b);
Gauge length_gauge(const Layout& layout, JointRef a, JointRef b);
Gauge travel_gauge(const Layout& layout, const Surroundings& scene, JointRef joint, RailRef rail);

} // namespace mw
