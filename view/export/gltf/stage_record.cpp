#include "view/export/gltf/stage_record.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/sim/cycle.h"

namespace mw {
namespace {

/// Colours count as one within a sixteenth, and masks within a fiftieth of the picture.
double look_difference(const PictureLook& a, const PictureLook& b, double size) {
    double most = std::max({std::abs(a.colour.red - b.colour.red), std::abs(a.colour.green - b.colour.green),
                            std::abs(a.colour.blue - b.colour.blue), std::abs(a.colour.alpha - b.colour.alpha)}) /
                  16.0;
    for (size_t i = 0; a.mask && i < a.mask->outline().size(); ++i)
        most = std::max(most, 50 * distance(a.mask->outline()[i], b.mask->outline()[i]) / size);
    return most;
}

class StageRecorder {
public:
    StageRecorder(const Scene& scene, const Skinner& skinner) : scene_(scene), skinner_(skinner) {
        for (const Object& object : scene.objects())
            if (object.is<Picture>())
                record.pictures.push_back({object.id});
        record.slots.resize(skinner.skins().empty() ? 0 : 2 * skinner.rig().bones().size() + 1);
    }

    StageRecord record;

    void note(const Scene& shown) {
        const double scale = shown.settings.part_size / scene_.settings.part_size;
        double rank = 0;
        for (const Object* object : in_layer_order(shown)) {
            if (object->has(Trait::placed))
                record.frames[object->id].push_back(frame_for(shown, *object, scale));
            if (!object->has(Trait::unlisted))
                record.ranks[object->id].push_back(rank++);
        }
        for (PictureRecord& picture : record.pictures)
            note_picture(shown, picture);
        const std::vector<Affine> slots = record.slots.empty() ? std::vector<Affine>() : skinner_.maps(shown);
        for (size_t i = 0; i < slots.size(); ++i)
            record.slots[i].push_back(slots[i]);
    }

private:
    Affine frame_for(const Scene& shown, const Object& object, double scale) const {
        const Frame frame = frame_of(shown, object.id);
        const std::vector<JointRef> joints = joints_of(object);
        if (object.has(Trait::body | Trait::slides) || joints.size() < 2)
            return Affine::of({frame.origin, frame.angle, scale});
        const Vec2 span = shown.position(joints[1]) - shown.position(joints[0]);
        const double length = distance(scene_.position(joints[0]), scene_.position(joints[1]));
        return {length > 0 ? span / length : unit(span), perp(unit(span)) * scale, shown.position(joints[0])};
    }

    void note_picture(const Scene& shown, PictureRecord& own) const {
        constexpr size_t most_looks = 48;
        const Picture& picture = *shown.get<Picture>(own.id);
        const auto skin = std::ranges::find(skinner_.skins(), own.id,
                                            [&](const Skinner::Bound& it) { return Id(shown[it.skin].target); });
        const bool bends = skin != skinner_.skins().end();
        own.maps.push_back(bends ? group_map(shown, picture.group) : pixel_map(shown, picture));
        if (bends) {
            own.rest_maps.push_back(skinner_.rest_map(shown, *skin));
            for (const Ref<SkinShape> shape : skin->shapes)
                own.blends.push_back(static_cast<float>(shown[shape].blend));
        }
        const Sprite sprite = sprite_of(shown, picture);
        const Affine map = pixel_map(shown, picture);
        own.shown.emplace_back();
        if (!is_visible(shown, shown.object(own.id)) || sprite.opacity < 1.0 / 32 || cross(map.x, map.y) == 0)
            return;
        PictureLook look{sprite.tint.faded(sprite.opacity)};
        if (sprite.mask) // one that bends keeps the mask that it starts with
            look.mask = bends && !own.looks.empty()
                            ? own.looks[0].mask
                            : std::make_shared<const Sprite>(sprite.mask->mapped(map.inverse()));
        const auto difference = [&](const PictureLook& other) {
            return look_difference(look, other, std::max(picture.image->width, picture.image->height));
        };
        const auto nearest = std::ranges::min_element(own.looks, {}, difference);
        const bool is_new = own.looks.empty() || (difference(*nearest) > 1 && own.looks.size() < most_looks);
        own.shown.back() = is_new ? own.looks.size() : static_cast<size_t>(nearest - own.looks.begin());
        if (is_new)
            own.looks.push_back(std::move(look));
    }

    const Scene& scene_;
    const Skinner& skinner_;
};

/// So many a second that, in the first seconds, nothing turns by more than a twentieth of a radian between two, and
/// no joint of a clip cuts a corner.
double sample_rate(const Setup& setup, double duration) {
    const double tolerance = 3e-4 * extent_of(setup.scene);
    Simulation run(setup);
    std::array<Pose, 2> before{run.pose(), run.pose()};
    double parts = 1;
    while (run.time() < std::min(duration, 5.0)) {
        run.step();
        for (size_t i = 0; i < run.pose().size(); ++i) {
            const Object& object = setup.scene.objects()[i];
            if (object.has(Trait::body))
                parts = std::max(parts, std::abs(run.pose()[i].angle - before[1][i].angle) / 0.05);
            // A straight line cuts a corner by a quarter of the second difference at most.
            if (object.is<Joint>() && setup.clip && run.frame() > 1 && tolerance > 0)
                parts = std::max(parts,
                                 distance(run.pose()[i].position + before[0][i].position, before[1][i].position * 2) /
                                     (4 * tolerance));
        }
        before = {before[1], run.pose()};
    }
    const double affordable = 5e5 / (duration * frames_a_second * static_cast<double>(setup.scene.objects().size()));
    return frames_a_second * std::ceil(std::min(parts, setup.clip ? std::clamp(affordable, 4.0, 16.0) : 128.0));
}

} // namespace

StageRecord record_stage(const Setup& setup, const Skinner& skinner, const Progress& progress) {
    constexpr double most_samples = 2e7;
    constexpr double usual_seconds = 5;
    const Scene& scene = setup.scene;
    StageRecorder recorder(scene, skinner);
    StageRecord& record = recorder.record;
    record.first = Simulation({scene, setup.mechanism}).shown();
    recorder.note(record.first);

    std::vector<std::pair<Ref<Clip>, double>> plays;
    for (const Object& object : scene.objects())
        if (is_playable(object))
            plays.emplace_back(object.id, object.as<Clip>()->duration);
    if (plays.empty()) {
        const std::optional<Cycle> cycle = find_cycle({scene, setup.mechanism}, stretch_of(progress, 0, 0.2));
        plays.emplace_back(Id(), cycle ? cycle->start + cycle->period : usual_seconds);
    }
    double samples = 0;
    for (const auto& [clip, duration] : plays) {
        const Setup own{scene, setup.mechanism, clip};
        const double rate = sample_rate(own, duration);
        if ((samples += duration * rate * static_cast<double>(scene.objects().size())) > most_samples)
            throw Error(tr("The animations are too long for a glTF file of so many parts. Shorten them."));
        GltfTake take{clip ? scene.object(clip).name : "motion"};
        Simulation run(own);
        for (double time = 0; time < duration;) {
            const double next = static_cast<double>(take.times.size()) / rate;
            time = next > duration - 0.1 / rate ? duration : next;
            take.times.push_back(static_cast<float>(time));
            run.sample(time, [&](const Simulation& then) { recorder.note(then.shown()); });
            reached(progress, 0.2 + 0.8 * (static_cast<double>(record.takes.size()) + time / duration) /
                                        static_cast<double>(plays.size()));
        }
        record.takes.push_back(std::move(take));
        for (const Notice& notice : run.take_notices())
            if (notice.is_fault())
                record.warnings.push_back(text_of(notice, run.machine().scene()));
    }
    return std::move(record);
}

} // namespace mw
