// Where the web workbench's rules of motion are not ours: parts that give the same motion, or a warning.
#pragma once

#include "model/scene/scene.h"

namespace mw {

using Doubt = std::function<void(Id object, const std::string& text)>;

struct WebCrank {
    Id driver;
    Id link;
    JointRef centre;
    JointRef tip;
};

/// There, motors on one gear add their speeds.
Driver sum_of(const Driver& first, const Driver& second);

/// There, a force on a part is shared among its free nodes only. Gives that joint, if the part's others are fixed.
Id bearer_of_force(const Scene& scene, Id target);

/// There, a motor moves its tip and does not push back on its centre. The scene must be valid.
void free_centres_of_reaction(Scene& scene, std::span<const WebCrank> cranks, const Doubt& doubt);

/// There, a rack moves by `sign` times its gear's turn, whichever side the gear is on. 0 is a sign that is not given.
void review_rack(const Scene& scene, Id rack, double sign, const Doubt& doubt);

} // namespace mw
