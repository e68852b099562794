// What an inspector shows of an object, and how each value is read and set. It knows no toolkit and no kind of part.
#pragma once

#include "model/scene/scene.h"

namespace mw {

struct Field {
    /// As it applies to this object in its scene.
    PropertyInfo info;
    /// Nothing if the owner is gone.
    std::function<std::optional<Value>(const Scene&)> get;
    /// With all that follows from it. May throw Error.
    std::function<void(Scene&, const Value&)> set;
    /// The object that has the value, which may be another than the one that shows it.
    Id owner;
    /// Its value changes as the scene plays.
    bool moves = false;
    /// Those that it is between, if it is a dimension.
    std::vector<JointRef> joints;
};

/// In the order of its page, from its name on.
std::vector<Field> fields_of(const Scene& scene, Id object, Mode mode);

/// An attached part, such as a driver, as it shows on its target's page.
struct Attachment {
    Id id;
    std::vector<Field> fields;
    /// Untranslated.
    const char* remove_label;
};

/// The first of each kind, in the order of the registry.
std::vector<Attachment> attachments_of(const Scene& scene, Id target, Mode mode);

} // namespace mw
