#include "view/timeline/timeline_dock.h"

#include "model/scene/part_kinds.h"
#include "view/editor/editor.h"
#include "view/timeline/key_sheet.h"

#include <wx/sizer.h>

namespace mw {
namespace {

class TimelineDock final : public Panel {
public:
    TimelineDock(wxWindow* parent, Workbench& bench)
        : Panel(parent, bench, "timeline dock"), sheet_(new KeySheet(this, bench)) {
        using enum Button::Style;
        auto* bar = new wxBoxSizer(wxHORIZONTAL);
        const auto add = [&](Button* button, int gap = 2) {
            bar->Add(button, wxSizerFlags().CentreVertical().Border(wxLEFT, FromDIP(gap)));
            return button;
        };
        clips_ = add(new Button(this, menu, "", {}, [this] { choose_clip(); }), 6);
        clips_->SetName("clips");
        clips_->SetMinSize({FromDIP(124), -1});
        add(buttons.add(this, Action::new_clip, plain, false));
        add(buttons.add(this, Action::key, primary, true), 10);
        add(buttons.add(this, Action::auto_key, plain, true), 4);
        add(buttons.add(this, Action::onion_skin, plain, false));
        add(buttons.add(this, Action::loop_clip, plain, false));
        bar->AddStretchSpacer();
        interpolation_ = add(new Button(this, menu, "", {}, [this] { sheet_->choose_interpolation(*interpolation_); }));
        interpolation_->SetMinSize({FromDIP(100), -1});
        interpolation_->SetToolTip(wx_tr("How the selected keys go on to the next"));
        for (const Action action : {Action::copy_keys, Action::paste_keys, Action::delete_keys})
            add(buttons.add(this, action, plain, false));
        bar->AddSpacer(FromDIP(4));
        SetSizer(new wxBoxSizer(wxVERTICAL));
        GetSizer()->Add(bar, wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(3)));
        GetSizer()->Add(make_rule(this), wxSizerFlags().Expand());
        GetSizer()->Add(sheet_, wxSizerFlags(1).Expand());
    }

    void refresh() override {
        Panel::refresh();
        const Editor& editor = workbench.editor();
        clips_->set("", editor.playback.clip() ? to_wx(editor.scene().object(editor.playback.clip()).name)
                                               : wx_tr("No clips yet"));
        clips_->Enable(static_cast<bool>(editor.playback.clip()));
        const auto how = sheet_->interpolation();
        const auto& choices = find_property(key_properties(), "interpolation")->choices;
        interpolation_->set("", wx_tr(choices[static_cast<size_t>(how.value_or(Interpolation::smooth))].label));
        interpolation_->Enable(how.has_value());
        sheet_->Refresh();
    }

    void next_frame() override { sheet_->Refresh(); }

private:
    void choose_clip() {
        Editor& editor = workbench.editor();
        std::vector<Id> ids;
        std::vector<std::string> labels;
        for (const Object& object : editor.scene().objects()) {
            if (!object.is<Clip>())
                continue;
            ids.push_back(object.id);
            labels.push_back(object.name);
        }
        labels.push_back(tr("Name, length and export…"));
        const auto picked = choose(*clips_, labels, std::ranges::find(ids, Id(editor.playback.clip())) - ids.begin());
        if (picked && *picked < ids.size())
            editor.open_clip(ids[*picked]);
        else if (picked)
            editor.selection.set({}); // the inspector then shows the clip
    }

    KeySheet* sheet_;
    Button* clips_;
    Button* interpolation_;
};

} // namespace

Panel* make_timeline_dock(wxWindow* parent, Workbench& workbench) {
    return new TimelineDock(parent, workbench);
}

} // namespace mw
