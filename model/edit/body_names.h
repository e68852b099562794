// What the names of bones and layers say of the body, in English and in Chinese.
#pragma once

#include "model/scene/scene.h"

#include <map>
#include <set>

namespace mw {

/// Runs of letters and of digits, and each Chinese character by itself. "L" and "R" are spelled out.
std::multiset<std::string> words_of(std::string_view name);

/// "Left arm" becomes "Right arm", in either language.
std::string mirrored_name(std::string name);

struct BodyName {
    /// An arm or a leg is the whole limb, or a part of it that is not named.
    enum class Piece {
        none,
        head,
        neck,
        body,
        hips,
        tail,
        wing,
        arm,
        upper_arm,
        forearm,
        hand,
        leg,
        thigh,
        shin,
        foot
    };
    enum class Side { none, left, right };
    enum class End { none, front, back };

    Piece piece = Piece::none;
    /// Only a limb has these.
    Side side = Side::none;
    End end = End::none;

    bool operator==(const BodyName&) const = default;
    /// The limb that it is part of, the body for the hips, or else its own piece.
    Piece family() const;
    /// For a body whose limbs have only sides: its front arm is the nearer, which is the right as it faces right.
    BodyName with_end_as_side() const;
};

/// Each name goes over those before it, so that "lower" in a group "Left arm" is a left forearm.
BodyName read_body_name(std::span<const std::string> names);

/// With the names of the groups that it is in.
BodyName body_name_of(const Scene& scene, const Object& object);

/// A layer's name without that of its group, which it has in front if its own was taken.
std::string own_name(const Scene& scene, const Object& object);

/// The bones, targets and layers that have a twin on the other side of the body, each with that. Bones whose names do
/// not tell are paired by their shapes.
std::map<Id, Id> twins_in(const Scene& scene);

} // namespace mw
