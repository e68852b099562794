// What a simulation runs: a scene, and for a figure what it performs to.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// It only refers to its scene, so it is for passing and not for keeping.
struct Setup {
    const Scene& scene;
    /// What the scene's followers follow. A copy of it runs on the figure's clock.
    std::shared_ptr<const Scene> mechanism;
    /// Plays from time 0, in place of the script.
    Ref<Clip> clip;

    Setup(const Scene& own, std::shared_ptr<const Scene> leader = {}, Ref<Clip> played = {})
        : scene(own), mechanism(std::move(leader)), clip(played) {}

    /// One of a document's scenes.
    static Setup of(const Project& project, Mode mode, Ref<Clip> clip = {}) {
        const Scene& scene = project.scene(mode);
        const bool follows = mode == Mode::l2d && std::ranges::any_of(scene.objects(), &Object::is<Follower>);
        return {scene, follows ? std::make_shared<const Scene>(project.mechanism) : nullptr, clip};
    }
};

} // namespace mw
