#include "model/gears/teeth.h"

#include "model/scene/queries.h"

#include <utility>

namespace mw {
namespace {

double involute(double angle) {
    return std::tan(angle) - angle;
}

/// Half the angle that a tooth (or a ring's gap) spans at `radius`.
double half_span(const ToothForm& form, double radius) {
    const double pitch_radius = form.teeth / 2.0;
    const double base = pitch_radius * std::cos(pressure_angle);
    const double half_thickness = (pi / 2 + (form.internal ? form.thinning : -form.thinning)) / 2;
    const double flank =
        half_thickness / pitch_radius + involute(pressure_angle) - involute(std::acos(std::min(1.0, base / radius)));
    if (form.internal)
        return flank;
    // The corner of a rack's tooth runs along a line `depth` from the centre, and is `aside` from the line of centres
    // when it crosses this radius.
    const double depth = pitch_radius - addendum;
    const double aside = std::sqrt(std::max(0.0, radius * radius - depth * depth));
    const double corner = (half_thickness + addendum * std::tan(pressure_angle)) / pitch_radius;
    return std::min(flank, corner - std::abs(std::atan2(aside, depth) - aside / pitch_radius));
}

} // namespace

double tip_radius(const ToothForm& form) {
    const double pitch_radius = form.teeth / 2.0;
    return form.internal ? std::max(pitch_radius - ring_addendum, pitch_radius * std::cos(pressure_angle))
                         : pitch_radius + addendum;
}

std::vector<Vec2> gear_outline(const ToothForm& form) {
    const double pitch_radius = form.teeth / 2.0;
    const double inner = form.internal ? tip_radius(form) : pitch_radius - dedendum;
    const double outer = form.internal ? pitch_radius + dedendum : tip_radius(form);
    const double pitch = 2 * pi / form.teeth;
    std::vector<std::pair<double, double>> flank;
    for (int i = 0; i < form.points_a_flank; ++i) {
        const double radius = inner + (outer - inner) * i / (form.points_a_flank - 1);
        flank.emplace_back(radius, std::clamp(half_span(form, radius), 0.01 * pitch, 0.49 * pitch));
    }
    std::vector<Vec2> outline;
    for (int tooth = 0; tooth < form.teeth; ++tooth) {
        for (const auto& [radius, span] : flank)
            outline.push_back(polar(radius, tooth * pitch - span));
        for (size_t i = flank.size(); i-- > 0;)
            outline.push_back(polar(flank[i].first, tooth * pitch + flank[i].second));
    }
    return outline;
}

std::vector<Vec2> rack_outline(int teeth, double thinning) {
    const double half = teeth * pi / 2;
    const double middle = (pi / 2 - thinning) / 2;
    const double foot = middle + dedendum * std::tan(pressure_angle);
    const double top = middle - addendum * std::tan(pressure_angle);
    std::vector<Vec2> outline{{-half, -dedendum}, {-half, -rim}, {half, -rim}, {half, -dedendum}};
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const double x = half - (tooth + 0.5) * pi;
        outline.insert(outline.end(),
                       {{x + foot, -dedendum}, {x + top, addendum}, {x - top, addendum}, {x - foot, -dedendum}});
    }
    return outline;
}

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
