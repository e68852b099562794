// What is measured of the mechanism in an editor: its study, the chart of that, and the pose on screen.
#pragma once

#include "model/analysis/analyst.h"
#include "model/analysis/polygons.h"
#include "model/analysis/pose_table.h"
#include "model/core/derived.h"
#include "view/editor/editor.h"
#include "view/plot/chart_drawing.h"

namespace mw {

class Analysis {
public:
    enum class Tab { plots, table, polygons, readouts };

    explicit Analysis(Editor& editor);

    PlotChoice plots;
    bool velocity_arrows = false;
    bool acceleration_arrows = false;
    bool force_arrows = false;
    bool instant_centres = false;
    Tab tab = Tab::plots;
    /// The coefficient of fluctuation that the flywheel is to keep.
    double ripple = 0.05;

    void save(ViewState& state) const;
    void restore(const ViewState& state);

    bool can_measure() const { return is_measurable(editor_.scene()); }
    /// Of the scene, or of what a reshaping drag is making of it. Asking sets a job to work on it. Until that is done,
    /// this is the last study, or null.
    const Study* study();
    bool is_current() const { return study_.is_current(); }
    bool was_cancelled() const { return study_.was_cancelled(); }
    void try_again();
    /// Of `study`.
    const Chart& chart();

    /// Those of the study, the flywheel and the plotted curves. There are none until the study is current.
    std::vector<Readout> readouts();
    /// Of the current study, if it has a shaft whose speed would vary.
    const ShaftCycle* shaft();
    /// If it is refused, the user is told and this returns false.
    bool set_ripple(const std::string& typed);
    /// Puts the flywheel that keeps `ripple` on the shaft.
    void add_flywheel();

    /// Of the pose on screen.
    Measurement measure();
    std::vector<ValueTable> tables(bool with_forces = true);
    Polygons polygons();
    ChartCursor cursor();
    /// Its place on the chart's axis, or nothing while that is not known.
    std::string place_text();

    /// Pauses at a time of the study.
    void show_time(double t);
    /// The same for a typed place on the chart's axis. If there is none such, the user is told and this returns false.
    bool go_to(const std::string& place);
    void draw_arrows(DrawList& list);

private:
    Editor& editor_;
    Derived<StudyRequest, Study> study_;
    /// The span that is asked for, which a cycle has no use for.
    double seconds_ = 0;
    bool has_cycle_ = false;
    size_t revision_ = 0;
    Analyst analyst_;
    Chart chart_;
    /// All that the chart was made from.
    std::tuple<size_t, PlotChoice, std::vector<Id>> charted_;
};

} // namespace mw
