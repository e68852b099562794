#include "view/timeline/timeline_dock.h"

#include "view/editor/editor.h"
#include "view/timeline/key_sheet.h"
#include "view/widgets/inputs.h"

namespace mw {
namespace {

class TimelineDock final : public Panel {
public:
    TimelineDock(wxWindow* parent, Workbench& bench)
        : Panel(parent, bench, "timeline dock"), sheet_(new KeySheet(this, bench)) {
        using enum Button::Style;
        auto* bar = new ControlRow(this);
        const auto icons = [&](std::initializer_list<Action> actions) {
            for (const Action action : actions)
                bar->add(buttons.add(bar, action, plain, false));
        };
        clips_ = bar->add(new ChoiceBox(bar, wx_tr("Clip"), [this](size_t index) { pick_clip(index); }));
        clips_->SetName("clips");
        clips_->set({tr("No clips yet")}, 0);
        clips_->SetMinSize({text_dip(*this, 112), -1});
        icons({Action::new_clip});
        bar->add_shrinking(buttons.add(bar, Action::key, primary, true));
        bar->add_shrinking(buttons.add(bar, Action::auto_key, plain, true));
        icons({Action::onion_skin, Action::loop_clip});
        bar->add_stretch();
        interpolation_ = bar->add(new ChoiceBox(bar, wx_tr("Interpolation"), [this](size_t index) {
            sheet_->set_interpolation(static_cast<Interpolation>(index));
        }));
        interpolation_->SetName("interpolation");
        interpolation_->set(interpolation_labels(), 0);
        interpolation_->SetMinSize({text_dip(*this, 92), -1});
        interpolation_->SetToolTip(wx_tr("How the selected keys go on to the next"));
        icons({Action::copy_keys, Action::paste_keys, Action::delete_keys});
        stack_under(*bar, {sheet_});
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
            names.push_back(object.name);
        }
        names.push_back(ids_.empty() ? tr("No clips yet") : tr("Name, length and export…"));
        clips_->set(names, std::ranges::find(ids_, Id(editor.playback.clip())) - ids_.begin());
        clips_->Enable(!ids_.empty());
        const std::optional<Interpolation> how = sheet_->interpolation();
        interpolation_->set(interpolation_labels(), static_cast<size_t>(how.value_or(Interpolation::smooth)));
        interpolation_->Enable(how.has_value());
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

    KeySheet* sheet_;
    ChoiceBox* clips_;
    ChoiceBox* interpolation_;
    std::vector<Id> ids_;
};

} // namespace

Panel* make_timeline_dock(wxWindow* parent, Workbench& workbench) {
    return new TimelineDock(parent, workbench);
}

} // namespace mw
