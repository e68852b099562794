#include "view/textbook/textbook_dock.h"

#include "view/render/cairo_renderer.h"
#include "view/synthesis/card_strip.h"
#include "view/textbook/function_drawing.h"
#include "view/textbook/question_panes.h"
#include "view/widgets/inputs.h"
#include "view/widgets/native.h"
#include "view/widgets/painted.h"

namespace mw {
namespace {

/// Of the design that the user is looking at.
class FunctionPlot final : public PaintedWindow {
public:
    explicit FunctionPlot(wxWindow* parent) : PaintedWindow(parent) {
        wxWindow::SetName("function plot");
        set_accessible_name(*this, wx_tr("The output reached against the one wanted, and the error"));
        wxWindow::SetMinSize({dip(176), 1});
    }

    void show(const std::shared_ptr<const Answer>& answer, size_t design) {
        if (answer == answer_ && design == design_)
            return;
        answer_ = answer;
        design_ = design;
        Refresh();
    }

private:
    void paint(wxDC& dc) override {
        const auto* own = std::get_if<FunctionAnswer>(answer_.get());
        if (own == nullptr)
            return;
        const Vec2 size{1.0 * undip(GetClientSize().x), 1.0 * undip(GetClientSize().y)};
        DrawList list = function_drawing(own->table, own->designs.at(design_), size);
        theme().recolour(list);
        const Camera camera = Camera{size / 2, 1, size}.denser(ToPhys(dip(1000)) / 1000.0);
        dc.DrawBitmap(to_bitmap(render_pixels(list, camera), *this), 0, 0);
    }

    std::shared_ptr<const Answer> answer_;
    size_t design_ = 0;
};

class TextbookDock final : public Panel {
public:
    TextbookDock(wxWindow* parent, Workbench& bench, Action problem, Textbook& textbook, Preview& preview)
        : Panel(parent, bench, "textbook"), problem_(problem), textbook_(textbook), bar_(new ControlRow(this)) {
        add_tabs();
        strip_ = new CardStrip(this, preview);
        const auto make_pane = problem == Action::design_for_poses      ? make_poses_pane
                               : problem == Action::design_for_function ? make_function_pane
                                                                        : make_swing_pane;
        pane_ = make_pane(strip_, bench, textbook);
        pane_->SetMinSize({text_dip(*this, problem == Action::design_for_poses ? 310 : 232), 1});
        strip_->put_beside(pane_, wxLEFT);
        if (problem == Action::design_for_function) {
            add_sources();
            strip_->put_beside(plot_ = new FunctionPlot(strip_), wxRIGHT);
            // Pointing at a card changes nothing that would refresh a dock. Once it is hidden, its view may be gone.
            Bind(wxEVT_IDLE, [this](wxIdleEvent& event) {
                if (IsShown())
                    plot_->show(textbook_.answer(), textbook_.design_in_view());
                event.Skip();
            });
        }
        bar_->add_stretch();
        bar_->add(Button::make(bar_, {Button::Style::plain, "close", wx_tr("Close"), false},
                               [this] { workbench.run(problem_); }))
            ->control()
            ->SetName("close textbook");
        stack_under(*bar_, {strip_});
    }

    void refresh() override {
        textbook_.follow(problem_);
        pane_->refresh();
        const Message advice = textbook_.advice();
        strip_->show(textbook_.offer());
        strip_->advise(advice.text, advice.is_problem);
        for (size_t i = 0; i < tabs_.size(); ++i)
            tabs_[i]->set_checked(textbook_problems[i] == problem_);
    }

private:
    void add_tabs() {
        constexpr std::array labels{translatable("Poses"), translatable("Function"), translatable("Crank-rocker")};
        for (size_t i = 0; i < tabs_.size(); ++i) {
            const Action problem = textbook_problems[i];
            tabs_[i] =
                bar_->add(Button::make(bar_, {Button::Style::tab, "", wx_tr(labels[i]), true, true}, [this, problem] {
                    if (problem != problem_)
                        workbench.run(problem);
                }));
            tabs_[i]->control()->SetName(std::string(labels[i]) + " tab");
            tabs_[i]->control()->SetToolTip(wx_tr(info_of(problem).tip));
        }
    }

    void add_sources() {
        sources_ = bar_->add(new ChoiceBox(bar_, wx_tr("Function"), [this](size_t index) {
            textbook_.function.source = static_cast<FunctionSource>(index);
            show_source();
            workbench.editor().changed();
        }));
        sources_->SetName("function source");
        show_source();
    }

    void show_source() {
        sources_->set({tr("Formula of the input angle, in degrees"), tr("Any y of x, scaled to two swings"),
                       tr("Table of angles")},
                      static_cast<size_t>(textbook_.function.source));
    }

    Action problem_;
    Textbook& textbook_;
    ControlRow* bar_;
    std::array<Button*, textbook_problems.size()> tabs_{};
    ChoiceBox* sources_ = nullptr;
    Panel* pane_;
    CardStrip* strip_;
    FunctionPlot* plot_ = nullptr;
};

} // namespace

Panel* make_textbook_dock(wxWindow* parent, Workbench& workbench, Action problem, Textbook& textbook,
                          Preview& preview) {
    return new TextbookDock(parent, workbench, problem, textbook, preview);
}

} // namespace mw
