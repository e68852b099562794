#include "doc/format/project_tree.h"

#include "model/core/text.h"
#include "model/scene/part_kinds.h"
#include "model/script/block_types.h"

#include <unordered_map>

namespace mw {
namespace {

using Type = Node::Type;

class Writer {
public:
    Node write(const Project& project, std::vector<ArchiveEntry>* files) {
        Node root{root_kind};
        root.add("version", Type::literal, std::to_string(format_version));
        root.add("mode", Type::text, mode_key(project.mode));
        for (const Mode mode : {Mode::mechanism, Mode::l2d})
            write_scene(project.scene(mode), root.add(mode_key(mode), Type::record));
        Node& list = root.add("images", Type::list);
        for (size_t i = 0; i < images_.size(); ++i) {
            Node& image = list.add("image", Type::record);
            image.add("id", Type::literal, std::to_string(i + 1));
            if (files != nullptr) {
                files->push_back({"images/" + std::to_string(i + 1) + "." + images_[i]->extension, images_[i]->bytes,
                                  images_[i]->extension == "bmp"});
                image.add("file", Type::text, files->back().name);
            } else {
                image.add("data", Type::text, to_base64(images_[i]->bytes));
            }
        }
        return root;
    }

private:
    void write_scene(const Scene& scene, Node& node) {
        node.add("last-id", Type::literal, std::to_string(scene.last_id().value));
        write_properties(settings_properties(), scene.settings, node.add("settings", Type::record));
        Node& parts = node.add("parts", Type::list);
        for (const Object& object : scene.objects()) {
            Node& item = parts.add(kind_of(object.part).key, Type::record);
            item.add("id", Type::literal, std::to_string(object.id.value));
            write_properties(common_properties(), object, item);
            write_properties(kind_of(object.part).properties, object, item);
            if (const auto* clip = object.as<Clip>())
                write_tracks(*clip, item.add("tracks", Type::list));
        }
        Node& script = node.add("script", Type::list);
        for (const Stack& stack : scene.script) {
            Node& item = script.add("stack", Type::record);
            write_properties(stack_properties(), stack, item);
            write_blocks(stack.blocks, item);
        }
    }

    void write_tracks(const Clip& clip, Node& list) {
        for (const Track& track : clip.tracks) {
            Node& item = list.add("track", Type::record);
            write_properties(track_properties(), track, item);
            Node& keys = item.add("keys", Type::list);
            for (const Key& key : track.keys)
                write_properties(key_properties(), key, keys.add("key", Type::record));
        }
    }

    void write_blocks(const std::vector<Block>& blocks, Node& parent) {
        Node& list = parent.add("blocks", Type::list);
        for (const Block& block : blocks) {
            Node& item = list.add(type_of(block).key, Type::record);
            write_properties(type_of(block).inputs, block, item);
            if (type_of(block).silhouette == BlockType::Silhouette::loop)
                write_blocks(block.body, item);
        }
    }

    /// Values equal to their defaults are written too, so that a later change of default changes no file.
    template <class Owner>
    void write_properties(const Properties<Owner>& properties, const Owner& owner, Node& node) {
        for (const auto& property : properties)
            if (property.stored)
                write_value(property, property.get(owner), node);
    }

    void write_value(const PropertyInfo& property, const Value& value, Node& node) {
        const auto literal = [&](std::string text) { node.add(property.key, Type::literal, std::move(text)); };
        switch (property.type) {
        case ValueType::flag:
            literal(std::get<bool>(value) ? "true" : "false");
            break;
        case ValueType::integer:
            literal(std::to_string(std::get<int>(value)));
            break;
        case ValueType::number:
            literal(exact_text(std::get<double>(value)));
            break;
        case ValueType::choice:
            node.add(property.key, Type::text, property.choices[static_cast<size_t>(std::get<int>(value))].key);
            break;
        case ValueType::image:
            literal(std::to_string(number_of(std::get<Image>(value))));
            break;
        case ValueType::text:
        case ValueType::formula:
        case ValueType::colour:
            if (const auto& text = std::get<std::string>(value); !text.empty())
                node.add(property.key, Type::text, text);
            break;
        case ValueType::reference:
            if (const Id id = std::get<Id>(value))
                literal(std::to_string(id.value));
            break;
        case ValueType::references:
            if (const auto& ids = std::get<std::vector<Id>>(value); !ids.empty()) {
                Node& list = node.add(property.key, Type::list);
                for (const Id id : ids)
                    list.add("", Type::literal, std::to_string(id.value));
            }
            break;
        }
    }

    /// Equal bytes get one number, so each image is stored once.
    size_t number_of(const Image& image) {
        size_t& known = numbers_by_address_[image.shared().get()];
        if (known == 0)
            known = numbers_.try_emplace(image->bytes, images_.size() + 1).first->second;
        if (known > images_.size())
            images_.push_back(image);
        return known;
    }

    std::vector<Image> images_;
    std::unordered_map<std::string_view, size_t> numbers_;
    std::unordered_map<const ImageData*, size_t> numbers_by_address_;
};

} // namespace

Node project_tree(const Project& project, std::vector<ArchiveEntry>* files) {
    return Writer().write(project, files);
}

} // namespace mw
