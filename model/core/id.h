// Stable identities of a scene's objects, and references that know which kind they may point at.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>

namespace mw {

/// Never reused within a scene. Zero is "nothing".
struct Id {
    uint32_t value = 0;

    bool operator==(const Id&) const = default;
    std::strong_ordering operator<=>(const Id& other) const { return value <=> other.value; }
    explicit operator bool() const { return value != 0; }
};

/// The id of an object of one kind. A plain Id converts to it; a reference to another kind does not.
template <class Kind>
struct Ref : Id {
    using Target = Kind;

    Ref() = default;
    Ref(Id id) : Id(id) {}
    template <class Other>
    Ref(Ref<Other>) = delete;
};

} // namespace mw

template <>
struct std::hash<mw::Id> {
    size_t operator()(mw::Id id) const { return id.value; }
};
