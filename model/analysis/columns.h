// The quantities that can be measured on each kind of part, described once for tables and plots.
#pragma once

#include "model/analysis/measurement.h"

namespace mw {

/// What `simulate --with` asks for. Positions are always there, and the details are for plots alone.
enum class Topic { position, velocity, acceleration, forces, energy, detail };

struct Column {
    /// Nothing for the scene as a whole.
    Id object;
    /// As tables spell it, after the object's name and a point.
    std::string key;
    /// Translated.
    std::string label;
    Quantity quantity = Quantity::plain;
    Topic topic = Topic::position;
    std::function<double(const Measurement&)> of;

    /// "Crank.omega", and "Crank: Angular velocity".
    std::string name(const Scene& scene) const;
    std::string title(const Scene& scene) const;
};

/// Those of an object, or with no object those of the whole scene.
std::vector<Column> columns_of(const Scene& scene, Id object);

} // namespace mw
