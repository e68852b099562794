#include "model/edit/parameter_edits.h"

#include "model/core/text.h"
#include "model/edit/clips.h"
#include "model/scene/names.h"

namespace mw {

Ref<Parameter> add_parameter(Scene& scene, Parameter::Form form, const std::string& name) {
    const Ref<Parameter> parameter = scene.add(Parameter{form}, name.empty() ? name : Names(scene).claim(name));
    poses_of(scene, parameter, false);
    if (form == Parameter::Form::pad)
        poses_of(scene, parameter, true);
    return parameter;
}

Ref<Clip> poses_of(Scene& scene, Ref<Parameter> parameter, bool upright) {
    for (const Object& object : scene.objects())
        if (const auto* clip = object.as<Clip>();
            clip != nullptr && clip->parameter == parameter && clip->is_upright == upright)
            return object.id;
    Clip clip{.duration = scene[parameter].time_of(1),
              .loops = false,
              .rate = 20,
              .parameter = parameter,
              .is_upright = upright};
    set_keys(clip, scene[parameter].time_of(0), {{{{}, Attribute::angle}, scene.settings.motion.angle}}, {});
    return scene.add(clip, Names(scene).claim(tr("Poses")));
}

std::string clip_title(const Scene& scene, Ref<Clip> clip) {
    const Ref<Parameter> parameter = scene[clip].parameter;
    if (!parameter)
        return scene.object(clip).name;
    return scene.object(parameter).name + (scene[parameter].form != Parameter::Form::pad ? ""
                                           : scene[clip].is_upright                      ? " ↕"
                                                                                         : " ↔");
}

} // namespace mw
