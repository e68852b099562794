#include "view/analysis/analysis_dock.h"

#include "view/analysis/plot_view.h"
#include "view/analysis/readout_view.h"
#include "view/editor/editor.h"

#include <wx/clipbrd.h>
#include <wx/sizer.h>

namespace mw {
namespace {

using Style = Button::Style;

class AnalysisDock final : public Panel {
public:
    AnalysisDock(wxWindow* parent, Workbench& bench, Analysis& analysis)
        : Panel(parent, bench, "analysis dock"), analysis_(analysis),
          plots_(new PlotView(this, bench.editor(), analysis)), readouts_(new ReadoutView(this, analysis)) {
        plots_tab_ = add(Style::tab, "", translatable("Plots"), [this] { show_readouts(false); });
        readouts_tab_ = add(Style::tab, "", translatable("Readouts"), [this] { show_readouts(true); });
        bar_->AddSpacer(FromDIP(10));
        quantity_ = add(Style::soft, "plus", translatable("Quantity"), [this] { plots_->choose_quantity(*quantity_); });
        axis_ = add(Style::menu, "", translatable("Against the driver"), [this] { choose_axis(); });
        axis_->SetMinSize(axis_->GetBestSize());
        follow_ = add(Style::plain, "", translatable("Clear"), [this] {
            analysis_.plots.picks.clear();
            workbench.editor().changed();
        });
        follow_->SetToolTip(wx_tr("Plot whatever is selected again"));
        bar_->AddStretchSpacer();
        for (const Action action : {Action::velocity_arrows, Action::force_arrows})
            bar_->Add(buttons.add(this, action, Style::plain, false), spaced());
        export_ = add(Style::soft, "export", translatable("Save plot"), [this] { choose_export(); });
        copy_ = add(Style::soft, "duplicate", translatable("Copy"), [this] {
            if (const wxClipboardLocker lock; !!lock)
                wxTheClipboard->SetData(new wxTextDataObject(to_wx(readouts_->text())));
        });
        SetSizer(new wxBoxSizer(wxVERTICAL));
        GetSizer()->Add(bar_, wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(3)));
        GetSizer()->Add(make_rule(this), wxSizerFlags().Expand());
        GetSizer()->Add(plots_, wxSizerFlags(1).Expand());
        GetSizer()->Add(readouts_, wxSizerFlags(1).Expand());
        readouts_->Hide();
    }

    void refresh() override {
        const Study* study = analysis_.study();
        Panel::refresh();
        const bool plotting = plots_->IsShown();
        plots_tab_->set_checked(plotting);
        readouts_tab_->set_checked(!plotting);
        axis_->set("", study != nullptr && analysis_.plots.uses_driver(*study) ? wx_tr("Against the driver")
                                                                               : wx_tr("Against time"));
        axis_->Enable(study != nullptr && study->sweep().driver);
        export_->Enable(workbench.enabled(Action::export_plot_table));
        bool moved = follow_->Show(plotting && !analysis_.plots.picks.empty());
        for (Button* button : {quantity_, axis_, export_, copy_})
            moved = button->Show(plotting != (button == copy_)) || moved;
        if (moved)
            Layout();
        if (plotting)
            plots_->Refresh();
        else
            readouts_->refresh();
    }

    void next_frame() override { plots_->Refresh(); }

private:
    wxSizerFlags spaced() const { return wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(4)); }

    Button* add(Style style, const char* icon, const char* label, std::function<void()> on_click) {
        auto* button = new Button(this, style, icon, wx_tr(label), std::move(on_click));
        button->SetName(label);
        bar_->Add(button, spaced());
        return button;
    }

    void show_readouts(bool shown) {
        plots_->Show(!shown);
        readouts_->Show(shown);
        Layout();
        refresh();
    }

    void choose_axis() {
        Editor& editor = workbench.editor();
        if (const auto picked = choose(*axis_, {tr("Against time"), tr("Against the driver")},
                                       analysis_.chart().against_driver ? 1 : 0))
            analysis_.plots.against_driver = *picked == 1;
        editor.changed();
    }

    void choose_export() {
        constexpr std::array formats{Action::export_plot_table, Action::export_plot_png, Action::export_plot_svg};
        std::vector<std::string> labels(formats.size());
        std::ranges::transform(formats, labels.begin(), [](Action action) { return tr(info_of(action).label); });
        if (const auto picked = choose(*export_, labels, {}))
            workbench.run(formats[*picked]);
    }

    Analysis& analysis_;
    PlotView* plots_;
    ReadoutView* readouts_;
    wxSizer* bar_ = new wxBoxSizer(wxHORIZONTAL);
    Button* plots_tab_;
    Button* readouts_tab_;
    Button* quantity_;
    Button* axis_;
    Button* follow_;
    Button* export_;
    Button* copy_;
};

} // namespace

Panel* make_analysis_dock(wxWindow* parent, Workbench& workbench, Analysis& analysis) {
    return new AnalysisDock(parent, workbench, analysis);
}

} // namespace mw
