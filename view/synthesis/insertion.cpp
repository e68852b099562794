#include "view/synthesis/insertion.h"

#include "doc/format/templates.h"
#include "model/edit/structure.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

std::vector<Id> insert_machine(Scene& scene, Scene machine) {
    scene.settings.part_size = part_size_with(scene, machine);
    translate_names(machine);
    return insert(scene, std::move(machine), {});
}

const Object* follower_of(const Scene& figure, std::span<const Id> parts) {
    for (const Object& object : figure.objects())
        if (const auto* follower = object.as<Follower>();
            follower != nullptr && std::ranges::count(parts, follower->source_id()) > 0)
            return &object;
    return nullptr;
}

} // namespace

const Object* obstacle_to_removal(const Scene& scene, std::span<const Id> parts, Id owner) {
    const std::unordered_set<Id> own(parts.begin(), parts.end());
    std::unordered_set<Id> scripted;
    for (const Stack& stack : scene.script)
        for_each_block(stack.blocks, [&](const Block& block, size_t) { scripted.insert(block.target); });
    for (const Object& object : scene.objects()) {
        const bool is_own = own.contains(object.id);
        bool is_in_the_way = is_own && (object.locked || scripted.contains(object.id));
        // A reference between one of the parts and anything else, such as a pin that the user has put on a link.
        const Object* other = &object;
        if (object.id != owner && (object.locked || !object.has(Trait::remark)))
            for_each_reference(object, [&](const PropertyInfo&, Id id) {
                if (id && own.contains(id) != is_own) {
                    is_in_the_way = true;
                    other = is_own ? scene.find(id) : &object;
                }
            });
        if (is_in_the_way)
            return other;
    }
    return nullptr;
}

bool choose_machine(Editor& editor, Preview& preview, const Scene& figure, const Card& card, std::vector<Id> earlier,
                    Id owner, const MachineRecord& record) {
    const Object* obstacle = obstacle_to_removal(editor.host().scene(), earlier, owner);
    if (obstacle == nullptr)
        obstacle = follower_of(figure, earlier);
    const bool replaces = !earlier.empty() && obstacle == nullptr;
    std::string remark = tr("These are ordinary parts, which you can change and build on.");
    if (replaces)
        remark = tr("It takes the place of the earlier machine, which Undo brings back.");
    else if (obstacle != nullptr)
        remark = tr("The earlier machine stays, because of “{0}”. Delete it if you no longer need it.", obstacle->name);

    // Or the pose on screen would become the start of the user's other machines.
    editor.set_playing(false);
    editor.reset();
    const auto change = [&](Scene& scene) {
        if (replaces)
            remove_objects(scene, earlier);
        record(scene, insert_machine(scene, card.scene));
    };
    if (!editor.edit(replaces ? tr("Replace Machine") : tr("Insert Machine"), change))
        return false;
    preview.forget();
    editor.toolbox.put_down();
    frame_machine(editor.camera, card.reach);
    editor.set_playing(true);
    editor.say(remark);
    return true;
}

} // namespace mw
