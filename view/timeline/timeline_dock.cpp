#include "view/timeline/timeline_dock.h"

#include "model/edit/parameter_edits.h"
#include "view/editor/editor.h"
#include "view/timeline/curve_editor.h"
#include "view/widgets/inputs.h"

namespace mw {
namespace {

class TimelineDock final : public Panel {
public:
    TimelineDock(wxWindow* parent, Workbench& bench)
        : Panel(parent, bench, "timeline dock"), body_(make_panel(this)), sheet_(new KeySheet(body_, bench)),
          curve_(new CurveEditor(body_, bench, *sheet_)) {
        using enum Button::Style;
        auto* bar = bar_ = new ControlRow(this);
        bar->MoveBeforeInTabOrder(body_);
        const auto icons = [&](std::initializer_list<Action> actions) {
            for (const Action action : actions)
                bar->add(buttons.add(bar, action, plain, false));
        };
        clips_ = bar->add(new ChoiceBox(bar, wx_tr("Clip"), [this](size_t index) { pick_clip(index); }));
        clips_->SetName("clips");
        clips_->set({tr("Clip")}, 0);
        clips_->SetMinSize({text_dip(*this, 112), -1});
        icons({Action::new_clip});
        bar->add_shrinking(buttons.add(bar, Action::key, primary, true));
        bar->add_shrinking(buttons.add(bar, Action::auto_key, plain, true));
        icons({Action::onion_skin, Action::loop_clip});
        stretch_ = bar->add(buttons.add(bar, Action::stretch_keys, primary, true));
        stretch_->control()->Hide();
        bar->add_stretch();
        interpolation_ =
            bar->add(new ChoiceBox(bar, wx_tr("Interpolation"), [this](size_t index) { sheet_->set_style(index); }));
        interpolation_->SetName("interpolation");
        interpolation_->set(key_style_labels(), 0);
        interpolation_->SetMinSize({text_dip(*this, 92), -1});
        interpolation_->SetToolTip(wx_tr("How the selected keys go on to the next"));
        icons({Action::copy_keys, Action::paste_keys, Action::paste_mirrored, Action::paste_swapped,
               Action::delete_keys});
        body_->SetSizer(new wxBoxSizer(wxHORIZONTAL));
        body_->GetSizer()->Add(sheet_, wxSizerFlags(1).Expand());
        body_->GetSizer()->Add(curve_, wxSizerFlags().Expand());
        curve_->Hide();
        stack_under(*bar, {body_});
    }

    void refresh() override {
        Panel::refresh();
        const Editor& editor = workbench.editor();
        std::vector<std::string> names;
        ids_.clear();
        for (const Object& object : editor.scene().objects()) {
            if (!object.is<Clip>())
                continue;
            ids_.push_back(object.id);
            names.push_back(clip_title(editor.scene(), object.id));
        }
        names.push_back(tr("Name, length and export…"));
        clips_->set(names, std::ranges::find(ids_, Id(editor.playback.clip())) - ids_.begin());

        const std::optional<size_t> style = sheet_->style();
        interpolation_->set(key_style_labels(), style.value_or(static_cast<size_t>(Interpolation::smooth)));
        interpolation_->Enable(style.has_value());
        // The offer to stretch takes the place of the styles, for which there would be no room.
        const bool offers = workbench.enabled(Action::stretch_keys);
        interpolation_->Show(!offers);
        if (stretch_->control()->Show(offers))
            bar_->fit();
        if (!sheet_->HasCapture() && curve_->Show(style >= static_cast<size_t>(Interpolation::curve)))
            body_->Layout();
        curve_->Refresh();
        sheet_->Refresh();
    }

    void next_frame() override { sheet_->Refresh(); }

private:
    void pick_clip(size_t index) {
        if (index < ids_.size())
            workbench.editor().open_clip(ids_[index]);
        else
            workbench.editor().selection.set({}); // the inspector then shows the clip
    }

    wxPanel* body_;
    KeySheet* sheet_;
    CurveEditor* curve_;
    ControlRow* bar_;
    Button* stretch_;
    ChoiceBox* clips_;
    ChoiceBox* interpolation_;
    std::vector<Id> ids_;
};

} // namespace

Panel* make_timeline_dock(wxWindow* parent, Workbench& workbench) {
    return new TimelineDock(parent, workbench);
}

} // namespace mw
