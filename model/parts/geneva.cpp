#include "model/parts/geneva.h"

#include "model/geometry/circles.h"
#include "model/geometry/polygons.h"
#include "model/parts/base/wheels.h"
#include "model/solver/terms/geneva_index.h"

namespace mw {
namespace {

/// Among its meters.
enum GenevaReading : size_t { geneva_pin_force, geneva_locking_torque };

double geneva_radius(const Surroundings& scene, const Geneva& geneva) {
    return geneva_frames(scene, geneva).wheel.scale * GenevaShape{geneva.slots}.wheel_radius();
}

struct GenevaKind : PinnedWheelKind<Geneva> {
    static constexpr Identity identity =
        Identity{"geneva", "genevas", translatable("Geneva wheel"), "geneva", rgb(0x6cc5a1), 20}.since(2);
    static constexpr None variety{}, adjust_fields{}, rescale{};

    static Properties<Geneva> properties() {
        return with_bulk<Geneva>({
            needed<&Geneva::centre>("centre"),
            stored<&Geneva::pins>("pins").shapes(),
            needed<&Geneva::crank>("crank"),
            stored<&Geneva::slots>("slots", translatable("Slots")).measures(Quantity::plain, {3, 12}, {3, 12}).shapes(),
            stored<&Geneva::phase>("phase", translatable("Pin’s angle on the crank"))
                .measures(Quantity::angle, range::any, range::half_turn)
                .shapes(),
            stored<&Geneva::radius>("radius").measures(Quantity::length, range::positive_length, {1, 30}).shapes(),
            stored<&Geneva::angle>("angle").measures(Quantity::angle, {-1e15, 1e15}, range::half_turn).shapes(),
            stored<&Geneva::fastened_to>("fastened-to", translatable("Fasten to…")).shapes(),
        });
    }

    static void check(const Geneva& geneva, const Surroundings& scene) {
        const std::vector<JointRef> of_crank = scene.joints_of(geneva.crank);
        if (!of_crank.empty() && std::ranges::count(joints(geneva), of_crank[0]) > 0)
            throw Error(tr("its crank needs an axle of its own"));
    }

    static void follow_up(Geneva& geneva, const Surroundings& scene, const Geneva& /*before*/, std::string_view key) {
        if (key == "slots" || key == "phase")
            fit_to_crank(scene, geneva);
    }

    static Wheel wheel(const Geneva& geneva) {
        return {geneva.centre, geneva.radius, geneva.angle, false, geneva.slots};
    }

    static Box bounds(const Geneva& geneva, const Surroundings& scene) {
        const GenevaShape shape{geneva.slots};
        const Frame crank = geneva_frames(scene, geneva).crank;
        Box box;
        box.add(scene.position(geneva.centre), geneva_radius(scene, geneva));
        box.add(crank.origin, crank.scale * (shape.crank_radius() + 2 * shape.pin_radius()));
        return box;
    }

    /// A disc as far as its tips.
    static Bulk even_spread(const Geneva& geneva, const Surroundings& scene) {
        Bulk bulk = geneva.bulk;
        bulk.inertia = bulk.mass * std::pow(geneva_radius(scene, geneva), 2) / 2;
        return bulk;
    }

    static void add_terms(const Geneva& geneva, const Surroundings& scene, BlueprintBuilder& out) {
        const Id self = out.owner();
        PinnedWheelKind::add_terms(geneva, scene, out);
        const JointRef axle = scene.joints_of(geneva.crank)[0];
        const double apart = geneva_frames(scene, geneva).wheel.scale;
        if (apart <= out.negligible()) {
            out.refuse(
                tr("{0} and its crank turn about the same place. Move one of the two axles.", scene.name_of(self)),
                {self, geneva.crank});
            return;
        }
        const TermPoint centre = out.term_point(geneva.centre, self);
        const TermPoint crank = out.term_point(axle, geneva.crank);
        if (!scene[geneva.centre].fixed || !scene[axle].fixed)
            out.keep_apart(centre.point, crank.point, apart, BlueprintBuilder::Role::auxiliary);

        const Term own_angle = turning_of(out, scene, self).angle;
        const auto index =
            std::make_shared<GenevaMeasure>(centre, own_angle, crank, turning_of(out, scene, geneva.crank).angle,
                                            GenevaMeasure::Design{{geneva.slots}, apart, geneva.phase});
        const size_t row = out.keep_at({Term{index}}, 0);
        out.add(Pickup{self, [index, row](const Vector& q, std::span<const double> multipliers) {
                           return index->is_engaged(q) ? multipliers[row] : 0.0;
                       }});
        out.add(Pickup{self, [index, row](const Vector& q, std::span<const double> multipliers) {
                           return index->is_engaged(q) ? 0.0 : multipliers[row] * index->lever();
                       }});
    }

    static void add_quantities(const Geneva& geneva, const Surroundings& scene, QuantityList& list) {
        list.add_turning(true);
        list.add({"pin", tr("Force of the crank’s pin"), Quantity::force, Topic::forces,
                  [](const Reading& it) { return it.meter(geneva_pin_force); }});
        list.add({"locking", tr("Torque of the locking disc"), Quantity::torque, Topic::forces,
                  [](const Reading& it) { return it.meter(geneva_locking_torque); }});
        list.add_pin_forces(scene, joints(geneva));
    }

    static Plotted plotted(const Geneva& /*geneva*/) { return {plotted_turning().keys, OutputRank::likely}; }

    /// The disc and the arm have two holes in common, which set the one against the other.
    static Outline outline(const Geneva& geneva, const Surroundings& scene, const OutlineStyle& style, Id self) {
        const GenevaShape shape{geneva.slots};
        const GenevaFrames frames = geneva_frames(scene, geneva);
        const Frame wheel = Frame{{}, 0, style.scale} * frames.wheel;
        const Frame crank = Frame{{}, 0, style.scale} * frames.crank;
        const double play = wheel.scale > 0 ? style.backlash / wheel.scale : 0;

        Outline result{{placed(shape.wheel_outline(play), wheel)}, positions_of(scene, joints(geneva), style.scale)};
        drop_cramped_holes(result, style);

        const Vec2 dowel = crank.to_world({-shape.disc_radius() / 2, 0});
        const Vec2 pin = crank.to_world({shape.crank_radius(), 0});
        const double pin_radius = shape.pin_radius() * crank.scale;
        Outline disc{{placed(shape.disc_outline(play), crank)}, {crank.origin, dowel}};
        drop_cramped_holes(disc, style);
        result.lacks_room = result.lacks_room || disc.lacks_room;
        result.extras = {{tr("{0}, disc", scene.name_of(self)), disc.contours, disc.holes},
                         {tr("{0}, arm", scene.name_of(self)),
                          {rounded_hull({dowel, pin}, std::max(2 * pin_radius, style.hole_diameter)),
                           circle_points(pin, pin_radius)},
                          disc.holes}};
        return result;
    }
};

} // namespace

Definition<Geneva> Geneva::definition() {
    return define<Geneva, GenevaKind>();
}

GenevaFrames geneva_frames(const Surroundings& scene, const Geneva& geneva) {
    const Frame crank = scene.frame_of(geneva.crank);
    const Vec2 centre = scene.position(geneva.centre);
    const double apart = distance(centre, crank.origin);
    return {{centre, geneva.angle, apart}, {crank.origin, crank.angle + geneva.phase, apart}};
}

void fit_to_crank(const Surroundings& scene, Geneva& geneva) {
    const GenevaShape shape{geneva.slots};
    const GenevaFrames frames = geneva_frames(scene, geneva);
    const double slot = shape.slot_direction(frames.crank.origin - frames.wheel.origin, frames.crank.angle);
    geneva.angle += std::remainder(slot - geneva.angle, 2 * shape.half_step());
    geneva.radius = std::max(geneva_radius(scene, geneva), range::positive_length.low);
}

} // namespace mw
