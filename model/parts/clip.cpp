#include "model/parts/clip.h"

#include "model/parts/base/define.h"
#include "model/parts/bone.h"
#include "model/parts/limb_target.h"
#include "model/parts/picture.h"
#include "model/parts/skin_shape.h"

namespace mw {
namespace {

void check_track(const Track& track, const Surroundings& scene) {
    const auto& attributes = find_property(track_properties(), "channel")->choices;
    const char* attribute = attributes[static_cast<size_t>(track.channel.attribute)].key;
    if (std::ranges::count(attributes_of(scene, track.channel.target), track.channel.attribute) == 0)
        throw Error(tr("the target of a “{0}” track is not of the right kind", attribute));
    if (track.keys.empty() ||
        std::ranges::adjacent_find(track.keys, std::greater_equal(), &Key::time) != track.keys.end())
        throw Error(tr("a “{0}” track needs keys, each at a time of its own", attribute));
    const PropertyInfo value{.limits = range_of(scene, track.channel)};
    for (const Key& key : track.keys)
        check_value(value, key.value);
}

template <auto Point, auto Axis>
Property<Key> control_point(const char* key, Range limits) {
    return stored<&Key::curve, Point, Axis>(key)
        .measures(Quantity::plain, limits, {})
        .new_unless(Bezier().*Point.*Axis);
}

struct ClipKind {
    static constexpr Identity identity{"clip", "clips", translatable("Clip"), "clip", rgb(0x0e9f9f), 0};
    static constexpr None variety{}, bounds{}, add_terms{}, add_quantities{}, plotted{}, follow_up{};

    static Properties<Clip> properties() {
        return {
            stored<&Clip::duration>("duration", translatable("Duration"))
                .measures(Quantity::time, {0.05, 3600}, {0.2, 10}),
            stored<&Clip::loops>("loop", translatable("Loop")),
            stored<&Clip::rate>("rate", translatable("Frames a second"))
                .measures(Quantity::plain, {1, 240}, {0, 0})
                .new_unless(Clip().rate),
            stored<&Clip::stride>("stride", translatable("Travel in one round"))
                .measures(Quantity::length, range::coordinate, {-40, 40})
                .new_unless(0.0),
            stored<&Clip::parameter>("parameter").depends(Dependence::attached).new_unless(Id()),
            stored<&Clip::is_upright>("upright").new_unless(false),
            stored_list<&Clip::tracks, track_properties, &Track::channel>("tracks", "track"),
        };
    }

    static void check(const Clip& clip, const Surroundings& scene) {
        for (const Track& track : clip.tracks)
            check_track(track, scene);
        if (std::ranges::adjacent_find(clip.tracks, std::greater_equal(), &Track::channel) != clip.tracks.end())
            throw Error(tr("two tracks key the same value"));
    }

    static void rescale(Clip& clip, const Surroundings& /*scene*/, double factor) {
        for (Track& track : clip.tracks)
            if (track.channel.attribute == Attribute::x || track.channel.attribute == Attribute::y)
                for (Key& key : track.keys)
                    key.value *= factor;
    }

    static void adjust_fields(const Clip& /*clip*/, const Surroundings& /*scene*/, FieldList& list) {
        list.drop({"colour"});
    }
};

} // namespace

Definition<Clip> Clip::definition() {
    return define<Clip, ClipKind>();
}

Range range_of(Attribute attribute) {
    using enum Attribute;
    switch (attribute) {
    case scale:
        return range::figure_scale;
    case x:
    case y:
    case order:
        return range::coordinate;
    case across:
    case up:
        return {-1, 1};
    case scale_x:
    case scale_y:
        return range::axis_scale;
    case visible:
    case opacity:
    case red:
    case green:
    case blue:
    case blend:
    case side:
        return {0, 1};
    case bend:
    case angle:
        break;
    }
    return range::any;
}

Range range_of(const Surroundings& scene, Channel channel) {
    const bool scales = channel.attribute == Attribute::scale_x || channel.attribute == Attribute::scale_y;
    return scales && scene.get<Bone>(channel.target) != nullptr ? range::figure_scale : range_of(channel.attribute);
}

std::span<const Attribute> attributes_of(const Surroundings& scene, Id target) {
    using enum Attribute;
    static constexpr std::array of_figure{angle, scale, x, y};
    static constexpr std::array of_bone{bend, x, y, scale_x, scale_y};
    static constexpr std::array of_layer{visible, opacity, angle, x, y, scale_x, scale_y, red, green, blue, order};
    static constexpr std::array of_target{x, y, blend, side};
    static constexpr std::array of_shape{blend};
    static constexpr std::array of_parameter{across, up};
    if (!target)
        return of_figure;
    if (scene.get<Picture>(target) != nullptr || scene.get<LayerGroup>(target) != nullptr)
        return of_layer;
    if (scene.get<Bone>(target) != nullptr)
        return of_bone;
    if (scene.get<SkinShape>(target) != nullptr)
        return of_shape;
    if (scene.get<Parameter>(target) != nullptr)
        return of_parameter;
    return scene.get<LimbTarget>(target) != nullptr ? of_target : std::span<const Attribute>();
}

const Properties<Track>& track_properties() {
    static const Properties<Track> properties{
        stored<&Track::channel, &Channel::target>("target").depends(Dependence::attached),
        stored<&Track::channel, &Channel::attribute>("channel").one_of({{"bend", ""},
                                                                        {"visible", ""},
                                                                        {"opacity", ""},
                                                                        {"angle", ""},
                                                                        {"scale", ""},
                                                                        {"x", ""},
                                                                        {"y", ""},
                                                                        {"scale-x", "", 2},
                                                                        {"scale-y", "", 2},
                                                                        {"red", "", 2},
                                                                        {"green", "", 2},
                                                                        {"blue", "", 2},
                                                                        {"order", "", 2},
                                                                        {"blend", "", 2},
                                                                        {"side", "", 2},
                                                                        {"across", "", 2},
                                                                        {"up", "", 2}}),
        stored<&Track::spins>("spins").new_unless(false),
        stored_list<&Track::keys, key_properties, &Key::time>("keys", "key"),
    };
    return properties;
}

const Properties<Key>& key_properties() {
    static const Properties<Key> properties{
        stored<&Key::time>("time").measures(Quantity::time, {0, 3600}, {}),
        stored<&Key::value>("value").measures(Quantity::plain, range::any, {}),
        stored<&Key::interpolation>("interpolation")
            .one_of({{"step", translatable("Step")},
                     {"linear", translatable("Linear")},
                     {"smooth", translatable("Eased")},
                     {"in", translatable("Ease in")},
                     {"out", translatable("Ease out")},
                     {"curve", translatable("Own curve"), 2}}),
        control_point<&Bezier::first, &Vec2::x>("x1", {0, 1}),
        control_point<&Bezier::first, &Vec2::y>("y1", {-2, 3}),
        control_point<&Bezier::second, &Vec2::x>("x2", {0, 1}),
        control_point<&Bezier::second, &Vec2::y>("y2", {-2, 3}),
    };
    return properties;
}

} // namespace mw
