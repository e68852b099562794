// What a kind of part is and can do. Code that is not about one kind asks for these, and names no kinds.
#pragma once

#include "model/core/id.h"

namespace mw {

/// A set of them, joined with |. Some need members of the part's struct, which are named here.
enum class Trait : uint32_t {
    none = 0,

    /// It is at home in a mechanism, or in a figure. A kind may be in both.
    of_mechanism = 1U << 0U,
    of_figure = 1U << 1U,

    /// It has joints and a frame of its own.
    placed = 1U << 2U,
    /// It lies along the line from its first joint to its second, and so does a picture on it.
    slender = 1U << 3U,
    /// It is rigid, turns, carries pins and has a `bulk`.
    body = 1U << 4U,
    /// A body whose first two joints are a stored `length` apart.
    bar = 1U << 5U,
    /// A body that turns about its first joint by a stored `angle`.
    wheel = 1U << 6U,
    /// Parts can slide along the line through its first two joints.
    rail = 1U << 7U,
    /// Its first joint slides along the rail that is its `guide`.
    slides = 1U << 8U,

    /// A driver or a torque can turn it.
    turnable = 1U << 9U,
    /// A force can act on it.
    pushable = 1U << 10U,
    /// It can follow a part of the mechanism.
    posable = 1U << 11U,

    /// It acts on or belongs to its `target`.
    attached = 1U << 12U,
    /// It pushes on the mechanism from outside while it is `enabled`.
    load = 1U << 13U,
    /// It can set a mechanism swinging with no driver.
    elastic = 1U << 14U,
    /// Its measured effort is the force in its own rows.
    reacts = 1U << 15U,

    /// It is copied whenever all that it needs is.
    accessory = 1U << 16U,
    /// Its pivots are deleted with it, unless something else uses them.
    owns_pivots = 1U << 17U,
    /// The list of parts shows it only when asked to, or never.
    minor = 1U << 18U,
    unlisted = 1U << 19U,

    /// It says what is wanted of a machine, and is no part of one.
    aim = 1U << 20U,
    /// A driver can change the distance between its first two joints.
    extends = 1U << 21U,
    /// It says something about a machine, as a measure or a note does, and is no part of one.
    remark = 1U << 24U,
};

constexpr Trait operator|(Trait a, Trait b) {
    return static_cast<Trait>(static_cast<uint32_t>(a) | static_cast<uint32_t>(b));
}

/// Whether the two sets have a trait in common.
constexpr bool overlap(Trait a, Trait b) {
    return (static_cast<uint32_t>(a) & static_cast<uint32_t>(b)) != 0;
}

/// The id of an object that has any of `Wanted`. A plain Id converts to it, and a reference to a kind without them does
/// not.
template <Trait Wanted>
struct RefTo : Id {
    static constexpr Trait wanted = Wanted;

    RefTo() = default;
    RefTo(Id id) : Id(id) {}
    template <class Kind>
    requires(!overlap(Kind::traits, Wanted)) RefTo(Ref<Kind>)
    = delete;
};

} // namespace mw
