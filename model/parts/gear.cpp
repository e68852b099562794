#include "model/parts/gear.h"

#include "model/geometry/circles.h"
#include "model/geometry/polygons.h"
#include "model/geometry/teeth.h"
#include "model/parts/base/wheels.h"

namespace mw {
namespace {

Property<Gear> gear_module() {
    auto property = stored<&Gear::radius>("module", translatable("Module"))
                        .measures(Quantity::length, {1e-7, 10}, {0.05, 1})
                        .shapes();
    property.stored = false;
    property.get = [](const Gear& gear) { return Value(gear.module()); };
    property.set = [](Gear& gear, const Value& value) { gear.radius = std::get<double>(value) * gear.teeth / 2; };
    return property;
}

/// For a hole inside a gear's roots or a ring's rim.
bool has_room(const Gear& gear, double from_centre, const OutlineStyle& style) {
    const double radius = gear.radius * style.scale;
    const double module = gear.module() * style.scale;
    const double hole_radius = style.hole_diameter / 2;
    return gear.internal ? from_centre - hole_radius > radius + dedendum * module &&
                               from_centre + hole_radius < radius + rim * module
                         : from_centre + hole_radius < radius - dedendum * module;
}

struct GearKind : PinnedWheelKind<Gear> {
    static constexpr Identity identity{"gear", "gears", translatable("Gear"), "gear", rgb(0xf5b547), 20};
    static constexpr None check{}, adjust_fields{}, follow_up{}, rescale{};

    static Properties<Gear> properties() {
        return with_bulk<Gear>({
            needed<&Gear::centre>("centre"),
            stored<&Gear::pins>("pins").shapes(),
            stored<&Gear::radius>("radius").measures(Quantity::length, range::positive_length, {1, 30}).shapes(),
            stored<&Gear::teeth>("teeth", translatable("Teeth"))
                .measures(Quantity::plain, {3, 2000}, {6, 120})
                .shapes(),
            gear_module(),
            stored<&Gear::angle>("angle").measures(Quantity::angle, {-1e15, 1e15}, range::half_turn).shapes(),
            stored<&Gear::internal>("internal").shapes(),
            stored<&Gear::held>("held", translatable("Hold still")).shapes(),
            stored<&Gear::fastened_to>("fastened-to", translatable("Fasten to…")).shapes(),
        });
    }

    static std::optional<Variety> variety(const Gear& gear) {
        return gear.internal ? std::optional(Variety{translatable("Ring gear"), rgb(0xa9b6c8)}) : std::nullopt;
    }

    static Wheel wheel(const Gear& gear) {
        return {gear.centre, gear.radius, gear.angle, gear.held, symmetry_of(gear)};
    }

    static Box bounds(const Gear& gear, const Surroundings& scene) {
        Box box;
        box.add(scene.position(gear.centre), gear.radius + gear.module() * (gear.internal ? 4 : 1));
        return box;
    }

    /// A disc of its pitch radius, or for a ring a hoop.
    static Bulk even_spread(const Gear& gear, const Surroundings& /*scene*/) {
        Bulk bulk = gear.bulk;
        bulk.inertia = bulk.mass * gear.radius * gear.radius * (gear.internal ? 1 : 0.5);
        return bulk;
    }

    static Outline outline(const Gear& gear, const Surroundings& scene, const OutlineStyle& style, Id self) {
        const Frame teeth = Frame{{}, 0, style.scale} * style.teeth_of(self);
        Outline result{{placed(gear_outline({gear.teeth, gear.internal, thinning_for(style, teeth.scale), 24}), teeth)},
                       positions_of(scene, joints(gear), style.scale)};
        if (gear.internal)
            result.contours.push_back(circle_points(teeth.origin, (gear.teeth / 2.0 + rim) * teeth.scale, 360));
        std::erase_if(result.holes, [&](Vec2 hole) { return !has_room(gear, distance(hole, teeth.origin), style); });
        result.lacks_room = result.holes.size() < gear.pins.size() + (gear.internal ? 0 : 1);
        return result;
    }
};

} // namespace

Definition<Gear> Gear::definition() {
    return define<Gear, GearKind>();
}

int symmetry_of(const Gear& gear) {
    return symmetry_of_teeth(gear.teeth);
}

double teeth_passed(const Gear& gear, const Frame& teeth, double direction) {
    return (direction - teeth.angle) * gear.teeth / (2 * pi);
}

double thinning_for(const OutlineStyle& style, double module) {
    return std::min(style.backlash / 2 / module, 0.5);
}

} // namespace mw
