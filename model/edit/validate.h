// The rules that every scene keeps, whether it comes from a file or an edit.
#pragma once

#include "model/scene/scene.h"

namespace mw {

struct Flaw {
    /// Nothing for a flaw of the scene as a whole.
    Id object;
    /// Names the object and the cause.
    std::string message;
};

/// The first broken rule: a value out of range, a repeated name, a dangling reference, a link from a joint to itself.
/// A design that merely cannot be assembled is valid.
std::optional<Flaw> find_flaw(const Scene& scene);

/// Throws the flaw's message as an Error.
void validate(const Scene& scene);

} // namespace mw
