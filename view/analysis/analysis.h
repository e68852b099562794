// What is measured of the mechanism in an editor: its study, the chart of that, and the pose on screen.
#pragma once

#include "model/analysis/analyst.h"
#include "model/core/derived.h"
#include "view/editor/editor.h"
#include "view/plot/chart.h"

namespace mw {

class Analysis {
public:
    explicit Analysis(Editor& editor);

    PlotChoice plots;
    bool velocity_arrows = false;
    bool force_arrows = false;
    /// In place of the plots.
    bool shows_readouts = false;

    bool can_measure() const { return is_measurable(editor_.scene()); }
    /// Of the scene, or of what a reshaping drag is making of it. Asking sets a job to work on it. Until that is done,
    /// this is the last study, or null.
    const Study* study();
    bool is_current() const { return study_.is_current(); }
    bool was_cancelled() const { return study_.was_cancelled(); }
    void try_again();
    /// Changes with each study.
    size_t revision() const { return revision_; }
    /// Of `study`.
    const Chart& chart();

    /// Of the pose on screen.
    Measurement measure();
    /// Pauses at a time of the study.
    void show_time(double t);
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
