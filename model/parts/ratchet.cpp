#include "model/parts/ratchet.h"

#include "model/geometry/polygons.h"
#include "model/geometry/saw_teeth.h"
#include "model/parts/base/rubbing.h"
#include "model/parts/base/wheels.h"

namespace mw {
namespace {

struct RatchetKind : PinnedWheelKind<Ratchet> {
    static constexpr Identity identity =
        Identity{"ratchet", "ratchets", translatable("Ratchet"), "ratchet", rgb(0xf5b547), 20}.since(2);
    static constexpr None variety{}, check{}, adjust_fields{}, follow_up{};

    static Properties<Ratchet> properties() {
        return with_bulk<Ratchet>({
            needed<&Ratchet::centre>("centre"),
            stored<&Ratchet::pins>("pins").shapes(),
            stored<&Ratchet::radius>("radius", translatable("Radius"))
                .measures(Quantity::length, range::positive_length, {1, 30})
                .shapes(),
            stored<&Ratchet::teeth>("teeth", translatable("Teeth"))
                .measures(Quantity::plain, {6, 500}, {6, 60})
                .shapes(),
            stored<&Ratchet::angle>("angle").measures(Quantity::angle, {-1e15, 1e15}, range::half_turn).shapes(),
            stored<&Ratchet::clockwise>("clockwise", translatable("Turns clockwise")).shapes(),
            stored<&Ratchet::drag>("drag", translatable("Drag")).measures(Quantity::torque, {0, 1e12}, {0, 0.02}),
            stored<&Ratchet::drag_against>("drag-against", translatable("Drag against"))
                .none_means(translatable("The ground"))
                .when([](const Ratchet& ratchet) { return ratchet.drag > 0; }),
            stored<&Ratchet::fastened_to>("fastened-to", translatable("Fasten to…")).shapes(),
        });
    }

    static void rescale(Ratchet& ratchet, const Surroundings& /*scene*/, double factor) {
        ratchet.drag *= factor * factor;
    }

    static Wheel wheel(const Ratchet& ratchet) {
        return {ratchet.centre, ratchet.radius, ratchet.angle, false, symmetry_of_teeth(ratchet.teeth)};
    }

    static Box bounds(const Ratchet& ratchet, const Surroundings& scene) {
        Box box;
        box.add(scene.position(ratchet.centre), ratchet.radius);
        return box;
    }

    static Bulk even_spread(const Ratchet& ratchet, const Surroundings& /*scene*/) {
        Bulk bulk = ratchet.bulk;
        bulk.inertia = bulk.mass * ratchet.radius * ratchet.radius / 2;
        return bulk;
    }

    static void add_terms(const Ratchet& ratchet, const Surroundings& scene, BlueprintBuilder& out) {
        PinnedWheelKind::add_terms(ratchet, scene, out);
        if (ratchet.drag == 0)
            return;
        std::vector<Term> slip{turning_of(out, scene, out.owner()).angle.times(ratchet.radius)};
        if (ratchet.drag_against)
            slip.push_back(turning_of(out, scene, ratchet.drag_against).angle.times(-ratchet.radius));
        out.add_friction(std::move(slip),
                         {.part = out.owner(), .drag = ratchet.drag / ratchet.radius, .lever = ratchet.radius});
    }

    static void add_quantities(const Ratchet& ratchet, const Surroundings& scene, QuantityList& list) {
        list.add_turning(true);
        if (ratchet.drag > 0)
            add_friction_quantities(list, Quantity::torque);
        list.add_pin_forces(scene, joints(ratchet));
    }

    static Plotted plotted(const Ratchet& /*ratchet*/) { return {plotted_turning().keys, OutputRank::likely}; }

    static Outline outline(const Ratchet& ratchet, const Surroundings& scene, const OutlineStyle& style, Id /*self*/) {
        Outline result{{placed(saw_teeth_of(ratchet).outline(), Frame{{}, 0, style.scale} * frame(ratchet, scene))},
                       positions_of(scene, joints(ratchet), style.scale)};
        drop_cramped_holes(result, style);
        return result;
    }
};

} // namespace

Definition<Ratchet> Ratchet::definition() {
    return define<Ratchet, RatchetKind>();
}

SawTeeth saw_teeth_of(const Ratchet& ratchet) {
    return {ratchet.radius, ratchet.teeth, ratchet.clockwise ? -1.0 : 1.0};
}

} // namespace mw
