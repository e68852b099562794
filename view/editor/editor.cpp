// An editor's scene, clock and picture. editor_pointer.cpp has its tools, and editor_clips.cpp its clips.
#include "view/editor/editor.h"

#include "model/core/error.h"
#include "model/edit/structure.h"
#include "model/edit/validate.h"
#include "model/scene/queries.h"
#include "model/scene/transform.h"
#include "model/sim/cycle.h"
#include "view/draw/ghosts.h"
#include "view/draw/palette.h"
#include "view/plot/arrows.h"

namespace mw {

Editor::Editor(Mode mode, Host host)
    : mode_(mode), host_(std::move(host)), compiled_(host_.scene()),
      player_({compiled_, mechanism_ = leader_for(compiled_)}), tool_(tool_info_->make()) {}

std::shared_ptr<const Scene> Editor::leader_for(const Scene& scene) const {
    if (mechanism() == nullptr || std::ranges::none_of(scene.objects(), &Object::is<Follower>))
        return nullptr;
    return mechanism_ && *mechanism_ == *mechanism() ? mechanism_ : std::make_shared<const Scene>(*mechanism());
}

Scene Editor::posed() const {
    Scene scene = compiled_;
    player_.moment().adopt_into(scene);
    return scene;
}

Scene Editor::unframed(Scene shown) const {
    if (figure_frame() != Frame{})
        transform(shown, figure_frame().inverse());
    return shown;
}

int Editor::degrees_of_freedom() const {
    if (!degrees_of_freedom_)
        degrees_of_freedom_ = player_.simulation().degrees_of_freedom();
    return *degrees_of_freedom_;
}

DrawList Editor::draw() const {
    DrawList list{camera.pixel, palette::paper};
    if (options.grid && display() != Display::images)
        draw_grid(list, camera, compiled_.settings.length_unit);
    const bool picks_source = asked_then_ && asks_for_source_;
    DrawList ghosts{list.pixel};
    if (!picks_source)
        draw_leader(ghosts, player_.moment(), display());
    draw_onion_skins(ghosts);

    draw_scene(list, shown(),
               {display(),
                options.names,
                options.dimensions,
                player_.time(),
                &traces(),
                {selection_.begin(), selection_.end()},
                picks_source ? std::unordered_set<Id>() : std::unordered_set(tool_->lit.begin(), tool_->lit.end()),
                faulty_,
                &ghosts});
    if (picks_source) { // over the figure for now, so that none of it is hidden
        list.fade(0.45);
        draw_scene(list, *mechanism(), {.lit = {tool_->lit.begin(), tool_->lit.end()}});
    }
    if (can_measure() && (options.velocity_arrows || options.force_arrows)) {
        const Measurement now = measure();
        if (options.velocity_arrows)
            draw_velocities(list, shown(), now, study(), selection_);
        if (options.force_arrows)
            draw_forces(list, shown(), now, study(), selection_);
    }
    DrawList overlay{camera.pixel / figure_frame().scale};
    tool_->draw(overlay, figure_frame() == Frame{} ? shown() : unframed(shown()), selection_);
    list.append(std::move(overlay), figure_frame());
    return list;
}

const Study& Editor::study() const {
    const double seconds = std::clamp(10 * std::ceil(player_.furthest() / 10), 10.0, 60.0);
    study_.update(preview_ && tool_->busy() && !preview_keeps_shape_ ? *preview_ : compiled_, seconds);
    return study_;
}

Measurement Editor::measure() const {
    return preview_ ? Analyst().measure(Simulation(*preview_)) : analyst_.measure(player_.moment());
}

void Editor::show_time(double t) {
    set_playing(false);
    if (!is_undisturbed_)
        reset();
    player_.seek_exactly(t);
    shows_curves_ = true;
    collect_notices();
}

void Editor::load(const Scene& scene, const Scene* running_pose) {
    const bool same_script = scene.script == compiled_.script;
    const bool is_plain_figure =
        mode_ == Mode::l2d && scene.script.empty() && std::ranges::all_of(scene.objects(), [](const Object& object) {
            return object.is<Joint, Picture, Clip, Follower>() || is_bone(object);
        });
    const bool lost_clip = clip_ && scene.get<Clip>(clip_) == nullptr;
    if (lost_clip)
        clip_ = {};
    mechanism_ = leader_for(scene);
    const Setup next{scene, mechanism_, clip_};
    const bool can_go_on = same_script && !lost_clip;
    if (!clip_ && can_go_on && (running_pose != nullptr || same_geometry(scene, compiled_)))
        player_.carry_on(next, running_pose);
    else if (clip_ || (can_go_on && is_plain_figure && player_.time() > 0))
        player_.carry_on(next, &scene); // posing leaves the sway where it is
    else
        player_.restart(next);
    std::erase_if(unkeyed_, [&](const auto& entry) {
        return !clip_ || (entry.first.target && scene.find(entry.first.target) == nullptr);
    });
    if (clip_)
        player_.simulation().hold(unkeyed_);
    std::erase_if(timeline.selected, [keys = clip_ ? key_places(scene[clip_]) : KeyPlaces()](const KeyPlace& place) {
        return !keys.contains(place);
    });
    skins_.clear();
    is_undisturbed_ = player_.time() == 0;
    compiled_ = scene;
    degrees_of_freedom_.reset();
    curves_.reset();
    tool_scene_.reset();
    faulty_.clear();
    told_.clear();
    std::erase_if(selection_, [&](Id id) { return compiled_.find(id) == nullptr; });
    collect_notices();
    changed();
}

void Editor::scene_changed() {
    if (host_.scene() != compiled_ || (mechanism_ && *mechanism_ != *mechanism()))
        load(host_.scene());
}

void Editor::collect_notices() {
    for (const Notice& notice : player_.simulation().take_notices()) {
        if (std::ranges::count(told_, notice) > 0)
            continue;
        told_.push_back(notice);
        if (notice.is_fault())
            faulty_.insert(notice.parts.begin(), notice.parts.end());
        if (notice.kind == Notice::Kind::runaway)
            player_.traces().clear();
        say(text_of(notice, compiled_), notice.is_fault());
    }
}

void Editor::tell_faults() {
    for (const Notice& notice : told_)
        if (notice.is_fault())
            say(text_of(notice, compiled_), true);
    collect_notices();
}

const Traces& Editor::traces() const {
    if (player_.playing || (!shows_curves_ && tool().role != ToolInfo::Role::reshapes) || mode_ == Mode::l2d)
        return player_.traces();
    if (!curves_)
        curves_ = cycle_traces(preview_ && tool_->busy() ? *preview_ : compiled_);
    return *curves_;
}

void Editor::select(std::vector<Id> ids) {
    selection_ = std::move(ids);
    if (!selection_.empty())
        timeline.selected.clear();
    std::erase_if(selection_, [&](Id id) { return compiled_.find(id) == nullptr; });
    changed();
}

void Editor::try_edit(const Edit& change) {
    if (!edit_base_) {
        edit_base_ = posed();
        unkeyed_before_ = unkeyed_;
    }
    const auto changed_copy = [&](Scene scene) {
        change(scene);
        validate(scene);
        return scene;
    };
    const Scene base = player_.playing ? posed() : *edit_base_;
    const Scene on_screen = changed_copy(base);
    if (clip_) {
        SplitEdit parts = split(base, on_screen, false);
        validate(parts.scene);
        unkeyed_ = std::move(parts.turned);
        player_.playing = player_.playing && unkeyed_.empty();
        load(parts.scene);
    } else if (same_geometry(on_screen, base)) {
        load(changed_copy(host_.scene()), same_geometry(compiled_, host_.scene()) ? nullptr : &on_screen);
    } else if (player_.playing) {
        load(changed_copy(host_.scene()), &on_screen);
    } else {
        shows_curves_ = true;
        load(on_screen);
    }
}

void Editor::finish_edit(const std::string& name) {
    if (!edit_base_)
        return;
    edit_base_.reset();
    commit(compiled_, name);
}

bool Editor::edit(const std::string& name, const Edit& change) {
    cancel_gesture();
    try {
        try_edit(change);
        finish_edit(name);
        return true;
    } catch (const Error& error) {
        edit_base_.reset();
        say(error.what(), true);
        return false;
    }
}

void Editor::replace_scene(const std::string& name, Scene scene) {
    cancel_gesture();
    // Under new ids, or followers and plots would take its parts for the old ones.
    Scene fresh;
    fresh.settings = scene.settings;
    fresh.set_last_id(compiled_.last_id());
    insert(fresh, std::move(scene), {});
    plots.picks.clear();
    selection_.clear();
    host_.commit(fresh, name);
    reset();
    fit();
}

void Editor::set_playing(bool playing) {
    cancel_gesture();
    player_.playing = playing;
    if (playing) {
        shows_curves_ = false;
        drop_unkeyed();
        if (clip_ && !compiled_[clip_].loops && player_.time() >= compiled_[clip_].duration)
            player_.seek(0);
    }
    tool_scene_.reset();
    changed();
}

void Editor::set_speed(double speed) {
    player_.speed = speed;
    changed();
}

void Editor::elapse(double real_seconds) {
    if (!player_.playing)
        return;
    player_.elapse(real_seconds);
    tool_scene_.reset();
    collect_notices();
    changed(Change::picture);
    if (clip_ && !compiled_[clip_].loops && player_.time() >= compiled_[clip_].duration)
        set_playing(false);
}

void Editor::seek(double t) {
    set_playing(false);
    drop_unkeyed();
    player_.seek(t);
    collect_notices();
}

void Editor::reset() {
    cancel_gesture();
    drop_unkeyed();
    player_.restart(setup());
    is_undisturbed_ = true;
    shows_curves_ = false;
    tool_scene_.reset();
    faulty_.clear();
    told_.clear();
    collect_notices();
    changed();
}

void Editor::clear_traces() {
    shows_curves_ = false;
    player_.traces().clear();
    changed(Change::picture);
}

void Editor::set_display(Display display) {
    options.display = display;
    player_.simulation().forget_display();
    changed();
}

void Editor::run_script() {
    if (timeline.shown && host_.run)
        host_.run(Action::blocks); // a clip that is open plays in place of the script
    show_timeline(false);
    reset();
    set_playing(true);
}

void Editor::stop_script() {
    player_.simulation().stop_script();
    set_playing(false);
}

void Editor::fit() {
    Box now = bounds_of(player_.shown());
    now.add(shown_bounds(player_.moment(), Display::all));
    // Look ahead only as far as is quick, and not after something that falls or drifts out of sight.
    Box box = motion_bounds(setup(), std::min(6.0, 600.0 / static_cast<double>(compiled_.objects().size() + 1)));
    box.add(now);
    if (norm(box.size()) > 4 * norm(now.size()))
        box = now;
    if (asked_then_ && asks_for_source_)
        box.add(bounds_of(*mechanism()));
    box.add(box.centre(), (box.empty() ? 24 : 10) * compiled_.settings.part_size);
    camera.fit(box, 0.08);
    changed(Change::picture);
}

} // namespace mw
