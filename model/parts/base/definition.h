// All that there is to say about a kind of part. define.h makes it from the kind's own file.
#pragma once

#include "model/core/colour.h"
#include "model/core/property.h"
#include "model/parts/base/joint_moves.h"

namespace mw {

class BlueprintBuilder;
class FieldList;
struct Gauge;
struct Layout;
struct Outline;
struct OutlineStyle;
struct Plotted;
struct QuantityList;
struct Summary;

struct Identity {
    constexpr Identity(const char* one, const char* many, const char* name, const char* picture, Colour usual_colour,
                       int usual_layer, const char* marking_flag = nullptr)
        : key(one), plural(many), label(name), icon(picture), colour(usual_colour), layer(usual_layer),
          flag(marking_flag) {}

    /// As files spell it, and as `info` counts it.
    const char* key;
    const char* plural;
    /// Untranslated.
    const char* label;
    /// The name of a file in res/icons.
    const char* icon;
    Colour colour;
    int layer;
    /// If not null, files have it as an earlier kind with the same key and properties, with this flag set.
    const char* flag;
    /// The first version of the format that has it.
    int version = 1;

    constexpr Identity since(int format_version) const {
        Identity later = *this;
        later.version = format_version;
        return later;
    }
};

/// The name and colour of a part that is not of the usual sort, such as a ring among gears.
struct Variety {
    const char* label;
    Colour colour;
};

/// A function is null where the kind has opted out, or lacks the trait that asks for it.
template <class Kind>
struct Definition {
    Identity identity;
    /// Its own; `common_properties` has those of every object.
    Properties<Kind> properties;

    // Asked of every kind.

    std::optional<Variety> (*variety)(const Kind&) = nullptr;
    /// Throws Error, with a phrase that follows the part's name. Its values are in range and its references good.
    void (*check)(const Kind&, const Surroundings&) = nullptr;
    /// Around what it covers beyond its joints.
    Box (*bounds)(const Kind&, const Surroundings&) = nullptr;
    /// Its coordinates, rows, masses, drives and loads. A kind without any takes no part in a mechanism.
    void (*add_terms)(const Kind&, const Surroundings&, BlueprintBuilder&) = nullptr;
    void (*add_quantities)(const Kind&, const Surroundings&, QuantityList&) = nullptr;
    Plotted (*plotted)(const Kind&) = nullptr;
    void (*adjust_fields)(const Kind&, const Surroundings&, FieldList&) = nullptr;
    /// Makes its other values suit the property that has just been set. It is given the part as it was before.
    void (*follow_up)(Kind&, const Surroundings&, const Kind&, std::string_view key) = nullptr;
    /// When the scene is resized by a factor: changes what depends on size and is not a length.
    void (*rescale)(Kind&, const Surroundings&, double) = nullptr;

    // Asked of those that are placed.

    /// The first two give its direction, if it takes that from its joints.
    std::vector<JointRef> (*joints)(const Kind&) = nullptr;
    Frame (*frame)(const Kind&, const Surroundings&) = nullptr;
    Gauge (*gauge)(const Kind&, const Surroundings&, const Layout&, Id self) = nullptr;
    Outline (*outline)(const Kind&, const Surroundings&, const OutlineStyle&, Id self) = nullptr;
    /// When some of its joints are moved in reshaping: adds the moves of those that go along.
    void (*carry_joints)(const Kind&, const Surroundings&, JointMoves&) = nullptr;

    // Asked of bodies, of wheels, and of those that are attached.

    /// Its bulk, with the centre and inertia of an even spread.
    Bulk (*even_spread)(const Kind&, const Surroundings&) = nullptr;
    void (*add_pin)(Kind&, JointRef) = nullptr;
    Wheel (*wheel)(const Kind&) = nullptr;
    Summary (*summary)() = nullptr;
};

} // namespace mw
