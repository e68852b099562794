#include "view/editor/framing.h"

#include "model/scene/queries.h"
#include "view/draw/scene_drawing.h"

namespace mw {

Box present_bounds(const Simulation& now) {
    Box box = bounds_of(now.shown());
    box.add(shown_bounds(now, Display::all, Trait::load));
    return box;
}

Box bounds_ahead(const Setup& setup, const Box& present, const Progress& progress) {
    // Less far for a large scene, since the view should not jump long after it was fitted.
    const double seconds = std::min(6.0, 600.0 / static_cast<double>(setup.scene.objects().size() + 1));
    Simulation simulation(setup);
    Box box = present;
    box.add(shown_bounds(simulation, Display::all, Trait::load));
    while (simulation.time() < seconds && !simulation.machine().has_fault()) {
        reached(progress, simulation.time() / seconds);
        simulation.step();
        box.add(shown_bounds(simulation, Display::all, Trait::load));
    }
    return norm(box.size()) > 4 * norm(present.size()) ? present : box;
}

} // namespace mw
