// What an editor does in one mode only, and its picture.
#include "view/editor/editor.h"

#include "model/edit/followers.h"
#include "model/scene/queries.h"
#include "model/sim/cycle.h"
#include "view/draw/ghosts.h"
#include "view/draw/palette.h"
#include "view/plot/arrows.h"

namespace mw {

DrawList Editor::draw() const {
    DrawList list{camera.pixel, palette::paper};
    if (options.grid && display() != Display::images)
        draw_grid(list, camera, scene().settings.length_unit);
    const bool picks_source = toolbox.asks_of_leader();
    const std::unordered_set lit(toolbox.lit().begin(), toolbox.lit().end());
    DrawList ghosts{list.pixel};
    if (!picks_source)
        draw_leader(ghosts, playback.player().moment(), display());
    draw_onion_skins(ghosts);
    draw_scene(list, shown(),
               {display(),
                options.names,
                options.dimensions,
                playback.player().time(),
                &traces(),
                {selection.ids().begin(), selection.ids().end()},
                picks_source ? std::unordered_set<Id>() : lit,
                playback.faulty(),
                &ghosts});
    if (picks_source) { // over the figure for now, so that none of it is hidden
        list.fade(0.45);
        draw_scene(list, host_.leader(), {.lit = lit});
    }
    if (can_measure() && velocity_arrows)
        draw_velocities(list, shown(), measure(), study(), selection.ids());
    if (can_measure() && force_arrows)
        draw_forces(list, shown(), measure(), study(), selection.ids());
    toolbox.draw(list, shown());
    return list;
}

const Study& Editor::study() const {
    const double seconds = std::clamp(10 * std::ceil(playback.player().furthest() / 10), 10.0, 60.0);
    study_.update(toolbox.reshaped() != nullptr ? *toolbox.reshaped() : scene(), seconds);
    return study_;
}

Measurement Editor::measure() const {
    return toolbox.preview() != nullptr ? Analyst().measure(Simulation(*toolbox.preview()))
                                        : analyst_.measure(playback.player().moment());
}

void Editor::show_time(double t) {
    set_playing(false);
    if (!playback.is_undisturbed())
        reset();
    playback.seek(t, true);
    playback.shows_cycle = true;
}

const Traces& Editor::traces() const {
    if (playback.playing() || (!playback.shows_cycle && toolbox.current().role != ToolInfo::Role::reshapes) ||
        mode_ == Mode::l2d)
        return playback.player().traces();
    const Scene& source = toolbox.reshaped() != nullptr ? *toolbox.reshaped() : scene();
    if (!curves_ || curves_->first != source)
        curves_.emplace(source, cycle_traces(source));
    return curves_->second;
}

void Editor::show_timeline(bool shown) {
    timeline_shown = shown && mode_ == Mode::l2d;
    if (playback.clip())
        last_clip_ = playback.clip();
    Ref<Clip> wanted = timeline_shown && scene().get<Clip>(last_clip_) != nullptr ? last_clip_ : Ref<Clip>();
    if (const auto first = std::ranges::find_if(scene().objects(), &Object::is<Clip>);
        timeline_shown && !wanted && first != scene().objects().end())
        wanted = first->id;
    if (wanted != playback.clip())
        open_clip(wanted);
}

void Editor::draw_onion_skins(DrawList& list) const {
    if (!playback.clip() || !onion_skin || playback.playing())
        return;
    const Clip& clip = scene()[playback.clip()];
    const std::set<double> times = key_times(clip);
    const auto draw_at = [&](double time, Colour colour) {
        if (std::abs(time - keying.time()) >= 1e-4)
            Simulation(playback.setup()).sample(time, [&](const Simulation& then) {
                draw_onion_skin(list, then.shown(), display(), colour);
            });
    };
    const auto before = times.lower_bound(keying.time() - 1e-4);
    const auto after = times.upper_bound(keying.time() + 1e-4);
    if (before != times.begin() || (clip.loops && !times.empty()))
        draw_at(*std::prev(before != times.begin() ? before : times.end()), rgb(0xe5484d));
    if (after != times.end() || (clip.loops && !times.empty()))
        draw_at(after != times.end() ? *after : *times.begin(), rgb(0x17a568));
}

void Editor::ask_for_source(Id target) {
    const Filter fits = [own = scene().object(target)](const Object& source) { return can_follow(own, source); };
    if (std::ranges::none_of(host_.leader().objects(), fits)) {
        say(tr("There is nothing to follow yet. Build it in Mechanism mode first."), true);
        return;
    }
    set_playing(false);
    reset();
    const auto tie = [this, target](Id source) {
        if (edit(tr("Follow mechanism"),
                 [&](Scene& scene) { follow(scene, target, host_.leader(), pose_of(host_.leader()), source); }))
            set_playing(true);
    };
    toolbox.ask(
        {tr("Click what it should follow: a joint for a joint, or a link, plate or gear for a bone. Esc cancels."),
         fits, tie, true});
    const Box wanted = bounds_of(host_.leader());
    if (!camera.view().contains(wanted.low) || !camera.view().contains(wanted.high))
        fit();
    changed();
}

} // namespace mw
