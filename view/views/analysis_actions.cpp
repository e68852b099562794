// The actions of a mechanism's analysis: its dock, its marks on the canvas and its files.
#include "view/views/mechanism_view.h"

#include "view/export/chart_files.h"
#include "view/plot/chart_steps.h"
#include "view/views/registrar.h"

namespace mw {

void MechanismView::add_analysis_actions(const Registrar& actions) {
    const auto can_measure = [this](Editor&) { return analysis_->can_measure(); };
    const auto shows_analysis = [this](Editor&) { return dock() == Action::analysis; };
    const auto shows_blocks = [this](Editor&) { return dock() == Action::blocks || blocks_beside_; };
    actions.add(
        Action::analysis, [=, this](Editor& own) { show_docks(!shows_analysis(own), shows_blocks(own)); }, can_measure,
        shows_analysis);
    actions.add(
        Action::blocks, [=, this](Editor& own) { show_docks(shows_analysis(own), !shows_blocks(own)); }, {},
        shows_blocks);
    actions.option(Action::velocity_arrows, analysis_->velocity_arrows, can_measure);
    actions.option(Action::acceleration_arrows, analysis_->acceleration_arrows, can_measure);
    actions.option(Action::force_arrows, analysis_->force_arrows, can_measure);
    actions.option(Action::instant_centres, analysis_->instant_centres, can_measure);

    const auto has_chart = [this](Editor&) {
        return dock() == Action::analysis && !analysis_->chart().curves.empty() && analysis_->is_current();
    };
    for (const auto& format : {std::pair(Action::export_plot_table, "csv"),
                               {Action::export_plot_png, "png"},
                               {Action::export_plot_svg, "svg"}})
        actions.add(
            format.first,
            [this, format](Editor&) {
                host().export_file(format.second,
                                   [chart = analysis_->chart()](const Path& path) { export_chart(chart, path); });
            },
            has_chart);
    actions.add(
        Action::export_plot_steps, [this](Editor&) { export_steps(); }, has_chart);
    for (const auto& format : {std::pair(Action::export_polygons_png, "png"), {Action::export_polygons_svg, "svg"}})
        actions.add(
            format.first,
            [this, format](Editor& own) {
                host().export_file(format.second,
                                   [polygons = analysis_->polygons(), lengths = own.scene().settings.length_unit](
                                       const Path& path) { export_polygons(polygons, lengths, path); });
            },
            shows_analysis);
}

void MechanismView::show_docks(bool analysis, bool blocks) {
    blocks_beside_ = analysis && blocks;
    show_dock(analysis ? Action::analysis : blocks ? std::optional(Action::blocks) : std::nullopt);
}

void MechanismView::export_steps() {
    // These are copies, since the study may be replaced while the question is open.
    const Chart chart = analysis_->chart();
    const auto study = std::make_shared<const Study>(*analysis_->study());
    const std::string question = chart.axis == Chart::Axis::time
                                     ? tr("A row for each step of time:")
                                     : tr("A row for each step of “{0}”, or of time, as in 0.1 s:", chart.x_title);
    std::string fault;
    for (std::optional text = usual_step(chart); (text = host().ask(fault + question, *text));) {
        try {
            const ChartStep step = typed_step(*text, chart, *study);
            host().export_file("csv",
                               [=](const Path& path) { export_chart(stepped_chart(chart, *study, step), path); });
            return;
        } catch (const Error& error) {
            fault = std::string(error.what()) + "\n\n";
        }
    }
}

} // namespace mw
