#include "model/parts/slider.h"

#include "model/geometry/polygons.h"
#include "model/parts/base/define.h"
#include "model/parts/base/rubbing.h"

namespace mw {
namespace {

struct SliderKind {
    static constexpr Identity identity{"slider", "sliders", translatable("Slider"), "slider", rgb(0xa78bfa), 45};
    static constexpr None variety{}, bounds{}, rescale{}, outline{}, carry_joints{};

    static Properties<Slider> properties() {
        const auto has_stops = [](const Slider& slider) { return slider.has_stops; };
        return {
            needed<&Slider::joint>("joint"),
            needed<&Slider::guide>("guide"),
            stored<&Slider::sleeve>("sleeve", translatable("Sleeve")),
            stored<&Slider::has_stops>("stops", translatable("Stops")).shapes(),
            stored<&Slider::low_stop>("low-stop", translatable("First stop"))
                .measures(Quantity::length, range::coordinate, {-10, 40})
                .shapes()
                .when(has_stops),
            stored<&Slider::high_stop>("high-stop", translatable("Second stop"))
                .measures(Quantity::length, range::coordinate, {-10, 40})
                .shapes()
                .when(has_stops),
            friction_property<Slider>(),
            stored<&Slider::length>("length").measures(Quantity::length, range::optional_length, {0, 10}),
            stored<&Slider::width>("width").measures(Quantity::length, range::optional_length, {0, 10}),
        };
    }

    static void check(const Slider& slider, const Surroundings& /*scene*/) {
        if (slider.has_stops && slider.low_stop > slider.high_stop)
            throw Error(tr("its first stop is beyond its second"));
    }

    static std::vector<JointRef> joints(const Slider& slider) { return {slider.joint}; }
    static Frame frame(const Slider& slider, const Surroundings& scene) {
        return frame_on_rail(scene, slider.joint, slider.guide);
    }

    static void add_terms(const Slider& slider, const Surroundings& scene, BlueprintBuilder& out) {
        const RailLine line = line_of(out, scene, slider.guide);
        const TermPoint block = out.term_point(slider.joint, out.owner());
        const size_t normal = out.keep_at({line.component(Component::across, block)}, 0);
        if (slider.friction > 0)
            out.add_friction({line.component(Component::along, block)},
                             {out.owner(), Friction::OfRow{normal}, slider.friction});
        if (slider.has_stops)
            out.keep_between(line.component(Component::along, block), slider.low_stop, slider.high_stop);
    }

    static Gauge gauge(const Slider& slider, const Surroundings& scene, const Layout& layout, Id /*self*/) {
        return travel_gauge(layout, scene, slider.joint, slider.guide);
    }

    static void add_quantities(const Slider& slider, const Surroundings& /*scene*/, QuantityList& list) {
        list.add_sliding();
        list.add_effort("normal", tr("Force of the guide"));
        if (slider.friction > 0)
            add_friction_quantities(list, Quantity::force);
    }

    static Plotted plotted(const Slider& slider) {
        Plotted usual = plotted_sliding();
        if (slider.friction > 0)
            usual.keys = {"travel", "v", "rubbing", "lost"};
        return usual;
    }

    static void adjust_fields(const Slider& slider, const Surroundings& /*scene*/, FieldList& list) {
        list.borrowed.emplace_back(slider.joint, "mass");
    }

    /// Stops that are switched on start out around where the slider is.
    static void follow_up(Slider& slider, const Surroundings& scene, const Slider& /*before*/, std::string_view key) {
        if (key != "stops")
            return;
        const double travel = scene.frame_of(slider.guide).to_local(scene.position(slider.joint)).x;
        slider.low_stop = std::min(slider.low_stop, travel - scene.part_size());
        slider.high_stop = std::max(slider.high_stop, travel + scene.part_size());
    }
};

} // namespace

Definition<Slider> Slider::definition() {
    return define<Slider, SliderKind>();
}

Vec2 slider_extent(const Surroundings& scene, const Slider& slider) {
    const double size = scene.part_size();
    return {(slider.length > 0 ? slider.length : (slider.sleeve ? 4 : 3.4) * size) / 2,
            (slider.width > 0 ? slider.width : (slider.sleeve ? 1.9 : 2.2) * size) / 2};
}

std::vector<Vec2> slider_contour(const Surroundings& scene, const Slider& slider) {
    const Vec2 half = slider_extent(scene, slider);
    const double round = (slider.sleeve ? 0.15 : 0.35) * std::min(half.x, half.y);
    const Vec2 corner = half - Vec2{round, round};
    return rounded_hull({corner, {-corner.x, corner.y}, -corner, {corner.x, -corner.y}}, round);
}

} // namespace mw
