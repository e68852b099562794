// Keeps the pose that a figure happens to be in out of its rig.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Makes a change that moves no joint as if the figure were at rest, and leaves it in its pose.
void change_at_rest(Scene& scene, const std::function<void(Scene&)>& change);

/// Whether a picture belongs to the figure at rest and not to its pose: it is bound, is a layer of a drawing, or lies
/// clearly nearer to a bone at rest than to any as posed.
bool belongs_to_rest(const Scene& scene, Ref<Picture> picture);

/// Before these bones are removed: frees their pictures where they are at rest, and straightens the bones, so that
/// their bends do not stay on in the places of what hangs from them.
void rest_for_removal(Scene& scene, const std::function<bool(Id)>& is_removed);

/// After bones have got other parents: gives each the rest angle at which it points as it did at rest before, as far as
/// its limits allow in the present pose.
void keep_rests(const Scene& before, Scene& after);

} // namespace mw
