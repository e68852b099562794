#include "model/parts/bone.h"

#include "model/parts/base/bar.h"

namespace mw {
namespace {

struct BoneKind : BarKind<Bone> {
    static constexpr Identity identity{"link", "links", translatable("Bone"), "bone", rgb(0x8fb8f2), 65, "bone"};
    static constexpr None carry_joints{};

    static Properties<Bone> properties() {
        Properties<Bone> all = BarKind::properties();
        all.insert(all.end(), {
                                  stored<&Bone::keyed, &Strain::shift, &Vec2::x>("shift-x", translatable("Move x"))
                                      .measures(Quantity::length, range::coordinate, {-10, 10})
                                      .by_keys(),
                                  stored<&Bone::keyed, &Strain::shift, &Vec2::y>("shift-y", translatable("Move y"))
                                      .measures(Quantity::length, range::coordinate, {-10, 10})
                                      .by_keys(),
                                  stored<&Bone::keyed, &Strain::scale, &Vec2::x>("scale-x", translatable("Stretch"))
                                      .measures(Quantity::share, range::figure_scale, {0.25, 2})
                                      .by_keys(),
                                  stored<&Bone::keyed, &Strain::scale, &Vec2::y>("scale-y", translatable("Thickness"))
                                      .measures(Quantity::share, range::figure_scale, {0.25, 2})
                                      .by_keys(),
                              });
        return all;
    }

    static Frame frame(const Bone& bone, const Surroundings& scene) {
        return {bone.pivot(scene), angle_of(scene.position(bone.b) - bone.pivot(scene))};
    }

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
