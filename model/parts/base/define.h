// What the file of a kind of part includes, and the check that it has left nothing out.
//
// The file has a struct with a static member for each member of Definition that its traits ask for. Where one does not
// apply, it says so: `static constexpr None outline{};`.
#pragma once

#include "model/core/error.h"
#include "model/core/none.h"
#include "model/core/stored.h"
#include "model/parts/base/adjustment.h"
#include "model/parts/base/definition.h"
#include "model/parts/base/field_list.h"
#include "model/parts/base/formulas.h"
#include "model/parts/base/outline.h"
#include "model/parts/base/quantities.h"
#include "model/parts/base/terms.h"
#include "model/parts/joint.h"

namespace mw {

// Only a macro can put the member's name into the message.
#define MW_REQUIRE(Owner, member)                                                                                      \
    static_assert(                                                                                                     \
        requires { &Owner::member; }, "This kind of part leaves out `" #member "`; see definition.h")
#define MW_TAKE(member)                                                                                                \
    static_assert(                                                                                                     \
        requires { &Own::member; },                                                                                    \
        "This kind of part must define `" #member "`, or declare it None; see definition.h");                          \
    definition.member = Own::member
#define MW_TAKE_NEEDED(member)                                                                                         \
    MW_REQUIRE(Own, member);                                                                                           \
    static_assert(std::is_function_v<decltype(Own::member)>,                                                           \
                  "With its traits, this kind's `" #member "` cannot be None");                                        \
    definition.member = Own::member

template <class Kind, class Own>
Definition<Kind> define() {
    MW_REQUIRE(Kind, traits);
    MW_REQUIRE(Own, identity);
    MW_REQUIRE(Own, properties);
    constexpr auto has = [](Trait traits) { return overlap(Kind::traits, traits); };
    static_assert(std::equality_comparable<Kind>, "Undo needs the part's operator==");
    static_assert(has(Trait::of_mechanism | Trait::of_figure), "A kind is of a mechanism, of a figure or of both");
    static_assert(has(Trait::placed) ||
                      !has(Trait::body | Trait::rail | Trait::slides | Trait::slender | Trait::pushable),
                  "With these traits, a kind must be placed");
    static_assert(has(Trait::body) || !has(Trait::bar | Trait::wheel | Trait::turnable),
                  "With these traits, a kind must be a body");

    Definition<Kind> definition{Own::identity, Own::properties()};
    MW_TAKE(variety);
    MW_TAKE(check);
    MW_TAKE(bounds);
    MW_TAKE(add_terms);
    MW_TAKE(add_quantities);
    MW_TAKE(plotted);
    MW_TAKE(adjust_fields);
    MW_TAKE(follow_up);
    MW_TAKE(rescale);
    if constexpr (has(Trait::placed)) {
        MW_TAKE_NEEDED(joints);
        MW_TAKE_NEEDED(frame);
        MW_TAKE(gauge);
        MW_TAKE(outline);
        MW_TAKE(carry_joints);
    }
    if constexpr (has(Trait::body)) {
        MW_REQUIRE(Kind, bulk);
        MW_TAKE_NEEDED(even_spread);
        MW_TAKE_NEEDED(add_pin);
    }
    if constexpr (has(Trait::bar))
        MW_REQUIRE(Kind, length);
    if constexpr (has(Trait::wheel)) {
        MW_REQUIRE(Kind, angle);
        MW_TAKE_NEEDED(wheel);
    }
    if constexpr (has(Trait::slides))
        MW_REQUIRE(Kind, guide);
    if constexpr (has(Trait::attached)) {
        MW_REQUIRE(Kind, target);
        MW_TAKE(summary);
    }
    if constexpr (has(Trait::load))
        MW_REQUIRE(Kind, enabled);
    return definition;
}

#undef MW_REQUIRE
#undef MW_TAKE
#undef MW_TAKE_NEEDED

/// Adds the properties of a body's `bulk`.
template <class Kind>
Properties<Kind> with_bulk(Properties<Kind> properties) {
    const auto is_uneven = [](const Kind& body) { return !body.bulk.uniform; };
    const auto add = [&](Property<Kind> property) {
        properties.push_back(std::move(property).only_in(Mode::mechanism));
    };
    add(stored<&Kind::bulk, &Bulk::mass>("mass", translatable("Mass"))
            .measures(Quantity::mass, range::not_negative, {1e-3, 10})
            .by_factors());
    add(stored<&Kind::bulk, &Bulk::uniform>("uniform", translatable("Mass spread evenly")));
    if constexpr (!overlap(Kind::traits, Trait::wheel)) {
        add(stored<&Kind::bulk, &Bulk::centre, &Vec2::x>("centre-x", translatable("Centre of mass, along"))
                .measures(Quantity::length, range::coordinate, {-10, 40})
                .when(is_uneven));
        add(stored<&Kind::bulk, &Bulk::centre, &Vec2::y>("centre-y", translatable("Centre of mass, across"))
                .measures(Quantity::length, range::coordinate, {-25, 25})
                .when(is_uneven));
    }
    add(stored<&Kind::bulk, &Bulk::inertia>("inertia", translatable("Inertia"))
            .measures(Quantity::inertia, {0, 1e15}, {1e-8, 1})
            .by_factors()
            .when(is_uneven));
    return properties;
}

/// Adds the properties of a kind's `tint` and `adjustment`.
template <class Kind>
Properties<Kind> with_adjustment(Properties<Kind> properties) {
    constexpr auto own = &Kind::adjustment;
    const Properties<Kind> keyed{
        stored<own, &Adjustment::shift, &Vec2::x>("shift-x", translatable("Move x"))
            .measures(Quantity::length, range::coordinate, {-10, 10})
            .by_keys(),
        stored<own, &Adjustment::shift, &Vec2::y>("shift-y", translatable("Move y"))
            .measures(Quantity::length, range::coordinate, {-10, 10})
            .by_keys(),
        stored<own, &Adjustment::turn>("turn", translatable("Turn"))
            .measures(Quantity::angle, range::any, range::half_turn)
            .by_keys(),
        stored<own, &Adjustment::scale, &Vec2::x>("scale-x", translatable("Scale x"))
            .measures(Quantity::share, range::axis_scale, {0, 2})
            .by_keys(),
        stored<own, &Adjustment::scale, &Vec2::y>("scale-y", translatable("Scale y"))
            .measures(Quantity::share, range::axis_scale, {0, 2})
            .by_keys(),
        stored<own, &Adjustment::lift>("order", translatable("Steps to the front"))
            .measures(Quantity::plain, range::coordinate, {-20, 20})
            .by_keys(),
    };
    properties.insert(properties.begin(), keyed.begin(), keyed.end());
    properties.push_back(stored<&Kind::tint>("tint", translatable("Tint")).new_unless(std::string()));
    return properties;
}

} // namespace mw
