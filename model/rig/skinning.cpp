#include "model/rig/skinning.h"

namespace mw {

Skinner::Skinner(const Scene& scene) : rig_(scene), part_size_(scene.settings.part_size) {
    Pose pose = rig_.pose_of(scene);
    std::vector<double> angles;
    std::ranges::transform(rig_.bones(), std::back_inserter(angles), &RiggedBone::rest);
    rig_.turn_all(pose, angles);
    for (const RiggedBone& bone : rig_.bones())
        rests_.push_back({pose[bone.start].position, pose[bone.object].angle});

    for (const Object& object : scene.objects()) {
        const auto* skin = object.as<Skin>();
        if (skin == nullptr)
            continue;
        const Picture& picture = scene[skin->target];
        const std::optional<size_t> own = rig_.bone_with(picture.target);
        Lattice lattice{{}, skin->triangles};
        Bound bound{.skin = object.id,
                    .firsts = {0},
                    .placement = (own ? Frame{rests_[*own].origin, picture.turns ? rests_[*own].angle : 0}
                                      : mount_of(scene, picture)) *
                                 Frame{picture.offset, picture.angle}};
        for (const SkinVertex& vertex : skin->vertices) {
            const Vec2 from_centre = vertex.place - picture.source_centre;
            lattice.shares.push_back(
                {0.5 + from_centre.x / picture.image->width, 0.5 + from_centre.y / picture.image->height});
            add_shares(vertex, static_cast<uint32_t>(own.value_or(2 * rests_.size())), bound.shares);
            bound.firsts.push_back(bound.shares.size());
        }
        bound.lattice = std::make_shared<const Lattice>(std::move(lattice));
        for (const Object& other : scene.objects())
            if (other.is<SkinShape>() && other.as<SkinShape>()->target == object.id)
                bound.shapes.emplace_back(other.id);
        skins_.push_back(std::move(bound));
    }
}

void Skinner::add_shares(const SkinVertex& vertex, uint32_t own_slot, std::vector<Share>& shares) const {
    const size_t first = shares.size();
    double sum = 0;
    for (const Influence& influence : vertex.influences)
        sum += influence.weight;
    for (const Influence& influence : vertex.influences)
        if (influence.weight > 0)
            shares.push_back({static_cast<uint32_t>(rig_.bone_with(influence.bone).value_or(own_slot)),
                              static_cast<float>(influence.weight / sum)});
    if (sum == 0)
        shares.push_back({own_slot, 1});
    const std::vector<Share> plain(shares.begin() + static_cast<std::ptrdiff_t>(first), shares.end());
    for (size_t child = 0; child < plain.size(); ++child) {
        for (size_t parent = 0; parent < plain.size() && plain[child].slot < rests_.size(); ++parent) {
            if (rig_.bones()[plain[child].slot].parent != plain[parent].slot)
                continue;
            const float product = plain[child].weight * plain[parent].weight;
            shares[first + child].weight -= product;
            shares[first + parent].weight -= product;
            shares.push_back({static_cast<uint32_t>(helper_of(plain[child].slot)), 2 * product});
        }
    }
}

std::vector<Affine> Skinner::maps(const Scene& shown) const {
    const double scale = shown.settings.part_size / part_size_;
    std::vector<Affine> all(2 * rests_.size() + 1);
    std::vector<double> turns(rests_.size());
    for (size_t i = 0; i < rests_.size(); ++i) {
        const RiggedBone& bone = rig_.bones()[i];
        const Frame now = frame_of(shown, bone.id);
        const auto strain_of = [&](size_t index) { return shown.get<Bone>(rig_.bones()[index].id)->taken.scale; };
        all[i] = Affine::of({now.origin, now.angle, scale}) * Affine::scaling(strain_of(i)) *
                 Affine::of(rests_[i].inverse());
        turns[i] = now.angle - rests_[i].angle;
        const size_t parent = bone.parent.value_or(i);
        const double half_bend = std::remainder(turns[i] - turns[parent], 2 * pi) / 2;
        const double growth = scale * (2 - std::cos(half_bend)) * (strain_of(i).y + strain_of(parent).y) / 2;
        all[helper_of(i)] =
            Affine::of({lerp(now.origin, all[parent](rests_[i].origin), 0.5), turns[parent] + half_bend, growth}) *
            Affine::shift(-rests_[i].origin);
    }
    return all;
}

Affine Skinner::rest_map(const Scene& shown, const Bound& bound) const {
    const Picture& picture = shown[shown[bound.skin].target];
    const double pixel = picture.width / picture.image->width;
    // The figure's scale is in the lengths of a scene that is shown, and comes back with the bones' maps.
    return Affine::of(bound.placement * Frame{{}, 0, part_size_ / shown.settings.part_size}) *
           picture.adjustment.map() * Affine::scaling({picture.flipped ? -pixel : pixel, -pixel}) *
           Affine::shift(-picture.source_centre);
}

void Skinner::dress(Scene& shown) const {
    const std::vector<Affine> slots = maps(shown);
    for (const Bound& bound : skins_) {
        const Affine to_rest = rest_map(shown, bound);
        Warp& warp = shown[shown[bound.skin].target].warp = {bound.lattice, shaped_places(shown, bound.skin)};
        for (size_t i = 0; i < warp.points.size(); ++i) {
            const Vec2 at_rest = to_rest(warp.points[i]);
            Vec2 shift; // so that the rounding of the weights moves nothing at rest
            for (size_t k = bound.firsts[i]; k < bound.firsts[i + 1]; ++k)
                shift += (slots[bound.shares[k].slot](at_rest) - at_rest) * bound.shares[k].weight;
            warp.points[i] = at_rest + shift;
        }
    }
}

std::vector<Vec2> shaped_places(const Scene& scene, Ref<Skin> skin) {
    std::vector<Vec2> places = scene[skin].places();
    for (const Object& object : scene.objects())
        if (const auto* shape = object.as<SkinShape>(); shape != nullptr && shape->target == skin && shape->blend != 0)
            for (const VertexMove& move : shape->moves)
                places[static_cast<size_t>(move.vertex)] += move.by * shape->blend;
    return places;
}

} // namespace mw
