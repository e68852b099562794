#include "doc/format/project_tree.h"

#include "doc/format/property_nodes.h"
#include "doc/format/workspace.h"
#include "model/core/formula_tokens.h"
#include "model/core/text.h"
#include "model/scene/part_kinds.h"
#include "model/script/block_types.h"

namespace mw {
namespace {

using Type = Node::Type;

template <class Owner>
bool has_new_values(const Properties<Owner>& properties, const Owner& owner) {
    return std::ranges::any_of(properties, [&](const Property<Owner>& property) {
        return is_new_value(property, property.get(owner)) ||
               (property.type == ValueType::formula &&
                !is_first_version_formula(std::get<std::string>(property.get(owner))));
    });
}

bool has_new_blocks(const Script& script) {
    bool found = false;
    for (const Stack& stack : script)
        for_each_block(stack.blocks, [&](const Block& block, size_t) {
            found = found || type_of(block).version == 2 || has_new_values(type_of(block).inputs, block);
        });
    return found;
}

bool is_new_in_version_2(const Object& object) {
    const PartKind& kind = kind_of(object.part);
    const auto* picture = object.as<Picture>();
    const auto* driver = object.as<Driver>();
    const auto moves_a_part = [](const Track& track) {
        return track.channel.target && track.channel.attribute > Attribute::opacity;
    };
    return (object.is<Clip>() && std::ranges::any_of(object.as<Clip>()->tracks, moves_a_part)) ||
           kind.identity.version == 2 || has_new_values(kind.properties, object) ||
           (driver != nullptr && (driver->goes_by_position() || driver->profile == Profile::motor)) ||
           (picture != nullptr && (picture->image->extension == "webp" || picture->image->extension == "svg"));
}

int version_needed(const Project& project) {
    for (const Scene* scene : {&project.mechanism, &project.l2d})
        if (has_new_values(settings_properties(), scene->settings) ||
            std::ranges::any_of(scene->objects(), is_new_in_version_2) || has_new_blocks(scene->script))
            return 2;
    return 1;
}

class Writer {
public:
    Node write(const Project& project, std::vector<ArchiveEntry>* files) {
        Node root{root_kind};
        root.add("version", Type::literal, std::to_string(version_needed(project)));
        root.add("mode", Type::text, mode_key(project.mode));
        for (const Mode mode : {Mode::mechanism, Mode::l2d})
            write_scene(project.scene(mode), root.add(mode_key(mode), Type::record));
        if (project.workspace)
            write_workspace(*project.workspace, root);
        const std::vector<Image>& images = numbers_.images();
        Node& list = root.add("images", Type::list);
        for (size_t i = 0; i < images.size(); ++i) {
            Node& image = list.add("image", Type::record);
            image.add("id", Type::literal, std::to_string(i + 1));
            if (files != nullptr) {
                files->push_back({"images/" + std::to_string(i + 1) + "." + images[i]->extension, images[i]->bytes,
                                  images[i]->extension == "bmp" || images[i]->extension == "svg"});
                image.add("file", Type::text, files->back().name);
            } else {
                image.add("data", Type::text, to_base64(images[i]->bytes));
            }
        }
        return root;
    }

private:
    void write_scene(const Scene& scene, Node& node) {
        node.add("last-id", Type::literal, std::to_string(scene.last_id().value));
        write_properties(settings_properties(), scene.settings, node.add("settings", Type::record), numbers_);
        Node& parts = node.add("parts", Type::list);
        for (const Object& object : scene.objects()) {
            Node& item = parts.add(kind_of(object.part).identity.key, Type::record);
            item.add("id", Type::literal, std::to_string(object.id.value));
            write_properties(common_properties(), object, item, numbers_);
            write_properties(kind_of(object.part).properties, object, item, numbers_);
        }
        Node& script = node.add("script", Type::list);
        for (const Stack& stack : scene.script) {
            Node& item = script.add("stack", Type::record);
            write_properties(stack_properties(), stack, item, numbers_);
            write_blocks(stack.blocks, item);
        }
    }

    void write_blocks(const std::vector<Block>& blocks, Node& parent) {
        Node& list = parent.add("blocks", Type::list);
        for (const Block& block : blocks) {
            Node& item = list.add(type_of(block).key, Type::record);
            write_properties(type_of(block).inputs, block, item, numbers_);
            if (type_of(block).silhouette == BlockType::Silhouette::loop)
                write_blocks(block.body, item);
        }
    }

    ImageNumbers numbers_;
};

} // namespace

Node project_tree(const Project& project, std::vector<ArchiveEntry>* files) {
    return Writer().write(project, files);
}

} // namespace mw
