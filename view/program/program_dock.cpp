#include "view/program/program_dock.h"

#include "model/edit/drivers.h"
#include "view/forms/form.h"
#include "view/program/program_page.h"
#include "view/program/programming.h"
#include "view/render/cairo_renderer.h"
#include "view/widgets/focus.h"
#include "view/widgets/inputs.h"
#include "view/widgets/native.h"
#include "view/widgets/painted.h"
#include "view/widgets/static_text.h"

#include <wx/clipbrd.h>

namespace mw {
namespace {

constexpr std::array offered_profiles{Profile::constant, Profile::program, Profile::table};

class DiagramView final : public PaintedWindow {
public:
    DiagramView(wxWindow* parent, Programming& work) : PaintedWindow(parent), work_(work) {
        wxWindow::SetName("program diagram");
        set_accessible_name(*this, wx_tr("The displacement and its rates"));
        for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_MOTION, wxEVT_LEFT_UP})
            Bind(type, [this](wxMouseEvent& event) { on_mouse(event); });
        Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) { work_.release(); });
    }

private:
    Vec2 to_diagram(int x, int y) const { return Vec2{1.0 * x, 1.0 * y} * (1000.0 / dip(1000)); }

    void paint(wxDC& dc) override {
        work_.size = to_diagram(GetClientSize().x, GetClientSize().y);
        DrawList list = work_.draw();
        theme().recolour(list);
        const Camera camera = Camera{work_.size / 2, 1, work_.size}.denser(ToPhys(dip(1000)) / 1000.0);
        dc.DrawBitmap(to_bitmap(render_pixels(list, camera), *this), 0, 0);
    }

    void on_mouse(const wxMouseEvent& event) {
        const Vec2 at = to_diagram(event.GetX(), GetClientSize().y - event.GetY());
        if (HasCapture() && event.LeftUp()) {
            ReleaseMouse();
            work_.release();
        } else if (HasCapture()) {
            work_.drag(at, event.ShiftDown());
        } else if (event.LeftDown() || event.LeftDClick()) {
            focus_canvas(*this);
            if (work_.press(at))
                CaptureMouse();
        } else {
            SetCursor(work_.diagram().grip_at(at) ? wxCursor(wxCURSOR_SIZING) : wxNullCursor);
        }
    }

    Programming& work_;
};

/// The rows of a driver's table as text, which counts once it is applied.
class TablePane final : public wxPanel {
public:
    TablePane(wxWindow* parent, Programming& work)
        : wxPanel(parent), work_(work), heading_(new Text(this, {}, Text::Style::muted)),
          text_(new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxTE_MULTILINE | wxTE_DONTWRAP)) {
        wxPanel::SetBackgroundColour(to_wx(theme().panel));
        text_->SetName("position table");
        set_accessible_name(*text_, wx_tr("Table of positions"));
        text_->SetMinSize({1, 1});
        text_->SetBackgroundColour(to_wx(theme().well));
        text_->SetForegroundColour(to_wx(theme().ink));
        heading_->SetMinSize({1, -1});
        SetSizer(new wxBoxSizer(wxVERTICAL));
        GetSizer()->Add(heading_, wxSizerFlags().Expand().Border(wxLEFT | wxTOP, FromDIP(8)));
        GetSizer()->Add(text_, wxSizerFlags(1).Expand().Border(wxALL, FromDIP(8)));
    }

    /// What is being typed stays until the table itself changes.
    void refresh() {
        const ProgramUnits& units = work_.units();
        heading_->set(wx_tr("Time (s) and position ({0})", display_unit(units.level, units.lengths).symbol));
        const std::pair shown(work_.subject()->id, positions_text(*work_.table(), units.level, units.lengths));
        if (std::exchange(shown_, shown) != shown)
            text_->ChangeValue(to_wx(shown.second));
    }

    void apply() { work_.use_table(to_utf8(text_->GetValue())); }

    void paste() {
        wxTextDataObject data;
        if (const wxClipboardLocker lock; !!lock)
            wxTheClipboard->GetData(data);
        work_.use_table(to_utf8(data.GetText()));
    }

private:
    Programming& work_;
    Text* heading_;
    wxTextCtrl* text_;
    std::pair<Id, std::string> shown_;
};

class ProgramDock final : public Panel {
public:
    ProgramDock(wxWindow* parent, Workbench& bench, Programming& work)
        : Panel(parent, bench, "motion program"), work_(work), bar_(new ControlRow(this)), body_(make_panel(this)),
          form_(new Form(body_, bench)), table_(new TablePane(body_, work)), diagram_(new DiagramView(body_, work)) {
        fill_bar();
        body_->SetSizer(new wxBoxSizer(wxHORIZONTAL));
        for (wxWindow* side : std::initializer_list<wxWindow*>{form_, table_}) {
            side->SetMinSize({text_dip(*this, 220), 1});
            body_->GetSizer()->Add(side, wxSizerFlags().Expand());
        }
        body_->GetSizer()->Add(make_rule(body_), wxSizerFlags().Expand());
        body_->GetSizer()->Add(diagram_, wxSizerFlags(1).Expand());
        stack_under(*bar_, {body_});
    }

    void refresh() override {
        work_.follow();
        const bool has_table = work_.table() != nullptr;
        form_->show(program_page(work_));
        if (has_table)
            table_->refresh();
        body_->GetSizer()->Show(form_, !has_table);
        if (table_->Show(has_table))
            body_->Layout();
        refresh_bar();
        diagram_->Refresh();
    }

    void next_frame() override { diagram_->Refresh(); }

private:
    Button* add_button(const char* icon, const char* label, std::function<void()> run) {
        Button* button =
            bar_->add_shrinking(Button::make(bar_, {Button::Style::plain, icon, wx_tr(label)}, std::move(run)));
        button->control()->SetName(label);
        return button;
    }

    void fill_bar() {
        subjects_ = bar_->add(new ChoiceBox(bar_, wx_tr("Cam or driver"), [this](size_t index) {
            work_.editor().selection.set({work_.candidates().at(index)});
            work_.editor().changed();
        }));
        subjects_->SetName("program subject");
        subjects_->SetMinSize({text_dip(*this, 140), -1});
        profiles_ = bar_->add(new ChoiceBox(bar_, wx_tr("What it follows"), [this](size_t index) {
            if (!work_.use_profile(offered_profiles.at(index)))
                refresh();
        }));
        profiles_->SetName("program profile");
        profiles_->SetMinSize({text_dip(*this, 150), -1});
        split_ = add_button("plus", translatable("Add segment"), [this] { work_.split(); });
        remove_ = add_button("delete", translatable("Remove segment"), [this] { work_.remove(); });
        least_ = add_button("fit", translatable("Least base circle"), [this] { work_.use_least_base_circle(); });
        apply_ = add_button("check", translatable("Apply table"), [this] { table_->apply(); });
        paste_ = add_button("paste", translatable("Paste table"), [this] { table_->paste(); });
        bar_->add_stretch();
        bar_->add(Button::make(bar_, {Button::Style::plain, "close", wx_tr("Close"), false},
                               [this] { workbench.run(Action::motion_program); }))
            ->control()
            ->SetName("close motion program");
    }

    void refresh_bar() {
        const Object* subject = work_.subject();
        std::vector<std::string> names;
        std::optional<size_t> current;
        for (const Id id : work_.candidates()) {
            if (subject != nullptr && id == subject->id)
                current = names.size();
            names.push_back(work_.editor().scene().object(id).name);
        }
        subjects_->set(names, current);
        const bool is_driver = subject != nullptr && subject->is<Driver>();
        const bool has_segments = work_.segments() != nullptr;
        const bool has_table = work_.table() != nullptr;
        profiles_->set({tr("A speed"), tr("Motion program"), tr("Table of positions")}, has_segments ? 1U
                                                                                        : has_table  ? 2U
                                                                                                     : 0U);
        bool has_changed = false;
        const auto show = [&](wxWindow* control, bool shown) { has_changed = control->Show(shown) || has_changed; };
        show(subjects_, subject != nullptr);
        show(profiles_, is_driver);
        show(split_->control(), has_segments);
        show(remove_->control(), has_segments);
        show(least_->control(), has_segments && !is_driver);
        show(apply_->control(), has_table);
        show(paste_->control(), has_table);
        if (has_changed)
            bar_->fit();
    }

    Programming& work_;
    ControlRow* bar_;
    wxPanel* body_;
    Form* form_;
    TablePane* table_;
    DiagramView* diagram_;
    ChoiceBox* subjects_ = nullptr;
    ChoiceBox* profiles_ = nullptr;
    Button* split_ = nullptr;
    Button* remove_ = nullptr;
    Button* least_ = nullptr;
    Button* apply_ = nullptr;
    Button* paste_ = nullptr;
};

} // namespace

Panel* make_program_dock(wxWindow* parent, Workbench& workbench, Programming& programming) {
    return new ProgramDock(parent, workbench, programming);
}

} // namespace mw
