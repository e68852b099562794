// The best of what a search has found, with no two alike.
#pragma once

#include "model/synthesis/search/fit.h"

namespace mw {

/// What tells linkages apart to the eye: how they are put together, and where their pins are.
class Likeness {
public:
    explicit Likeness(const LinkageFit& fit);

    bool resembles(const Likeness& other) const;

private:
    const Topology* topology_;
    /// With the pen at the middle point.
    PinPlaces places_;
    double size_ = 0;
};

/// `Member` has a `fit` and its `likeness`.
template <class Member>
class Pool {
public:
    explicit Pool(size_t capacity) : capacity_(capacity) {}

    /// The best first.
    std::span<Member> members() { return members_; }
    std::span<const Member> members() const { return members_; }

    /// To replace one that it resembles, it must be better by the share `least_gain`.
    bool would_take(double score, const Likeness& likeness, double least_gain) const {
        const auto beats_it = [&](const Member& member) {
            return member.fit.score * (1 - least_gain) <= score && member.likeness.resembles(likeness);
        };
        return score < (members_.size() < capacity_ ? infinity : members_.back().fit.score) &&
               std::ranges::none_of(members_, beats_it);
    }

    void offer(Member member, double least_gain) {
        if (!would_take(member.fit.score, member.likeness, least_gain))
            return;
        std::erase_if(members_, [&](const Member& other) { return other.likeness.resembles(member.likeness); });
        const auto is_worse = [&](const Member& other) { return other.fit.score > member.fit.score; };
        const auto place = std::ranges::find_if(members_, is_worse);
        members_.insert(place, std::move(member));
        if (members_.size() > capacity_)
            members_.pop_back();
    }

private:
    size_t capacity_;
    std::vector<Member> members_;
};

} // namespace mw
