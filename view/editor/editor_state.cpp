#include "view/editor/editor_state.h"

namespace mw {
namespace {

/// The state of a larger scene could take its file past the most values that a reader accepts.
constexpr size_t most_objects_with_state = 20'000;

bool is_small_enough(const Setup& setup) {
    return setup.scene.objects().size() <= most_objects_with_state &&
           (!setup.mechanism || setup.mechanism->objects().size() <= most_objects_with_state);
}

ChannelValues unkeyed_values(const ViewState& state, const Scene& scene) {
    const ChannelValues known = values_of(scene);
    ChannelValues values;
    for (const auto& [channel, value] : state.unkeyed)
        if (const Range limits = range_of(scene, channel);
            known.contains(channel) && value >= limits.low && value <= limits.high)
            values[channel] = value;
    return values;
}

} // namespace

ViewState state_of(const Editor& editor) {
    const Playback& playback = editor.playback;
    const Player& player = playback.player();
    ViewState state{.centre = editor.camera.centre,
                    .pixel = editor.camera.pixel,
                    .display = editor.options.display,
                    .grid = editor.options.grid,
                    .snap = editor.options.snap,
                    .names = editor.options.names,
                    .dimensions = editor.options.dimensions,
                    .selection = editor.selection.ids(),
                    .playing = player.playing,
                    .speed = player.speed,
                    .shows_cycle = playback.shows_cycle,
                    .clip = playback.clip(),
                    .auto_key = editor.keying.auto_key,
                    .counts_frames = editor.keying.counts_frames};
    if (is_small_enough(playback.setup())) {
        state.time = player.time();
        state.disturbed = !playback.is_undisturbed();
        state.runs = player.states();
        state.traces = saved_traces(player.traces(), editor.scene());
    }
    for (const auto& [channel, value] : editor.keying.unkeyed())
        state.unkeyed.push_back({channel, value});
    return state;
}

void restore_state(Editor& editor, const ViewState& state) {
    if (state.pixel > 0) {
        editor.camera.centre = state.centre;
        editor.camera.pixel = std::max(state.pixel, 1e-9);
    }
    editor.options = {state.display, state.grid, state.snap, state.names, state.dimensions};
    editor.selection.set(state.selection);
    editor.keying.auto_key = state.auto_key;
    editor.keying.counts_frames = state.counts_frames;

    Playback& playback = editor.playback;
    if (playback.resume(state))
        editor.keying.resume(unkeyed_values(state, editor.scene()));
    playback.shows_cycle = state.shows_cycle;
    playback.set_speed(state.speed);
    playback.set_playing(state.playing);
}

} // namespace mw
