// The left sidebar, for making: tools, a hint for the one in hand, and templates.
#include "view/panels/panels.h"

#include "doc/format/templates.h"
#include "model/core/error.h"
#include "model/scene/queries.h"
#include "model/sim/cycle.h"
#include "view/draw/ghosts.h"
#include "view/editor/editor.h"
#include "view/render/cairo_renderer.h"
#include "view/widgets/controls.h"

#include <wx/scrolwin.h>
#include <wx/sizer.h>

#include <utility>

namespace mw {
namespace {

class TemplateCard final : public PaintedWindow {
public:
    TemplateCard(wxWindow* parent, const Template& entry, ViewHost& host) : PaintedWindow(parent), entry_(entry) {
        wxWindow::SetName(entry.name);
        wxWindow::SetFont(ui_font(11));
        wxWindow::SetMinSize(FromDIP(wxSize(90, 82)));
        SetToolTip(wx_tr(entry.summary));
        Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent&) { pressed_ = true; });
        Bind(wxEVT_LEFT_UP, [this, &host](wxMouseEvent&) {
            if (!std::exchange(pressed_, false))
                return;
            host.front().use_template(load_template(entry_.name));
            focus_canvas(*this);
        });
    }

private:
    void paint(wxDC& dc) override {
        const wxRect picture(0, 0, GetClientSize().x, GetClientSize().y - dip(20));
        fill_rounded(dc, picture, dip(8), hovered() ? palette::accent_wash : palette::paper,
                     hovered() ? palette::accent : palette::line);
        if (size_ != picture.GetSize())
            render(picture.GetSize());
        dc.DrawBitmap(thumbnail_, 0, 0, true);
        draw_text(dc, wx_tr(entry_.title), {0, picture.height, picture.width, dip(18)}, palette::ink, wxALIGN_CENTRE);
    }

    void render(wxSize size) {
        size_ = size;
        const Project project = load_template(entry_.name);
        const Simulation start(Setup::of(project, entry_.mode));
        const Scene& scene = start.shown();
        const Traces traces = entry_.mode == Mode::mechanism && find_period(scene, 8) ? cycle_traces(scene) : Traces();
        const Display display =
            std::ranges::any_of(scene.objects(), &Object::is<Picture>) ? Display::images : Display::all;
        Box box = shown_bounds(start, display);
        for (const auto& [joint, path] : traces.paths())
            for (const Vec2 point : path)
                box.add(point);
        Camera camera{.size = {1.0 * ToPhys(size.x), 1.0 * ToPhys(size.y)}};
        camera.fit(box, 0.06);
        DrawList list{0.55 * camera.pixel * ToPhys(dip(100)) / 100};
        draw_leader(list, start, display);
        draw_scene(list, scene, {.display = display, .traces = &traces});
        thumbnail_ = to_bitmap(render_pixels(list, camera), *this);
    }

    const Template& entry_;
    wxBitmap thumbnail_;
    wxSize size_;
    bool pressed_ = false;
};

class ToolSidebar final : public Panel {
public:
    ToolSidebar(wxWindow* parent, ViewHost& host) : Panel(parent, host, "make"), host_(host) {
        SetSizer(new wxBoxSizer(wxVERTICAL));
        const wxSizerFlags inset = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, FromDIP(8));
        tools_ = make_panel(this);
        tools_->SetName("tools");
        tools_->SetSizer(new wxGridSizer(4, FromDIP(wxSize(2, 2))));
        GetSizer()->Add(tools_, inset);

        wxPanel* hint_box = make_panel(this, palette::accent_wash);
        hint_box->SetName("hint");
        hint_ = new Text(hint_box, {}, Text::Style::paragraph);
        hint_->SetMinSize({FromDIP(40), FromDIP(70)});
        hint_box->SetSizer(new wxBoxSizer(wxVERTICAL));
        hint_box->GetSizer()->Add(hint_, wxSizerFlags().Expand().Border(wxALL, FromDIP(7)));
        GetSizer()->Add(hint_box, inset);

        GetSizer()->Add(new Text(this, wx_tr("Templates"), Text::Style::heading), inset);
        gallery_ = new wxScrolledWindow(this, wxID_ANY, wxDefaultPosition, {1, 1}, wxVSCROLL, "templates");
        gallery_->SetBackgroundColour(to_wx(palette::white));
        gallery_->SetScrollRate(0, FromDIP(14));
        gallery_->SetSizer(new wxBoxSizer(wxVERTICAL));
        GetSizer()->Add(gallery_, wxSizerFlags(1).Expand().Border(wxTOP, FromDIP(4)));
    }

    void refresh() override {
        const Editor& editor = workbench.editor();
        if (mode_ != editor.mode())
            fill(editor.mode());
        for (size_t i = 0; i < tiles_.size(); ++i)
            tiles_[i]->set_checked(&editor.toolbox.tools()[i] == &editor.toolbox.current());
        hint_->set(to_wx(editor.toolbox.hint()),
                   editor.toolbox.hint_is_refusal() ? palette::danger : mixed(palette::accent_dark, palette::ink, 0.5));
    }

private:
    void fill(Mode mode) {
        mode_ = mode;
        buttons.clear();
        tools_->GetSizer()->Clear(true);
        dynamic_cast<wxGridSizer&>(*tools_->GetSizer()).SetCols(mode == Mode::l2d ? 3 : 4);
        tiles_.clear();
        for (const ToolInfo& tool : workbench.editor().toolbox.tools()) {
            Button* button = tiles_.emplace_back(new Button(tools_, Button::Style::tile, tool.icon, wx_tr(tool.label),
                                                            [this, &tool] { workbench.editor().toolbox.take(tool); }));
            button->SetName(tool.label);
            button->SetToolTip(wx_tr(tool.tip) + " (" + tool.key + ")");
            tools_->GetSizer()->Add(button, wxSizerFlags().Expand());
        }
        gallery_->GetSizer()->Clear(true);
        auto* grid = new wxGridSizer(2, FromDIP(wxSize(8, 4)));
        for (const Template& entry : templates())
            if (entry.mode == mode)
                grid->Add(new TemplateCard(gallery_, entry, host_), wxSizerFlags().Expand());
        gallery_->GetSizer()->Add(grid, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(8)));
        tools_->InvalidateBestSize();
        Layout();
        tools_->Layout();
        gallery_->FitInside();
        gallery_->Layout();
    }

    ViewHost& host_;
    std::optional<Mode> mode_;
    wxPanel* tools_;
    std::vector<Button*> tiles_;
    Text* hint_;
    wxScrolledWindow* gallery_;
};

} // namespace

Panel* make_tool_sidebar(wxWindow* parent, ViewHost& host) {
    return new ToolSidebar(parent, host);
}

} // namespace mw
