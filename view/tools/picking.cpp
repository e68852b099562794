#include "view/tools/picking.h"

#include "doc/image/pixels.h"
#include "model/core/overloaded.h"
#include "model/edit/structure.h"
#include "model/geometry/polygons.h"
#include "model/geometry/teeth.h"
#include "model/scene/queries.h"
#include "view/draw/sizes.h"

namespace mw {
namespace {

/// In pixels.
constexpr double slack = 4;
constexpr double joint_reach = 9;

double from_segment(Vec2 at, Vec2 a, Vec2 b) {
    return distance(at, nearest_on_segment(at, a, b));
}

bool is_opaque_at(const Scene& scene, const Picture& picture, Vec2 at) {
    const Vec2 local = pixel_frame(scene, picture).to_local(at);
    const Vec2 share{0.5 + (picture.flipped ? -local.x : local.x) / picture.image->width,
                     0.5 - local.y / picture.image->height};
    if (!(share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1))
        return false;
    const auto pixels = pixels_of(picture.image);
    return pixels->colour(static_cast<int>(share.x * pixels->width), static_cast<int>(share.y * pixels->height))
               .alpha >= 16;
}

bool covers(const Scene& scene, const Object& object, Vec2 at, double pixel) {
    const double margin = slack * pixel;
    const auto in_frame = [&] { return frame_of(scene, object.id).to_local(at); };
    const auto on_bar = [&](const auto& bar) {
        return from_segment(at, scene.position(bar.a), scene.position(bar.b)) <
               std::max(bar.radius(scene), pixel) + margin / 2;
    };
    return std::visit(
        Overloaded{
            [&](const Link& link) { return on_bar(link); },
            [&](const Bone& bone) { return on_bar(bone); },
            [&](const Guide& guide) {
                return from_segment(at, scene.position(guide.a), scene.position(guide.b)) <
                       0.4 * scene.settings.part_size + margin;
            },
            [&](const Plate& plate) { return polygon_contains(plate_outline(plate, scene).contours[0], at); },
            [&](const Slider& slider) {
                return std::abs(in_frame().x) < slider_extent(scene, slider).x &&
                       std::abs(in_frame().y) < slider_extent(scene, slider).y;
            },
            [&](const Gear& gear) {
                const double beyond = (norm(in_frame()) - gear.radius) / gear.module();
                return gear.internal ? beyond > -addendum && beyond < rim : beyond < addendum;
            },
            [&](const Rack& rack) {
                const double side =
                    frame_of(scene, object.id).to_local(scene.position(scene[rack.gear].centre)).y < 0 ? -1 : 1;
                const double height = side * in_frame().y / scene[rack.gear].module();
                return std::abs(in_frame().x) < rack_length(scene, rack) / 2 && height > -rim && height < addendum;
            },
            [&](const Driver& driver) {
                const DriverGlyph glyph = driver_glyph(scene, driver, pixel);
                if (glyph.linear)
                    return from_segment(glyph.frame.to_local(at), {-glyph.radius, glyph.radius},
                                        {glyph.radius, glyph.radius}) < margin;
                return std::abs(distance(at, glyph.frame.origin) - glyph.radius) < 0.75 * margin &&
                       at.y > glyph.frame.origin.y - glyph.radius / 2;
            },
            [&](const Force&) {
                const auto [tail, tip] = force_arrow(scene, object, 0);
                return from_segment(at, tail, tip) < margin;
            },
            [&](const Torque& torque) {
                const DriverGlyph glyph = torque_glyph(scene, torque, pixel);
                return std::abs(distance(at, glyph.frame.origin) - glyph.radius) < margin &&
                       at.y < glyph.frame.origin.y;
            },
            [&](const Spring& spring) {
                return from_segment(at, scene.position(spring.a), scene.position(spring.b)) <
                       spring_radius(scene) + margin / 2;
            },
            [&](const Picture& picture) { return is_opaque_at(scene, picture, at); },
            [](const auto&) { return false; },
        },
        object.part);
}

bool is_pickable(const ToolContext& context, const Object& object) {
    return !object.locked && is_shown(object, context.display);
}

} // namespace

Id pick(const ToolContext& context, Vec2 at, const Filter& filter) {
    const Scene& seen = context.seen != nullptr ? *context.seen : context.scene;
    std::vector<const Object*> objects = in_layer_order(seen);
    std::erase_if(objects,
                  [&](const Object* object) { return !is_pickable(context, *object) || (filter && !filter(*object)); });
    Id nearest;
    double reach = std::max(joint_reach * context.pixel, 1.2 * joint_radius(context.scene, context.pixel));
    for (const Object* object : objects) {
        if (const auto* joint = object->as<Joint>(); joint != nullptr && distance(at, joint->position) <= reach) {
            nearest = object->id;
            reach = distance(at, joint->position);
        }
    }
    for (size_t i = objects.size(); i-- > 0 && !nearest;)
        if (covers(seen, *objects[i], at, context.pixel))
            nearest = objects[i]->id;
    return nearest;
}

std::vector<Id> pick_within(const ToolContext& context, const Box& box) {
    std::vector<Id> found;
    for (const Object& object : context.scene.objects()) {
        std::vector<Vec2> points;
        for (const JointRef joint : joints_of(object))
            points.push_back(context.scene.position(joint));
        if (const auto* picture = object.as<Picture>())
            std::ranges::copy(corners_of(context.scene, *picture), std::back_inserter(points));
        if (is_pickable(context, object) && !points.empty() &&
            std::ranges::all_of(points, [&](Vec2 point) { return box.contains(point); }))
            found.push_back(object.id);
    }
    return found;
}

Vec2 snapped_to_grid(const ToolContext& context, Vec2 at) {
    return context.grid > 0 ? Vec2{std::round(at.x / context.grid), std::round(at.y / context.grid)} * context.grid
                            : at;
}

JointRef Anchor::realise(Scene& scene, bool fixed) const {
    if (joint)
        return joint;
    return part ? add_pin(scene, part, at) : scene.add(Joint{at, fixed});
}

Anchor find_anchor(const ToolContext& context, Vec2 at, const Filter& parts) {
    const Scene& scene = context.scene;
    const Id found =
        pick(context, at, [&](const Object& object) { return object.is<Joint>() || (parts && parts(object)); });
    Anchor anchor{snapped_to_grid(context, at)};
    if (!found)
        return anchor;
    const Object& object = scene.object(found);
    if (object.is<Joint>())
        return {scene.position(found), found};
    anchor.part = found;
    if (object.has(Trait::rail)) {
        const auto [a, b] = axis_of(object);
        const Vec2 middle = lerp(scene.position(a), scene.position(b), 0.5);
        anchor.at = distance(at, middle) < joint_reach * context.pixel
                        ? middle
                        : nearest_on_line(anchor.at, scene.position(a), scene.position(b));
    }
    return anchor;
}

} // namespace mw
