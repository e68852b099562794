#include "model/parts/limb_target.h"

#include "model/parts/base/define.h"

namespace mw {
namespace {

struct LimbTargetKind {
    static constexpr Identity identity =
        Identity{"limb-target", "limb-targets", translatable("Target"), "target", rgb(0xf07f13), 80}.since(2);
    static constexpr None variety{}, check{}, bounds{}, add_terms{}, add_quantities{}, plotted{}, follow_up{},
        rescale{};

    static Properties<LimbTarget> properties() {
        return {
            stored<&LimbTarget::target>("target").depends(Dependence::required),
            stored<&LimbTarget::blend>("blend", translatable("Blend"))
                .measures(Quantity::share, {0, 1}, {0, 1})
                .by_keys(),
            stored<&LimbTarget::shift, &Vec2::x>("shift-x", translatable("Move x"))
                .measures(Quantity::length, range::coordinate, {-25, 25})
                .by_keys(),
            stored<&LimbTarget::shift, &Vec2::y>("shift-y", translatable("Move y"))
                .measures(Quantity::length, range::coordinate, {-25, 25})
                .by_keys(),
            stored<&LimbTarget::side>("side", translatable("Bends"))
                .one_of({{"clockwise", translatable("Clockwise")}, {"anticlockwise", translatable("Anticlockwise")}}),
            stored<&LimbTarget::chain>("chain", translatable("Bones in the chain"))
                .measures(Quantity::plain, {1, 100}, {0, 0}),
            stored<&LimbTarget::level>("level", translatable("Keep the foot or hand level")),
            stored<&LimbTarget::planted>("planted", translatable("Stays as the figure moves")),
            stored<&LimbTarget::stretches>("stretches", translatable("May stretch by a tenth")),
        };
    }

    static void adjust_fields(const LimbTarget& /*target*/, const Surroundings& /*scene*/, FieldList& list) {
        list.drop({"colour"});
    }

    static Summary summary() {
        return {{"blend", "shift-x", "shift-y", "side", "chain", "level", "planted", "stretches"},
                translatable("Remove target")};
    }
};

} // namespace

Definition<LimbTarget> LimbTarget::definition() {
    return define<LimbTarget, LimbTargetKind>();
}

} // namespace mw
