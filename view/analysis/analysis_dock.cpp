#include "view/analysis/analysis_dock.h"

#include "view/analysis/plot_view.h"
#include "view/analysis/polygon_view.h"
#include "view/analysis/quantity_menu.h"
#include "view/analysis/readout_view.h"
#include "view/analysis/table_view.h"
#include "view/widgets/inputs.h"
#include "view/widgets/static_text.h"

#include <wx/clipbrd.h>

namespace mw {
namespace {

class AnalysisDock final : public Panel {
public:
    using enum Analysis::Tab;

    AnalysisDock(wxWindow* parent, Workbench& bench, Analysis& analysis)
        : Panel(parent, bench, "analysis dock"), analysis_(analysis), bar_(new ControlRow(this)),
          plots_(new PlotView(this, bench.editor(), analysis)), table_(new TableView(this)),
          polygons_(new PolygonView(this, bench.editor(), analysis)), readouts_(new ReadoutView(this, analysis)) {
        using enum Button::Style;
        for (const auto& page : {std::pair(plots, translatable("Plots")),
                                 {table, translatable("Table")},
                                 {polygons, translatable("Polygons")},
                                 {readouts, translatable("Readouts")}})
            tabs_.push_back(bar_->add(button(tab, "", page.second, [this, page] { turn_to(page.first); })));
        add_plot_controls();
        add_pose_controls();
        add_flywheel_controls();
        bar_->add_stretch();
        std::vector<Button*> switches;
        for (const Action action :
             {Action::velocity_arrows, Action::acceleration_arrows, Action::force_arrows, Action::instant_centres})
            switches.push_back(bar_->add(buttons.add(bar_, action, plain, false)));
        export_ = bar_->add(button(soft, "export", translatable("Save"), [this] { choose_export(); }));
        export_->control()->SetName("Save plot");
        copy_ = bar_->add(button(soft, "duplicate", translatable("Copy"), [this] { copy(); }));
        for (Button* own : switches) // they are in the View menu too
            bar_->spare(own);
        for (Button* own : {flywheel_, quantity_, copy_, export_, follow_})
            bar_->spare_label(own);
        stack_under(*bar_, {plots_, table_, polygons_, readouts_});
    }

    void refresh() override {
        Panel::refresh();
        const Analysis::Tab open = analysis_.tab;
        const std::array<wxWindow*, 4> pages{plots_, table_, polygons_, readouts_};
        bool has_turned = false;
        for (size_t i = 0; i < pages.size(); ++i) {
            tabs_[i]->set_checked(i == static_cast<size_t>(open));
            has_turned = pages.at(i)->Show(i == static_cast<size_t>(open)) || has_turned;
        }
        if (has_turned)
            Layout();

        const Chart& chart = analysis_.chart();
        const bool is_of_pose = open == table || open == polygons;
        const bool has_shaft = open == readouts && analysis_.shaft() != nullptr;
        ripple_->set(rounded_text(analysis_.ripple, 6));
        bool has_moved = std::exchange(axis_title_, chart.x_title) != chart.x_title;
        show_axis(chart);
        place_name_->set(to_wx(shortened(chart.x_title)));
        speed_unit_->set({display_unit(Quantity::angular_speed, {}).symbol, "rad/s"},
                         analysis_.plots.in_radians ? 1 : 0);
        export_->control()->Enable(
            workbench.enabled(open == plots ? Action::export_plot_png : Action::export_polygons_png));
        for (const auto& [control, shown] : std::initializer_list<std::pair<wxWindow*, bool>>{
                 {quantity_->control(), open == plots},
                 {axis_, open == plots},
                 {follow_->control(), open == plots && !analysis_.plots.picks.empty()},
                 {place_name_, is_of_pose},
                 {place_, is_of_pose},
                 {speed_unit_, open == table},
                 {ripple_name_, has_shaft},
                 {ripple_, has_shaft},
                 {flywheel_->control(), has_shaft},
                 {export_->control(), open == plots || open == polygons},
                 {copy_->control(), open == table || open == readouts}})
            has_moved = control->Show(shown) || has_moved;
        if (has_moved)
            bar_->fit();
        if (open == readouts)
            readouts_->refresh();
        tick();
        next_frame();
    }

    void tick() override {
        if (analysis_.tab == table)
            table_->show(analysis_.tables());
        if (place_->IsShown())
            place_->set(analysis_.place_text());
    }

    void next_frame() override {
        plots_->Refresh();
        polygons_->Refresh();
    }

private:
    Button* button(Button::Style style, const char* icon, const char* label, std::function<void()> on_click) {
        Button* made =
            Button::make(bar_, {style, icon, wx_tr(label), true, style == Button::Style::tab}, std::move(on_click));
        made->control()->SetName(label);
        return made;
    }

    /// The table and the polygons go by the parts' names, so the first visit switches those on.
    void turn_to(Analysis::Tab page) {
        analysis_.tab = page;
        if ((page == table || page == polygons) && !std::exchange(has_named_parts_, true))
            workbench.editor().options.names = true;
        workbench.editor().changed();
    }

    void add_plot_controls() {
        quantity_ = bar_->add(button(Button::Style::soft, "plus", translatable("Quantity"),
                                     [this] { plots_->choose_quantity(*quantity_->control()); }));
        // The menu of quantities can open only once the choice's own list has closed.
        axis_ = bar_->add(new ChoiceBox(bar_, wx_tr("Horizontal axis"),
                                        [this](size_t index) { CallAfter([this, index] { pick_axis(index); }); }));
        axis_->SetName("axis");
        axis_->SetMinSize({text_dip(*this, 160), -1});
        follow_ = bar_->add(button(Button::Style::plain, "eraser", translatable("Clear"), [this] {
            analysis_.plots.picks.clear();
            workbench.editor().changed();
        }));
        follow_->control()->SetToolTip(wx_tr("Plot whatever is selected again"));
    }

    void add_pose_controls() {
        place_name_ = bar_->add(new Text(bar_, {}, Text::Style::muted));
        place_ = bar_->add(new EntryBox(bar_, wx_tr("Go to this pose"), true,
                                        [this](const std::string& text) { return analysis_.go_to(text); }));
        place_->SetName("pose");
        place_->SetToolTip(wx_tr("Go to this pose"));
        place_->SetMinSize({text_dip(*this, 90), text_dip(*this, 28)});
        speed_unit_ = bar_->add(new ChoiceBox(bar_, wx_tr("Angular velocity"), [this](size_t index) {
            analysis_.plots.in_radians = index == 1;
            workbench.editor().changed();
        }));
        speed_unit_->SetName("speed unit");
    }

    void add_flywheel_controls() {
        ripple_name_ = bar_->add(new Text(bar_, wx_tr("Speed ripple δ"), Text::Style::muted));
        ripple_ = bar_->add(new EntryBox(bar_, wx_tr("Coefficient of fluctuation δ"), true,
                                         [this](const std::string& text) { return analysis_.set_ripple(text); }));
        ripple_->SetName("ripple");
        ripple_->SetToolTip(wx_tr("The greatest speed less the least, over the mean speed"));
        ripple_->SetMinSize({text_dip(*this, 64), text_dip(*this, 28)});
        flywheel_ = bar_->add(button(Button::Style::soft, "flywheel", translatable("Add flywheel"),
                                     [this] { analysis_.add_flywheel(); }));
    }

    /// A quantity that has been chosen comes last, so that the others keep their places.
    void show_axis(const Chart& chart) {
        std::vector<std::string> choices{tr("Against time"), tr("Against the driver"), tr("Against another quantity…")};
        if (chart.axis == Chart::Axis::quantity)
            choices.push_back(shortened(chart.x_title));
        axis_->set(choices, chart.axis == Chart::Axis::time ? 0 : chart.axis == Chart::Axis::driver ? 1 : 3);
    }

    void pick_axis(size_t index) {
        PlotChoice& choice = analysis_.plots;
        Editor& editor = workbench.editor();
        if (const Study* study = analysis_.study(); index == 1 && study != nullptr && !study->sweep().driver) {
            editor.say(tr("No driver is switched on."), true);
        } else if (index < 2) {
            choice.against_driver = index == 1;
            choice.against = {};
        } else if (index == 2) {
            if (const auto column = choose_column(*axis_, editor, analysis_, {&choice.against, 1}))
                choice.against = {column->object, column->key};
        }
        editor.changed();
    }

    void choose_export() {
        using enum Action;
        const std::vector<Action> formats =
            analysis_.tab == plots ? std::vector{export_plot_table, export_plot_steps, export_plot_png, export_plot_svg}
                                   : std::vector{export_polygons_png, export_polygons_svg};
        std::vector<std::string> labels(formats.size());
        std::ranges::transform(formats, labels.begin(), [](Action action) { return tr(info_of(action).label); });
        if (const auto picked = choose(*export_->control(), labels, {}))
            workbench.run(formats[*picked]);
    }

    void copy() {
        const std::string text = analysis_.tab == table ? tabbed_text(analysis_.tables()) : readouts_->text();
        if (const wxClipboardLocker lock; !!lock && wxTheClipboard->SetData(new wxTextDataObject(to_wx(text))))
            workbench.editor().say(tr("Copied. Paste it into a spreadsheet or a report."));
    }

    Analysis& analysis_;
    ControlRow* bar_;
    PlotView* plots_;
    TableView* table_;
    PolygonView* polygons_;
    ReadoutView* readouts_;
    std::vector<Button*> tabs_;
    Button* quantity_ = nullptr;
    ChoiceBox* axis_ = nullptr;
    Button* follow_ = nullptr;
    Text* place_name_ = nullptr;
    EntryBox* place_ = nullptr;
    ChoiceBox* speed_unit_ = nullptr;
    Text* ripple_name_ = nullptr;
    EntryBox* ripple_ = nullptr;
    Button* flywheel_ = nullptr;
    Button* export_ = nullptr;
    Button* copy_ = nullptr;
    std::string axis_title_;
    bool has_named_parts_ = false;
};

} // namespace

Panel* make_analysis_dock(wxWindow* parent, Workbench& workbench, Analysis& analysis) {
    return new AnalysisDock(parent, workbench, analysis);
}

} // namespace mw
