#include "model/scene/queries.h"

#include "model/core/overloaded.h"
#include "model/scene/part_kinds.h"

namespace mw {
namespace {

std::vector<JointRef> followed_by(std::vector<JointRef> joints, const std::vector<JointRef>& pins) {
    joints.insert(joints.end(), pins.begin(), pins.end());
    return joints;
}

bool has_geometry(const Object& object) {
    return std::ranges::any_of(kind_of(object.part).properties, &PropertyInfo::geometric);
}

bool geometry_within(const Scene& scene, const Scene& other) {
    return std::ranges::all_of(scene.objects(), [&](const Object& object) {
        if (!has_geometry(object))
            return true;
        const Object* twin = other.find(object.id);
        if (twin == nullptr || twin->part.index() != object.part.index())
            return false;
        return twin->part == object.part ||
               std::ranges::all_of(kind_of(object.part).properties, [&](const auto& property) {
                   return !property.geometric || property.get(object) == property.get(*twin);
               });
    });
}

} // namespace

std::vector<JointRef> joints_of(const Object& object) {
    using Joints = std::vector<JointRef>;
    return std::visit(Overloaded{
                          [&](const Joint&) { return Joints{object.id}; },
                          [](const Link& link) {
                              return followed_by({link.a, link.b}, link.pins);
                          },
                          [](const Plate& plate) { return plate.joints; },
                          [](const Guide& guide) {
                              return Joints{guide.a, guide.b};
                          },
                          [](const Spring& spring) {
                              return Joints{spring.a, spring.b};
                          },
                          [](const Slider& slider) { return Joints{slider.joint}; },
                          [](const Gear& gear) { return followed_by({gear.centre}, gear.pins); },
                          [](const Rack& rack) { return Joints{rack.joint}; },
                          [](const auto&) { return Joints{}; },
                      },
                      object.part);
}

std::array<JointRef, 2> axis_of(const Object& object) {
    if (const auto* link = object.as<Link>())
        return {link->a, link->b};
    if (const auto* guide = object.as<Guide>())
        return {guide->a, guide->b};
    if (const auto* spring = object.as<Spring>())
        return {spring->a, spring->b};
    const auto& joints = std::get<Plate>(object.part).joints;
    return {joints[0], joints[1]};
}

RailRef rail_of(const Object& object) {
    if (const auto* slider = object.as<Slider>())
        return slider->guide;
    if (const auto* rack = object.as<Rack>())
        return rack->guide;
    return {};
}

void for_each_reference(const Object& object, const ReferenceVisitor& visit) {
    for (const auto& property : kind_of(object.part).properties)
        if (holds_references(property))
            for_each_reference(property, property.get(object), visit);
}

void remap_references(Object& object, const std::function<Id(Id)>& map) {
    for (const auto& property : kind_of(object.part).properties)
        if (holds_references(property))
            property.set(object, remapped(property, property.get(object), map));
}

void remap_references(Scene& scene, const std::function<Id(Id)>& map) {
    for (Object& object : scene.objects())
        remap_references(object, map);
    for (Stack& stack : scene.script)
        for_each_block(stack.blocks,
                       [&](Block& block, size_t) { block.target = block.target ? map(block.target) : Id{}; });
}

Frame frame_of(const Scene& scene, Id part) {
    const Object* object = scene.find(part);
    if (object == nullptr)
        return {};
    if (const auto* joint = object->as<Joint>())
        return {joint->position};
    if (const auto* gear = object->as<Gear>())
        return {scene.position(gear->centre), gear->angle};
    if (const RailRef track = rail_of(*object))
        return {scene.position(joints_of(*object)[0]), frame_of(scene, track).angle};
    if (!object->is<Link, Guide, Plate, Spring>())
        return {};
    const auto [a, b] = axis_of(*object);
    return {scene.position(a), angle_of(scene.position(b) - scene.position(a))};
}

Frame mount_of(const Scene& scene, const Picture& picture) {
    const Frame frame = frame_of(scene, picture.target);
    return picture.turns ? frame : Frame{frame.origin};
}

Frame frame_of(const Scene& scene, const Picture& picture) {
    return mount_of(scene, picture) * Frame{picture.offset, picture.angle, picture.width / picture.image->width};
}

std::array<Vec2, 4> corners_of(const Scene& scene, const Picture& picture) {
    const Frame frame = frame_of(scene, picture);
    const double x = picture.image->width * (picture.flipped ? -0.5 : 0.5);
    const double y = picture.image->height * 0.5;
    return {frame.to_world({-x, y}), frame.to_world({x, y}), frame.to_world({x, -y}), frame.to_world({-x, -y})};
}

double rack_length(const Scene& scene, const Rack& rack) {
    return rack.teeth * pi * scene[rack.gear].module();
}

double centre_distance(const Scene& scene, const GearMesh& mesh) {
    const double a = scene[mesh.a].radius;
    const double b = scene[mesh.b].radius;
    return mesh.inside ? std::abs(a - b) : a + b;
}

double travel_of(const Scene& scene, const Object& object) {
    return frame_of(scene, rail_of(object)).to_local(scene.position(joints_of(object)[0])).x;
}

Box bounds_of(const Scene& scene, const Object& object) {
    Box box;
    const double size = scene.settings.part_size;
    for (const JointRef joint : joints_of(object))
        box.add(scene.position(joint), size * (scene[joint].fixed ? 2.4 : 1.5));
    if (const auto* gear = object.as<Gear>()) {
        box.add(scene.position(gear->centre), gear->radius + gear->module() * (gear->internal ? 4 : 1));
    } else if (const auto* rack = object.as<Rack>()) {
        for (const double end : {-0.5, 0.5})
            box.add(frame_of(scene, object.id).to_world({end * rack_length(scene, *rack), 0}),
                    4 * scene[rack->gear].module());
    } else if (const auto* picture = object.as<Picture>()) {
        for (const Vec2 corner : corners_of(scene, *picture))
            box.add(corner);
    }
    return box;
}

Box bounds_of(const Scene& scene) {
    Box box;
    for (const Object& object : scene.objects())
        box.add(bounds_of(scene, object));
    return box;
}

bool same_geometry(const Scene& a, const Scene& b) {
    return geometry_within(a, b) && geometry_within(b, a);
}

} // namespace mw
