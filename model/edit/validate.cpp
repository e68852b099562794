#include "model/edit/validate.h"

#include "model/core/error.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/script/block_types.h"

#include <unordered_set>

namespace mw {
namespace {

void check_references(const Scene& scene, const Object& object) {
    for_each_reference(object, [&](const PropertyInfo& property, Id id) {
        const Object* target = scene.find(id);
        if (target == nullptr)
            throw Error(tr("“{0}” refers to id {1}, which does not exist", property.key, id.value));
        if ((id == object.id && !property.in_list) || !property.kinds[target->part.index()])
            throw Error(tr("“{0}” cannot refer to {1}", property.key, described(*target)));
    });
}

void check_shape(const Object& object) {
    auto joints = joints_of(object);
    std::ranges::sort(joints, std::less<Id>());
    if (std::ranges::adjacent_find(joints, std::equal_to<Id>()) != joints.end())
        throw Error(tr("it uses the same joint twice"));
    if (object.is<Plate>() && joints.size() < 3)
        throw Error(tr("a plate needs three joints"));
    if (const auto* mesh = object.as<GearMesh>(); mesh != nullptr && mesh->a == mesh->b)
        throw Error(tr("a gear cannot mesh with itself"));
    if (const auto* slider = object.as<Slider>();
        slider != nullptr && slider->has_stops && slider->low_stop > slider->high_stop)
        throw Error(tr("its first stop is beyond its second"));
    if (const auto* driver = object.as<Driver>();
        driver != nullptr && driver->target.value == driver->relative_to.value)
        throw Error(tr("a part cannot turn relative to itself"));
}

bool suits(const Scene& scene, Channel channel) {
    if (channel.attribute == Attribute::bend)
        return scene.get<Link>(channel.target) != nullptr && scene.get<Link>(channel.target)->bone;
    if (channel.attribute == Attribute::visible || channel.attribute == Attribute::opacity)
        return scene.get<Picture>(channel.target) != nullptr;
    return !channel.target;
}

Range range_of(Attribute attribute) {
    return attribute == Attribute::scale ? find_property(settings_properties(), "figure-scale")->limits
           : attribute == Attribute::x || attribute == Attribute::y
               ? find_property(settings_properties(), "figure-x")->limits
           : attribute == Attribute::visible || attribute == Attribute::opacity ? Range{0, 1}
                                                                                : Range{};
}

void check_clip(const Scene& scene, const Clip& clip) {
    for (const Track& track : clip.tracks) {
        const char* attribute = track_properties()[1].choices[static_cast<size_t>(track.channel.attribute)].key;
        if (!suits(scene, track.channel))
            throw Error(tr("the target of a “{0}” track is not of the right kind", attribute));
        if (track.keys.empty() ||
            std::ranges::adjacent_find(track.keys, std::greater_equal(), &Key::time) != track.keys.end())
            throw Error(tr("a “{0}” track needs keys, each at a time of its own", attribute));
        for (const Key& key : track.keys)
            check_value({.limits = range_of(track.channel.attribute)}, key.value);
    }
    if (std::ranges::adjacent_find(clip.tracks, std::greater_equal(), &Track::channel) != clip.tracks.end())
        throw Error(tr("two tracks key the same value"));
}

void check_script(const Scene& scene) {
    size_t count = 0;
    for (const Stack& stack : scene.script) {
        check_values(stack_properties(), stack);
        for_each_block(stack.blocks, [&](const Block& block, size_t depth) {
            if (depth > limits::script_nesting)
                throw Error(tr("blocks may be nested at most {0} deep", limits::script_nesting));
            if (++count > limits::objects)
                throw Error(tr("a scene may have at most {0} objects", limits::objects));
            check_values(type_of(block).inputs, block);
            if (block.target && scene.find(block.target) == nullptr)
                throw Error(tr("“{0}” refers to id {1}, which does not exist", "target", block.target.value));
        });
    }
}

} // namespace

std::string described(const Object& object) {
    return tr("{0} “{1}”", lowered(tr(kind_of(object.part).label)), shortened(object.name));
}

std::optional<Flaw> find_flaw(const Scene& scene) {
    if (scene.objects().size() > limits::objects)
        return Flaw{{}, tr("a scene may have at most {0} objects", limits::objects)};
    try {
        check_values(settings_properties(), scene.settings);
        check_script(scene);
    } catch (const Error& error) {
        return Flaw{{}, error.what()};
    }
    std::unordered_set<std::string_view> names;
    for (const Object& object : scene.objects()) {
        try {
            if (trimmed(object.name).empty())
                throw Error(tr("it needs a name"));
            if (!names.insert(object.name).second)
                throw Error(tr("another object has the same name"));
            check_values(common_properties(), object);
            check_values(kind_of(object.part).properties, object);
            check_references(scene, object);
            check_shape(object);
            for (const auto& property : kind_of(object.part).properties)
                if (property.fewest > 0 && is_too_short(property, property.get(object)))
                    throw Error(tr("“{0}” needs at least {1} items", property.key, property.fewest));
            if (const auto* clip = object.as<Clip>())
                check_clip(scene, *clip);
            if (const auto* follower = object.as<Follower>(); follower != nullptr &&
                                                              scene.get<Joint>(follower->target) == nullptr &&
                                                              !suits(scene, {follower->target}))
                throw Error(tr("“{0}” cannot refer to {1}", "target", described(scene.object(follower->target))));
        } catch (const Error& error) {
            return Flaw{object.id, tr("{0}: {1}", described(object), error.what())};
        }
    }
    return std::nullopt;
}

void validate(const Scene& scene) {
    if (const auto flaw = find_flaw(scene))
        throw Error(flaw->message);
}

} // namespace mw
