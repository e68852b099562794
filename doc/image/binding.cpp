#include "doc/image/binding.h"

#include "doc/image/pixel_cache.h"
#include "model/edit/bones.h"
#include "model/edit/pictures.h"
#include "model/geometry/polygons.h"
#include "model/rig/rig.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

constexpr int samples_a_side = 48;

/// Places in the world, on a grid over the picture.
std::vector<Vec2> painted_places(const Scene& scene, const Picture& picture) {
    const auto pixels = pixels_at_hand(picture.image);
    const auto corners = corners_of(scene, picture);
    std::vector<Vec2> places;
    for (int row = 0; row < samples_a_side; ++row) {
        for (int column = 0; column < samples_a_side; ++column) {
            const Vec2 share = Vec2{column + 0.5, row + 0.5} / samples_a_side;
            if (pixels->at(static_cast<int>(share.x * pixels->width), static_cast<int>(share.y * pixels->height)) != 0)
                places.push_back(lerp(corners[0], corners[1], share.x) + (corners[3] - corners[0]) * share.y);
        }
    }
    if (places.empty())
        places.push_back(lerp(corners[0], corners[2], 0.5));
    return places;
}

} // namespace

std::vector<Id> bind_to_nearest_bones(Scene& scene, std::span<const Id> pictures) {
    std::vector<Id> bones; // no pointers, since binding may replace the scene
    for (const Object& object : scene.objects())
        if (is_bone(object))
            bones.push_back(object.id);
    std::vector<Id> bound;
    for (const Id id : bones.empty() ? std::span<const Id>() : pictures) {
        const Picture& picture = *scene.get<Picture>(id);
        const std::vector<Vec2> places = painted_places(scene, picture);
        const auto is_covered = [&, corners = corners_of(scene, picture)](Id bone) {
            return std::ranges::all_of(axis_of(scene.object(bone)),
                                       [&](JointRef end) { return polygon_contains(corners, scene.position(end)); });
        };
        if (bones.size() > 1 && std::ssize(places) == std::ptrdiff_t{samples_a_side} * samples_a_side &&
            std::ranges::all_of(bones, is_covered)) {
            scene.object(id).locked = true;
            continue;
        }
        const auto squared_distances = [&](Id bone) {
            const auto [a, b] = axis_of(scene.object(bone));
            double sum = 0;
            for (const Vec2 place : places)
                sum += std::pow(distance(place, nearest_on_segment(place, scene.position(a), scene.position(b))), 2);
            return sum;
        };
        rebind(scene, id, std::ranges::min(bones, {}, squared_distances));
        bound.push_back(id);
    }
    return bound;
}

void bind_at_rest(Scene& scene, std::span<const Id> pictures) {
    Scene at_rest = scene;
    reset_pose(at_rest);
    bind_to_nearest_bones(at_rest, pictures);
    for (const Id id : pictures)
        scene.object(id) = at_rest.object(id);
}

} // namespace mw
