#include "model/parts/pulley.h"

#include "model/geometry/belt_path.h"
#include "model/geometry/circles.h"
#include "model/parts/base/wheels.h"

namespace mw {
namespace {

Property<Pulley> pulley_pitch() {
    auto property = stored<&Pulley::radius>("pitch", translatable("Tooth pitch"))
                        .measures(Quantity::length, {1e-7, 10}, {0.3, 3})
                        .shapes()
                        .when([](const Pulley& pulley) { return pulley.teeth > 0; });
    property.stored = false;
    property.get = [](const Pulley& pulley) { return Value(pulley.teeth > 0 ? pulley.pitch() : 0); };
    property.set = [](Pulley& pulley, const Value& value) {
        if (pulley.teeth > 0)
            pulley.radius = std::get<double>(value) * pulley.teeth / (2 * pi);
    };
    return property;
}

struct PulleyKind : PinnedWheelKind<Pulley> {
    static constexpr Identity identity =
        Identity{"pulley", "pulleys", translatable("Pulley"), "pulley", rgb(0x7fb8d8), 20}.since(2);
    static constexpr None follow_up{}, rescale{};

    static Properties<Pulley> properties() {
        return with_bulk<Pulley>({
            needed<&Pulley::centre>("centre"),
            stored<&Pulley::pins>("pins").shapes(),
            stored<&Pulley::radius>("radius", translatable("Radius"))
                .measures(Quantity::length, range::positive_length, {1, 15})
                .shapes(),
            stored<&Pulley::teeth>("teeth", translatable("Teeth"))
                .measures(Quantity::plain, {0, Pulley::most_teeth}, {0, 80})
                .shapes(),
            pulley_pitch(),
            stored<&Pulley::angle>("angle").measures(Quantity::angle, {-1e15, 1e15}, range::half_turn).shapes(),
            stored<&Pulley::held>("held", translatable("Hold still")).shapes(),
            stored<&Pulley::fastened_to>("fastened-to", translatable("Fasten to…")).shapes(),
        });
    }

    static std::optional<Variety> variety(const Pulley& pulley) {
        return pulley.teeth > 0 ? std::optional(Variety{translatable("Sprocket"), rgb(0xa9b6c8)}) : std::nullopt;
    }

    static void check(const Pulley& pulley, const Surroundings& /*scene*/) {
        if (pulley.teeth > 0 && pulley.teeth < Pulley::fewest_teeth)
            throw Error(tr("it needs at least {0} teeth, or none", Pulley::fewest_teeth));
    }

    static Wheel wheel(const Pulley& pulley) {
        return {pulley.centre, pulley.radius, pulley.angle, pulley.held, symmetry_of_teeth(pulley.teeth)};
    }

    static Box bounds(const Pulley& pulley, const Surroundings& scene) {
        Box box;
        box.add(scene.position(pulley.centre),
                pulley.radius + (pulley.teeth > 0 ? pulley.pitch() : scene.part_size()) / 2);
        return box;
    }

    static Bulk even_spread(const Pulley& pulley, const Surroundings& /*scene*/) {
        Bulk bulk = pulley.bulk;
        bulk.inertia = bulk.mass * pulley.radius * pulley.radius / 2;
        return bulk;
    }

    /// A sprocket's size follows from its teeth and their pitch.
    static void adjust_fields(const Pulley& pulley, const Surroundings& /*scene*/, FieldList& list) {
        if (pulley.teeth > 0)
            list.drop({"radius"});
    }

    static Outline outline(const Pulley& pulley, const Surroundings& scene, const OutlineStyle& style, Id /*self*/) {
        const Frame placed = Frame{{}, 0, style.scale} * frame(pulley, scene);
        std::vector<Vec2> edge =
            pulley.teeth > 0 ? sprocket_outline(pulley.radius, pulley.teeth) : circle_points({}, pulley.radius, 360);
        for (Vec2& point : edge)
            point = placed.to_world(point);
        const double root = pulley.radius - (pulley.teeth > 0 ? chain_roller_radius * pulley.pitch() : 0);
        Outline result{{std::move(edge)}, positions_of(scene, joints(pulley), style.scale)};
        result.lacks_room = std::erase_if(result.holes, [&](Vec2 hole) {
                                return distance(hole, placed.origin) + style.hole_diameter / 2 >= root * style.scale;
                            }) > 0;
        return result;
    }
};

} // namespace

Definition<Pulley> Pulley::definition() {
    return define<Pulley, PulleyKind>();
}

} // namespace mw
