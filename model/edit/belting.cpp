#include "model/edit/belting.h"

#include "model/edit/reshaping.h"
#include "model/parts/belts/route.h"

namespace mw {
namespace {

using Sprockets = std::vector<Ref<Pulley>>;

Sprockets sprockets_on(const Scene& scene, const Belt& belt) {
    Sprockets found;
    for (const Wrap& wrap : belt.wraps)
        if (const auto* pulley = scene.get<Pulley>(wrap.part); pulley != nullptr && pulley->teeth > 0)
            found.emplace_back(Id(wrap.part));
    return found;
}

/// The pulley itself, and then all the sprockets that must have its pitch.
Sprockets chained_to(const Scene& scene, Ref<Pulley> pulley) {
    Sprockets found{pulley};
    for (size_t i = 0; i < found.size(); ++i) {
        for (const Object& object : scene.objects()) {
            const auto* belt = object.as<Belt>();
            if (belt == nullptr || std::ranges::count(belt->wraps, PlacedRef(found[i]), &Wrap::part) == 0)
                continue;
            for (const Ref<Pulley> other : sprockets_on(scene, *belt))
                if (std::ranges::count(found, other) == 0)
                    found.push_back(other);
        }
    }
    return found;
}

void give_pitch(Pulley& pulley, double pitch) {
    if (std::abs(pulley.pitch() / pitch - 1) > 1e-12)
        pulley.radius = pitch * pulley.teeth / (2 * pi);
}

int teeth_for(const Pulley& pulley, double pitch) {
    return static_cast<int>(
        std::clamp<double>(std::round(2 * pi * pulley.radius / pitch), Pulley::fewest_teeth, Pulley::most_teeth));
}

void share_pitch(Scene& scene, Ref<Pulley> pulley) {
    const double pitch = scene[pulley].pitch();
    for (const Ref<Pulley> other : chained_to(scene, pulley)) {
        scene[other].teeth = teeth_for(scene[other], pitch);
        give_pitch(scene[other], pitch);
    }
}

} // namespace

Belt with_best_sides(const Scene& scene, Belt belt) {
    const BeltPath path = route_of(scene, belt);
    std::vector<size_t> open;
    for (size_t i = 0; i < belt.wraps.size(); ++i) {
        if (path.is_end(i) || path.sheaves[i].radius == 0)
            continue;
        open.push_back(i);
        const Vec2 centre = path.sheaves[i].centre;
        belt.wraps[i].clockwise =
            cross(centre - path.sheaves[path.before(i)].centre, path.sheaves[path.after(i)].centre - centre) < 0;
    }
    const auto cost = [&] { return std::pair(route_faults(scene, belt).size(), route_of(scene, belt).length()); };
    auto least = cost();
    for (bool has_improved = true; has_improved;) {
        has_improved = false;
        for (const size_t i : open) {
            bool& clockwise = belt.wraps[i].clockwise;
            clockwise = !clockwise;
            const auto flipped = cost();
            if (flipped < std::pair(least.first, least.second * (1 - 1e-9))) {
                least = flipped;
                has_improved = true;
            } else {
                clockwise = !clockwise;
            }
        }
    }
    return belt;
}

Ref<Belt> add_belt(Scene& scene, Belt belt) {
    const Sprockets sprockets = sprockets_on(scene, belt);
    belt.form = !sprockets.empty() ? Belt::Form::chain : belt.endless ? Belt::Form::belt : Belt::Form::rope;
    const Ref<Belt> added = scene.add(std::move(belt));
    if (!sprockets.empty())
        share_pitch(scene, sprockets[0]);
    return added;
}

void set_pulley_teeth(Scene& scene, Ref<Pulley> pulley, int teeth) {
    const Sprockets chained = chained_to(scene, pulley);
    const Pulley model = scene[chained.back()];
    scene[pulley].teeth = teeth > 0 ? std::max(teeth, Pulley::fewest_teeth) : 0;
    if (teeth > 0 && model.teeth > 0)
        give_pitch(scene[pulley], model.pitch());
    settle(scene);
}

void set_pulley_pitch(Scene& scene, Ref<Pulley> pulley, double pitch) {
    if (scene[pulley].teeth == 0)
        return;
    for (const Ref<Pulley> sprocket : chained_to(scene, pulley))
        give_pitch(scene[sprocket], pitch);
    settle(scene);
}

void set_belt_form(Scene& scene, Ref<Belt> belt, Belt::Form form) {
    scene[belt].form = form;
    if (form != Belt::Form::chain)
        return;
    const Sprockets toothed = sprockets_on(scene, scene[belt]);
    // As for gears of the scene's module, so that round sizes stay as they are.
    const double pitch = toothed.empty() ? pi * scene.settings.module : scene[toothed[0]].pitch();
    for (const Wrap& wrap : scene[belt].wraps) {
        if (auto* pulley = scene.get<Pulley>(wrap.part); pulley != nullptr && pulley->teeth == 0) {
            pulley->teeth = teeth_for(*pulley, pitch);
            give_pitch(*pulley, pitch);
        }
    }
    settle(scene);
}

} // namespace mw
