// The left sidebar, for making: tools, a hint for the one in hand, and under them the templates or the tree of parts.
#include "view/panels/panels.h"

#include "view/panels/object_tree.h"
#include "view/panels/template_gallery.h"
#include "view/widgets/focus.h"
#include "view/widgets/native.h"
#include "view/widgets/static_text.h"

#include <wx/collpane.h>
#include <wx/notebook.h>

namespace mw {
namespace {

constexpr int sidebar_inset = 8;

class MakingSidebar final : public Panel {
public:
    MakingSidebar(wxWindow* parent, ViewHost& host, MakingState& state)
        : Panel(parent, host, "make"), state_(state),
          pane_(new wxCollapsiblePane(this, wxID_ANY, wx_tr("Tools"), wxDefaultPosition, wxDefaultSize,
                                      wxBORDER_NONE | wxTAB_TRAVERSAL | wxCP_NO_TLW_RESIZE)),
          hint_box_(make_panel(this, theme().accent_wash)), hint_(new Text(hint_box_, {}, Text::Style::paragraph)),
          book_(new wxNotebook(this, wxID_ANY)), gallery_(new TemplateGallery(book_, host)),
          tree_(new ObjectTree(book_, host)), bones_(new ObjectTree(book_, host, ObjectTree::Listing::bones)) {
        bones_->Hide();
        pane_->SetName("tools");
        pane_->SetBackgroundColour(to_wx(theme().panel));
        pane_->GetPane()->SetBackgroundColour(to_wx(theme().panel));
        pane_->GetPane()->SetSizer(grid_);
        pane_->Collapse(!state.tools_open);
        pane_->Bind(wxEVT_COLLAPSIBLEPANE_CHANGED, [this](wxCollapsiblePaneEvent&) {
            state_.tools_open = pane_->IsExpanded();
            release_focus(*this);
            arrange();
        });
        hint_->SetName("hint");
        hint_box_->SetCanFocus(false);
        hint_box_->DisableFocusFromKeyboard();
        hint_box_->SetSizer(new wxBoxSizer(wxVERTICAL));
        hint_box_->GetSizer()->Add(hint_, wxSizerFlags(1).Expand().Border(wxALL, FromDIP(6)));
        book_->SetName("library");
        set_accessible_name(*book_, wx_tr("Left sidebar"));
        book_->AddPage(gallery_, wx_tr("Templates"));
        book_->AddPage(tree_, wx_tr("Parts"), !state.shows_templates);
        book_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& event) {
            state_.shows_templates = event.GetSelection() == 0;
            state_.shows_bones = event.GetSelection() == 2;
            follows_work_ = false;
            CallAfter([this] {
                refresh();
                if (book_->IsDescendant(FindFocus()))
                    release_focus(*this);
            });
        });
        const wxSizerFlags inset = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, FromDIP(sidebar_inset) / 2);
        SetSizer(new wxBoxSizer(wxVERTICAL));
        GetSizer()->Add(pane_, inset);
        GetSizer()->Add(hint_box_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(sidebar_inset)));
        GetSizer()->Add(book_, wxSizerFlags(1).Expand().Border(wxTOP, FromDIP(2)));
        book_->SetMinSize({1, text_dip(*this, 80)});
        Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
            CallAfter([this] { arrange(); });
            event.Skip();
        });
    }

    void refresh() override {
        const Editor& editor = workbench.editor();
        if (!IsShown())
            return;
        if (tools_.data() != editor.toolbox.tools().data())
            fill(editor.toolbox.tools());
        const ToolInfo* tool = &editor.toolbox.current();
        const bool is_new_tool = std::exchange(last_tool_, tool) != tool;
        for (size_t i = 0; i < tiles_.size(); ++i) {
            tiles_[i]->set_checked(&tools_[i] == tool);
            if (&tools_[i] == tool && is_new_tool && !tiles_[i]->control()->IsShown()) // by its key or the menu
                unfold(tool->is_folded);
        }
        show_hint(editor.toolbox);
        if (pane_->IsExpanded() != state_.tools_open) {
            pane_->Collapse(!state_.tools_open);
            arrange();
        }
        follow_work(editor);
        const bool has_bones = editor.mode() == Mode::l2d;
        if (has_bones && book_->GetPageCount() == 2) {
            bones_->Show();
            book_->AddPage(bones_, wx_tr("Bones"));
        }
        show_page(state_.shows_templates ? 0 : state_.shows_bones && has_bones ? 2 : 1);
        if (!has_bones && book_->GetPageCount() == 3) {
            book_->RemovePage(2);
            bones_->Hide();
        }
        if (state_.shows_templates)
            gallery_->refresh();
        else
            (book_->GetSelection() == 2 ? bones_ : tree_)->refresh();
    }

    /// In a very low window the pages are cut off, and not squeezed.
    bool Layout() override {
        if (wxSizer* sizer = GetSizer())
            sizer->SetDimension(0, 0, GetClientSize().x, std::max(GetClientSize().y, sizer->CalcMin().y));
        return true;
    }

private:
    /// The templates make way once work on the parts begins, and come back for an empty scene. That ends when the user
    /// picks a page.
    void follow_work(const Editor& editor) {
        const bool begins = !std::exchange(had_selection_, !editor.selection.empty()) && had_selection_;
        const bool is_blank = std::exchange(last_editor_, &editor) != &editor && editor.scene().objects().empty();
        if (follows_work_ && (begins || is_blank))
            state_.shows_templates = is_blank;
    }

    void show_page(int page) {
        if (page == book_->GetSelection())
            return;
        wxWindow* focus = FindFocus(); // which a notebook would take for its new page
        book_->ChangeSelection(static_cast<size_t>(page));
        if (focus != nullptr && !book_->IsDescendant(focus))
            focus->SetFocus();
        else
            focus_canvas(*this);
    }

    void fill(std::span<const ToolInfo> tools) {
        tools_ = tools;
        tiles_.clear();
        grid_->Clear();
        pane_->GetPane()->DestroyChildren();
        labelled_tile_ = {};
        for (const ToolInfo& tool : tools) {
            const char* label = tool.short_label != nullptr ? tool.short_label : tool.label;
            Button* tile = Button::make(pane_->GetPane(), {Button::Style::tile, tool.icon, wx_tr(label), true, true},
                                        [this, &tool] { workbench.editor().toolbox.take(tool); });
            tile->control()->SetName(tool.label);
            tile->control()->SetToolTip(wx_tr("{0}: {1}", tr(tool.label), to_utf8(tip_with_key(tool.tip, tool.key))));
            labelled_tile_.IncTo(tile->control()->GetBestSize());
            tiles_.push_back(tile);
        }
        more_ = nullptr;
        if (std::ranges::any_of(tools, &ToolInfo::is_folded)) {
            more_ = Button::make(pane_->GetPane(), {Button::Style::tile, "more", wx_tr("More")},
                                 [this] { unfold(!is_unfolded_); });
            more_->control()->SetName("More tools");
            more_->control()->SetToolTip(wx_tr("Cams, slots, belts, Geneva wheels, cylinders and more"));
        }
        arrange();
    }

    void unfold(bool unfolded) {
        if (std::exchange(is_unfolded_, unfolded) != unfolded)
            arrange();
    }

    bool has_room_for_labels(size_t count, int columns, double share) const {
        const int rows = (static_cast<int>(count) + columns - 1) / columns;
        return rows * labelled_tile_.y < share * GetClientSize().y;
    }

    /// Where there is no room for all, the further tools take the place of the usual ones that make parts. A grid keeps
    /// the place of what is hidden, so it gets only what is shown.
    void lay_tiles(bool has_room_for_all) {
        grid_->Clear();
        for (size_t i = 0; i < tiles_.size(); ++i) {
            wxWindow* tile = tiles_[i]->control();
            const bool stays = !is_unfolded_ || has_room_for_all || tools_[i].role != ToolInfo::Role::makes;
            tile->Show(tools_[i].is_folded ? is_unfolded_ : stays);
            if (tile->IsShown())
                grid_->Add(tile, wxSizerFlags().Expand());
        }
        if (more_ == nullptr)
            return;
        more_->set(is_unfolded_ ? "chevron-left" : "more", is_unfolded_ ? wx_tr("Basics") : wx_tr("More"));
        grid_->Add(more_->control(), wxSizerFlags().Expand());
    }

    /// As many tools on a line as fit; and only their icons, where labels would take too much of the height.
    void arrange() {
        if (tiles_.empty())
            return;
        const int width = GetClientSize().x - FromDIP(sidebar_inset);
        const int labelled_columns = std::clamp(width / labelled_tile_.x, 1, static_cast<int>(tiles_.size()));
        lay_tiles(has_room_for_labels(tiles_.size() + 1, labelled_columns, 0.55));
        const bool has_labels =
            has_room_for_labels(grid_->GetItemCount(), labelled_columns, is_unfolded_ ? 0.55 : 0.45);
        for (Button* tile : tiles_)
            tile->show_label(has_labels);
        if (more_ != nullptr)
            more_->show_label(has_labels);
        grid_->SetCols(has_labels ? labelled_columns : std::max(1, width / tiles_[0]->control()->GetBestSize().x));
        hint_->wrap(GetClientSize().x - 2 * FromDIP(sidebar_inset + 6));
        hint_height_ = 0;
        hint_->SetMinSize(wxDefaultSize); // which is also the least that it says it needs
        size_hint();
    }

    void show_hint(const Toolbox& toolbox) {
        hint_->set(to_wx(toolbox.hint()),
                   toolbox.hint_is_refusal() ? theme().danger : mixed(theme().accent_ink, theme().ink, 0.5));
        if (hint_->GetBestSize().y > hint_height_)
            size_hint();
    }

    /// It only grows, so that what is under it does not jump with each hint.
    void size_hint() {
        hint_height_ = std::max({hint_height_, hint_->GetBestSize().y, 3 * hint_->GetCharHeight()});
        hint_->SetMinSize({1, hint_height_});
        for (wxWindow* window : std::initializer_list<wxWindow*>{pane_->GetPane(), pane_, hint_box_})
            window->InvalidateBestSize();
        Layout();
        pane_->GetPane()->Layout();
    }

    MakingState& state_;
    wxCollapsiblePane* pane_;
    wxPanel* hint_box_;
    Text* hint_;
    wxNotebook* book_;
    TemplateGallery* gallery_;
    ObjectTree* tree_;
    ObjectTree* bones_;
    wxGridSizer* grid_ = new wxGridSizer(4);
    std::span<const ToolInfo> tools_;
    std::vector<Button*> tiles_;
    /// Null where no tool is folded.
    Button* more_ = nullptr;
    bool is_unfolded_ = false;
    const ToolInfo* last_tool_ = nullptr;
    wxSize labelled_tile_;
    int hint_height_ = 0;
    const Editor* last_editor_ = nullptr;
    bool had_selection_ = false;
    bool follows_work_ = true;
};

} // namespace

Panel* make_making_sidebar(wxWindow* parent, ViewHost& host, MakingState& state) {
    return new MakingSidebar(parent, host, state);
}

} // namespace mw
