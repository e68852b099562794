#include "view/draw/ghosts.h"

#include "model/scene/part_kinds.h"

namespace mw {

double leader_opacity(const Scene& figure, Display display) {
    return std::max(figure.settings.machine_opacity, display == Display::images ? 0 : 0.3);
}

void draw_leader(DrawList& list, const Simulation& simulation, const Scene& figure, Display display) {
    const Scene* mechanism = simulation.leader();

    if (mechanism == nullptr || leader_opacity(figure, display) == 0)
        return;
    const Frame place = figure.settings.machine_frame();
    DrawList ghost{list.pixel / place.scale};
    draw_scene(ghost, *mechanism, {.time = simulation.time(), .inputs = inputs_of(simulation.leading_run())});
    ghost.fade(leader_opacity(figure, display));
    list.append(std::move(ghost), place);
    for (const Object& object : figure.objects()) {
        const auto* follower = object.as<Follower>();
        if (follower == nullptr || !follower->enabled || !is_shown(figure, object, display))
            continue;
        const auto* source = mechanism->get<Joint>(follower->source_id());
        if (const auto* joint = figure.get<Joint>(follower->target); joint != nullptr && source != nullptr)
            list.dashes(place.to_world(source->position), joint->position, 1.2, colour_of(object).faded(0.6));
    }
}

void draw_onion_skin(DrawList& list, Scene figure, Display display, Colour colour) {
    for (Object& object : figure.objects()) {
        object.visible = object.visible && (is_bone(object) || is_layer(object)) && !is_scenery(object);
        object.colour = colour;
    }
    DrawList ghost{list.pixel};
    draw_scene(ghost, figure, {display});
    ghost.fade(0.28);
    list.append(std::move(ghost), {});
}

} // namespace mw
