// The table of kinds of part, made from the registry: for each, its definition as it applies to an Object.
#pragma once

#include "model/parts/base/definition.h"
#include "model/scene/scene.h"

namespace mw {

/// Its functions take an object of this kind.
struct PartKind : Definition<Object> {
    /// Holds the default of every property.
    Part prototype;
    const std::type_info* type = nullptr;
};

/// In the order of the registry.
const std::vector<PartKind>& part_kinds();
inline const PartKind& kind_of(const Part& part) {
    return part_kinds()[part.index()];
}
/// The first with this key. Any other is marked by a flag.
const PartKind* find_kind(std::string_view key);

const Properties<Object>& common_properties();
/// Among the common properties and those of the object's kind.
const Property<Object>* find_property(const Object& object, std::string_view key);
/// Whether the object is of a kind that this reference may name.
bool may_refer_to(const PropertyInfo& reference, const Object& object);

/// Untranslated. These tell rings from gears, as their kinds do not.
const char* label_of(const Object& object);
Colour colour_of(const Object& object);
/// The name of a file in res/icons.
const char* icon_of(const Object& object);

} // namespace mw
