#include "model/parts/plate.h"

#include "model/geometry/polygons.h"
#include "model/parts/base/define.h"

namespace mw {
namespace {

struct PlateKind {
    static constexpr Identity identity{"plate", "plates", translatable("Plate"), "plate", rgb(0x6cc5a1), 30};
    static constexpr None variety{}, bounds{}, adjust_fields{}, follow_up{}, rescale{}, carry_joints{};

    static Properties<Plate> properties() {
        return with_bulk<Plate>({stored<&Plate::joints>("joints").at_least(3).shapes()});
    }

    static void check(const Plate& plate, const Surroundings& /*scene*/) {
        if (plate.joints.size() < 3)
            throw Error(tr("a plate needs three joints"));
    }

    static std::vector<JointRef> joints(const Plate& plate) { return plate.joints; }
    static Frame frame(const Plate& plate, const Surroundings& scene) {
        return frame_between(scene, plate.joints[0], plate.joints[1]);
    }
    static void add_pin(Plate& plate, JointRef pin) { plate.joints.push_back(pin); }
    static Outline outline(const Plate& plate, const Surroundings& scene, const OutlineStyle& style, Id /*self*/) {
        return plate_outline(plate, scene, style);
    }

    static Bulk even_spread(const Plate& plate, const Surroundings& scene) {
        const Frame own = frame(plate, scene);
        std::vector<Vec2> corners = positions_of(scene, plate.joints);
        for (Vec2& corner : corners)
            corner = own.to_local(corner);
        return spread_over(plate.bulk, corners);
    }

    static void add_terms(const Plate& plate, const Surroundings& scene, BlueprintBuilder& out) {
        add_bulk(out, scene, plate.joints[0], out.add_body(ids_of(plate.joints)));
        out.count_turns(plate.joints[0], plate.joints[1]);
    }

    static Gauge gauge(const Plate& plate, const Surroundings& /*scene*/, const Layout& layout, Id /*self*/) {
        return direction_gauge(layout, plate.joints[0], plate.joints[1]);
    }

    static void add_quantities(const Plate& plate, const Surroundings& scene, QuantityList& list) {
        list.add_turning(true);
        list.add_pin_forces(scene, plate.joints);
    }

    static Plotted plotted(const Plate& /*plate*/) { return plotted_turning(); }
};

} // namespace

Definition<Plate> Plate::definition() {
    return define<Plate, PlateKind>();
}

Outline plate_outline(const Plate& plate, const Surroundings& scene, const OutlineStyle& style) {
    const std::vector<Vec2> holes = positions_of(scene, plate.joints, style.scale);
    return {{rounded_hull(holes, std::max(0.7 * scene.part_size() * style.scale, style.hole_diameter))}, holes};
}

} // namespace mw
