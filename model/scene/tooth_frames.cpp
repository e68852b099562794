#include "model/scene/tooth_frames.h"

#include "model/geometry/teeth.h"

#include <tuple>
#include <utility>

namespace mw {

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
}

double ToothFrames::passed(Ref<Gear> gear, double direction) const {
    return teeth_passed(scene_[gear], of(gear), direction);
}

double ToothFrames::misfit(const GearMesh& mesh) const {
    const double a_to_b = angle_of(of(mesh.b).origin - of(mesh.a).origin);
    const double contact = scene_[mesh.a].radius > scene_[mesh.b].radius ? a_to_b : a_to_b + pi;
    const double off = mesh.inside ? passed(mesh.a, contact) - passed(mesh.b, contact)
                                   : passed(mesh.a, a_to_b) + passed(mesh.b, a_to_b + pi) - 0.5;
    return off - std::round(off);
}

std::string mesh_trouble(const Scene& scene, const GearMesh& mesh, const ToothFrames& teeth) {
    const Gear& a = scene[mesh.a];
    const Gear& b = scene[mesh.b];
    const auto& [pinion, wheel] = a.radius < b.radius ? std::tie(a, b) : std::tie(b, a);
    if (std::abs(a.module() - b.module()) > 1e-6 * a.module())
        return tr("their modules differ");
    if (std::abs(distance(scene.position(a.centre), scene.position(b.centre)) - centre_distance(scene, mesh)) >
            0.02 * a.module() ||
        pinion.internal || wheel.internal != mesh.inside)
        return tr("their pitch circles do not touch");
    if (mesh.inside) {
        // The ring's tips must stay outside the point where the line of action meets the pinion's base circle, and
        // clear the pinion's tips as they leave the mesh.
        const double least_tip = std::hypot(wheel.teeth / 2.0 * std::cos(pressure_angle),
                                            (wheel.teeth - pinion.teeth) / 2.0 * std::sin(pressure_angle));
        if (tip_radius({wheel.teeth, true}) < least_tip || wheel.teeth - pinion.teeth < 9)
            return tr("their teeth interfere; give the pinion more teeth, and the ring at least 9 more than that");
    }
    if (std::abs(teeth.misfit(mesh)) > 0.02)
        return tr("the teeth do not line up at this spacing; planets must be a multiple of 360° / (sun teeth + ring "
                  "teeth) apart");
    return {};
}

} // namespace mw
