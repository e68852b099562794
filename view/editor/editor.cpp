// An editor's scene, clock and picture. editor_pointer.cpp has its tools.
#include "view/editor/editor.h"

#include "model/core/error.h"
#include "model/scene/queries.h"
#include "model/scene/transform.h"
#include "model/scene/validate.h"
#include "model/sim/cycle.h"
#include "view/draw/palette.h"
#include "view/plot/arrows.h"

namespace mw {

Editor::Editor(Mode mode, Host host)
    : mode_(mode), host_(std::move(host)), compiled_(host_.scene()), player_(compiled_),
      tool_(make_tool(tool_action_, mode)) {}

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
    draw_scene(list, shown(),
               {display(),
                options.names,
                options.dimensions,
                player_.time(),
                &traces(),
                {selection_.begin(), selection_.end()},
                {tool_->lit.begin(), tool_->lit.end()},
                faulty_});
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
            return object.is<Joint, Picture>() || is_bone(object);
        });
    if (same_script && (running_pose != nullptr || same_geometry(scene, compiled_)))
        player_.carry_on(scene, running_pose);
    else if (same_script && is_plain_figure && player_.time() > 0)
        player_.carry_on(scene, &scene); // posing leaves the sway where it is
    else
        player_.restart(scene);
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
    if (host_.scene() != compiled_)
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
        say(notice.text(compiled_), notice.is_fault());
    }
}

void Editor::tell_faults() {
    for (const Notice& notice : told_)
        if (notice.is_fault())
            say(notice.text(compiled_), true);
    collect_notices();
}

const Traces& Editor::traces() const {
    if (player_.playing || (!shows_curves_ && tool_action_ != Action::tool_reshape) || mode_ == Mode::l2d)
        return player_.traces();
    if (!curves_)
        curves_ = cycle_traces(preview_ && tool_->busy() ? *preview_ : compiled_);
    return *curves_;
}

void Editor::select(std::vector<Id> ids) {
    selection_ = std::move(ids);
    std::erase_if(selection_, [&](Id id) { return compiled_.find(id) == nullptr; });
    changed();
}

void Editor::try_edit(const Edit& change) {
    if (!edit_base_)
        edit_base_ = posed();
    const auto changed_copy = [&](Scene scene) {
        change(scene);
        validate(scene);
        return scene;
    };
    const Scene base = player_.playing ? posed() : *edit_base_;
    const Scene on_screen = changed_copy(base);
    if (same_geometry(on_screen, base)) {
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
    host_.commit(Scene(compiled_), name);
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
    scene.set_last_id(std::max(scene.last_id(), compiled_.last_id()));
    selection_.clear();
    host_.commit(scene, name);
    reset();
    fit();
}

void Editor::set_playing(bool playing) {
    cancel_gesture();
    player_.playing = playing;
    if (playing)
        shows_curves_ = false;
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
}

void Editor::seek(double t) {
    set_playing(false);
    player_.seek(t);
    collect_notices();
}

void Editor::reset() {
    cancel_gesture();
    player_.restart(compiled_);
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
    reset();
    set_playing(true);
}

void Editor::stop_script() {
    player_.simulation().stop_script();
    set_playing(false);
}

void Editor::fit() {
    const Box now = bounds_of(player_.shown());
    // Look ahead only as far as is quick, and not after something that falls or drifts out of sight.
    Box box = motion_bounds(compiled_, std::min(6.0, 600.0 / static_cast<double>(compiled_.objects().size() + 1)));
    box.add(now);
    if (norm(box.size()) > 4 * norm(now.size()))
        box = now;
    box.add(box.centre(), (box.empty() ? 24 : 10) * compiled_.settings.part_size);
    camera.fit(box, 0.08);
    changed(Change::picture);
}

} // namespace mw
