#include "view/synthesis/gallery_dock.h"

#include "view/synthesis/card_strip.h"
#include "view/synthesis/gallery.h"
#include "view/widgets/inputs.h"
#include "view/widgets/native.h"

#include <wx/gauge.h>

namespace mw {
namespace {

class GalleryDock final : public Panel {
public:
    GalleryDock(wxWindow* parent, Workbench& bench, Gallery& gallery, Preview& preview, std::function<void()> close)
        : Panel(parent, bench, "gallery"), gallery_(gallery), bar_(new ControlRow(this)),
          strip_(new CardStrip(this, preview)) {
        using enum Button::Style;
        family_ = bar_->add(new ChoiceBox(bar_, wx_tr("Family"), [this](size_t index) {
            gallery_.set_family(index > 0 ? std::optional(families.at(index - 1).family) : std::nullopt);
        }));
        family_->SetName("family");
        show_family();
        search_ = bar_->add_shrinking(button({soft, "gallery", wx_tr("Search longer")}, "search longer", [this] {
            gallery_.is_searching() ? gallery_.cancel() : gallery_.search_longer();
        }));
        gauge_ = bar_->add(new wxGauge(bar_, wxID_ANY, gauge_steps));
        gauge_->SetMinSize({FromDIP(90), -1});
        set_accessible_name(*gauge_, wx_tr("Progress"));
        tally_ = bar_->add(new Text(bar_, {}, Text::Style::muted), 1);
        tally_->SetMinSize({1, -1});
        const ActionInfo& fit = info_of(Action::fit_to_path);
        fit_ = bar_->add_shrinking(button({soft, fit.icon, wx_tr(fit.label)}, "fit again", [this] {
            workbench.editor().selection.set({gallery_.subject()});
            workbench.run(Action::fit_to_path);
        }));
        fit_->control()->SetToolTip(tip_with_key(fit.tip, fit.key));
        bar_->add(button({plain, "close", wx_tr("Close the gallery"), false}, "close gallery", std::move(close)));
        stack_under(*bar_, {strip_});
        // Once it is hidden, its gallery may be gone.
        Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
            if (IsShown())
                show_progress();
        });
    }

    void refresh() override {
        gallery_.follow();
        const bool is_searching = gallery_.is_searching();
        const Message advice = gallery_.advice();
        strip_->show(gallery_.offer());
        strip_->advise(advice.text, advice.is_problem);
        strip_->set_sparing(is_searching);
        show_family();
        show_progress();
        tally_->set(to_wx(tally()));
        // One button does both, so that the keyboard stays on it.
        search_->set(is_searching ? "stop" : "gallery", is_searching ? wx_tr("Cancel") : wx_tr("Search longer"));
        search_->control()->Enable(is_searching || gallery_.can_search_longer());
        const auto* path = workbench.editor().scene().get<PenPath>(gallery_.subject());
        const bool has_moved = fit_->control()->Show(path != nullptr && path->pen);
        if (gauge_->Show(is_searching) || has_moved)
            bar_->fit();
    }

private:
    static constexpr int gauge_steps = 200;

    Button* button(const Button::Face& face, const char* name, std::function<void()> on_click) {
        Button* made = Button::make(bar_, face, std::move(on_click));
        made->control()->SetName(name);
        return made;
    }

    void show_family() {
        std::vector<std::string> labels{tr("All families")};
        for (const FamilyName& family : families)
            labels.push_back(tr(family.label));
        const std::optional<Family> family = gallery_.family();
        family_->set(labels, family ? static_cast<size_t>(*family) + 1 : 0);
    }

    void show_progress() {
        gauge_->SetValue(static_cast<int>(gallery_.share() * gauge_steps));
        if (gallery_.is_searching() && !timer_.IsRunning())
            timer_.StartOnce(100);
    }

    /// With the path's name if there are others.
    std::string tally() const {
        const Scene& scene = workbench.editor().scene();
        const uint64_t tried = gallery_.linkages_tried();
        std::string count = tried > 0 ? tr("{0} linkages tried", grouped(tried)) : "";
        if (std::ranges::count_if(scene.objects(), &Object::is<PenPath>) < 2)
            return count;
        return scene.object(gallery_.subject()).name + (count.empty() ? "" : " · ") + count;
    }

    static std::string grouped(uint64_t count) {
        return count < 1000 ? std::to_string(count)
                            : grouped(count / 1000) + "," + std::to_string(1000 + count % 1000).substr(1);
    }

    Gallery& gallery_;
    ControlRow* bar_;
    CardStrip* strip_;
    ChoiceBox* family_;
    Button* search_;
    wxGauge* gauge_;
    Text* tally_;
    Button* fit_;
    wxTimer timer_{this};
};

} // namespace

Panel* make_gallery_dock(wxWindow* parent, Workbench& workbench, Gallery& gallery, Preview& preview,
                         std::function<void()> close) {
    return new GalleryDock(parent, workbench, gallery, preview, std::move(close));
}

} // namespace mw
