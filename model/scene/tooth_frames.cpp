#include "model/scene/tooth_frames.h"

#include "model/scene/queries.h"

#include <utility>

namespace mw {

int symmetry_of(const Gear& gear) {
    for (const int count : {6, 5, 4, 3, 7})
        if (gear.teeth % count == 0)
            return count;
    return 1;
}

ToothFrames::ToothFrames(const Scene& scene) : scene_(scene) {
    std::unordered_map<Id, std::vector<const GearMesh*>> meshes;
    for (const Object& object : scene.objects()) {
        if (const auto* gear = object.as<Gear>())
            frames_[object.id] = {scene.position(gear->centre), gear->angle, gear->module()};
        if (const auto* mesh = object.as<GearMesh>(); mesh != nullptr && scene[mesh->a].centre != scene[mesh->b].centre)
            for (const Id gear : {mesh->a, mesh->b})
                meshes[gear].push_back(mesh);
    }
    std::unordered_map<Id, bool> placed;
    for (const Object& object : scene.objects()) {
        if (!object.is<Gear>() || std::exchange(placed[object.id], true))
            continue;
        std::vector<Id> train{object.id};
        for (size_t i = 0; i < train.size(); ++i) {
            for (const GearMesh* mesh : meshes[train[i]]) {
                const bool from_a = mesh->a == train[i];
                const Ref<Gear> next = from_a ? mesh->b : mesh->a;
                if (std::exchange(placed[next], true))
                    continue;
                frames_[next].angle += misfit(*mesh) * (mesh->inside && from_a ? -2 : 2) * pi / scene[next].teeth;
                train.push_back(next);
            }
        }
    }
    for (const Object& object : scene.objects())
        if (const auto* rack = object.as<Rack>())
            place_rack(object.id, *rack);
}

double ToothFrames::passed(Ref<Gear> gear, double direction) const {
    return (direction - of(gear).angle) * scene_[gear].teeth / (2 * pi);
}

double ToothFrames::misfit(const GearMesh& mesh) const {
    const double a_to_b = angle_of(of(mesh.b).origin - of(mesh.a).origin);
    const double contact = scene_[mesh.a].radius > scene_[mesh.b].radius ? a_to_b : a_to_b + pi;
    const double off = mesh.inside ? passed(mesh.a, contact) - passed(mesh.b, contact)
                                   : passed(mesh.a, a_to_b) + passed(mesh.b, a_to_b + pi) - 0.5;
    return off - std::round(off);
}

void ToothFrames::place_rack(Id id, const Rack& rack) {
    Frame frame = frame_of(scene_, id);
    frame.scale = scene_[rack.gear].module();
    if (frame.to_local(of(rack.gear).origin).y < 0)
        frame.angle += pi;
    // The gear's nearest tooth is this far along the rack, and a gap must be there. Gaps are at its ends and every
    // pitch.
    const double tooth = frame.to_local(of(rack.gear).origin).x / pi - passed(rack.gear, frame.angle - pi / 2);
    const double off = tooth - rack.teeth / 2.0;
    frame.origin = frame.to_world({(off - std::floor(off + 0.5 + 1e-6)) * pi, 0});
    frames_[id] = frame;
}

} // namespace mw
