#include "model/parts/rack.h"

#include "model/geometry/polygons.h"
#include "model/geometry/teeth.h"
#include "model/parts/base/define.h"

namespace mw {
namespace {

struct RackKind {
    static constexpr Identity identity{"rack", "racks", translatable("Rack"), "rack", rgb(0xf08f6a), 20};
    static constexpr None variety{}, check{}, follow_up{}, rescale{}, carry_joints{};

    static Properties<Rack> properties() {
        return {
            needed<&Rack::joint>("joint"),
            needed<&Rack::guide>("guide"),
            needed<&Rack::gear>("gear"),
            stored<&Rack::teeth>("teeth", translatable("Teeth")).measures(Quantity::plain, {2, 2000}, {4, 80}).shapes(),
            stored<&Rack::has_ends>("ends", translatable("Stop at the ends")).shapes(),
        };
    }

    static std::vector<JointRef> joints(const Rack& rack) { return {rack.joint}; }
    static Frame frame(const Rack& rack, const Surroundings& scene) {
        return frame_on_rail(scene, rack.joint, rack.guide);
    }

    static Box bounds(const Rack& rack, const Surroundings& scene) {
        Box box;
        for (const double end : {-0.5, 0.5})
            box.add(frame(rack, scene).to_world({end * rack_length(scene, rack), 0}), 4 * scene[rack.gear].module());
        return box;
    }

    /// x = side * r * (θ - ψ) + const, where x is the rack's travel past the gear and ψ the guide's direction.
    static void add_terms(const Rack& rack, const Surroundings& scene, BlueprintBuilder& out) {
        const Gear& gear = scene[rack.gear];
        const RailLine line = line_of(out, scene, rack.guide);
        const TermPoint bar = out.term_point(rack.joint, out.owner());
        const TermPoint axle = out.term_point(gear.centre, rack.gear);
        out.keep_at({line.component(Component::across, bar)}, 0);

        const Term height = line.component(Component::across, axle);
        const double signed_radius = std::copysign(gear.radius, out.start_value(height));
        const std::vector<JointRef> ends = scene.joints_of(rack.guide);
        if (!scene[ends[0]].fixed || !scene[ends[1]].fixed || !scene[gear.centre].fixed)
            out.keep_at({height}, signed_radius, BlueprintBuilder::Role::auxiliary);

        const Term travel = line.component(Component::along, axle, bar);
        const size_t row = out.hold({travel, turning_of(out, scene, rack.gear).angle.times(-signed_radius),
                                     turning_of(out, scene, rack.guide).angle.times(signed_radius)});
        out.add(Contact{out.owner(), row, height.times(signed_radius / gear.radius * std::tan(pressure_angle))});
        if (rack.has_ends)
            out.keep_between(travel, -rack_length(scene, rack) / 2, rack_length(scene, rack) / 2);
    }

    static Gauge gauge(const Rack& rack, const Surroundings& scene, const Layout& layout, Id /*self*/) {
        return travel_gauge(layout, scene, rack.joint, rack.guide);
    }

    static void add_quantities(const Rack& /*rack*/, const Surroundings& /*scene*/, QuantityList& list) {
        list.add_sliding();
        list.add_effort("tooth", tr("Tooth force"));
    }

    static Plotted plotted(const Rack& /*rack*/) { return plotted_sliding(); }

    static void adjust_fields(const Rack& rack, const Surroundings& /*scene*/, FieldList& list) {
        list.borrowed.emplace_back(rack.joint, "mass");
    }

    /// It has no hole, since its joint is on the pitch line, among the teeth.
    static Outline outline(const Rack& rack, const Surroundings& scene, const OutlineStyle& style, Id /*self*/) {
        const Frame teeth = Frame{{}, 0, style.scale} * rack_teeth(scene, rack, style.teeth_of(rack.gear));
        return {{placed(rack_outline(rack.teeth, thinning_for(style, teeth.scale)), teeth)}};
    }
};

} // namespace

Definition<Rack> Rack::definition() {
    return define<Rack, RackKind>();
}

double rack_length(const Surroundings& scene, const Rack& rack) {
    return rack.teeth * pi * scene[rack.gear].module();
}

std::vector<Vec2> rack_outline(int teeth, double thinning) {
    const double half = teeth * pi / 2;
    const double middle = (pi / 2 - thinning) / 2;
    const double foot = middle + dedendum * std::tan(pressure_angle);
    const double top = middle - addendum * std::tan(pressure_angle);
    std::vector<Vec2> outline{{-half, -dedendum}, {-half, -rim}, {half, -rim}, {half, -dedendum}};
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const double x = half - (tooth + 0.5) * pi;
        outline.insert(outline.end(),
                       {{x + foot, -dedendum}, {x + top, addendum}, {x - top, addendum}, {x - foot, -dedendum}});
    }
    return outline;
}

Frame rack_teeth(const Surroundings& scene, const Rack& rack, const Frame& gear_teeth) {
    const Gear& gear = scene[rack.gear];
    Frame frame = frame_on_rail(scene, rack.joint, rack.guide);
    frame.scale = gear.module();
    if (frame.to_local(gear_teeth.origin).y < 0)
        frame.angle += pi;
    // The gear's nearest tooth is this far along the rack, and a gap must be there. Gaps are at its ends and every
    // pitch.
    const double tooth =
        frame.to_local(gear_teeth.origin).x / pi - teeth_passed(gear, gear_teeth, frame.angle - pi / 2);
    const double off = tooth - rack.teeth / 2.0;
    frame.origin = frame.to_world({(off - std::floor(off + 0.5 + 1e-6)) * pi, 0});
    return frame;
}

} // namespace mw
