#include "model/workshop/motion_record.h"

#include "model/analysis/sweep.h"
#include "model/edit/shaft_copies.h"
#include "model/machine/notice_text.h"
#include "model/scene/queries.h"
#include "model/sim/simulation.h"

namespace mw {
namespace {

constexpr double wanted_step = 0.4;
constexpr size_t most_samples = 6000;

Scene with_something_moving(Scene scene) {
    const auto moves_it = [](const Object& object) {
        const auto* driver = object.as<Driver>();
        return driver != nullptr ? driver->enabled : object.has(Trait::load | Trait::elastic);
    };
    if (scene.settings.gravity != Vec2{} || !scene.script.empty() || std::ranges::any_of(scene.objects(), moves_it))
        return scene;
    if (const Ref<Driver> idle = std::ranges::any_of(scene.objects(), &Object::is<Driver>)
                                     ? std::ranges::find_if(scene.objects(), &Object::is<Driver>)->id
                                     : Id())
        scene[idle].enabled = true;
    else if (const Id shaft = likeliest_shaft(scene, {}))
        scene.add(Driver{.target = shaft});
    return scene;
}

void refuse_faults(Simulation& simulation, const Scene& scene) {
    using enum Notice::Kind;
    for (const Notice& notice : simulation.take_notices())
        for (const Notice::Kind kind : {unassembled, unworkable, drivers_fight, runaway, self_locking})
            if (notice.kind == kind)
                throw Error(text_of(notice, scene));
}

} // namespace

MotionRecord::MotionRecord(const Scene& scene, const Progress& progress) : moving_(with_something_moving(scene)) {
    Simulation simulation(moving_);
    refuse_faults(simulation, moving_);
    start_ = simulation.shown();
    const Sweep sweep = make_sweep(moving_, 10, stretch_of(progress, 0, 0.3));
    is_cycle_ = sweep.is_cycle && moving_.script.empty();
    seconds_ = is_cycle_ ? sweep.duration : std::max(sweep.duration, 10.0);
    const size_t coarse = std::clamp<size_t>(sweep.samples.size(), 361, most_samples);
    record(coarse, stretch_of(progress, 0.3, 0.5));
    const double finer = std::min(static_cast<double>(coarse) * longest_step() / wanted_step, 1.0 * most_samples);
    if (finer > static_cast<double>(coarse + 1))
        record(static_cast<size_t>(finer), stretch_of(progress, 0.5, 1));
}

void MotionRecord::record(size_t count, const Progress& progress) {
    count_ = count;
    frames_.clear();
    for (const Object& object : start_.objects())
        if (object.has(Trait::placed))
            frames_[object.id].reserve(count);
    Simulation simulation(moving_);
    for (size_t i = 0; i < count; ++i) {
        reached(progress, static_cast<double>(i) / static_cast<double>(count));
        simulation.sample(time(i), [&](const Simulation& then) {
            for (auto& [id, frames] : frames_) {
                Frame frame = kit_frame(then.shown(), {id});
                if (i > 0 && !start_.object(id).has(Trait::wheel))
                    frame.angle = unwrap(frame.angle, frames.back().angle);
                frames.push_back(frame);
            }
        });
    }
    refuse_faults(simulation, moving_);
}

double MotionRecord::longest_step() const {
    double longest = 0;
    for (const auto& [id, frames] : frames_) {
        const std::optional<Wheel> wheel = wheel_of(start_.object(id));
        const double radius = wheel ? wheel->radius * millimetres_a_metre : 0;
        for (size_t i = 1; i < frames.size(); ++i)
            longest = std::max(longest, distance(frames[i].origin, frames[i - 1].origin) +
                                            radius * std::abs(frames[i].angle - frames[i - 1].angle));
    }
    return longest;
}

std::shared_ptr<const PlacingTrack> MotionRecord::track(const Mover& mover) const {
    std::shared_ptr<const PlacingTrack>& known = tracks_[{mover.part, mover.towards}];
    if (known)
        return known;
    const auto frame_at = [&](size_t sample) {
        Frame frame = frames_.at(mover.part)[sample];
        if (mover.towards)
            frame.angle = angle_of(place(mover.towards, sample) - frame.origin);
        return frame;
    };
    PlacingTrack made(1);
    if (mover.part) {
        const Frame back = frame_at(0).inverse();
        bool moves = false;
        for (size_t i = 1; i < count_; ++i) {
            made.push_back(Placing::of(frame_at(i) * back));
            moves = moves || frame_at(i) != frame_at(0);
        }
        made.resize(moves ? count_ : 1);
    }
    return known = std::make_shared<const PlacingTrack>(std::move(made));
}

Range MotionRecord::turning(Id part) const {
    const std::vector<Frame>& frames = frames_.at(part);
    const auto [least, most] = std::ranges::minmax_element(frames, {}, &Frame::angle);
    return {least->angle - frames[0].angle, most->angle - frames[0].angle};
}

bool MotionRecord::drifts(Id part) const {
    if (!part || !start_.object(part).has(Trait::wheel))
        return false;
    const std::vector<Frame>& frames = frames_.at(part);
    return std::abs(std::remainder(frames.back().angle - frames[0].angle, 2 * pi)) > 1e-4;
}

} // namespace mw
