#include "view/forms/tree_entries.h"

#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "view/tools/picking.h"

#include <unordered_map>

namespace mw {
namespace {

bool matches(const Object& object, const std::string& search) {
    return lowered(object.name).find(search) != std::string::npos ||
           lowered(tr(label_of(object))).find(search) != std::string::npos;
}

/// A picture is not, since its place in the drawing order matters more than its part.
bool is_nested(const Object& object) {
    return target_of(object) && !object.is<Picture>();
}

} // namespace

std::vector<TreeEntry> list_objects(const Scene& scene, std::span<const TreeBranch> branches, std::string_view search) {
    std::vector<const Object*> objects = in_layer_order(scene);
    std::ranges::reverse(objects);
    std::erase_if(objects, [](const Object* object) { return object->has(Trait::unlisted); });
    std::vector<TreeEntry> entries;
    if (const std::string wanted = lowered(trimmed(search)); !wanted.empty()) {
        for (const Object* object : objects)
            if (matches(*object, wanted))
                entries.push_back({object->id});
        return entries;
    }

    std::unordered_map<Id, size_t> places;
    for (const TreeBranch& branch : branches) {
        std::optional<size_t> parent;
        for (const Object* object : objects) {
            if (is_nested(*object) || places.contains(object->id) || !branch.takes(*object))
                continue;
            if (!parent && *branch.title != '\0') {
                parent = entries.size();
                entries.push_back({.branch = &branch});
            }
            places[object->id] = entries.size();
            entries.push_back({object->id, parent});
        }
    }
    for (const Object* object : objects) {
        if (places.contains(object->id))
            continue;
        const auto target = places.find(target_of(*object));
        entries.push_back({object->id, target != places.end() ? std::optional(target->second) : std::nullopt});
    }
    return entries;
}

} // namespace mw
