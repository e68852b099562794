// Stable identities of a scene's objects, and references that know which kinds they may point at.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <type_traits>

namespace mw {

/// Never reused within a scene. Zero is "nothing".
struct Id {
    uint32_t value = 0;

    bool operator==(const Id&) const = default;
    std::strong_ordering operator<=>(const Id& other) const { return value <=> other.value; }
    explicit operator bool() const { return value != 0; }
};

template <class Kind, class... Kinds>
concept OneOf = (std::is_same_v<Kind, Kinds> || ...);

/// The id of an object of one of `Kinds`. A plain Id converts to it; a reference that may be of another kind does not.
template <class... Kinds>
struct Ref : Id {
    Ref() = default;
    Ref(Id id) : Id(id) {}
    template <class... Others>
    requires(!(OneOf<Others, Kinds...> && ...)) Ref(Ref<Others...>)
    = delete;
};

} // namespace mw

template <>
struct std::hash<mw::Id> {
    size_t operator()(mw::Id id) const { return id.value; }
};
