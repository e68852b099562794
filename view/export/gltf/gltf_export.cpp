#include "view/export/gltf/gltf_export.h"

#include "doc/image/picture_checks.h"
#include "doc/image/pixel_cache.h"
#include "doc/image/slicing.h"
#include "doc/system/files.h"
#include "model/core/error.h"
#include "model/core/text.h"
#include "view/export/gltf/stage_record.h"
#include "view/render/cairo_renderer.h"

namespace mw {
namespace {

using GltfNode = GltfFile::Node;

std::vector<Affine> within(std::span<const Affine> parent, std::span<const Affine> own) {
    std::vector<Affine> local(own.begin(), own.end());
    for (size_t i = 0; i < parent.size(); ++i)
        local[i] = parent[i].inverse() * own[i];
    return local;
}

bool is_always(std::span<const Affine> maps, const Affine& model) {
    return std::ranges::all_of(maps, [&](const Affine& map) {
        return distance(map.x, model.x) + distance(map.y, model.y) + distance(map.origin, model.origin) < 1e-9;
    });
}

GltfMesh quad_mesh(const std::array<Vec2, 4>& corners) {
    return {{corners.begin(), corners.end()}, 0, {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}, {{0, 2, 1}, {0, 3, 2}}}};
}

/// At most 4,096 pixels a side, with its mask cut into it.
Pixels texture_pixels(const Image& image, const std::shared_ptr<const Sprite>& mask) {
    int halvings = image->extension == "svg" ? halvings_for(image, 1024) : 0;
    while (halved_side(std::max(image->width, image->height), halvings) > (mask ? 512 : 4092))
        ++halvings;
    if (!mask)
        return *pixels_of(image, halvings);
    const Vec2 half{image->width / 2.0, image->height / 2.0};
    const Camera camera{{},
                        std::ldexp(1, halvings),
                        {1.0 * halved_side(image->width, halvings), 1.0 * halved_side(image->height, halvings)}};
    return render_pixels(
        {.items = {Sprite{
             .image = image, .corners = {Vec2{-half.x, half.y}, half, {half.x, -half.y}, -half}, .mask = mask}}},
        camera);
}

class GltfStage {
public:
    GltfStage(const Scene& scene, const Skinner& skinner, const StageRecord& record, const std::string& name)
        : file(name, record.takes), scene_(scene), skinner_(skinner), record_(record), gap_(2e-4 * extent_of(scene)) {
        add_frames();
        const bool is_dressed = first_of<Bone>(scene) && first_of<Picture>(scene);
        if (!is_dressed)
            add_parts();
        for (const PictureRecord& picture : record.pictures)
            for (size_t look = 0; look < picture.looks.size(); ++look)
                picture.rest_maps.empty() ? add_rigid(picture, look) : add_skin(picture, look);
    }

    GltfFile file;

private:
    const std::string& name_of(Id id) const { return scene_.object(id).name; }
    GltfNode node_of(Id id) const { return nodes_.contains(id) ? nodes_.at(id) : GltfFile::root; }
    std::span<const Affine> frames_of(Id id) const {
        return nodes_.contains(id) ? record_.frames.at(id) : std::span<const Affine>();
    }

    void add_frame(Id id, Id parent) {
        nodes_[id] = file.add_node(name_of(id), node_of(parent), within(frames_of(parent), record_.frames.at(id)));
    }

    /// Bones hang from their parents, and a joint from the bone that carries it.
    void add_frames() {
        const std::vector<RiggedBone>& bones = skinner_.rig().bones();
        std::map<Id, Id> carriers;
        for (const RiggedBone& bone : bones) {
            add_frame(bone.id, bone.parent ? bones[*bone.parent].id : Id());
            for (const auto& [joint, local] : bone.carried)
                carriers[scene_.objects()[joint].id] = bone.id;
        }
        for (const Object& object : scene_.objects())
            if (object.has(Trait::placed) && !object.is<Joint, Bone>())
                add_frame(object.id, {});
        for (const Object& object : scene_.objects())
            if (object.is<Joint>())
                add_frame(object.id, carriers[object.id]);
    }

    std::vector<double> depths_of(Id id, double less = 0) const {
        std::vector<double> depths = record_.ranks.at(id);
        for (double& depth : depths)
            depth = depth * gap_ - less;
        return depths;
    }

    /// Each as a picture of how the canvas draws it. A belt stays as it lies at the start.
    void add_parts() {
        Scene alone = record_.first;
        for (Object& object : alone.objects())
            object.visible = false;
        const double pixel = std::max(extent_of(scene_), scene_.settings.part_size) / 2000;
        for (Object& object : alone.objects()) {
            const bool is_drawn =
                (object.has(Trait::placed) || object.is<Belt>()) && record_.first.object(object.id).visible;
            if (!is_drawn)
                continue;
            object.visible = true;
            DrawList list{2 * pixel};
            draw_scene(list, alone, {});
            const Box box = shown_bounds(alone, Display::all, 0);
            object.visible = false;
            if (box.empty() || list.items.empty())
                continue;
            const Vec2 size = box.size() / pixel + Vec2{1, 1} * (2 * scene_.settings.part_size / pixel + 24);
            const Camera camera{box.centre(), pixel, {std::ceil(size.x), std::ceil(size.y)}};
            const Pixels pixels = render_pixels(list, camera);
            const Box painted = opaque_box(pixels);
            if (painted.empty())
                continue;
            const Affine to_local = nodes_.contains(object.id) ? frames_of(object.id)[0].inverse() : Affine();
            const auto corner = [&](double x, double y) { return to_local(camera.to_world({x, y})); };
            const GltfNode node =
                file.add_switch(object.name + " (drawn)", node_of(object.id), {true}, depths_of(object.id));
            file.put_mesh(node,
                          quad_mesh({corner(painted.low.x, painted.low.y), corner(painted.high.x, painted.low.y),
                                     corner(painted.high.x, painted.high.y), corner(painted.low.x, painted.high.y)}),
                          file.add_texture(cropped(pixels, painted)), rgb(0xffffff));
        }
    }

    GltfFile::Texture texture_for(const PictureRecord& own, size_t look) {
        const Image& image = scene_.get<Picture>(own.id)->image;
        if (const auto fault = picture_fault(name_of(own.id), image))
            throw Error(*fault);
        const std::pair key(image.shared().get(), own.looks[look].mask.get());
        if (!textures_.contains(key))
            textures_[key] = file.add_texture(texture_pixels(image, own.looks[look].mask));
        return textures_[key];
    }

    static std::vector<bool> turns_of(const PictureRecord& own, size_t look) {
        std::vector<bool> shows(own.shown.size());
        std::transform(own.shown.begin(), own.shown.end(), shows.begin(),
                       [&](const std::optional<size_t>& it) { return it == look; });
        return shows;
    }

    std::string look_name(const PictureRecord& own, size_t look) const {
        return name_of(own.id) + " (look " + std::to_string(look + 1) + ")";
    }

    void add_rigid(const PictureRecord& own, size_t look) {
        const Picture& picture = *scene_.get<Picture>(own.id);
        const double pixel = picture.width / picture.image->width;
        if (look == 0) {
            std::vector<Affine> maps = within(frames_of(picture.target), own.maps);
            for (Affine& map : maps)
                map = map * Affine::scaling({1 / pixel, 1 / pixel});
            nodes_[own.id] = file.add_node(name_of(own.id), node_of(picture.target), maps);
        }
        const Vec2 half = Vec2{1.0 * picture.image->width, 1.0 * picture.image->height} * (pixel / 2);
        const GltfNode node =
            file.add_switch(look_name(own, look), nodes_[own.id], turns_of(own, look), depths_of(own.id));
        file.put_mesh(node, quad_mesh({Vec2{-half.x, half.y}, half, {half.x, -half.y}, -half}), texture_for(own, look),
                      own.looks[look].colour);
    }

    /// The bone that a slot goes with, or nothing for the world.
    std::optional<size_t> bone_of(size_t slot) const {
        const size_t count = skinner_.rig().bones().size();
        return slot < 2 * count ? std::optional(slot % count) : std::nullopt;
    }

    Frame rest_of(size_t slot) const { return bone_of(slot) ? skinner_.rest_of(*bone_of(slot)) : Frame(); }

    /// For the skins that nothing but the bones moves. A bone that is never stretched is its own.
    GltfNode shared_joint(size_t slot) {
        if (!joints_.contains(slot)) {
            const Id bone = bone_of(slot) ? skinner_.rig().bones()[*bone_of(slot)].id : Id();
            std::vector<Affine> maps = record_.slots[slot];
            for (Affine& map : maps)
                map = map * Affine::of(rest_of(slot));
            maps = within(frames_of(bone), maps);
            const bool is_bone_itself = !bone || (bone_of(slot) == slot && is_always(maps, {}));
            joints_[slot] =
                is_bone_itself ? node_of(bone)
                               : file.add_node(name_of(bone) + (bone_of(slot) == slot ? " (stretched)" : " (half way)"),
                                               node_of(bone), maps);
        }
        return joints_[slot];
    }

    /// Engines take four joints for each vertex. Returns the slots that are used.
    static std::vector<size_t> add_weights(const Skinner::Bound& bound, GltfMesh& mesh) {
        std::vector<size_t> slots;
        for (size_t vertex = 0; vertex + 1 < bound.firsts.size(); ++vertex) {
            std::map<uint32_t, float> merged;
            for (size_t k = bound.firsts[vertex]; k < bound.firsts[vertex + 1]; ++k)
                merged[bound.shares[k].slot] += bound.shares[k].weight;
            std::vector<std::pair<uint32_t, float>> shares(merged.begin(), merged.end());
            std::ranges::stable_sort(shares, std::greater(), &std::pair<uint32_t, float>::second);
            shares.resize(4);
            const float sum = shares[0].second + shares[1].second + shares[2].second + shares[3].second;
            for (const auto& [slot, weight] : shares) {
                if (weight > 0 && std::ranges::count(slots, slot) == 0)
                    slots.push_back(slot);
                mesh.joints.push_back(
                    static_cast<uint16_t>(weight > 0 ? std::ranges::find(slots, slot) - slots.begin() : 0));
                mesh.weights.push_back(std::max(0.0F, weight / sum));
            }
        }
        return slots;
    }

    void add_skin(const PictureRecord& own, size_t look) {
        const Skinner::Bound& bound = *std::ranges::find(
            skinner_.skins(), own.id, [&](const Skinner::Bound& it) { return Id(scene_[it.skin].target); });
        const Affine to_rest = skinner_.rest_map(scene_, bound);
        GltfMesh mesh{scene_[bound.skin].places(), record_.ranks.at(own.id)[0] * gap_, *bound.lattice};
        std::ranges::transform(mesh.points, mesh.points.begin(), to_rest);
        for (const Ref<SkinShape> shape : bound.shapes) {
            std::vector<Vec2>& morph = mesh.morphs.emplace_back(mesh.points.size());
            for (const VertexMove& move : scene_[shape].moves)
                morph[static_cast<size_t>(move.vertex)] += to_rest(move.by) - to_rest({});
        }
        const std::vector<bool> shows = turns_of(own, look);
        const std::vector<double> depths = depths_of(own.id, mesh.depth);
        const bool is_plain = is_always(own.maps, {}) && is_always(own.rest_maps, to_rest) &&
                              std::ranges::count(shows, false) == 0 &&
                              std::ranges::count(depths, 0) == std::ssize(depths);
        // Any other has joints of its own, which take on what its keys do to it.
        const GltfNode holder =
            is_plain ? GltfFile::root : file.add_switch(look_name(own, look), GltfFile::root, shows, depths);
        std::vector<GltfNode> joints;
        std::vector<Frame> rests;
        for (const size_t slot : add_weights(bound, mesh)) {
            rests.push_back(rest_of(slot));
            std::vector<Affine> maps = record_.slots[slot];
            for (size_t i = 0; i < maps.size() && !is_plain; ++i)
                maps[i] = own.maps[i] * maps[i] * own.rest_maps[i] * to_rest.inverse() * Affine::of(rests.back());
            joints.push_back(is_plain ? shared_joint(slot)
                                      : file.add_node(look_name(own, look) + " " + std::to_string(slot), holder, maps));
        }
        const GltfNode node = file.add_skinned(
            look == 0 ? name_of(own.id) : name_of(own.id) + " " + std::to_string(look + 1), joints, rests, depths);
        file.put_mesh(node, mesh, texture_for(own, look), own.looks[look].colour);
        file.blend_morphs(node, own.blends, bound.shapes.size());
    }

    const Scene& scene_;
    const Skinner& skinner_;
    const StageRecord& record_;
    /// Along z, from one place in the drawing order to the next.
    double gap_;
    std::map<Id, GltfNode> nodes_;
    std::map<size_t, GltfNode> joints_;
    std::map<std::pair<const ImageData*, const Sprite*>, GltfFile::Texture> textures_;
};

} // namespace

Exported export_gltf(const Setup& setup, const Path& path, const Progress& progress) try {
    check_pixel_total(images_in(setup.scene));
    const Skinner skinner(setup.scene);
    const StageRecord record = record_stage(setup, skinner, stretch_of(progress, 0, 0.8));
    AtomicFile file(path);
    file.write(GltfStage(setup.scene, skinner, record, "Mechwright scene").file.bytes());
    file.commit();
    return {false, record.warnings};
} catch (const Cancelled&) {
    return {true};
}

} // namespace mw
