#include "view/panels/status_bar.h"

#include "view/widgets/native.h"
#include "view/widgets/static_text.h"

#include <wx/datetime.h>
#include <wx/dialog.h>
#include <wx/gauge.h>
#include <wx/textctrl.h>

namespace mw {
namespace {

constexpr int gauge_steps = 200;
/// Quicker work would only flash.
constexpr std::chrono::milliseconds worth_showing(200);

/// As wide as it is now, whatever it says later.
Text* fixed_text(ControlRow& bar, const char* name, const wxString& longest) {
    auto* text = new Text(&bar, longest, Text::Style::muted);
    text->SetMinSize(text->GetBestSize());
    text->SetName(name);
    text->set({});
    return bar.add(text);
}

} // namespace

StatusBar::StatusBar(wxWindow* parent, Workbench& bench, JobRunner& jobs)
    : Panel(parent, bench, "status"), jobs_(jobs), bar_(new ControlRow(this)),
      freedom_(fixed_text(*bar_, "freedom", wx_tr("Degrees of freedom: {0}", 8888))),
      message_(bar_->add(new Text(bar_, {}, Text::Style::muted), 1)),
      work_(bar_->add(new Text(bar_, {}, Text::Style::muted))),
      gauge_(bar_->add(new wxGauge(bar_, wxID_ANY, gauge_steps))),
      cancel_(bar_->add(buttons.add(bar_, Action::cancel_job, Button::Style::soft, true))),
      place_(fixed_text(*bar_, "place", "x -8888.8   y -8888.8 mm")),
      zoom_(fixed_text(*bar_, "zoom", wx_tr("Zoom {0}%", 88888))), timer_(this) {
    freedom_->SetToolTip(wx_tr("The number of independent ways in which it can move"));
    zoom_->SetToolTip(wx_tr("At 100%, it is as large on a usual screen as it really is"));
    message_->SetName("message");
    message_->SetMinSize({1, -1});
    message_->Bind(wxEVT_LEFT_UP, [this](wxMouseEvent&) { show_log(); });
    work_->SetName("work");
    work_->SetMaxSize({text_dip(*this, 240), -1});
    gauge_->SetMinSize({FromDIP(110), -1});
    set_accessible_name(*gauge_, wx_tr("Progress"));
    for (const Button* button : {cancel_, bar_->add(buttons.add(bar_, Action::log, Button::Style::plain, false))})
        set_style_class(*button->control(), "small");
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(bar_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(8)));
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { watch_jobs(); });
    watch_jobs();
}

void StatusBar::refresh() {
    freedom_->set(wx_tr("Degrees of freedom: {0}", workbench.editor().playback.degrees_of_freedom()));
}

void StatusBar::watch_jobs() {
    if (!jobs_.idle() && !timer_.IsRunning())
        timer_.StartOnce(100);
    const std::optional<JobRunner::Status> status = jobs_.status(worth_showing);
    bool has_moved = status && work_->GetLabel() != to_wx(status->title);
    if (status) {
        work_->set(to_wx(status->title));
        gauge_->SetValue(static_cast<int>(status->share * gauge_steps));
    }
    for (wxWindow* control : std::initializer_list<wxWindow*>{work_, gauge_, cancel_->control()})
        has_moved = control->Show(status.has_value()) || has_moved;
    if (has_moved)
        bar_->Layout();
}

void StatusBar::cancel_job() {
    jobs_.cancel(worth_showing);
    watch_jobs();
}

void StatusBar::show_place(std::optional<Vec2> pointer) {
    constexpr double usual_pixel = 0.0254 / 96;
    const Editor& editor = workbench.editor();
    const double percent = 100 * usual_pixel / editor.camera.pixel;
    zoom_->set(wx_tr("Zoom {0}%", rounded_text(percent, percent < 10 ? 2 : 0)));
    // To about a pixel.
    const Unit unit = display_unit(Quantity::length, editor.scene().settings.length_unit);
    const int decimals = static_cast<int>(std::clamp(std::ceil(-std::log10(editor.camera.pixel / unit.si)), 0.0, 9.0));
    const Vec2 at = editor.camera.to_world(pointer.value_or(Vec2{})) / unit.si;
    place_->set(pointer ? to_wx("x " + rounded_text(at.x, decimals) + "   y " + rounded_text(at.y, decimals) + " " +
                                unit.symbol)
                        : wxString());
}

void StatusBar::say(const Message& message) {
    constexpr size_t most_entries = 500;
    message_->set(to_wx(message.text), message.is_problem ? theme().danger : theme().ink);
    if (message.is_logged)
        log_.push_back(wxDateTime::Now().FormatISOTime() + "  " + to_wx(message.text));
    if (log_.size() > most_entries)
        log_.pop_front();
}

void StatusBar::clear() {
    message_->set({});
}

void StatusBar::show_log() {
    wxDialog dialog(this, wxID_ANY, wx_tr("Message log"), wxDefaultPosition, FromDIP(wxSize(640, 360)),
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* text =
        new wxTextCtrl(&dialog, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxTE_MULTILINE | wxTE_READONLY);
    set_accessible_name(*text, wx_tr("Message log"));
    for (const wxString& entry : log_)
        text->AppendText(entry + "\n");
    if (log_.empty())
        text->AppendText(wx_tr("Nothing here yet"));
    dialog.SetSizer(new wxBoxSizer(wxVERTICAL));
    dialog.GetSizer()->Add(text, wxSizerFlags(1).Expand().Border());
    dialog.GetSizer()->Add(dialog.CreateButtonSizer(wxOK), wxSizerFlags().Expand().Border());
    dialog.CentreOnParent();
    dialog.ShowModal();
}

} // namespace mw
