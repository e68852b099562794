#include "view/analysis/analysis.h"

#include "view/plot/arrows.h"

namespace mw {

Analysis::Analysis(Editor& editor)
    : editor_(editor),
      study_(
          editor.host().jobs, translatable("Measuring the motion"),
          [](const StudyRequest& request, const Progress& progress) { return Study(request, progress); },
          [this] {
              ++revision_;
              editor_.changed();
          }) {}

const Study* Analysis::study() {
    if (!can_measure()) {
        study_.forget();
        return nullptr;
    }
    const Scene& scene = editor_.toolbox.reshaped() != nullptr ? *editor_.toolbox.reshaped() : editor_.scene();
    if (!has_cycle_)
        seconds_ = std::clamp(10 * std::ceil(editor_.playback.player().furthest() / 10), 10.0, 60.0);
    const Study* study = study_.of({scene, seconds_});
    has_cycle_ = !is_current() || study->sweep().is_cycle;
    return study;
}

void Analysis::try_again() {
    study_.forget();
    editor_.changed();
}

const Chart& Analysis::chart() {
    const Study* latest = study();
    if (latest == nullptr) {
        charted_ = {};
        return chart_ = {.excuse = can_measure() ? " " : ""};
    }
    const std::tuple source{revision_, plots, editor_.selection.ids()};
    if (std::exchange(charted_, source) != source)
        chart_ = make_chart(*latest, plots, editor_.selection.ids());
    return chart_;
}

Measurement Analysis::measure() {
    const Scene* preview = editor_.toolbox.preview();
    return preview != nullptr ? Analyst().measure(Simulation(*preview))
                              : analyst_.measure(editor_.playback.player().moment());
}

void Analysis::show_time(double t) {
    editor_.set_playing(false);
    if (!editor_.playback.is_undisturbed())
        editor_.reset();
    editor_.playback.shows_cycle = true;
    editor_.playback.seek(t, true);
}

void Analysis::draw_arrows(DrawList& list) {
    const Study* scales = velocity_arrows || force_arrows ? study() : nullptr;
    if (scales == nullptr)
        return;
    const Measurement now = measure();
    if (velocity_arrows)
        draw_velocities(list, editor_.shown(), now, *scales, editor_.selection.ids());
    if (force_arrows)
        draw_forces(list, editor_.shown(), now, *scales, editor_.selection.ids());
}

} // namespace mw
