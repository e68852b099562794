#include "view/panels/status_bar.h"

#include "view/widgets/controls.h"

#include <wx/datetime.h>
#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

namespace mw {

StatusBar::StatusBar(wxWindow* parent, Workbench& bench)
    : Panel(parent, bench, "status"),
      freedom_(new Text(this, wx_tr("Degrees of freedom: {0}", 8888), Text::Style::muted)),
      message_(new Text(this, {}, Text::Style::muted)) {
    freedom_->SetMinSize(freedom_->GetBestSize());
    freedom_->SetName("freedom");
    freedom_->SetToolTip(wx_tr("The number of independent ways in which it can move"));
    message_->SetName("message");
    message_->SetMinSize({1, -1});
    message_->Bind(wxEVT_LEFT_UP, [this](wxMouseEvent&) { show_log(); });
    Button* log = buttons.add(this, Action::log, Button::Style::plain, false);
    log->SetMinSize(FromDIP(wxSize(32, 24)));
    SetSizer(new wxBoxSizer(wxHORIZONTAL));
    GetSizer()->Add(freedom_, wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT, FromDIP(12)));
    GetSizer()->Add(message_, wxSizerFlags(1).CentreVertical());
    GetSizer()->Add(log, wxSizerFlags().Border(wxRIGHT, FromDIP(6)));
}

void StatusBar::refresh() {
    freedom_->set(wx_tr("Degrees of freedom: {0}", workbench.editor().playback.degrees_of_freedom()));
}

void StatusBar::say(const Message& message) {
    constexpr size_t most_entries = 500;
    message_->set(to_wx(message.text), message.is_problem ? palette::danger : palette::ink);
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
