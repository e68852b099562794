#include "model/parts/follower.h"

#include "model/parts/base/define.h"
#include "model/parts/parameter.h"

namespace mw {
namespace {

struct FollowerKind {
    static constexpr Identity identity{"follower", "followers",   translatable("Follower"),
                                       "follower", rgb(0xe07b0c), 80};
    static constexpr None variety{}, check{}, bounds{}, add_terms{}, add_quantities{}, plotted{}, follow_up{},
        rescale{};

    static Properties<Follower> properties() {
        return {
            stored<&Follower::target>("target").depends(Dependence::required),
            stored<&Follower::source>("source").measures(Quantity::plain, {0, 2e9}, {}),
            stored<&Follower::enabled>("enabled", translatable("Switched on")),
            stored<&Follower::scale>("scale", translatable("Scale")).measures(Quantity::share, {-1e4, 1e4}, {-2, 2}),
            stored<&Follower::offset, &Vec2::x>("x", translatable("Offset x"))
                .measures(Quantity::length, range::coordinate, {-40, 40}),
            stored<&Follower::offset, &Vec2::y>("y", translatable("Offset y"))
                .measures(Quantity::length, range::coordinate, {-40, 40}),
            stored<&Follower::level>("level", translatable("Keep the foot or hand level")),
            stored<&Follower::ratio>("ratio", translatable("Ratio")).measures(Quantity::plain, {-1e4, 1e4}, {-2, 2}),
            stored<&Follower::angle>("angle", translatable("Offset"))
                .measures(Quantity::angle, range::any, range::half_turn),
        };
    }

    static void adjust_fields(const Follower& follower, const Surroundings& scene, FieldList& list) {
        if (scene.get<Parameter>(follower.target) != nullptr)
            list.drop({"colour", "scale", "x", "y", "level", "ratio", "angle"});
        else if (scene.get<Joint>(follower.target) != nullptr)
            list.drop({"colour", "ratio", "angle"});
        else
            list.drop({"colour", "scale", "x", "y", "level"});
    }

    static Summary summary() {
        return {{"enabled", "scale", "x", "y", "level", "ratio", "angle"}, translatable("Stop following")};
    }
};

} // namespace

Definition<Follower> Follower::definition() {
    return define<Follower, FollowerKind>();
}

} // namespace mw
