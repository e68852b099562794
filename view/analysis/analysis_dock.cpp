#include "view/analysis/analysis_dock.h"

#include "view/analysis/plot_view.h"
#include "view/analysis/readout_view.h"
#include "view/widgets/inputs.h"

#include <wx/clipbrd.h>

namespace mw {
namespace {

class AnalysisDock final : public Panel {
public:
    AnalysisDock(wxWindow* parent, Workbench& bench, Analysis& analysis)
        : Panel(parent, bench, "analysis dock"), analysis_(analysis), bar_(new ControlRow(this)),
          plots_(new PlotView(this, bench.editor(), analysis)), readouts_(new ReadoutView(this, analysis)) {
        using enum Button::Style;
        plots_tab_ = bar_->add(button(tab, "", translatable("Plots"), [this] { show_readouts(false); }));
        readouts_tab_ = bar_->add(button(tab, "", translatable("Readouts"), [this] { show_readouts(true); }));
        quantity_ = bar_->add_shrinking(
            button(soft, "plus", translatable("Quantity"), [this] { plots_->choose_quantity(*quantity_->control()); }));
        axis_ = bar_->add(new ChoiceBox(bar_, wx_tr("Horizontal axis"), [this](size_t index) {
            analysis_.plots.against_driver = index == 1;
            workbench.editor().changed();
        }));
        axis_->SetName("axis");
        show_axis(false);
        follow_ = bar_->add_shrinking(button(plain, "eraser", translatable("Clear"), [this] {
            analysis_.plots.picks.clear();
            workbench.editor().changed();
        }));
        follow_->control()->SetToolTip(wx_tr("Plot whatever is selected again"));
        bar_->add_stretch();
        for (const Action action : {Action::velocity_arrows, Action::force_arrows})
            bar_->add(buttons.add(bar_, action, plain, false));
        export_ = bar_->add_shrinking(button(soft, "export", translatable("Save plot"), [this] { choose_export(); }));
        copy_ = bar_->add_shrinking(button(soft, "duplicate", translatable("Copy"), [this] {
            if (const wxClipboardLocker lock; !!lock)
                wxTheClipboard->SetData(new wxTextDataObject(to_wx(readouts_->text())));
        }));
        stack_under(*bar_, {plots_, readouts_});
        readouts_->Hide();
    }

    void refresh() override {
        Panel::refresh();
        const Study* study = analysis_.study();
        const bool plotting = !analysis_.shows_readouts;
        plots_->Show(plotting);
        if (readouts_->Show(!plotting))
            Layout();
        plots_tab_->set_checked(plotting);
        readouts_tab_->set_checked(!plotting);
        show_axis(analysis_.chart().against_driver);
        axis_->Enable(study != nullptr && study->sweep().driver);
        export_->control()->Enable(workbench.enabled(Action::export_plot_table));
        bool has_moved = follow_->control()->Show(plotting && !analysis_.plots.picks.empty());
        has_moved = axis_->Show(plotting) || has_moved;
        for (const Button* own : {quantity_, export_, copy_})
            has_moved = own->control()->Show(plotting != (own == copy_)) || has_moved;
        if (has_moved)
            bar_->fit();
        if (plotting)
            plots_->Refresh();
        else
            readouts_->refresh();
    }

    void next_frame() override { plots_->Refresh(); }

private:
    Button* button(Button::Style style, const char* icon, const char* label, std::function<void()> on_click) {
        Button* made =
            Button::make(bar_, {style, icon, wx_tr(label), true, style == Button::Style::tab}, std::move(on_click));
        made->control()->SetName(label);
        return made;
    }

    void show_axis(bool against_driver) {
        axis_->set({tr("Against time"), tr("Against the driver")}, against_driver ? 1 : 0);
    }

    void show_readouts(bool shown) {
        analysis_.shows_readouts = shown;
        refresh();
    }

    void choose_export() {
        constexpr std::array formats{Action::export_plot_table, Action::export_plot_png, Action::export_plot_svg};
        std::vector<std::string> labels(formats.size());
        std::ranges::transform(formats, labels.begin(), [](Action action) { return tr(info_of(action).label); });
        if (const auto picked = choose(*export_->control(), labels, {}))
            workbench.run(formats[*picked]);
    }

    Analysis& analysis_;
    ControlRow* bar_;
    PlotView* plots_;
    ReadoutView* readouts_;
    Button* plots_tab_;
    Button* readouts_tab_;
    Button* quantity_;
    ChoiceBox* axis_;
    Button* follow_;
    Button* export_;
    Button* copy_;
};

} // namespace

Panel* make_analysis_dock(wxWindow* parent, Workbench& workbench, Analysis& analysis) {
    return new AnalysisDock(parent, workbench, analysis);
}

} // namespace mw
