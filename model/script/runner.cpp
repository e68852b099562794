#include "model/script/runner.h"

#include "model/core/frame_rate.h"
#include "model/scene/layers.h"
#include "model/scene/queries.h"
#include "model/script/block_types.h"

#include <utility>

namespace mw {
namespace {

/// Whether it drives its part through a stretch, and stops it there.
bool moves_part(const Block& block) {
    return block.kind == BlockKind::turn_part || block.kind == BlockKind::slide_part;
}

/// Sums of waits and counts of frames round differently.
constexpr double time_slack = 1e-9;
/// A stack that has run this many blocks in one frame waits for the next.
constexpr int blocks_a_frame = 2000;

int64_t frame_at(double time) {
    return static_cast<int64_t>(std::floor((time + time_slack) * frames_a_second));
}
double next_frame(double time) {
    return static_cast<double>(frame_at(time) + 1) / frames_a_second;
}

/// The script's force on a part is the last one there.
Id scripted_force(const Scene& scene, Id part) {
    Id found;
    for (const Object& object : scene.objects())
        if (object.is<Force>() && object.as<Force>()->target == part)
            found = object.id;
    return found;
}

} // namespace

Scene with_script_parts(Scene scene) {
    const Id last_own = scene.last_id();
    for (const Stack& stack : scene.script) {
        for_each_block(stack.blocks, [&](const Block& block, size_t) {
            if (lacks_target(scene, block))
                return;
            if ((block.kind == BlockKind::set_speed || moves_part(block)) && !attached_to<Driver>(scene, block.target))
                scene.add(Driver{.target = block.target, .enabled = false}, scene.object(block.target).name);
            if (block.kind == BlockKind::apply_force && scripted_force(scene, block.target) <= last_own)
                scene.add(Force{block.target, 0}, scene.object(block.target).name);
        });
    }
    return scene;
}

void Runner::launch(size_t stack, double time) {
    std::erase_if(threads_, [&](const Thread& thread) { return thread.stack == stack; });
    threads_.push_back({stack, {{&(*script_)[stack].blocks, 1}}, time});
}

bool Runner::start(Stage stage) {
    if (std::exchange(started_, true))
        return false;
    compile_formulas(stage.machine);
    for (size_t i = 0; i < script_->size(); ++i)
        if (const auto& blocks = (*script_)[i].blocks; !blocks.empty() && blocks[0].kind == BlockKind::when_run)
            launch(i, 0);
    run(0, stage);
    return true;
}

bool Runner::press_key(std::string_view key, double time, Stage stage) {
    bool any = false;
    for (size_t i = 0; i < script_->size() && !stopped_; ++i) {
        const auto& blocks = (*script_)[i].blocks;
        if (blocks.empty() || blocks[0].kind != BlockKind::when_key ||
            type_of(blocks[0]).inputs[0].choices[static_cast<size_t>(blocks[0].choice)].key != key)
            continue;
        launch(i, time);
        any = true;
    }
    if (any)
        run(time, stage);
    return any;
}

void Runner::stop(Stage stage) {
    started_ = stopped_ = true;
    for (Thread& thread : threads_) {
        if (thread.timed != nullptr && moves_part(*thread.timed))
            set_speed(thread.timed->target, 0, stage.machine);
        thread.timed = nullptr;
        thread.levels.clear();
    }
}

double Runner::next_time() const {
    double next = infinity;
    for (const Thread& thread : threads_)
        if (!thread.levels.empty() && !thread.is_watching())
            next = std::min(next, thread.clock);
    return next;
}

void Runner::run(double time, Stage stage) {
    for (Thread& thread : threads_)
        tween(thread, time, stage.figure);
    do {
        for (Thread& thread : threads_)
            while (!thread.levels.empty() && !thread.is_watching() && thread.clock <= time + time_slack)
                step(thread, stage);
    } while (wake(stage.machine, time));
    std::erase_if(threads_, [](const Thread& thread) { return thread.levels.empty(); });
}

void Runner::step(Thread& thread, Stage stage) {
    if (thread.timed != nullptr) {
        tween(thread, thread.clock, stage.figure);
        if (moves_part(*thread.timed))
            set_speed(thread.timed->target, 0, stage.machine);
        thread.timed = nullptr;
    }
    if (std::exchange(thread.budget_frame, frame_at(thread.clock)) != frame_at(thread.clock))
        thread.budget = blocks_a_frame;
    Level& level = thread.levels.back();
    if (--thread.budget < 0) {
        thread.clock = next_frame(thread.clock);
    } else if (level.index < level.blocks->size()) {
        const Block& block = (*level.blocks)[level.index++];
        if (!lacks_target(stage.machine.scene(), block))
            execute(thread, block, stage);
    } else if (level.rounds_left == 0) {
        thread.levels.pop_back();
    } else {
        if (level.rounds_left > 0)
            --level.rounds_left;
        else if (thread.clock == level.round_began)
            thread.clock = next_frame(thread.clock);
        level.index = 0;
        level.round_began = thread.clock;
    }
}

void Runner::execute(Thread& thread, const Block& written, Stage stage) {
    const Block block = worked_out(written, stage.machine, thread.clock);
    if (type_of(block).category == Category::figure)
        stage.figure.read_clip(thread.clock); // a tween starts from where the clip is at this very moment
    FigureOverrides& figure = stage.figure.overrides;
    const auto take_time = [&](Vec2 from = {}) {
        thread.timed = &written;
        thread.from = from;
        thread.to = {block.first, block.second};
        thread.seconds = block.seconds;
        thread.clock += block.seconds;
    };
    switch (block.kind) {
    case BlockKind::when_run:
    case BlockKind::when_key:
        break;
    case BlockKind::wait:
        take_time();
        break;
    case BlockKind::repeat:
        if (block.count > 0)
            thread.levels.push_back({&written.body, 0, block.count - 1, thread.clock});
        break;
    case BlockKind::forever:
        thread.levels.push_back({&written.body, 0, -1, thread.clock});
        break;
    case BlockKind::if_then: {
        Level& level = thread.levels.back();
        if (holds(written, stage.machine, thread.clock))
            thread.levels.push_back({&written.body});
        else if (level.index < level.blocks->size() && (*level.blocks)[level.index].kind == BlockKind::otherwise)
            thread.levels.push_back({&(*level.blocks)[level.index++].body});
        break;
    }
    case BlockKind::otherwise: // only the "if" above it leads into it
        break;
    case BlockKind::wait_until:
        if (!holds(written, stage.machine, thread.clock)) {
            const double gap = difference(written, stage.machine, thread.clock);
            thread.timed = &written;
            thread.from = {gap > 0 ? 1.0 : gap < 0 ? -1.0 : 0.0};
        }
        break;
    case BlockKind::stop:
        stop(stage);
        break;
    case BlockKind::display:
        display = static_cast<Display>(block.choice);
        break;
    case BlockKind::show:
        if (const Id group = swap_group_of(stage.machine.scene(), block.target); group && block.choice == 0)
            for (const Id other : members_of(stage.machine.scene(), group))
                visible[other] = false;
        visible[block.target] = block.choice == 0;
        break;
    case BlockKind::set_speed:
        set_speed(block.target, block.first, stage.machine);
        break;
    case BlockKind::turn_part:
    case BlockKind::slide_part:
        set_speed(block.target, block.seconds > 0 ? block.first / block.seconds : 0, stage.machine);
        if (block.seconds == 0)
            stage.machine.turn_driver(attached_to<Driver>(stage.machine.scene(), block.target), block.first);
        take_time();
        break;
    case BlockKind::apply_force:
        forces_[block.target] = polar(block.first, block.second);
        stage.machine.set_force(scripted_force(stage.machine.scene(), block.target), forces_[block.target]);
        break;
    case BlockKind::clear_traces:
        ++trace_clears;
        break;
    case BlockKind::rotate_to:
        take_time({stage.figure.motion().angle});
        break;
    case BlockKind::scale_to:
        take_time({stage.figure.motion().scale});
        break;
    case BlockKind::move_to:
        take_time(stage.figure.position(thread.clock));
        break;
    case BlockKind::set_parameter:
    case BlockKind::set_pad:
        take_time(stage.figure.parameter_of(block.target));
        break;
    case BlockKind::move_by:
        take_time();
        break;
    case BlockKind::face:
        stage.figure.face(block.choice == 0, thread.clock);
        break;
    case BlockKind::turn_bone:
        take_time({stage.figure.bend_of(block.target)});
        break;
    case BlockKind::set_sway:
        figure.sway_amplitude = block.first;
        figure.sway_frequency = block.second;
        stage.figure.retune_sway(thread.clock);
        break;
    case BlockKind::reset_pose:
        for (const RiggedBone& bone : stage.figure.rig().bones())
            figure.bones[bone.id] = 0;
        if (const Playing* last = figure.clips.bottom())
            stage.figure.stop(last->clip, thread.clock, 0);
        figure.clips.playing.clear();
        break;
    case BlockKind::play_clip:
    case BlockKind::fade_to_clip:
    case BlockKind::play_on_top: {
        const Clip& clip = *stage.machine.scene().get<Clip>(block.target);
        const bool cuts = block.kind == BlockKind::play_clip;
        stage.figure.play(block.target, thread.clock, cuts ? 0 : block.seconds, block.kind == BlockKind::play_on_top);
        for (const Track& track : clip.tracks)
            if (track.channel.attribute == Attribute::visible)
                visible.erase(track.channel.target);
        if (cuts && block.choice == 0) {
            thread.timed = &written;
            thread.clock += clip.duration / figure.clips.speed_of(block.target);
        }
        break;
    }
    case BlockKind::clip_speed:
        figure.clips.set_speed(block.target, std::clamp(block.first, 0.01, 100.0), thread.clock);
        break;
    case BlockKind::stop_clip:
        stage.figure.stop(block.target, thread.clock, block.seconds);
        break;
    }
}

void Runner::tween(Thread& thread, double time, Figure& figure) {
    if (thread.timed == nullptr)
        return;
    const Block& block = *thread.timed;
    const Vec2 to = thread.to;
    const Vec2 value = time + time_slack >= thread.clock
                           ? to
                           : lerp(block.kind == BlockKind::move_by ? Vec2{} : thread.from, to,
                                  eased(block.easing, 1 - (thread.clock - time) / thread.seconds));
    if (block.kind == BlockKind::rotate_to)
        figure.overrides.angle = value.x;
    if (block.kind == BlockKind::scale_to)
        figure.overrides.scale = value.x;
    if (block.kind == BlockKind::move_to)
        figure.move_to(value, time);
    if (block.kind == BlockKind::move_by)
        figure.overrides.carried += value - std::exchange(thread.from, value);
    if (block.kind == BlockKind::set_parameter || block.kind == BlockKind::set_pad)
        figure.overrides.parameters[block.target] = {value.x,
                                                     block.kind == BlockKind::set_pad ? value.y : thread.from.y};
    if (block.kind == BlockKind::turn_bone)
        figure.overrides.bones[block.target] = value.x;
}

void Runner::set_speed(Id part, double speed, Machine& machine) {
    speeds_[part] = speed;
    machine.set_speed(attached_to<Driver>(machine.scene(), part), speed);
}

void Runner::restore(Machine& machine) {
    compile_formulas(machine);
    for (const auto& [part, speed] : speeds_)
        machine.set_speed(attached_to<Driver>(machine.scene(), part), speed);
    for (const auto& [part, force] : forces_)
        machine.set_force(scripted_force(machine.scene(), part), force);
}

std::vector<BlockPath> Runner::running() const {
    std::vector<BlockPath> paths;
    for (const Thread& thread : threads_) {
        if (thread.levels.empty())
            continue;
        paths.push_back({thread.stack});
        for (const Level& level : thread.levels)
            if (level.index > 0)
                paths.back().push_back(level.index - 1);
    }
    return paths;
}

} // namespace mw
