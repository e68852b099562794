#include "model/parts/bone.h"

#include "model/parts/base/bar.h"

namespace mw {
namespace {

struct BoneKind : BarKind<Bone> {
    static constexpr Identity identity{"link", "links", translatable("Bone"), "bone", rgb(0x8fb8f2), 65, "bone"};
    static constexpr None carry_joints{};

    static std::optional<Variety> variety(const Bone& bone) {
        return bone.hinge.springy ? std::optional(Variety{identity.label, rgb(0xc49cf7)}) : std::nullopt;
    }

    static void adjust_fields(const Bone& /*bone*/, const Surroundings& /*scene*/, FieldList& list) {
        list.lead_with(
            {.key = "bend", .label = translatable("Angle"), .quantity = Quantity::angle, .reach = range::half_turn},
            false);
    }
};

} // namespace

Definition<Bone> Bone::definition() {
    return define<Bone, BoneKind>();
}

} // namespace mw
