#include "view/draw/scene_drawing.h"

#include "model/scene/queries.h"
#include "view/draw/ghosts.h"
#include "view/draw/look.h"
#include "view/draw/painter.h"

#include <utility>

namespace mw {
namespace {

using Objects = std::span<const Object* const>;

void draw_object(Painter& painter, const Object& object) {
    painter.take(object);
    if (const auto draw = look_of(object).draw)
        draw(object, painter);
}

/// Ground pivots go under everything, whatever their joints' layers.
void draw_pivots(Painter& painter, Objects objects) {
    static const auto stand = make_shape({{{0, 0.35}, {-1.05, -1.6}, {1.05, -1.6}}});
    if (painter.size < 2 * painter.pixel)
        return;
    std::unordered_set<Id> bare{painter.root()};
    for (const Object* object : objects)
        if (object->has(Trait::rail) && !object->has(Trait::body))
            for (const JointRef end : axis_of(*object))
                bare.insert(end);
    for (const Object* object : objects) {
        const auto* joint = object->as<Joint>();
        if (joint == nullptr || !joint->fixed || bare.contains(object->id))
            continue;
        const Frame frame{joint->position, 0, painter.size};
        painter.list.add(Area{stand, frame, {palette::line, palette::muted, 1.2 * painter.pixel}});
        painter.hatch(frame.to_world({-1.6, -1.6}), frame.to_world({1.6, -1.6}), 0.55 * painter.size, 6);
    }
}

void draw_centre_of_mass(DrawList& list, Vec2 at) {
    list.disc(at, 6 * list.pixel, {palette::white, palette::ink, 1.2 * list.pixel});
    for (const double from : {0.0, pi}) {
        std::vector<Vec2> quarter = arc_points(at, 6 * list.pixel, from, pi / 2);
        quarter.push_back(at);
        list.polygon(std::move(quarter), {palette::ink});
    }
}

void draw_traces(DrawList& list, const Scene& scene, const Traces* traces) {
    constexpr std::array colours{rgb(0xe0498f), rgb(0x7c5cf0), rgb(0xf07f13), rgb(0x17a568)};
    if (traces == nullptr)
        return;
    size_t count = 0;
    for (const auto& [id, path] : traces->paths()) {
        const Object* joint = scene.find(id);
        const Colour usual = colours[count++ % colours.size()];
        if (joint != nullptr && path.size() > 1)
            list.add(Stroke{{path.begin(), path.end()}, 2 * list.pixel, joint->colour.value_or(usual)});
    }
}

/// A wheel's is its axle.
bool has_own_centre_of_mass(const Object& object) {
    return object.has(Trait::body) && !object.has(Trait::wheel) && !bulk_of(object)->uniform;
}

void draw_objects(DrawList& list, const Scene& scene, const Appearance& appearance) {
    std::vector<const Object*> shown = in_layer_order(scene);
    std::erase_if(shown, [&](const Object* object) { return !is_shown(scene, *object, appearance.display); });
    const auto scenery_end = std::ranges::find_if_not(shown, [](const Object* object) { return is_scenery(*object); });
    const Objects front(scenery_end, shown.end());

    Painter painter(list, scene, appearance);
    for (const Object* object : Objects(shown.begin(), scenery_end))
        draw_object(painter, *object);
    if (appearance.ghosts != nullptr)
        list.append(*appearance.ghosts, {});
    draw_pivots(painter, front);
    bool traces_drawn = appearance.hides_traces;
    for (const Object* object : front) {
        if (object->is<Joint>() && !std::exchange(traces_drawn, true))
            draw_traces(list, scene, appearance.traces);
        draw_object(painter, *object);
    }
    for (const Object& object : appearance.inputs.scripted)
        if (const Object* target = scene.find(target_of(object));
            target != nullptr && target->visible && is_shown(scene, object, appearance.display))
            draw_object(painter, object);
    if (!traces_drawn && appearance.display != Display::images)
        draw_traces(list, scene, appearance.traces);
    for (const Object* object : front)
        if (appearance.selected.contains(object->id) && has_own_centre_of_mass(*object))
            draw_centre_of_mass(list, frame_of(scene, object->id).to_world(bulk_of(*object)->centre));
}

} // namespace

bool is_shown(const Scene& scene, const Object& object, Display display) {
    return is_visible(scene, object) &&
           (display == Display::all || object.is<Viewfinder>() || is_layer(object) == (display == Display::images));
}

bool is_scenery(const Object& object) {
    return object.is<Picture>() && object.locked && !object.as<Picture>()->target;
}

Sprite sprite_of(const Scene& scene, const Picture& picture) {
    const Colouring colouring = colouring_of(scene, picture);
    Sprite sprite{
        picture.image, corners_of(scene, picture), colouring.opacity, colouring.tint, {}, shown_warp(scene, picture)};
    if (const auto* mask = scene.get<Picture>(picture.clipped_to)) {
        sprite.opacity *= is_visible(scene, scene.object(picture.clipped_to)) ? 1 : 0;
        sprite.mask = std::make_shared<const Sprite>(
            Sprite{.image = mask->image, .corners = corners_of(scene, *mask), .warp = shown_warp(scene, *mask)});
    }
    return sprite;
}

void draw_scene(DrawList& list, const Scene& scene, const Appearance& appearance) {
    draw_objects(list, scene, appearance);
    draw_annotations(list, scene, appearance);
}

Box shown_bounds(const Scene& scene, Display display, double time, Trait without) {
    Box box;
    for (const Object& object : scene.objects()) {
        if (!is_shown(scene, object, display) || object.has(without))
            continue;
        box.add(bounds_of(scene, object));
        if (const auto drawn_bounds = look_of(object).drawn_bounds)
            box.add(drawn_bounds(object, scene, time));
    }
    return box;
}

Box shown_bounds(const Simulation& simulation, Display display, Trait without) {
    Box box = shown_bounds(simulation.shown(), display, simulation.time(), without);
    if (simulation.leader() != nullptr && leader_opacity(simulation.shown(), display) > 0)
        box.add(simulation.shown().settings.machine_frame().around(
            shown_bounds(*simulation.leader(), Display::all, simulation.time(), without)));
    return box;
}

} // namespace mw
