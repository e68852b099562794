#include "model/parts/link.h"

#include "model/parts/base/bar.h"

namespace mw {
namespace {

struct LinkKind : BarKind<Link> {
    static constexpr Identity identity{"link", "links", translatable("Link"), "link", rgb(0x4f9de8), 40};
    static constexpr None variety{}, adjust_fields{};

    /// The pins keep their places against the two ends.
    static void carry_joints(const Link& link, const Surroundings& scene, JointMoves& moves) {
        const Vec2 axis = scene.position(link.b) - scene.position(link.a);
        if (norm(axis) == 0 || (!moves.contains(link.a) && !moves.contains(link.b)))
            return;
        const Frame before{scene.position(link.a), angle_of(axis), norm(axis)};
        const Vec2 origin = moved(scene, moves, link.a);
        for (const JointRef pin : link.pins)
            moves.try_emplace(
                pin, origin + turned(before.to_local(scene.position(pin)), moved(scene, moves, link.b) - origin));
    }
};

} // namespace

Definition<Link> Link::definition() {
    return define<Link, LinkKind>();
}

} // namespace mw
