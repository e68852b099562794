#include "view/editor/playback.h"

#include "doc/format/workspace.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

/// Nothing but bones and what goes with them, so that its pose does not depend on how it got there.
bool is_plain_figure(const Scene& scene) {
    return scene.script.empty() &&
           std::ranges::all_of(scene.objects(), [](const Object& object) { return object.has(Trait::of_figure); });
}

} // namespace

Playback::Playback(const EditorHost& host)
    : host_(host), scene_(host.scene()), player_({scene_, leader_ = leader_for(scene_)}), seeking_(host.jobs),
      surveying_(host.jobs) {}

std::shared_ptr<const Scene> Playback::leader_for(const Scene& scene) const {
    if (!host_.leader || std::ranges::none_of(scene.objects(), &Object::is<Follower>))
        return nullptr;
    return leader_ && *leader_ == host_.leader() ? leader_ : std::make_shared<const Scene>(host_.leader());
}

const Scene& Playback::posed() const {
    if (!posed_)
        player_.moment().adopt_into(posed_.emplace(scene_));
    return *posed_;
}

int Playback::degrees_of_freedom() const {
    if (!degrees_of_freedom_)
        degrees_of_freedom_ = player_.simulation().degrees_of_freedom();
    return *degrees_of_freedom_;
}

bool Playback::runs(const Scene& scene) const {
    return scene == scene_ && (!leader_ || *leader_ == host_.leader());
}

void Playback::load(const Scene& scene, const Scene* running_pose) {
    const bool lost_clip = clip_ && scene.get<Clip>(clip_) == nullptr;
    if (lost_clip)
        clip_ = {};
    leader_ = leader_for(scene);
    const Setup next{scene, leader_, clip_};
    const bool can_go_on = scene.script == scene_.script && !lost_clip;
    if (!clip_ && can_go_on && (running_pose != nullptr || same_geometry(scene, scene_)))
        player_.carry_on(next, running_pose);
    else if (clip_ || (can_go_on && host_.leader && is_plain_figure(scene) && player_.time() > 0))
        player_.carry_on(next, &scene); // posing leaves the sway where it is
    else
        player_.restart(next);
    scene_ = scene;
    degrees_of_freedom_.reset();
    has_surveyed_ = false;
    begin_afresh();
}

void Playback::restart(Ref<Clip> clip) {
    clip_ = clip;
    player_.restart(setup());
    shows_cycle = false;
    begin_afresh();
}

bool Playback::resume(const ViewState& state) {
    if (!player_.resume(state.runs, state.time, restored_traces(state.traces, scene_)))
        return false;
    begin_afresh();
    is_undisturbed_ = is_undisturbed_ || !state.disturbed;
    return true;
}

void Playback::begin_afresh() {
    seeking_.drop();
    is_undisturbed_ = player_.time() == 0;
    posed_.reset();
    faulty_.clear();
    told_.clear();
    collect_notices();
    host_.changed(Change::everything);
}

void Playback::hold(const ChannelValues& values) {
    seeking_.drop();
    player_.hold(values);
    posed_.reset();
    host_.changed(Change::everything);
}

bool Playback::is_at_end() const {
    return clip_ && !scene_[clip_].loops && player_.time() >= scene_[clip_].duration;
}

void Playback::set_playing(bool playing) {
    if (std::exchange(player_.playing, playing) == playing)
        return;
    if (playing) {
        shows_cycle = false;
        // Other messages may have covered the reason why nothing will move.
        for (const Notice& notice : told_)
            if (notice.kind == Notice::Kind::unassembled)
                host_.say({text_of(notice, scene_), true});
        if (is_at_end() && !seeking_.running()) {
            player_.seek(0);
            posed_.reset();
        }
    }
    host_.changed(Change::everything);
}

void Playback::set_speed(double speed) {
    player_.speed = speed;
    host_.changed(Change::everything);
}

void Playback::elapse(double real_seconds) {
    if (!playing() || seeking_.running())
        return;
    player_.elapse(real_seconds);
    posed_.reset();
    collect_notices();
    host_.changed(Change::picture);
    if (is_at_end())
        set_playing(false);
}

void Playback::seek(double t, bool exactly) {
    destination_ = t;
    point_at(std::nullopt);
    if (player_.simulation().can_jump()) {
        seeking_.drop();
        exactly ? player_.seek_exactly(t) : player_.seek(t);
        posed_.reset();
        host_.changed(Change::everything);
        return;
    }
    seeking_.start(
        tr("Going to {0} s", rounded_text(t, 2)),
        [player = player_, t, exactly](const Progress& progress) mutable {
            exactly ? player.seek_exactly(t, progress) : player.seek(t, progress);
            return std::move(player);
        },
        [this](Player landed) {
            landed.playing = player_.playing;
            landed.speed = player_.speed;
            player_ = std::move(landed);
            posed_.reset();
            collect_notices();
            host_.changed(Change::everything);
        },
        [this](const Error& error) { host_.say({error.what()}); });
    seeking_.await();
}

Machine* Playback::running_machine() {
    return playing() ? &player_.simulation().machine() : nullptr;
}

void Playback::touch() {
    seeking_.drop();
    is_undisturbed_ = is_undisturbed_ && !playing();
}

void Playback::clear_traces() {
    shows_cycle = false;
    player_.traces().clear();
    host_.changed(Change::picture);
}

const GuideTravels& Playback::travels() {
    if (std::exchange(has_surveyed_, true) ||
        std::ranges::none_of(scene_.objects(), [&](const Object& object) { return slides_on_guide(scene_, object); }))
        return travels_;
    surveying_.start(
        "", [scene = scene_](const Progress& progress) { return guide_travels(scene, progress); },
        [this](GuideTravels travels) {
            travels_ = std::move(travels);
            host_.changed(Change::picture);
        });
    surveying_.await();
    return travels_;
}

void Playback::collect_notices() {
    for (const Notice& notice : player_.simulation().take_notices()) {
        if (std::ranges::count(told_, notice) > 0)
            continue;
        told_.push_back(notice);
        if (notice.is_fault())
            faulty_.insert(notice.parts.begin(), notice.parts.end());
        if (notice.kind == Notice::Kind::runaway)
            player_.traces().clear();
        host_.say({text_of(notice, scene_), notice.is_fault()});
    }
}

void Playback::tell_faults() {
    for (const Notice& notice : told_)
        if (notice.is_fault())
            host_.say({text_of(notice, scene_), true});
    collect_notices();
}

} // namespace mw
