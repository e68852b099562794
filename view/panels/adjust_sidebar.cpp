// The right sidebar, for adjusting: pages of properties above, and the layers below.
#include "view/panels/panels.h"

#include "view/editor/editor.h"
#include "view/forms/inspector.h"
#include "view/panels/layer_list.h"
#include "view/widgets/controls.h"

#include <wx/sizer.h>

namespace mw {
namespace {

class AdjustSidebar final : public Panel {
public:
    AdjustSidebar(wxWindow* parent, ViewHost& bench)
        : Panel(parent, bench, "adjust"), host_(bench), form_(new Form(this, bench)) {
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
        GetSizer()->Add(tab_row_, wxSizerFlags().Border(wxLEFT, FromDIP(4)));
        GetSizer()->Add(make_rule(this), wxSizerFlags().Expand());
        GetSizer()->Add(form_, wxSizerFlags(1).Expand());
        GetSizer()->Add(new Sash(this, lower, wxBOTTOM, 70, 520), wxSizerFlags().Expand());
        GetSizer()->Add(lower, wxSizerFlags().Expand());
    }

    void refresh() override {
        const auto pages = host_.front().pages();
        if (tabs_.size() != pages.size()) {
            tabs_.clear();
            tab_row_->Clear(true);
            for (size_t i = 0; i < pages.size(); ++i) {
                tabs_.push_back(new Button(this, Button::Style::tab, "", wx_tr(pages[i].title), [this, i] {
                    page_ = i;
                    refresh();
                }));
                tabs_.back()->SetName(std::string(pages[i].title) + " tab");
                tab_row_->Add(tabs_.back(), wxSizerFlags().Border(wxTOP, FromDIP(4)));
            }
            page_ = page_ < pages.size() ? page_ : 0;
            Layout();
        }
        for (size_t i = 0; i < tabs_.size(); ++i)
            tabs_[i]->set_checked(page_ == i);
        pages[page_].show(*form_, workbench);
        filter_->set("", to_wx(filter_labels()[static_cast<size_t>(layers_->filter())]));
        layers_->refresh();
    }

    void tick() override { form_->refresh(true); }

private:
    static std::vector<std::string> filter_labels() { return {tr("Parts and images"), tr("Images"), tr("Everything")}; }

    ViewHost& host_;
    size_t page_ = 0;
    wxSizer* tab_row_ = new wxBoxSizer(wxHORIZONTAL);
    std::vector<Button*> tabs_;
    Form* form_;
    LayerList* layers_;
    Button* filter_;
};

} // namespace

Panel* make_adjust_sidebar(wxWindow* parent, ViewHost& host) {
    return new AdjustSidebar(parent, host);
}

} // namespace mw
