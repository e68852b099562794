#include "model/parts/layer_group.h"

#include "model/core/limits.h"
#include "model/parts/base/define.h"
#include "model/parts/bone.h"

namespace mw {
namespace {

struct LayerGroupKind {
    static constexpr Identity identity =
        Identity{"group", "groups", translatable("Group"), "folder", rgb(0xe0a030), 60}.since(2);
    static constexpr None variety{}, bounds{}, add_terms{}, add_quantities{}, plotted{}, follow_up{}, rescale{},
        summary{};

    static Properties<LayerGroup> properties() {
        return with_adjustment<LayerGroup>({
            stored<&LayerGroup::group>("group"),
            stored<&LayerGroup::target>("target", translatable("Bound to")),
            stored<&LayerGroup::offset, &Vec2::x>("x").measures(Quantity::length, range::coordinate, {}),
            stored<&LayerGroup::offset, &Vec2::y>("y").measures(Quantity::length, range::coordinate, {}),
            stored<&LayerGroup::angle>("angle").measures(Quantity::angle, range::any, {}),
            stored<&LayerGroup::alternatives>("alternatives", translatable("Show one at a time")),
            stored<&LayerGroup::opacity>("opacity", translatable("Opacity")).measures(Quantity::share, {0, 1}, {0, 1}),
            stored<&LayerGroup::source_file>("source-file"),
            stored<&LayerGroup::source>("source"),
        });
    }

    static void check(const LayerGroup& group, const Surroundings& scene) {
        size_t depth = 0;
        for (const LayerGroup* outer = &group; outer != nullptr; outer = scene.get<LayerGroup>(outer->group))
            if (++depth > limits::nesting)
                throw Error(tr("it is within itself, or within more than {0} groups", limits::nesting));
    }

    static void adjust_fields(const LayerGroup& /*group*/, const Surroundings& /*scene*/, FieldList& list) {
        list.drop({"colour"});
    }
};

Affine own_space(const Surroundings& scene, const LayerGroup& group) {
    return strained_frame(scene, group.target) * Affine::of({group.offset, group.angle});
}

} // namespace

Definition<LayerGroup> LayerGroup::definition() {
    return define<LayerGroup, LayerGroupKind>();
}

Affine strained_frame(const Surroundings& scene, Id part) {
    const auto* bone = scene.get<Bone>(part);
    return Affine::of(scene.frame_of(part)) * Affine::scaling(bone != nullptr ? bone->taken.scale : Vec2{1, 1});
}

Affine adjustment_space(const Surroundings& scene, const LayerGroup& group) {
    return group_map(scene, group.group) * own_space(scene, group);
}

Affine group_map(const Surroundings& scene, Ref<LayerGroup> group) {
    Affine map;
    for (const auto* outer = scene.get<LayerGroup>(group); outer != nullptr;
         outer = scene.get<LayerGroup>(outer->group)) {
        if (!outer->adjustment.moves())
            continue;
        const Affine space = own_space(scene, *outer);
        map = space * outer->adjustment.map() * space.inverse() * map;
    }
    return map;
}

} // namespace mw
