// What links and bones have in common. Files hold both as links, so they have the same properties.
#pragma once

#include "model/geometry/polygons.h"
#include "model/parts/base/define.h"
#include "model/parts/base/hinge.h"

namespace mw {

template <class Bar>
struct BarKind {
    static constexpr bool is_hinged = overlap(Bar::traits, Trait::posable);
    static constexpr None check{}, bounds{}, follow_up{}, rescale{};

    /// Whether the hinge is in use and has all of these flags.
    template <bool Hinge::*... Flags>
    static bool hinge_has([[maybe_unused]] const Bar& bar) {
        return (is_hinged && ... && (bar.hinge.*Flags));
    }

    /// It tells the two kinds apart in files, so setting it does nothing.
    static Property<Bar> bone_flag() {
        return {{.key = "bone", .type = ValueType::flag},
                [](const Bar&) { return Value(is_hinged); },
                [](Bar&, const Value&) {}};
    }

    static Properties<Bar> properties() {
        return with_bulk<Bar>({
            needed<&Bar::a>("a"),
            needed<&Bar::b>("b"),
            stored<&Bar::pins>("pins").shapes(),
            stored<&Bar::length>("length", translatable("Length"))
                .measures(Quantity::length, range::positive_length, {0.5, 40})
                .shapes(),
            stored<&Bar::width>("width").measures(Quantity::length, range::optional_length, {0, 4}),
            bone_flag(),
            stored<&Bar::hinge, &Hinge::rest_angle>("rest-angle")
                .measures(Quantity::angle, range::any, range::half_turn),
            stored<&Bar::hinge, &Hinge::has_limits>("limits", translatable("Limit the angle")).when(hinge_has<>),
            stored<&Bar::hinge, &Hinge::low_limit>("low-limit", translatable("Furthest clockwise"))
                .measures(Quantity::angle, {-2 * pi, 0}, {-pi, 0})
                .when(hinge_has<&Hinge::has_limits>),
            stored<&Bar::hinge, &Hinge::high_limit>("high-limit", translatable("Furthest the other way"))
                .measures(Quantity::angle, {0, 2 * pi}, {0, pi})
                .when(hinge_has<&Hinge::has_limits>),
            stored<&Bar::hinge, &Hinge::springy>("springy", translatable("Springy")).when(hinge_has<>),
            stored<&Bar::hinge, &Hinge::stiffness>("stiffness", translatable("Stiffness"))
                .measures(Quantity::frequency, {0.05, 10}, {0.3, 5})
                .when(hinge_has<&Hinge::springy>),
        });
    }

    static std::vector<JointRef> joints(const Bar& bar) { return followed_by({bar.a, bar.b}, bar.pins); }
    static Frame frame(const Bar& bar, const Surroundings& scene) { return frame_between(scene, bar.a, bar.b); }
    static void add_pin(Bar& bar, JointRef pin) { bar.pins.push_back(pin); }
    static Bulk even_spread(const Bar& bar, const Surroundings& /*scene*/) {
        return spread_along(bar.bulk, {}, {bar.length, 0});
    }

    static void add_terms(const Bar& bar, const Surroundings& scene, BlueprintBuilder& out) {
        out.add_body(bar.a, bar.b, bar.length, ids_of(bar.pins));
        add_bulk(out, scene, bar.a, bar.b);
        out.count_turns(bar.a, bar.b);
    }

    static Gauge gauge(const Bar& bar, const Surroundings& /*scene*/, const Layout& layout, Id /*self*/) {
        return direction_gauge(layout, bar.a, bar.b);
    }

    static void add_quantities(const Bar& bar, const Surroundings& scene, QuantityList& list) {
        list.add_turning(true);
        if (bar.pins.empty())
            list.add_effort("tension", tr("Tension"));
        list.add_pin_forces(scene, joints(bar));
    }

    static Plotted plotted(const Bar& /*bar*/) { return plotted_turning(); }

    static Outline outline(const Bar& bar, const Surroundings& scene, const OutlineStyle& style, Id /*self*/) {
        const std::vector<Vec2> holes = positions_of(scene, joints(bar), style.scale);
        return {{rounded_hull(holes, std::max(bar.radius(scene) * style.scale, style.hole_diameter))}, holes};
    }
};

} // namespace mw
