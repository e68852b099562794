#include "view/script/script_dock.h"

#include "view/editor/editor.h"
#include "view/script/block_editor.h"

namespace mw {
namespace {

class ScriptDock final : public Panel {
public:
    ScriptDock(wxWindow* parent, Workbench& bench)
        : Panel(parent, bench, "script dock"), blocks_(new BlockEditor(this, bench)) {
        using enum Button::Style;
        auto* bar = new ControlRow(this);
        const Mode mode = bench.editor().mode();
        for (size_t i = 0; i < categories().size(); ++i) {
            const CategoryInfo& info = categories()[i];
            if (info.mode.value_or(mode) != mode)
                continue;
            const auto category = static_cast<Category>(i);
            Button* own = bar->add_shrinking(
                Button::make(bar, {tab, "dot", wx_tr(info.label), true, true, info.colour}, [this, category] {
                    blocks_->show_category(category);
                    refresh();
                }));
            own->control()->SetName(std::string(info.label) + " blocks");
            tabs_.emplace_back(category, own);
        }
        bar->add_stretch();
        bar->add(buttons.add(bar, Action::example_script, plain, true));
        bar->add_shrinking(buttons.add(bar, Action::run_script, primary, true));
        bar->add_shrinking(buttons.add(bar, Action::stop_script, soft, true));
        stack_under(*bar, {blocks_});
    }

    void refresh() override {
        Panel::refresh();
        for (const auto& [category, tab] : tabs_)
            tab->set_checked(blocks_->category() == category);
        blocks_->Refresh();
    }

    void tick() override {
        if (std::vector<BlockPath> now = workbench.editor().playback.player().simulation().runner().running();
            std::exchange(running_, now) != now)
            blocks_->Refresh();
    }

private:
    BlockEditor* blocks_;
    std::vector<std::pair<Category, Button*>> tabs_;
    std::vector<BlockPath> running_;
};

} // namespace

Panel* make_script_dock(wxWindow* parent, Workbench& workbench) {
    return new ScriptDock(parent, workbench);
}

} // namespace mw
