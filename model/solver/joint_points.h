// Which point of a system each joint is.
#pragma once

#include "model/core/id.h"
#include "model/solver/coordinates.h"

#include <stdexcept>

namespace mw {

/// A sorted list, which is a fifth of the size of a hash table, and in the same order with every library.
class JointPoints {
public:
    using Entry = std::pair<Id, Point>;

    JointPoints() = default;
    explicit JointPoints(std::vector<Entry> entries) : entries_(std::move(entries)) {
        std::ranges::sort(entries_, {}, &Entry::first);
    }

    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }
    /// Null if the joint is not there.
    const Point* find(Id joint) const {
        const auto found = std::ranges::lower_bound(entries_, joint, {}, &Entry::first);
        return found != end() && found->first == joint ? &found->second : nullptr;
    }
    bool contains(Id joint) const { return find(joint) != nullptr; }
    Point at(Id joint) const {
        const Point* point = find(joint);
        if (point == nullptr)
            throw std::out_of_range("a joint is not in this system");
        return *point;
    }
    /// A vector of `size` coordinates with `value` at every joint, and zero elsewhere.
    Vector all_at(Vec2 value, size_t size) const {
        Vector values(size);
        for (const auto& [joint, point] : entries_)
            point.set(values, value);
        return values;
    }

private:
    std::vector<Entry> entries_;
};

} // namespace mw
