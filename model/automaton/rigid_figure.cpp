#include "model/automaton/rigid_figure.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/scene/layers.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"

#include <set>

namespace mw {
namespace {

/// The share of a loop in which a clip that did not loop goes back to its start.
constexpr double way_back = 0.2;

bool varies(const Track& track) {
    return std::ranges::any_of(track.keys, [&](const Key& key) { return key.value != track.keys[0].value; });
}

bool strains(const Scene& scene, Channel channel) {
    return channel.target ? scene.object(channel.target).is<Bone>() && channel.attribute != Attribute::bend
                          : channel.attribute == Attribute::scale;
}

/// Of the clip, and of the poses of the parameters that it moves.
std::vector<Id> layers_that_change(const Scene& scene, const Clip& clip) {
    std::set<Id> layers;
    for (const Track& track : clip.tracks) {
        const Object* target = scene.find(track.channel.target);
        if (target == nullptr || !varies(track))
            continue;
        if (is_layer(*target))
            layers.insert(target->id);
        for (const Object& poses : scene.objects())
            if (poses.is<Clip>() && poses.as<Clip>()->parameter == target->id && !clip.parameter)
                for (const Id layer : layers_that_change(scene, *poses.as<Clip>()))
                    layers.insert(layer);
    }
    return {layers.begin(), layers.end()};
}

} // namespace

RigidFigure rigid_figure(const Setup& setup) {
    if (!first_of<Bone>(setup.scene))
        throw Error(tr("There is no figure with bones to make a machine for."));
    RigidFigure rigid{setup.scene, setup.mechanism, setup.clip};
    Scene& scene = rigid.scene;
    const auto tell = [&](const char* sentence, const std::vector<Id>& ids) {
        if (!ids.empty())
            rigid.omissions.push_back(tr(sentence, names_of(scene, ids)));
    };
    Clip& clip = scene[rigid.clip];
    if (!std::exchange(clip.loops, true)) {
        rigid.omissions.push_back(tr("The clip does not loop. It plays faster, and then goes back to its start."));
        for (Track& track : clip.tracks)
            for (Key& key : track.keys)
                key.time *= 1 - way_back;
    }
    if (std::exchange(clip.stride, 0) != 0)
        rigid.omissions.push_back(tr("The figure walks on the spot."));
    if (std::exchange(scene.settings.motion.sway_amplitude, 0) != 0)
        rigid.omissions.push_back(tr("The figure does not sway."));
    if (std::erase_if(clip.tracks, [&](const Track& track) { return strains(scene, track.channel) && varies(track); }) >
        0)
        rigid.omissions.push_back(tr("Nothing is scaled, stretched or shifted off its joint."));
    std::vector<Id> springy;
    std::vector<Id> soft;
    for (Object& object : scene.objects()) {
        if (auto* bone = object.as<Bone>(); bone != nullptr && std::exchange(bone->hinge.springy, false))
            springy.push_back(object.id);
        if (auto* target = object.as<LimbTarget>())
            target->stretches = false;
        if (const auto* skin = object.as<Skin>())
            soft.push_back(skin->target);
    }
    tell(translatable("These bones are not springy: {0}."), springy);
    tell(translatable("These pictures do not bend, and are cut at their joints: {0}."), soft);
    tell(translatable("These pictures stay as they are at the start: {0}."), layers_that_change(scene, clip));
    return rigid;
}

} // namespace mw
