// The new places of the joints that an edit moves.
#pragma once

#include "model/parts/base/surroundings.h"

#include <map>

namespace mw {

using JointMoves = std::map<Id, Vec2>;

/// Where a joint will be, whether it moves or not.
inline Vec2 moved(const Surroundings& scene, const JointMoves& moves, JointRef joint) {
    const auto move = moves.find(joint);
    return move != moves.end() ? move->second : scene.position(joint);
}

} // namespace mw
