#include "model/parts/poses.h"

#include "model/parts/base/define.h"

namespace mw {
namespace {

const Properties<Frame>& pose_properties() {
    static const Properties<Frame> properties{
        stored<&Frame::origin, &Vec2::x>("x").measures(Quantity::length, range::coordinate, {}),
        stored<&Frame::origin, &Vec2::y>("y").measures(Quantity::length, range::coordinate, {}),
        stored<&Frame::angle>("angle").measures(Quantity::angle, range::any, {}),
    };
    return properties;
}

struct PosesKind {
    static constexpr Identity identity =
        Identity{"poses", "pose-sets", translatable("Poses"), "poses", rgb(0x4f6bed), 25}.since(2);
    static constexpr None variety{}, add_terms{}, add_quantities{}, plotted{}, adjust_fields{}, rescale{};

    static Properties<Poses> properties() {
        const auto of_pivot = [](Property<Poses> property) {
            return std::move(property)
                .measures(Quantity::length, range::coordinate, {-40, 40})
                .when([](const Poses& poses) { return poses.fixes_pivots; });
        };
        return {
            stored<&Poses::length>("length", translatable("Length"))
                .measures(Quantity::length, range::positive_length, {1, 40}),
            stored<&Poses::fixes_pivots>("fixes-pivots", translatable("Choose the ground pivots")),
            of_pivot(stored<&Poses::first_pivot, &Vec2::x>("pivot-x1", translatable("First pivot x"))),
            of_pivot(stored<&Poses::first_pivot, &Vec2::y>("pivot-y1", translatable("First pivot y"))),
            of_pivot(stored<&Poses::second_pivot, &Vec2::x>("pivot-x2", translatable("Second pivot x"))),
            of_pivot(stored<&Poses::second_pivot, &Vec2::y>("pivot-y2", translatable("Second pivot y"))),
            stored<&Poses::machine>("machine"),
            stored_list<&Poses::frames, pose_properties>("frames", "pose").at_least(1),
        };
    }

    static void check(const Poses& poses, const Surroundings& /*scene*/) {
        if (poses.frames.empty() || poses.frames.size() > most_poses)
            throw Error(tr("there must be from 1 to {0} poses", most_poses));
    }

    static Box bounds(const Poses& poses, const Surroundings& /*scene*/) {
        Box box = poses.bounds();
        if (poses.fixes_pivots) {
            box.add(poses.first_pivot);
            box.add(poses.second_pivot);
        }
        return box;
    }

    /// Pivots that are wished for the first time start under the poses.
    static void follow_up(Poses& poses, const Surroundings& /*scene*/, const Poses& /*before*/, std::string_view key) {
        if (key != "fixes-pivots" || poses.first_pivot != poses.second_pivot)
            return;
        const Box box = poses.bounds();
        const double step = round_step(poses.length / 20);
        poses.first_pivot = Vec2{std::round((box.centre().x - poses.length / 2) / step),
                                 std::round((box.low.y - poses.length) / step)} *
                            step;
        poses.second_pivot = poses.first_pivot + Vec2{poses.length, 0};
    }
};

} // namespace

Definition<Poses> Poses::definition() {
    return define<Poses, PosesKind>();
}

Box Poses::bounds() const {
    Box box;
    for (const Frame& frame : frames) {
        box.add(frame.origin);
        box.add(tip(frame));
    }
    return box;
}

void place_poses(Poses& poses, const Frame& frame) {
    for (Frame& pose : poses.frames)
        pose = frame * pose;
    poses.first_pivot = frame.to_world(poses.first_pivot);
    poses.second_pivot = frame.to_world(poses.second_pivot);
}

} // namespace mw
