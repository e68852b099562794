#include "model/parts/clip.h"

#include "model/parts/base/define.h"
#include "model/parts/bone.h"
#include "model/parts/picture.h"

namespace mw {
namespace {

bool suits(const Surroundings& scene, Channel channel) {
    if (channel.attribute == Attribute::bend)
        return scene.get<Bone>(channel.target) != nullptr;
    if (channel.attribute == Attribute::visible || channel.attribute == Attribute::opacity)
        return scene.get<Picture>(channel.target) != nullptr;
    return !channel.target;
}

void check_track(const Track& track, const Surroundings& scene) {
    const auto& attributes = find_property(track_properties(), "channel")->choices;
    const char* attribute = attributes[static_cast<size_t>(track.channel.attribute)].key;
    if (!suits(scene, track.channel))
        throw Error(tr("the target of a “{0}” track is not of the right kind", attribute));
    if (track.keys.empty() ||
        std::ranges::adjacent_find(track.keys, std::greater_equal(), &Key::time) != track.keys.end())
        throw Error(tr("a “{0}” track needs keys, each at a time of its own", attribute));
    const PropertyInfo value{.limits = range_of(track.channel.attribute)};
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
    static constexpr None variety{}, bounds{}, add_terms{}, add_quantities{}, plotted{}, follow_up{}, rescale{};

    static Properties<Clip> properties() {
        return {
            stored<&Clip::duration>("duration", translatable("Duration"))
                .measures(Quantity::time, {0.05, 3600}, {0.2, 10}),
            stored<&Clip::loops>("loop", translatable("Loop")),
            stored_list<&Clip::tracks, track_properties, &Track::channel>("tracks", "track"),
        };
    }

    static void check(const Clip& clip, const Surroundings& scene) {
        for (const Track& track : clip.tracks)
            check_track(track, scene);
        if (std::ranges::adjacent_find(clip.tracks, std::greater_equal(), &Track::channel) != clip.tracks.end())
            throw Error(tr("two tracks key the same value"));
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
        return range::coordinate;
    case visible:
    case opacity:
        return {0, 1};
    case bend:
    case angle:
        break;
    }
    return range::any;
}

const Properties<Track>& track_properties() {
    static const Properties<Track> properties{
        stored<&Track::channel, &Channel::target>("target").depends(Dependence::attached),
        stored<&Track::channel, &Channel::attribute>("channel").one_of(
            {{"bend", ""}, {"visible", ""}, {"opacity", ""}, {"angle", ""}, {"scale", ""}, {"x", ""}, {"y", ""}}),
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
