// A scene's objects as the tree of parts lists them. It knows nothing of wx.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// A group of the tree. An object goes to the first that takes it.
struct TreeBranch {
    /// Untranslated. The objects of a branch with none are at the top level.
    const char* title;
    bool (*takes)(const Object&);
    bool starts_open = true;
};

struct TreeEntry {
    /// Nothing for a branch.
    Id object;
    /// Among the entries; nothing at the top level.
    std::optional<size_t> parent;
    const TreeBranch* branch = nullptr;

    bool operator==(const TreeEntry&) const = default;
};

/// Parents first, and siblings from front to back. What acts on a part, such as its driver, is under that part.
/// With a `search`, it is a flat list of the objects that have it in their name or in the name of their kind.
std::vector<TreeEntry> list_objects(const Scene& scene, std::span<const TreeBranch> branches, std::string_view search);

/// The bones as they hang from each other, each with the pieces that are bound to it and its target. The pieces that
/// are bound to no bone come first.
std::vector<TreeEntry> list_bones(const Scene& scene);

} // namespace mw
