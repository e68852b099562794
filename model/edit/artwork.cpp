#include "model/edit/artwork.h"

#include "model/edit/bones.h"
#include "model/edit/grouping.h"
#include "model/edit/pictures.h"
#include "model/edit/structure.h"
#include "model/rig/rig.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"

#include <map>

namespace mw {
namespace {

/// Pictures by the path of their layer. A mirrored limb's pictures share one with the originals.
using Sourced = std::map<std::string, std::vector<Id>>;

Vec2 centre_of(const ArtLayer& layer) {
    return {layer.x + layer.image->width / 2.0, layer.y + layer.image->height / 2.0};
}

Vec2 y_up(Vec2 pixel) {
    return {pixel.x, -pixel.y};
}

std::string_view last_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

/// Those of this file, or if it has none those of all files.
Sourced pictures_from(const Scene& scene, const std::string& file) {
    Sourced own;
    Sourced all;
    for (const Object& object : scene.objects()) {
        const auto* picture = object.as<Picture>();
        if (picture == nullptr || picture->source.empty())
            continue;
        all[picture->source].push_back(object.id);
        if (picture->source_file == file)
            own[picture->source].push_back(object.id);
    }
    return own.empty() ? all : own;
}

/// For each layer, the pictures that it updates. They are taken out of `sourced`.
std::vector<std::vector<Id>> match_layers(Sourced& sourced, const Artwork& artwork) {
    std::vector<std::vector<Id>> matches(artwork.layers.size());
    for (const bool by_path : {true, false}) {
        for (size_t i = 0; i < matches.size(); ++i) {
            const std::string& path = artwork.layers[i].path;
            const auto found = !matches[i].empty() ? sourced.end()
                               : by_path           ? sourced.find(path)
                                                   : std::ranges::find(sourced, last_name(path),
                                                                       [](const auto& entry) { return last_name(entry.first); });
            if (found != sourced.end())
                matches[i] = std::move(sourced.extract(found).mapped());
        }
    }
    return matches;
}

void update_picture(Picture& picture, const ArtLayer& layer) {
    replace_pixels(picture, layer.image, centre_of(layer));
    picture.source = layer.path;
}

/// Takes the drawing's pixels, from its top left with y up, to the world.
Frame drawing_frame(const Scene& scene, const Artwork& artwork, const std::vector<Id>& known) {
    if (!known.empty()) {
        Scene at_rest = scene;
        reset_pose(at_rest);
        const Picture& picture = *at_rest.get<Picture>(std::ranges::min(known, {}, [&](Id id) {
            return std::pair(scene.get<Picture>(id)->flipped, static_cast<bool>(scene.get<Picture>(id)->target));
        }));
        return pixel_frame(at_rest, picture) * Frame{-y_up(picture.source_centre)};
    }
    Box skeleton;
    for (const Object& object : scene.objects())
        if (is_bone(object))
            skeleton.add(bounds_of(scene, object));
    const double size = std::max(40 * scene.settings.part_size, 1.1 * std::max(skeleton.size().x, skeleton.size().y));
    const double pixel = size / std::max(artwork.width, artwork.height);
    return {skeleton.centre() - y_up({artwork.width / 2.0, artwork.height / 2.0}) * pixel, 0, pixel};
}

/// Finds or makes the scene's groups for those of a drawing, as its layers need them.
class GroupPlacer {
public:
    GroupPlacer(Scene& scene, const Artwork& artwork, Names& names, bool updates)
        : scene_(scene), artwork_(artwork), names_(names), ids_(artwork.groups.size()) {
        for (Object& object : scene.objects()) {
            auto* group = updates ? object.as<LayerGroup>() : nullptr;
            const auto same = group != nullptr ? std::ranges::find(artwork.groups, group->source, &ArtLayer::path)
                                               : artwork.groups.end();
            if (same == artwork.groups.end())
                continue;
            Ref<LayerGroup>& known = ids_[static_cast<size_t>(same - artwork.groups.begin())];
            if (!known || (group->source_file == artwork.file && scene[known].source_file != artwork.file))
                known = object.id;
        }
    }

    /// A name that is taken, as "fill" soon is, gets its group's in front.
    std::string name_for(const ArtLayer& layer) {
        const Id group = group_for(layer);
        const bool is_taken = group && scene_.find_named(layer.name) != nullptr;
        return names_.claim(is_taken ? scene_.object(group).name + "/" + layer.name : layer.name);
    }

    Ref<LayerGroup> group_for(const ArtLayer& layer) {
        if (!layer.group || ids_[*layer.group])
            return layer.group ? ids_[*layer.group] : Ref<LayerGroup>();
        const ArtLayer& own = artwork_.groups[*layer.group];
        const LayerGroup group{
            .group = group_for(own), .opacity = own.opacity, .source_file = artwork_.file, .source = own.path};
        made_.push_back(ids_[*layer.group] = scene_.add(group, name_for(own)));
        scene_.object(made_.back()).visible = own.visible;
        return made_.back();
    }

    void centre_new_groups() {
        for (const Ref<LayerGroup> group : made_)
            centre_group(scene_, group);
    }

private:
    Scene& scene_;
    const Artwork& artwork_;
    Names& names_;
    std::vector<Ref<LayerGroup>> ids_;
    std::vector<Ref<LayerGroup>> made_;
};

} // namespace

bool would_update_another(const Scene& scene, const Artwork& artwork) {
    Sourced sourced = pictures_from(scene, artwork.file);
    return std::ranges::any_of(match_layers(sourced, artwork), [&](const std::vector<Id>& ids) {
        return !ids.empty() && scene.get<Picture>(ids[0])->source_file != artwork.file;
    });
}

Placed place_artwork(Scene& scene, const Artwork& artwork, bool updates) {
    Sourced sourced = updates ? pictures_from(scene, artwork.file) : Sourced();
    const std::vector<std::vector<Id>> matches = match_layers(sourced, artwork);

    Placed placed;
    for (size_t i = 0; i < matches.size(); ++i) {
        for (const Id id : matches[i]) {
            update_picture(*scene.get<Picture>(id), artwork.layers[i]);
            scene.get<Picture>(id)->source_file = artwork.file;
            placed.updated.push_back(id);
        }
    }
    for (const auto& [path, pictures] : placed.updated.empty() ? Sourced() : sourced)
        placed.left.insert(placed.left.end(), pictures.begin(), pictures.end());

    const Frame frame = drawing_frame(scene, artwork, placed.updated);
    Names names(scene);
    GroupPlacer groups(scene, artwork, names, !placed.updated.empty());
    Id below;
    for (size_t i = 0; i < matches.size(); ++i) {
        const ArtLayer& layer = artwork.layers[i];
        if (!matches[i].empty()) {
            below = matches[i][0];
            continue;
        }
        Picture picture{.image = layer.image,
                        .opacity = layer.opacity,
                        .source_file = artwork.file,
                        .source = layer.path,
                        .source_centre = centre_of(layer),
                        .group = groups.group_for(layer)};
        place_picture(scene, picture, frame * Frame{y_up(picture.source_centre)});
        const Id id = scene.add(std::move(picture), groups.name_for(layer));
        scene.object(id).visible = layer.visible && !swap_group_of(scene, id);
        if (!placed.updated.empty())
            move_above(scene, id, below);
        placed.added.push_back(below = id);
    }
    groups.centre_new_groups();
    return placed;
}

} // namespace mw
