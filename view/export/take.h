// A run of a scene that an export draws from.
#pragma once

#include "model/sim/cycle.h"
#include "view/draw/ghosts.h"
#include "view/draw/guide_ends.h"
#include "view/draw/scene_drawing.h"
#include "view/draw/tag_layout.h"
#include "view/export/export_frame.h"
#include "view/export/still.h"

namespace mw {

/// It keeps its traces, frame by frame as the window does.
class Take {
public:
    Take(const Setup& setup, const ExportOptions& options, const Progress& progress)
        : simulation_(setup), options_(options), travels_(guide_travels(setup, progress)) {
        if (options.whole_traces)
            cycle_ = cycle_traces(setup, progress);
        traces_.record(simulation_);
    }

    /// Steps to the last frame at or before `t`. Throws Cancelled if `progress` says so.
    void run_to(double t, const Progress& progress = {}) {
        while (simulation_.time() + 1 / frames_a_second <= t + 1e-9) {
            reached(progress, simulation_.time() / t);
            traces_.step(simulation_);
        }
    }

    void at(double t, const std::function<void(const Simulation&)>& use) {
        run_to(t);
        simulation_.sample(t, use);
    }

    void widen(Box& box, double t) {
        at(t, [&](const Simulation& now) {
            box.add(on_the_spot(now).around(shown_bounds(now, display(now))));
            box.add(guide_bounds(now.shown(), travels_, display(now)));
        });
    }

    /// Whether any of the figure lies outside this.
    bool reaches_beyond(const Box& view, double t) {
        Box box;
        at(t, [&](const Simulation& now) { box = on_the_spot(now).around(figure_bounds(now.shown())); });
        return !box.empty() && !(view.contains(box.low) && view.contains(box.high));
    }

    void add_traces(Box& box) const {
        for (const auto& [joint, path] : traces().paths())
            for (const Vec2 point : options_.display == Display::images ? Traces::Path() : path)
                box.add(point);
    }

    DrawList draw(double t, const Camera& camera) {
        DrawList all = list_for(camera, options_);
        DrawList list{all.pixel};
        at(t, [&](const Simulation& now) {
            std::optional<Traces> so_far;
            if (!cycle_ && &now != &simulation_)
                so_far.emplace(traces_).record_between(simulation_, now);
            DrawList ghosts{list.pixel};
            draw_leader(ghosts, now, now.shown(), display(now));
            tags_.begin_frame(t);
            draw_scene(list, now.shown(),
                       {.display = display(now),
                        .names = options_.names,
                        .dimensions = options_.dimensions,
                        .time = t,
                        .inputs = inputs_of(now),
                        .traces = so_far ? &*so_far : &traces(),
                        .travels = &travels_,
                        .ghosts = &ghosts,
                        .tags = &tags_});
            all.append(std::move(list), on_the_spot(now));
        });
        return all;
    }

    void tell_faults(std::vector<std::string>& warnings) {
        for (const Notice& notice : simulation_.take_notices())
            if (notice.is_fault())
                warnings.push_back(text_of(notice, simulation_.machine().scene()));
    }

private:
    /// A clip that travels is filmed as if the camera went along.
    static Frame on_the_spot(const Simulation& now) { return {{now.figure().returns ? -now.figure().travel() : 0, 0}}; }
    const Traces& traces() const { return cycle_ ? *cycle_ : traces_; }
    Display display(const Simulation& now) const { return now.runner().display.value_or(options_.display); }

    Simulation simulation_;
    const ExportOptions& options_;
    GuideTravels travels_;
    TagMemory tags_;
    Traces traces_;
    std::optional<Traces> cycle_;
};

} // namespace mw
