#include "model/analysis/drive_paths.h"

#include "model/scene/queries.h"

namespace mw {
namespace {

bool is_ground(const Object& object) {
    return object.is<Joint>() ? object.as<Joint>()->fixed : object.has(Trait::rail) && !object.has(Trait::body);
}

} // namespace

DrivePaths::DrivePaths(const Scene& scene) {
    std::unordered_map<Id, std::vector<Id>> neighbours;
    std::vector<Id> reached;
    const auto reach = [&](Id part, DrivePath path) {
        if (paths_.try_emplace(part, path).second)
            reached.push_back(part);
    };
    for (const Object& object : scene.objects()) {
        if (const auto* driver = object.as<Driver>(); driver != nullptr && driver->enabled)
            reach(driver->target, {object.id, 0});
        if (is_ground(object) || (object.has(Trait::attached) && !object.has(Trait::placed)))
            continue;
        for_each_reference(object, [&](const PropertyInfo&, Id other) {
            if (is_ground(scene.object(other)))
                return;
            neighbours[object.id].push_back(other);
            neighbours[other].push_back(object.id);
        });
    }
    for (const Id part : parts_moved_by(scene.script))
        reach(part, {{}, 0});
    for (size_t next = 0; next < reached.size();) {
        const Id part = reached[next++];
        for (const Id other : neighbours[part])
            reach(other, {to(part).driver, to(part).steps + 1});
    }
}

std::vector<Id> parts_moved_by(const Script& script) {
    std::vector<Id> parts;
    for (const Stack& stack : script)
        for_each_block(stack.blocks, [&](const Block& block, size_t) {
            if (block.target && (block.kind == BlockKind::set_speed || block.kind == BlockKind::turn_part))
                parts.push_back(block.target);
        });
    return parts;
}

} // namespace mw
