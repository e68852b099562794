#include "doc/format/project_tree.h"

#include "doc/image/image_header.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/edit/validate.h"
#include "model/scene/part_kinds.h"
#include "model/script/block_types.h"

#include <unordered_map>

namespace mw {
namespace {

Id read_id(const Node& node) {
    const int value = node.as_integer();
    if (value < 0)
        throw Error(tr("“{0}” is {1}, but ids are positive", node.key, value));
    return {static_cast<uint32_t>(value)};
}

/// A JSON list, or an XML attribute with blanks between the ids.
std::vector<Id> read_ids(const Node& node) {
    std::vector<Id> ids;
    for (const Node& item : node.children)
        ids.push_back(read_id({node.key, item.type, item.text}));
    for (std::string_view rest = trimmed(node.text); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n"));
        ids.push_back(read_id({node.key, Node::Type::text, std::string(word)}));
        rest = trimmed(rest.substr(word.size()));
    }
    return ids;
}

int read_choice(const PropertyInfo& property, const Node& node) {
    std::vector<std::string> keys;
    for (const Choice& choice : property.choices) {
        if (lowered(trimmed(node.as_text())) == choice.key)
            return static_cast<int>(keys.size());
        keys.emplace_back(choice.key);
    }
    throw Error(tr("“{0}” is “{1}”, which is not one of {2}", node.key, shortened(node.text), listed(keys)));
}

void located(const Node& node, const std::function<void()>& read) {
    locating(
        node, [&] { return node.find("name") != nullptr ? node.find("name")->text : ""; }, read);
}

class Reader {
public:
    Project read(const Node& root, const Archive& files) {
        Project project;
        located(root, [&] {
            if (root.find("version") == nullptr)
                throw Error(tr("it has no format version"));
            const double version = root.find("version")->as_number();
            if (version > format_version)
                throw LocatedError(0, tr("it has format version {0}, and this Mechwright reads up to version {1}; "
                                         "install a newer Mechwright",
                                         version, format_version));
            const std::string mode_name = root.text_or("mode", mode_key(Mode::mechanism));
            const auto mode = parse_mode(lowered(trimmed(mode_name)));
            if (!mode)
                throw Error(
                    tr("“{0}” is “{1}”, which is not one of {2}", "mode", shortened(mode_name), "mechanism, l2d"));
            project.mode = *mode;
        });
        for (const Node& image : root.items("images"))
            located(image, [&] { read_image(image, files); });
        for (const Mode mode : {Mode::mechanism, Mode::l2d})
            if (const Node* scene = root.find(mode_key(mode)))
                project.scene(mode) = read_scene(*scene);
        return project;
    }

private:
    static Id own_id(const Node& node) {
        const Node* id = node.find("id");
        if (id == nullptr || !read_id(*id))
            throw Error(tr("it has no id"));
        return read_id(*id);
    }

    void read_image(const Node& node, const Archive& files) {
        std::optional<std::string> bytes;
        if (const Node* file = node.find("file")) {
            const auto entry = files.find(file->as_text());
            if (entry == files.end())
                throw Error(tr("the image “{0}” is not in the archive", shortened(file->text)));
            const auto [known, is_new] = images_by_file_.try_emplace(file->text);
            if (is_new)
                known->second = make_image(entry->second);
            add_image(node, known->second);
            return;
        }
        bytes = from_base64(node.text_or("data", ""));
        if (!bytes)
            throw Error(tr("the image's data is not valid Base64"));
        add_image(node, make_image(std::move(*bytes)));
    }

    void add_image(const Node& node, Image image) {
        if (!images_.try_emplace(own_id(node), std::move(image)).second)
            throw Error(tr("id {0} is used twice", own_id(node).value));
    }

    Scene read_scene(const Node& node) {
        Scene scene;
        const Node* settings = node.find("settings");
        if (settings != nullptr)
            located(*settings, [&] { read_properties(settings_properties(), *settings, scene.settings); });
        std::map<Id, const Node*> items;
        for (const Node& item : node.items("parts")) {
            located(item, [&] {
                if (!items.try_emplace(own_id(item), &item).second)
                    throw Error(tr("id {0} is used twice", own_id(item).value));
            });
        }
        for (const auto& entry : items)
            located(*entry.second, [&] { scene.put(read_object(*entry.second)); });
        for (const Node& item : node.items("script")) {
            Stack& stack = scene.script.emplace_back();
            located(item, [&] { read_properties(stack_properties(), item, stack); });
            stack.blocks = read_blocks(scene, item, 1);
        }
        if (const Node* last = node.find("last-id"))
            located(*last, [&] { scene.set_last_id(read_id(*last)); });
        if (const auto flaw = find_flaw(scene))
            throw LocatedError(flaw->object          ? items.at(flaw->object)->line
                               : settings != nullptr ? settings->line
                                                     : node.line,
                               flaw->message);
        return scene;
    }

    std::vector<Block> read_blocks(const Scene& scene, const Node& parent, size_t depth) {
        std::vector<Block> blocks;
        for (const Node& item : parent.items("blocks")) {
            located(item, [&] {
                const BlockType* type = find_block_type(item.kind());
                if (type == nullptr)
                    throw Error(tr("“{0}” is not a kind of block", shortened(item.kind())));
                if (depth > limits::script_nesting)
                    throw Error(tr("blocks may be nested at most {0} deep", limits::script_nesting));
                Block& block = blocks.emplace_back(type->prototype);
                read_properties(type->inputs, item, block);
                for (const auto& input : type->inputs)
                    check_value(input, input.get(block));
                if (block.target && scene.find(block.target) == nullptr)
                    throw Error(tr("“{0}” refers to id {1}, which does not exist", "target", block.target.value));
                if (type->silhouette == BlockType::Silhouette::loop)
                    block.body = read_blocks(scene, item, depth + 1);
            });
        }
        return blocks;
    }

    Object read_object(const Node& node) {
        const PartKind* kind = find_kind(node.kind());
        if (kind == nullptr)
            throw Error(tr("“{0}” is not a kind of part", shortened(node.kind())));
        Object object{.id = own_id(node), .layer = kind->layer, .part = kind->prototype};
        read_properties(common_properties(), node, object);
        read_properties(kind->properties, node, object);
        if (auto* clip = object.as<Clip>())
            read_tracks(node, clip->tracks);
        return object;
    }

    void read_tracks(const Node& clip, std::vector<Track>& tracks) {
        for (const Node& item : clip.items("tracks")) {
            Track& track = tracks.emplace_back();
            located(item, [&] { read_properties(track_properties(), item, track); });
            for (const Node& key : item.items("keys"))
                located(key, [&] { read_properties(key_properties(), key, track.keys.emplace_back()); });
            std::ranges::sort(track.keys, {}, &Key::time);
        }
        std::ranges::sort(tracks, {}, &Track::channel);
    }

    template <class Owner>
    void read_properties(const Properties<Owner>& properties, const Node& node, Owner& owner) {
        for (const auto& property : properties)
            if (const Node* value = node.find(property.key); value != nullptr && property.stored)
                property.set(owner, read_value(property, *value));
    }

    Value read_value(const PropertyInfo& property, const Node& node) {
        switch (property.type) {
        case ValueType::flag:
            return node.as_flag();
        case ValueType::integer:
            return node.as_integer();
        case ValueType::number:
            return node.as_number();
        case ValueType::choice:
            return read_choice(property, node);
        case ValueType::reference:
            return read_id(node);
        case ValueType::references:
            return read_ids(node);
        case ValueType::colour:
            check_value(property, node.as_text());
            break; // setting it would drop a bad one
        case ValueType::image:
            if (const auto image = images_.find(read_id(node)); image != images_.end())
                return image->second;
            throw Error(tr("“{0}” refers to id {1}, which does not exist", node.key, shortened(node.text)));
        case ValueType::text:
        case ValueType::formula:
            break;
        }
        return node.as_text();
    }

    std::unordered_map<Id, Image> images_;
    std::unordered_map<std::string, Image> images_by_file_;
};

} // namespace

Project read_project_tree(const Node& root, const Archive& files) {
    return Reader().read(root, files);
}

} // namespace mw
