#include "model/edit/cams.h"

#include "model/core/error.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/edit/values.h"
#include "model/geometry/cam_limits.h"
#include "model/scene/queries.h"

#include <utility>

namespace mw {
namespace {

constexpr double tappet_mass = 0.02;

JointRef add_anchor(Scene& scene, Vec2 at, BodyRef frame) {
    return frame ? add_pin(scene, frame, at) : JointRef(scene.add(Joint{at, true}));
}

/// To two digits.
double tidy_size(double size) {
    const double step = std::pow(10, std::floor(std::log10(size)) - 1);
    return std::round(size / step) * step;
}

double roller_radius_for(const Scene& scene, const Cam& cam) {
    return cam.grooved ? groove_width(scene, cam) / 2 : tidy_size(0.3 * cam.base_radius);
}

} // namespace

Ref<Cam> add_cam(Scene& scene, JointRef centre, Vec2 roller, TappetMotion motion, BodyRef frame) {
    const Vec2 origin = scene.position(centre);
    const double direction = angle_of(roller - origin);
    const double base = tidy_size(std::max(distance(roller, origin) / 1.3, 1.5 * scene.settings.part_size));
    Cam cam{.centre = centre, .base_radius = base, .lift = tidy_size(0.6 * base), .start = direction};
    cam.segments = starting_program(cam.lift);
    for (const Id part : parts_on(scene, centre))
        if (scene.object(part).has(Trait::wheel) && wheel_of(scene.object(part))->centre == centre)
            cam.fastened_to = part;
    const Ref<Cam> made = scene.add(cam);
    if (motion == TappetMotion::slides) {
        add_sliding_tappet(scene, made, direction, frame);
        return made;
    }
    // The arm is square to the radius at half the lift, which keeps the pressure angle low both ways.
    const double prime = base + roller_radius_for(scene, cam);
    const double arm = tidy_size(2 * prime);
    const Vec2 pivot = rotated({prime + cam.lift / 2, -arm}, direction);
    scene[made].start = angle_of(pivot);
    add_swinging_tappet(scene, made, add_anchor(scene, origin + pivot, frame),
                        origin + pivot + unit(polar(prime, direction) - pivot) * arm);
    return made;
}

Id carrier_for_tappet(const Scene& scene, Ref<Cam> cam, JointRef joint) {
    const std::vector<Id> parts = parts_on(scene, joint);
    if (scene[joint].fixed || std::ranges::count(parts, Id(cam)) > 0)
        return {};
    Id found;
    for (const Id part : parts) {
        if (scene.object(part).has(Trait::slides))
            return part;
        if (!scene.object(part).has(Trait::body))
            continue;
        const TappetMount mount = tappet_mount(scene, {cam, joint, part}, scene[cam].centre);
        if (mount.is_steady || (mount.pivot && !found))
            found = part;
    }
    return found;
}

Ref<Tappet> add_tappet(Scene& scene, Ref<Cam> cam, JointRef joint, Id carrier) {
    const Ref<Tappet> tappet = scene.add(
        Tappet{.cam = cam, .joint = joint, .carrier = carrier, .radius = roller_radius_for(scene, scene[cam])});
    if (!scene[cam].designed_for)
        scene[cam].designed_for = tappet;
    seat_tappets(scene, cam);
    return tappet;
}

Ref<Tappet> add_sliding_tappet(Scene& scene, Ref<Cam> cam, double direction, BodyRef frame) {
    const double size = scene.settings.part_size;
    const Frame line{scene.position(scene[cam].centre), direction};
    const double top = cam_reach(scene, scene[cam]) + roller_radius_for(scene, scene[cam]);
    const JointRef joint = scene.add(Joint{.position = line.to_world({top, 0}), .mass = tappet_mass});
    const JointRef near_end = add_anchor(scene, line.to_world({top + 2 * size, 0}), frame);
    const Ref<Guide> guide = scene.add(Guide{near_end, add_anchor(scene, line.to_world({top + 8 * size, 0}), frame)});
    // The follower is drawn over its block.
    return add_tappet(scene, cam, joint,
                      scene.add(Slider{.joint = joint, .guide = guide, .length = size / 2, .width = size / 2}));
}

Ref<Tappet> add_swinging_tappet(Scene& scene, Ref<Cam> cam, JointRef pivot, Vec2 tip) {
    const JointRef joint = scene.add(Joint{.position = tip, .mass = tappet_mass});
    return add_tappet(scene, cam, joint, add_link(scene, pivot, joint));
}

void seat_tappets(Scene& scene, Ref<Cam> cam) {
    const bool was_held = std::exchange(scene[cam].held, true);
    settle(scene);
    scene[cam].held = was_held;
}

void settle_around(Scene& scene, Id changed) {
    const auto* tappet = scene.get<Tappet>(changed);
    if (const Ref<Cam> cam = tappet != nullptr ? Id(tappet->cam) : changed; scene.object(cam).is<Cam>()) {
        try {
            Scene seated = scene;
            seat_tappets(seated, cam);
            scene = std::move(seated);
        } catch (const Error&) { // then the cam must turn
        }
    }
    settle(scene);
}

Ref<Spring> add_return_spring(Scene& scene, Ref<Tappet> tappet) {
    const Tappet follower = scene[tappet];
    const Cam cam = scene[follower.cam];
    const Vec2 at = scene.position(follower.joint);
    const double height = distance(at, scene.position(cam.centre));
    const double length =
        std::max(cam_reach(scene, cam) + follower.radius - height, 0.0) + 8 * scene.settings.part_size;
    const JointRef anchor = add_anchor(scene, at + tappet_mount(scene, follower, cam.centre).rising * length,
                                       frame_around(scene, cam.centre));
    const Ref<Spring> spring = add_spring(scene, follower.joint, anchor);
    // Pressed even on the base circle, and stiff enough for about a turn a second.
    scene[spring].rest_length = tidy_size(length + cam_reach(scene, cam));
    scene[spring].stiffness *= 5;
    scene[tappet].captive = false;
    return spring;
}

std::optional<double> offered_base_radius(CamDesign design, LengthUnit lengths) {
    const std::optional<double> least = least_base_radius(design);
    if (!least)
        return std::nullopt;
    design.base_radius = *least;
    const MotionProgram program(design.segments);
    const double blunt = (program.highest() - program.lowest()) / 10;
    const double more = design.follower.tip == TappetTip::flat
                            ? std::max(blunt - survey_cam(CamProfile(design)).least_curvature_radius, 0.0)
                            : 0;
    const double unit = display_unit(Quantity::length, lengths).si;
    const double step = unit * std::pow(10, std::floor(std::log10(*least / unit)) - 4);
    design.base_radius = std::round((*least + more) / step) * step;
    const CamProfile profile(design);
    return profile.fault().empty() && !survey_cam(profile).is_undercut ? design.base_radius
                                                                       : std::ceil(*least / step) * step;
}

BodyRef frame_around(const Scene& scene, JointRef centre) {
    for (const Id part : scene[centre].fixed ? std::vector<Id>() : parts_on(scene, centre))
        if (scene.object(part).has(Trait::body) && !scene.object(part).has(Trait::wheel))
            return part;
    return {};
}

} // namespace mw
