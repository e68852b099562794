#include "model/scene/members.h"

#include <utility>

namespace mw {
namespace {

template <class Result, Trait Needed, class Member>
Result promised(const Object& object, const Member& member) {
    const auto of_kind = [&]<class Kind>([[maybe_unused]] const Kind& part) -> Result {
        if constexpr (overlap(Kind::traits, Needed))
            return member(part);
        else
            return {};
    };
    return object.has(Needed) ? std::visit(of_kind, object.part) : Result{};
}

} // namespace

const Bulk* bulk_of(const Object& body) {
    return promised<const Bulk*, Trait::body>(body, [](const auto& part) { return &part.bulk; });
}

Bulk* bulk_of(Object& body) {
    return const_cast<Bulk*>(bulk_of(std::as_const(body)));
}

const double* stored_length(const Object& bar) {
    return promised<const double*, Trait::bar>(bar, [](const auto& part) { return &part.length; });
}

double* stored_length(Object& bar) {
    return const_cast<double*>(stored_length(std::as_const(bar)));
}

const double* stored_angle(const Object& wheel) {
    return promised<const double*, Trait::wheel>(wheel, [](const auto& part) { return &part.angle; });
}

double* stored_angle(Object& wheel) {
    return const_cast<double*>(stored_angle(std::as_const(wheel)));
}

const bool* load_switch(const Object& load) {
    return promised<const bool*, Trait::load>(load, [](const auto& part) { return &part.enabled; });
}

bool* load_switch(Object& load) {
    return const_cast<bool*>(load_switch(std::as_const(load)));
}

RailRef rail_of(const Object& object) {
    return promised<RailRef, Trait::slides>(object, [](const auto& part) { return part.guide; });
}

Id target_of(const Object& object) {
    return promised<Id, Trait::attached>(object, [](const auto& part) { return part.target; });
}

} // namespace mw
