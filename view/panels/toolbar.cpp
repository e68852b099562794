// The bar above everything: mode, playback, history and display.
#include "view/panels/panels.h"

#include "view/editor/editor.h"
#include "view/widgets/controls.h"

#include <wx/sizer.h>

namespace mw {
namespace {

using Style = Button::Style;

class Toolbar final : public Panel {
public:
    Toolbar(wxWindow* parent, Workbench& bench) : Panel(parent, bench, "toolbar") {
        SetSizer(new wxBoxSizer(wxHORIZONTAL));
        GetSizer()->Add(FromDIP(6), FromDIP(48));
        add_group("modes", {Action::mode_mechanism, Action::mode_l2d}, true);
        add_rule();
        play_ = buttons.add(this, Action::play, Style::primary, true);
        play_->SetMinSize({FromDIP(88), -1});
        add(play_);
        add(buttons.add(this, Action::reset, Style::plain, false));
        speed_ = new Button(this, Style::menu, "", speed_text(0.25), [this] { choose_speed(); });
        speed_->SetMinSize(speed_->GetBestSize());
        speed_->SetToolTip(wx_tr("Playback speed"));
        add(speed_);
        time_ = new Text(this, "000.00 s");
        time_->SetMinSize(time_->GetBestSize());
        GetSizer()->AddSpacer(FromDIP(6));
        add(time_);
        add_rule();
        add(buttons.add(this, Action::undo, Style::plain, false));
        add(buttons.add(this, Action::redo, Style::plain, false));
        add_rule();
        add_group("display", {Action::show_all, Action::show_parts, Action::show_images}, false);
        add(buttons.add(this, Action::grid, Style::plain, false));
        add_rule();
        add(buttons.add(this, Action::blocks, Style::plain, true));
        analysis_ = buttons.add(this, Action::analysis, Style::plain, true);
        add(analysis_);
        timeline_ = buttons.add(this, Action::timeline, Style::plain, true);
        add(timeline_);
        GetSizer()->AddStretchSpacer();
        add(buttons.add(this, Action::open, Style::plain, false));
        add(buttons.add(this, Action::save, Style::plain, false));
        add(buttons.add(this, Action::import_file, Style::plain, false));
        add(buttons.add(this, Action::export_menu, Style::soft, true));
        add(buttons.add(this, Action::tour, Style::plain, false));
        GetSizer()->AddSpacer(FromDIP(6));
    }

    void refresh() override {
        Panel::refresh();
        const Player& player = workbench.editor().playback.player();
        play_->set(player.playing ? "pause" : "play", player.playing ? wx_tr("Pause") : wx_tr("Play"));
        speed_->set("", speed_text(player.speed));
        const bool swapped = analysis_->Show(workbench.offers(Action::analysis));
        if (timeline_->Show(workbench.offers(Action::timeline)) || swapped)
            Layout();
        tick();
    }

    void tick() override {
        const int64_t hundredths = std::llround(100 * workbench.editor().playback.player().time());
        time_->set(
            to_wx(std::to_string(hundredths / 100) + "." + std::to_string(100 + hundredths % 100).substr(1) + " s"));
    }

private:
    static wxString speed_text(double speed) { return to_wx(exact_text(speed) + "×"); }

    void add(wxWindow* window) {
        GetSizer()->Add(window, wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT, FromDIP(2)));
    }

    void add_rule() {
        wxWindow* rule = make_rule(this);
        rule->SetMinSize({1, FromDIP(22)});
        GetSizer()->Add(rule, wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT, FromDIP(7)));
    }

    void add_group(const char* name, std::initializer_list<Action> actions, bool with_labels) {
        wxPanel* group = make_panel(this);
        group->SetName(name);
        group->SetSizer(new wxBoxSizer(wxHORIZONTAL));
        for (const Action action : actions)
            group->GetSizer()->Add(buttons.add(group, action, Style::plain, with_labels),
                                   wxSizerFlags().Border(wxRIGHT, FromDIP(2)));
        add(group);
    }

    void choose_speed() {
        constexpr std::array speeds{0.01, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};
        std::vector<std::string> labels(speeds.size());
        std::ranges::transform(speeds, labels.begin(), [](double speed) { return to_utf8(speed_text(speed)); });
        if (const auto picked =
                choose(*speed_, labels,
                       std::ranges::find(speeds, workbench.editor().playback.player().speed) - speeds.begin()))
            workbench.editor().playback.set_speed(speeds[*picked]);
    }

    Button* play_;
    Button* speed_;
    Button* analysis_;
    Button* timeline_;
    Text* time_;
};

class TimeBar final : public Panel {
public:
    TimeBar(wxWindow* parent, Workbench& bench)
        : Panel(parent, bench, "time bar"),
          scrubber_(new SliderBar(
              this, [this](double share) { workbench.editor().seek(share * span_); }, [] {})) {
        SetSizer(new wxBoxSizer(wxHORIZONTAL));
        const auto add = [this](std::initializer_list<Action> actions) {
            for (const Action action : actions)
                GetSizer()->Add(buttons.add(this, action, Style::plain, false),
                                wxSizerFlags().Border(wxALL, FromDIP(2)));
        };
        add({Action::step_back, Action::step_forward});
        scrubber_->SetName("scrubber");
        scrubber_->SetToolTip(wx_tr("Drag to move through time"));
        GetSizer()->Add(scrubber_, wxSizerFlags(1).CentreVertical().Border(wxLEFT | wxRIGHT, FromDIP(6)));
        add({Action::clear_traces, Action::names, Action::dimensions, Action::snap, Action::fit});
    }

    void refresh() override {
        Panel::refresh();
        tick();
    }

    void tick() override {
        const Player& player = workbench.editor().playback.player();
        if (!scrubber_->sliding())
            span_ = 10 * std::max(1.0, std::ceil(player.furthest() / 10));
        scrubber_->set(player.time() / span_);
    }

private:
    SliderBar* scrubber_;
    double span_ = 10;
};

} // namespace

Panel* make_toolbar(wxWindow* parent, ViewHost& host) {
    return new Toolbar(parent, host);
}
Panel* make_time_bar(wxWindow* parent, Workbench& workbench) {
    return new TimeBar(parent, workbench);
}

} // namespace mw
