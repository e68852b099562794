#include "view/script/script_dock.h"

#include "view/editor/editor.h"
#include "view/script/block_editor.h"

#include <wx/sizer.h>

#include <utility>

namespace mw {
namespace {

class ScriptDock final : public Panel {
public:
    ScriptDock(wxWindow* parent, Workbench& bench)
        : Panel(parent, bench, "script dock"), blocks_(new BlockEditor(this, bench)) {
        auto* bar = new wxBoxSizer(wxHORIZONTAL);
        for (size_t i = 0; i < categories().size(); ++i) {
            tabs_.push_back(new Button(this, Button::Style::tab, "dot", wx_tr(categories()[i].label), [this, i] {
                blocks_->show_category(static_cast<Category>(i));
                refresh();
            }));
            tabs_.back()->icon_colour = categories()[i].colour;
            tabs_.back()->SetName(std::string(categories()[i].label) + " blocks");
            bar->Add(tabs_.back());
        }
        bar->AddStretchSpacer();
        const wxSizerFlags spaced = wxSizerFlags().Border(wxRIGHT, FromDIP(4));
        bar->Add(buttons.add(this, Action::example_script, Button::Style::plain, true), spaced);
        bar->Add(buttons.add(this, Action::run_script, Button::Style::primary, true), spaced);
        bar->Add(buttons.add(this, Action::stop_script, Button::Style::soft, true), spaced);
        SetSizer(new wxBoxSizer(wxVERTICAL));
        GetSizer()->Add(bar, wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(3)));
        GetSizer()->Add(make_rule(this), wxSizerFlags().Expand());
        GetSizer()->Add(blocks_, wxSizerFlags(1).Expand());
    }

    void refresh() override {
        Panel::refresh();
        const Mode mode = workbench.editor().mode();
        const auto is_offered = [&](size_t category) { return categories()[category].mode.value_or(mode) == mode; };
        for (size_t i = 0; i < tabs_.size(); ++i) {
            tabs_[i]->set_checked(static_cast<size_t>(blocks_->category()) == i);
            if (tabs_[i]->Show(is_offered(i)))
                Layout();
        }
        blocks_->Refresh();
    }

    void tick() override {
        if (std::vector<BlockPath> now = workbench.editor().playback.player().simulation().runner().running();
            std::exchange(running_, now) != now)
            blocks_->Refresh();
    }

private:
    BlockEditor* blocks_;
    std::vector<Button*> tabs_;
    std::vector<BlockPath> running_;
};

} // namespace

Panel* make_script_dock(wxWindow* parent, Workbench& workbench) {
    return new ScriptDock(parent, workbench);
}

} // namespace mw
