#include "view/textbook/question_panes.h"

#include "view/forms/form.h"
#include "view/widgets/native.h"
#include "view/widgets/static_text.h"

#include <wx/textctrl.h>

namespace mw {
namespace {

class FormPane : public Panel {
public:
    using MakePage = std::function<Page(const std::function<void()>& changed)>;

    FormPane(wxWindow* parent, Workbench& bench, MakePage make_page)
        : Panel(parent, bench, "question"), form(new Form(this, bench)), make_page_(std::move(make_page)) {
        SetSizer(new wxBoxSizer(wxVERTICAL));
        GetSizer()->Add(form, wxSizerFlags(1).Expand());
    }

    void refresh() override {
        Editor& editor = workbench.editor();
        Page page = make_page_([&editor] { editor.changed(); });
        page.settings = editor.scene().settings;
        form->show(std::move(page));
    }

protected:
    Form* form;

private:
    MakePage make_page_;
};

class FunctionPane final : public FormPane {
public:
    FunctionPane(wxWindow* parent, Workbench& bench, FunctionQuestion& question)
        : FormPane(parent, bench, [&question](const auto& changed) { return function_page(question, changed); }),
          question_(question),
          heading_(new Text(this, wx_tr("Input and output (°), a pair a line"), Text::Style::muted)),
          table_(new wxTextCtrl(this, wxID_ANY, to_wx(question.table), wxDefaultPosition, wxDefaultSize,
                                wxTE_MULTILINE | wxTE_DONTWRAP)) {
        table_->SetName("angle table");
        set_accessible_name(*table_, heading_->GetLabel());
        table_->SetMinSize({1, 1});
        table_->SetBackgroundColour(to_wx(theme().well));
        table_->SetForegroundColour(to_wx(theme().ink));
        table_->MoveBeforeInTabOrder(form);
        heading_->SetMinSize({1, -1});
        table_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
            question_.table = to_utf8(table_->GetValue());
            workbench.editor().changed();
        });
        GetSizer()->Prepend(table_, wxSizerFlags(7).Expand().Border(wxLEFT | wxRIGHT, FromDIP(12)));
        GetSizer()->Prepend(heading_, wxSizerFlags().Expand().Border(wxLEFT, FromDIP(12)));
        GetSizer()->PrependSpacer(FromDIP(3));
        GetSizer()->GetItem(form)->SetProportion(2);
    }

    void refresh() override {
        FormPane::refresh();
        heading_->Show(question_.source == FunctionSource::table);
        if (table_->Show(heading_->IsShown()))
            Layout();
    }

private:
    FunctionQuestion& question_;
    Text* heading_;
    wxTextCtrl* table_;
};

} // namespace

Panel* make_function_pane(wxWindow* parent, Workbench& workbench, Textbook& textbook) {
    return new FunctionPane(parent, workbench, textbook.function);
}

Panel* make_swing_pane(wxWindow* parent, Workbench& workbench, Textbook& textbook) {
    return new FormPane(parent, workbench,
                        [&textbook](const auto& changed) { return swing_page(textbook.swing, changed); });
}

} // namespace mw
