#include "model/parts/belt.h"

#include "model/parts/base/define.h"
#include "model/parts/belts/route.h"
#include "model/parts/belts/rows.h"

namespace mw {
namespace {

const Properties<Wrap>& wrap_properties() {
    static const Properties<Wrap> properties{needed<&Wrap::part>("part"), stored<&Wrap::clockwise>("clockwise")};
    return properties;
}

Property<Belt> belt_crossing() {
    auto property = stored<&Belt::endless>("crossed", translatable("Crossed")).shapes().when([](const Belt& belt) {
        return belt.endless && belt.wraps.size() == 2;
    });
    property.stored = false;
    property.get = [](const Belt& belt) {
        return Value(belt.wraps.size() == 2 && belt.wraps[0].clockwise != belt.wraps[1].clockwise);
    };
    property.set = [](Belt& belt, const Value& value) {
        if (belt.wraps.size() == 2)
            belt.wraps[1].clockwise = belt.wraps[0].clockwise != std::get<bool>(value);
    };
    return property;
}

struct BeltKind {
    static constexpr Identity identity =
        Identity{"belt", "belts", translatable("Belt"), "belt", rgb(0x475569), 27}.since(2);
    static constexpr None bounds{}, follow_up{};

    static Properties<Belt> properties() {
        return {
            stored_list<&Belt::wraps, wrap_properties>("wraps", "wrap").at_least(2).shapes(),
            stored<&Belt::form>("form", translatable("Type"))
                .one_of({{"belt", translatable("Belt")},
                         {"chain", translatable("Roller chain")},
                         {"rope", translatable("Rope")}})
                .shapes(),
            stored<&Belt::endless>("endless").shapes(),
            belt_crossing(),
            stored<&Belt::tension>("tension", translatable("Tension at rest"))
                .measures(Quantity::force, range::not_negative, {0.1, 1000})
                .by_factors()
                .when([](const Belt& belt) { return belt.endless; }),
            stored<&Belt::slack>("slack", translatable("Slack"))
                .measures(Quantity::length, range::optional_length, {0, 10})
                .shapes()
                .when([](const Belt& belt) { return !belt.endless; }),
        };
    }

    static std::optional<Variety> variety(const Belt& belt) {
        if (belt.form == Belt::Form::chain)
            return Variety{translatable("Roller chain"), rgb(0x7b8798)};
        return belt.form == Belt::Form::rope ? std::optional(Variety{translatable("Rope"), rgb(0xc49a5c)})
                                             : std::nullopt;
    }

    static void check(const Belt& belt, const Surroundings& scene) {
        if (belt.wraps.size() > Belt::most_wraps)
            throw Error(tr("it can pass at most {0} pulleys and joints", Belt::most_wraps));
        for (const Wrap& wrap : belt.wraps) {
            if (!wrap.part || scene.get<Pulley>(wrap.part) != nullptr)
                continue;
            if (belt.endless || scene.get<Joint>(wrap.part) == nullptr)
                throw Error(belt.endless ? tr("“{0}” is not a pulley", scene.name_of(wrap.part))
                                         : tr("“{0}” is neither a pulley nor a joint", scene.name_of(wrap.part)));
        }
    }

    static void add_terms(const Belt& belt, const Surroundings& scene, BlueprintBuilder& out) {
        add_belt_rows(belt, scene, out);
    }

    static void add_quantities(const Belt& belt, const Surroundings& scene, QuantityList& list) {
        const auto add = [&](std::string key, std::string label, Quantity quantity, size_t meter) {
            list.add({std::move(key), std::move(label), quantity, Topic::forces,
                      [meter](const Reading& it) { return it.meter(meter); }});
        };
        const auto name = [&](size_t wrap) {
            return shortened(scene.name_of(belt.wraps[wrap % belt.wraps.size()].part));
        };
        const size_t spans = belt.wraps.size() - (belt.endless || belt.wraps.empty() ? 0 : 1);
        for (size_t span = 0; span < spans; ++span)
            add("tension" + std::to_string(span + 1), tr("Tension from {0} to {1}", name(span), name(span + 1)),
                Quantity::force, belt_meter::first_tension + span);
        if (belt.endless && belt.form != Belt::Form::chain)
            add("grip", tr("Friction needed not to slip"), Quantity::plain, belt_meter::grip);
        const size_t length_meter = belt_meter::first_tension + spans;
        add("length", tr("Length"), Quantity::length, length_meter);
        for (size_t wrap = belt.endless ? 0 : 1; wrap < spans; ++wrap)
            if (scene.get<Pulley>(belt.wraps[wrap].part) != nullptr)
                add("wrap" + std::to_string(wrap + 1), tr("Wrap angle on {0}", name(wrap)), Quantity::angle,
                    length_meter + 1 + wrap);
    }

    static Plotted plotted(const Belt& /*belt*/) { return {{"tension1", "tension2", "tension3", "tension4"}}; }

    static void adjust_fields(const Belt& /*belt*/, const Surroundings& /*scene*/, FieldList& list) {
        for (FieldInfo& field : list.items)
            field.moves = field.info.key == std::string_view("slack");
    }

    static void rescale(Belt& belt, const Surroundings& /*scene*/, double factor) { belt.tension *= factor; }
};

} // namespace

Definition<Belt> Belt::definition() {
    return define<Belt, BeltKind>();
}

} // namespace mw
