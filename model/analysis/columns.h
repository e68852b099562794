// The columns of tables and plots: what each object's kind measures, and the scene's energy.
#pragma once

#include "model/analysis/measurement.h"

namespace mw {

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

/// The keys of those to plot when the object is selected. It may lack some.
std::vector<const char*> usual_columns(const Object& object);
/// What a mechanism most likely is for: what slides, or else a traced joint, or else its last part that is not driven.
Id likely_output(const Scene& scene);

} // namespace mw
