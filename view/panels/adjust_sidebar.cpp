// The right sidebar, for adjusting: pages of properties above, and the layers below.
#include "view/widgets/panel.h"

#include "view/editor/editor.h"
#include "view/forms/inspector.h"
#include "view/panels/layer_list.h"
#include "view/widgets/controls.h"

#include <wx/sizer.h>

namespace mw {
namespace {

struct PageEntry {
    const char* title;
    void (*show)(Form&, Workbench&);
    bool l2d_only = false;
};

constexpr PageEntry pages[] = {
    {translatable("Properties"), show_properties},
    {translatable("Image"), show_image_page},
    {translatable("Motion"), show_motion_page, true},
};

class AdjustSidebar final : public Panel {
public:
    AdjustSidebar(wxWindow* parent, Workbench& bench) : Panel(parent, bench, "adjust"), form_(new Form(this, bench)) {
        auto* tab_row = new wxBoxSizer(wxHORIZONTAL);
        for (const PageEntry& page : pages) {
            tabs_.push_back(new Button(this, Button::Style::tab, "", wx_tr(page.title), [this, &page] {
                page_ = &page;
                refresh();
            }));
            tabs_.back()->SetName(std::string(page.title) + " tab");
            tab_row->Add(tabs_.back(), wxSizerFlags().Border(wxTOP, FromDIP(4)));
        }
        form_->SetName("inspector");

        wxPanel* lower = make_panel(this);
        lower->SetName("layer box");
        lower->SetMinSize({1, FromDIP(160)});
        layers_ = new LayerList(lower, bench);
        filter_ = new Button(lower, Button::Style::menu, "", to_wx(filter_labels()[0]), [this] {
            if (const auto picked = choose(*filter_, filter_labels(), static_cast<size_t>(layers_->filter())))
                layers_->filter() = static_cast<LayerList::Filter>(*picked);
            refresh();
        });
        filter_->SetMinSize({filter_->GetBestSize().x, FromDIP(24)});
        auto* heading = new wxBoxSizer(wxHORIZONTAL);
        heading->Add(new Text(lower, wx_tr("Layers"), Text::Style::heading), wxSizerFlags(1).CentreVertical());
        heading->Add(filter_);
        lower->SetSizer(new wxBoxSizer(wxVERTICAL));
        lower->GetSizer()->Add(heading, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(12)));
        lower->GetSizer()->Add(layers_, wxSizerFlags(1).Expand().Border(wxTOP, FromDIP(4)));

        SetSizer(new wxBoxSizer(wxVERTICAL));
        GetSizer()->Add(tab_row, wxSizerFlags().Border(wxLEFT, FromDIP(4)));
        GetSizer()->Add(make_rule(this), wxSizerFlags().Expand());
        GetSizer()->Add(form_, wxSizerFlags(1).Expand());
        GetSizer()->Add(new Sash(this, lower, wxBOTTOM, 70, 520), wxSizerFlags().Expand());
        GetSizer()->Add(lower, wxSizerFlags().Expand());
    }

    void refresh() override {
        const bool in_l2d = workbench.editor().mode() == Mode::l2d;
        if (page_->l2d_only && !in_l2d)
            page_ = std::begin(pages);
        for (size_t i = 0; i < tabs_.size(); ++i) {
            tabs_[i]->set_checked(page_ == &pages[i]);
            if (tabs_[i]->Show(in_l2d || !pages[i].l2d_only))
                Layout();
        }
        page_->show(*form_, workbench);
        filter_->set("", to_wx(filter_labels()[static_cast<size_t>(layers_->filter())]));
        layers_->refresh();
    }

    void tick() override { form_->refresh(true); }

private:
    static std::vector<std::string> filter_labels() { return {tr("Parts and images"), tr("Images"), tr("Everything")}; }

    const PageEntry* page_ = std::begin(pages);
    std::vector<Button*> tabs_;
    Form* form_;
    LayerList* layers_;
    Button* filter_;
};

} // namespace

Panel* make_adjust_sidebar(wxWindow* parent, Workbench& workbench) {
    return new AdjustSidebar(parent, workbench);
}

} // namespace mw
