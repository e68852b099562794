// What can be measured on a part, described once for tables and plots.
#pragma once

#include "model/core/units.h"
#include "model/parts/base/surroundings.h"

#include <functional>

namespace mw {

/// Of one object. Which members count depends on its kind.
struct Reading {
    /// Of a joint.
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;
    /// The ground's force on a fixed joint.
    Vec2 reaction;

    /// The angle of a body, the travel of what slides, the length of a spring or the position of a
    /// driver, and its first and second derivatives in time.
    double value = 0;
    double rate = 0;
    double second_rate = 0;

    /// The tension of a link or spring, the torque or force of a driver, the torque that holds a gear still, or the
    /// force of a guide on its slider. Where teeth mesh, the size of their force along the pitch line; on a
    /// joint, that of the largest force on its pin.
    double effort = 0;
    /// On a body, from each of its joints.
    std::vector<Vec2> pins;
    /// The size of the force of its friction, or in a pin of the torque, and the power that this takes.
    double friction = 0;
    double lost_power = 0;
    /// What its meters read, in the order in which it added them.
    std::vector<double> metered;

    double meter(size_t index) const { return index < metered.size() ? metered[index] : 0; }
};

/// What `simulate --with` asks for. Positions are always there, and the details are for plots alone.
enum class Topic { position, velocity, acceleration, forces, energy, detail };

struct Measured {
    /// As tables spell it, after the object's name and a point.
    std::string key;
    /// Translated.
    std::string label;
    Quantity quantity = Quantity::plain;
    Topic topic = Topic::position;
    std::function<double(const Reading&)> of;
};

using SourceReadings = std::span<const Reading* const>;

struct QuantityList {
    std::vector<Measured> items;
    /// For a part that the solver knows nothing of: the joints and wheels that it is measured on, and what makes its
    /// own reading of theirs.
    std::vector<Id> sources;
    std::function<Reading(SourceReadings)> derive;

    void add(Measured measured) { items.push_back(std::move(measured)); }
    void add_effort(const char* key, std::string label, Quantity quantity = Quantity::force);
    /// An angle and its two rates. A body's are in tables, and others only in plots.
    void add_turning(bool in_tables);
    /// A travel and its two rates.
    void add_sliding();
    /// The force on a body from each of its joints.
    void add_pin_forces(const Surroundings& scene, std::span<const JointRef> joints);
};

/// How likely a part is to be what its mechanism is for.
enum class OutputRank { never, possible, marked, likely };

struct Plotted {
    /// Of the quantities to plot when the part is selected. Those that it lacks are passed over.
    std::vector<const char*> keys;
    OutputRank rank = OutputRank::never;
};

Plotted plotted_turning();
Plotted plotted_sliding();

} // namespace mw
