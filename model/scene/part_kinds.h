// The table of kinds of part: for each, its names, its look and its properties.
#pragma once

#include "model/scene/property.h"

namespace mw {

struct PartKind {
    /// As files spell it.
    const char* key;
    /// Untranslated.
    const char* label;
    Colour colour;
    int layer;
    /// Holds the default of every property.
    Part prototype;
    /// Its own; `common_properties` has those of every object.
    Properties<Object> properties;
};

/// In the order of Part's alternatives.
const std::vector<PartKind>& part_kinds();
const PartKind& kind_of(const Part& part);
const PartKind* find_kind(std::string_view key);

const Properties<Object>& common_properties();
const Properties<Settings>& settings_properties();
const Properties<Track>& track_properties();
const Properties<Key>& key_properties();

/// Among the common properties and those of the object's kind.
const Property<Object>* find_property(const Object& object, std::string_view key);
/// Untranslated. It tells bones from links and rings from gears, as their kinds do not.
const char* label_of(const Part& part);
Colour colour_of(const Object& object);

} // namespace mw
