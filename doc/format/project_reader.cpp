#include "doc/format/project_tree.h"

#include "doc/format/node_rules.h"
#include "doc/format/part_doubts.h"
#include "doc/format/proofreader.h"
#include "doc/format/property_nodes.h"
#include "doc/format/spelling.h"
#include "doc/format/workspace.h"
#include "doc/image/image_header.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/edit/bindings.h"
#include "model/edit/validate.h"
#include "model/scene/part_kinds.h"
#include "model/script/block_types.h"

#include <unordered_map>

namespace mw {
namespace {

/// The kind that shares the key of `plain` and whose flag is set, or else `plain` itself.
const PartKind& as_flagged(const PartKind& plain, const Node& node) {
    for (const PartKind& kind : part_kinds())
        if (const Identity& identity = kind.identity; identity.flag != nullptr &&
                                                      std::string_view(identity.key) == plain.identity.key &&
                                                      node.flag_or(identity.flag, false))
            return kind;
    return kind_of(plain.prototype);
}

/// A file need not say which ids it has used, and a follower must not find a new part under the id of a deleted one.
void reserve_followed_ids(Project& project) {
    constexpr int most_to_reserve = 1'000'000'000; // which leaves as many for new parts
    for (const Object& object : project.l2d.objects())
        if (const auto* follower = object.as<Follower>(); follower != nullptr && follower->source < most_to_reserve)
            project.mechanism.set_last_id(
                std::max(project.mechanism.last_id(), Id{static_cast<uint32_t>(follower->source)}));
}

class Reader {
public:
    explicit Reader(Warnings& warnings) : warnings_(warnings) {}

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
                project.scene(mode) = with_formulas_followed(read_scene(*scene));
        project.workspace = read_workspace(root);
        reserve_followed_ids(project);
        choose_mode(root, project);
        return project;
    }

private:
    /// A named value may have been changed in the file's text.
    Scene with_formulas_followed(Scene scene) {
        if (std::ranges::none_of(scene.objects(), &Object::is<Binding>))
            return scene;
        try {
            Scene followed = scene;
            follow_bindings(scene, followed);
            return followed;
        } catch (const Error& error) {
            warnings_.add(error.what());
            return scene;
        }
    }

    /// A file with one scene opens in that one. Saving always writes both.
    void choose_mode(const Node& root, Project& project) {
        const Mode other = project.mode == Mode::l2d ? Mode::mechanism : Mode::l2d;
        if (root.find(mode_key(project.mode)) != nullptr || project.scene(other).objects().empty())
            return;
        if (const Node* mode = root.find("mode"))
            warnings_.add(mode->line, {},
                          tr("there is no scene “{0}”, so “{1}” was opened.", mode_key(project.mode), mode_key(other)));
        project.mode = other;
    }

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
            located(*settings, [&] { read_properties(settings_properties(), *settings, scene.settings, images_); });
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
            located(item, [&] { read_properties(stack_properties(), item, stack, images_); });
            stack.blocks = read_blocks(scene, item, 1);
        }
        if (const Node* last = node.find("last-id"))
            located(*last, [&] { scene.set_last_id(read_id(*last)); });
        if (const auto flaw = find_flaw(scene))
            throw LocatedError(flaw->object          ? items.at(flaw->object)->line
                               : settings != nullptr ? settings->line
                                                     : node.line,
                               flaw->message);
        review_parts(scene, items, warnings_);
        return scene;
    }

    std::vector<Block> read_blocks(const Scene& scene, const Node& parent, size_t depth) {
        std::vector<Block> blocks;
        for (const Node& item : parent.items("blocks")) {
            located(item, [&] {
                const BlockType* type = find_block_type(item.kind());
                if (type == nullptr)
                    throw Error(tr("“{0}” is not a kind of block", shortened(item.kind())) +
                                hint_on(item.kind(), keys_of(block_rules())));
                if (depth > limits::script_nesting)
                    throw Error(tr("blocks may be nested at most {0} deep", limits::script_nesting));
                Block& block = blocks.emplace_back(type->prototype);
                read_properties(type->inputs, item, block, images_);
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
            throw Error(tr("“{0}” is not a kind of part", shortened(node.kind())) +
                        hint_on(node.kind(), keys_of(part_rules())));
        Object object{.id = own_id(node), .layer = kind->identity.layer};
        read_properties(common_properties(), node, object, images_);
        kind = &as_flagged(*kind, node);
        object.part = kind->prototype;
        read_properties(kind->properties, node, object, images_);
        return object;
    }

    Warnings& warnings_;
    ImagesById images_;
    std::unordered_map<std::string, Image> images_by_file_;
};

} // namespace

Project read_project_tree(const Node& root, Warnings& warnings, const Archive& files) {
    Warnings as_written;
    const bool is_mendable = proofread(root, as_written);
    std::exception_ptr failure;
    if (is_mendable) {
        try {
            Warnings as_meant;
            Project project = Reader(as_meant).read(mended(root, as_meant), files);
            warnings = std::move(as_meant);
            return project;
        } catch (const Error& error) { // a guess must not cost a file that is valid without it
            failure = std::current_exception();
            as_written.add(tr("The file cannot be read as it seems to be meant: {0}.", error.what()));
        }
    }
    try {
        Project project = Reader(as_written).read(root, files);
        warnings = std::move(as_written);
        return project;
    } catch (const Error&) {
        std::rethrow_exception(failure ? failure : std::current_exception());
    }
}

} // namespace mw
