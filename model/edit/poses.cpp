#include "model/edit/poses.h"

#include "model/core/error.h"

namespace mw {

Ref<Poses> poses_in_focus(const Scene& scene, std::span<const Id> selection) {
    Ref<Poses> newest;
    for (const Object& object : scene.objects()) {
        const auto* poses = object.as<Poses>();
        if (poses == nullptr)
            continue;
        if (std::ranges::count(selection, object.id) > 0 ||
            std::ranges::find_first_of(selection, poses->machine) != selection.end())
            return object.id;
        newest = object.id;
    }
    return newest;
}

void add_next_pose(Poses& poses) {
    const size_t count = poses.frames.size();
    if (count == most_poses)
        throw Error(tr("A four-bar can be made to pass {0} poses at most.", most_poses));
    if (count == 0) {
        poses.frames.emplace_back();
        return;
    }
    const Frame last = poses.frames.back();
    const Frame before =
        count > 1 ? poses.frames[count - 2] : Frame{last.origin - Vec2{0, poses.length / 2}, last.angle - radians(20)};
    poses.frames.push_back({last.origin * 2 - before.origin, 2 * last.angle - before.angle});
}

} // namespace mw
