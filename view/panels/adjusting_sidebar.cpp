// The right sidebar, for adjusting: a form for each of the view's pages.
#include "view/panels/panels.h"

#include "view/forms/form.h"
#include "view/widgets/focus.h"
#include "view/widgets/native.h"

#include <wx/notebook.h>

namespace mw {
namespace {

class AdjustingSidebar final : public Panel {
public:
    AdjustingSidebar(wxWindow* parent, ViewHost& host)
        : Panel(parent, host, "inspector"), host_(host), book_(new wxNotebook(this, wxID_ANY)) {
        book_->SetName("pages");
        set_accessible_name(*book_, wx_tr("Right sidebar"));
        book_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent&) {
            CallAfter([this] {
                refresh();
                if (book_->IsDescendant(FindFocus()))
                    release_focus(*this);
            });
        });
        SetSizer(new wxBoxSizer(wxVERTICAL));
        GetSizer()->Add(book_, wxSizerFlags(1).Expand());
    }

    void refresh() override {
        const std::span<const SidebarPage> pages = host_.front().pages();
        if (!IsShown())
            return;
        if (book_->GetSelection() >= std::ssize(pages))
            book_->SetSelection(0);
        while (book_->GetPageCount() > pages.size())
            book_->DeletePage(book_->GetPageCount() - 1);
        const bool was_empty = book_->GetPageCount() == 0;
        for (size_t i = 0; i < pages.size(); ++i) {
            if (i == book_->GetPageCount())
                book_->AddPage(new Form(book_, workbench), wx_tr(pages[i].title));
            else if (book_->GetPageText(i) != wx_tr(pages[i].title))
                book_->SetPageText(i, wx_tr(pages[i].title));
        }
        if (was_empty)
            focus_canvas(*this); // a notebook takes the keyboard for its first page
        form().show(pages[static_cast<size_t>(book_->GetSelection())].make(workbench));
    }

    void tick() override {
        if (IsShown() && book_->GetPageCount() > 0)
            form().refresh_moving();
    }

private:
    Form& form() const { return dynamic_cast<Form&>(*book_->GetCurrentPage()); }

    ViewHost& host_;
    wxNotebook* book_;
};

} // namespace

Panel* make_adjusting_sidebar(wxWindow* parent, ViewHost& host) {
    return new AdjustingSidebar(parent, host);
}

} // namespace mw
