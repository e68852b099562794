// How a kind of part looks. Each kind gives its own in view/parts.
#pragma once

#include "model/sim/guide_travels.h"

namespace mw {

class Painter;
struct Inputs;

/// A place that is asked about.
struct Probe {
    const Scene& scene;
    Vec2 at;
    double pixel = 0;
    double time = 0;
    const Inputs* inputs = nullptr;
    const GuideTravels* travels = nullptr;

    /// How far beside something thin still counts as on it.
    double margin() const { return 4 * pixel; }
    double from_segment(Vec2 a, Vec2 b) const { return distance(at, nearest_on_segment(at, a, b)); }
    double from_segment(JointRef a, JointRef b) const { return from_segment(scene.position(a), scene.position(b)); }
};

/// A function is null where the kind has opted out. In the kind's file, each takes the part in place of the object.
struct Look {
    void (*draw)(const Object&, Painter&) = nullptr;
    /// The middle of its name.
    Vec2 (*name_place)(const Object&, const Painter&) = nullptr;
    void (*draw_dimensions)(const Object&, Painter&) = nullptr;
    /// Around what is drawn beyond the part's own bounds.
    Box (*drawn_bounds)(const Object&, const Scene&, double time) = nullptr;
    /// Whether a click there picks it.
    bool (*covers)(const Object&, const Probe&) = nullptr;
};

/// view/parts/kind_views.cpp answers this from the registry.
const Look& look_of(const Object& object);

} // namespace mw
