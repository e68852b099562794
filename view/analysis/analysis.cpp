#include "view/analysis/analysis.h"

#include "doc/format/workspace.h"
#include "model/analysis/load_readouts.h"
#include "model/edit/flywheels.h"
#include "view/plot/arrows.h"
#include "view/plot/centre_marks.h"
#include "view/plot/chart_steps.h"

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

void Analysis::save(ViewState& state) const {
    for (const PlotChoice::Pick& pick : plots.picks)
        state.plots.push_back({pick.object, pick.key});
    if (plots.against_driver)
        state.axis = *plots.against_driver ? ViewState::Axis::driver : ViewState::Axis::time;
    state.against = {plots.against.object, plots.against.key};
    state.ripple = ripple;
    state.radians = plots.in_radians;
    state.velocity_arrows = velocity_arrows;
    state.acceleration_arrows = acceleration_arrows;
    state.force_arrows = force_arrows;
    state.instant_centres = instant_centres;
    state.readouts = tab == Tab::readouts;
    state.table = tab == Tab::table;
    state.polygons = tab == Tab::polygons;
}

void Analysis::restore(const ViewState& state) {
    for (const ViewState::Plot& plot : state.plots)
        if (plots.picks.size() < PlotChoice::most)
            plots.picks.push_back({plot.object, plot.quantity});
    if (state.axis != ViewState::Axis::automatic)
        plots.against_driver = state.axis == ViewState::Axis::driver;
    plots.against = {state.against.object, state.against.quantity};
    ripple = state.ripple;
    plots.in_radians = state.radians;
    velocity_arrows = state.velocity_arrows;
    acceleration_arrows = state.acceleration_arrows;
    force_arrows = state.force_arrows;
    instant_centres = state.instant_centres;
    tab = state.readouts ? Tab::readouts : state.table ? Tab::table : state.polygons ? Tab::polygons : Tab::plots;
}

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

std::vector<Readout> Analysis::readouts() {
    const Study* latest = study();
    if (latest == nullptr || !is_current())
        return {};
    std::vector<Readout> all = latest->readouts();
    if (const ShaftCycle* cycle = shaft())
        all.push_back(flywheel_readout(latest->scene(), *cycle, ripple));
    if (!latest->sweep().self_locking.empty()) // it explains all the others
        std::ranges::stable_partition(all, [](const Readout& readout) { return readout.subject == tr("Friction"); });
    std::ranges::move(curve_readouts(chart()), std::back_inserter(all));
    return all;
}

const ShaftCycle* Analysis::shaft() {
    const Study* latest = study();
    return latest != nullptr && is_current() && latest->shaft() && latest->shaft()->is_uneven() ? &*latest->shaft()
                                                                                                : nullptr;
}

bool Analysis::set_ripple(const std::string& typed) {
    try {
        ripple = parse_ripple(typed);
    } catch (const Error& error) {
        editor_.say(error.what(), true);
        return false;
    }
    editor_.changed();
    return true;
}

void Analysis::add_flywheel() {
    const ShaftCycle* cycle = shaft();
    if (cycle == nullptr)
        return;
    const double inertia = cycle->flywheel_for(ripple);
    if (inertia == 0) {
        editor_.say(tr("The machine's own inertia keeps its speed within that."));
        return;
    }
    Id flywheel;
    if (editor_.edit(tr("Add Flywheel"),
                     [&, driver = cycle->driver](Scene& scene) { flywheel = fit_flywheel(scene, driver, inertia); }))
        editor_.selection.set({flywheel});
}

Measurement Analysis::measure() {
    const Scene* preview = editor_.toolbox.preview();
    return preview != nullptr ? Analyst().measure(Simulation(*preview))
                              : analyst_.measure(editor_.playback.player().moment());
}

std::vector<ValueTable> Analysis::tables(bool with_forces) {
    if (!can_measure())
        return {};
    if (!editor_.playback.player().moment().machine().assembled())
        return {{{tr("The parts cannot be assembled.")}}};
    // The plots find their loops in the start pose, so the table does too.
    return pose_tables(editor_.toolbox.preview() != nullptr ? editor_.shown() : editor_.scene(), measure(),
                       plots.in_radians, with_forces);
}

Polygons Analysis::polygons() {
    return can_measure() && editor_.playback.player().moment().machine().assembled()
               ? polygons_of(editor_.shown(), measure(), editor_.selection.ids())
               : Polygons();
}

ChartCursor Analysis::cursor() {
    const Chart& plotted = chart();
    if (plotted.curves.empty() || !is_current())
        return {};
    const Sweep& sweep = study()->sweep();
    Measurement now = measure();
    if (editor_.shown().objects().size() != study()->scene().objects().size())
        now = sweep.samples[0]; // a tool is hovering with a part that the study lacks
    ChartCursor cursor{sweep.locate(now, editor_.playback.player().time())};
    const auto value_of = [&](const Column& column, const std::vector<double>& samples) {
        const double value = column.of(now);
        return column.quantity == Quantity::angle && sweep.is_cycle && cursor.time // on later turns too
                   ? unwrap(value, samples[static_cast<size_t>(std::lround(*cursor.time / sweep.step()))])
                   : value;
    };
    for (const Curve& curve : plotted.curves)
        cursor.values.push_back(value_of(curve.column, curve.values));
    cursor.x = plotted.axis == Chart::Axis::time ? cursor.time.value_or(editor_.playback.player().time())
                                                 : value_of(plotted.x_column, plotted.xs);
    if (plotted.wraps)
        cursor.x -= plotted.x_high * plotted.lap_of(cursor.x);
    return cursor;
}

std::string Analysis::place_text() {
    const ChartCursor now = cursor();
    const Unit& unit = chart_.x_unit;
    if (now.values.empty() || std::isnan(now.x))
        return {};
    return plot_number(now.x, unit, 0, 6) + (unit.symbol == "°" ? "" : " ") + unit.symbol;
}

bool Analysis::go_to(const std::string& place) {
    const double now = cursor().time.value_or(0);
    try {
        if (!is_current() || chart_.curves.empty())
            throw Error(is_current() && !chart_.excuse.empty() ? chart_.excuse
                                                               : tr("The motion has not been measured yet."));
        show_time(typed_time(place, chart_, *study(), now));
        return true;
    } catch (const Error& error) {
        editor_.say(error.what(), true);
        return false;
    }
}

void Analysis::show_time(double t) {
    editor_.set_playing(false);
    if (!editor_.playback.is_undisturbed())
        editor_.reset();
    editor_.playback.shows_cycle = true;
    editor_.playback.seek(t, true);
}

void Analysis::draw_arrows(DrawList& list) {
    const Study* scales = velocity_arrows || acceleration_arrows || force_arrows ? study() : nullptr;
    if (scales == nullptr && !(instant_centres && can_measure()))
        return;
    const Measurement now = measure();
    const std::vector<Id>& selection = editor_.selection.ids();
    if (velocity_arrows && scales != nullptr)
        draw_velocities(list, editor_.shown(), now, *scales, selection);
    if (acceleration_arrows && scales != nullptr)
        draw_accelerations(list, editor_.shown(), now, *scales, selection);
    if (force_arrows && scales != nullptr)
        draw_forces(list, editor_.shown(), now, *scales, selection);
    if (instant_centres)
        draw_centres(list, editor_.shown(), now, selection, editor_.camera.view());
}

} // namespace mw
