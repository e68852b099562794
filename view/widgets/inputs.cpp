#include "view/widgets/inputs.h"

#include "view/widgets/button.h"
#include "view/widgets/focus.h"
#include "view/widgets/native.h"
#include "view/widgets/scroller.h"

#include <wx/choicdlg.h>
#include <wx/menu.h>

namespace mw {
namespace {

/// The wheel scrolls the form, and does not change whichever value comes under the pointer.
void pass_wheel_on(wxWindow& control) {
    control.Bind(wxEVT_MOUSEWHEEL, [&control](wxMouseEvent& event) {
        if (Scroller* form = Scroller::around(control))
            form->Scroll(-1,
                         std::max(0, form->GetViewStart().y - 3 * event.GetWheelRotation() / event.GetWheelDelta()));
    });
}

wxArrayString to_wx_list(const std::vector<std::string>& texts) {
    wxArrayString list;
    for (const std::string& text : texts)
        list.push_back(to_wx(text));
    return list;
}

} // namespace

SliderBar::SliderBar(wxWindow* parent, const wxString& name, const std::function<void(double)>& on_slide,
                     std::function<void()> on_release)
    : wxSlider(parent, wxID_ANY, 0, 0, steps), on_release_(std::move(on_release)) {
    set_accessible_name(*this, name);
    wxSlider::SetLineSize(steps / 100);
    wxSlider::SetPageSize(steps / 10);
    wxSlider::SetMinSize({FromDIP(60), -1});
    pass_wheel_on(*this);
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
        Bind(type, [this](wxMouseEvent& event) {
            sliding_ = true;
            event.Skip();
        });
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) {
        CallAfter([this] { release(); }); // after the last move
        event.Skip();
    });
    Bind(wxEVT_SCROLL_THUMBRELEASE, [this](wxScrollEvent&) { CallAfter([this] { release(); }); });
    Bind(wxEVT_SLIDER, [this, on_slide](wxCommandEvent&) {
        on_slide(share());
        if (!sliding_)
            on_release_();
    });
}

void SliderBar::release() {
    if (!std::exchange(sliding_, false))
        return;
    release_focus(*this);
    on_release_();
}

void SliderBar::set(double share) {
    const int value = static_cast<int>(std::lround(steps * (std::isfinite(share) ? std::clamp(share, 0.0, 1.0) : 0)));
    if (!sliding_ && value != GetValue())
        SetValue(value);
}

EntryBox::EntryBox(wxWindow* parent, const wxString& name, bool is_number,
                   std::function<bool(const std::string&)> on_enter)
    : wxTextCtrl(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                 wxTE_PROCESS_ENTER | (is_number ? wxTE_RIGHT : 0)),
      on_enter_(std::move(on_enter)) {
    set_accessible_name(*this, name);
    wxTextCtrl::SetMinSize({text_dip(*this, 80), -1});
    Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) {
        if (accept())
            leave();
    });
    Bind(wxEVT_SET_FOCUS, [this, is_number](wxFocusEvent& event) {
        if (is_number)
            CallAfter([this] { SelectAll(); });
        event.Skip();
    });
    Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
        on_blur();
        event.Skip();
    });
    Bind(wxEVT_TEXT, [this](wxCommandEvent&) { mark(false); });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        if (event.GetKeyCode() != WXK_ESCAPE || (GetValue() == text_ && !on_leave)) {
            event.Skip();
            return;
        }
        revert();
        leave();
    });
}

void EntryBox::on_blur() {
    if (IsBeingDeleted())
        return;
    if (!refused_)
        accept();
    SelectNone();
    if (on_leave)
        CallAfter([this] {
            if (!HasFocus())
                on_leave();
        });
}

void EntryBox::mark(bool refused) {
    if (std::exchange(refused_, refused) == refused)
        return;
    // While GTK has a change of style pending, wx measures a box taller each time.
    SetMinSize({GetMinSize().x, GetSize().y});
    set_style_class(*this, "refused", refused);
}

bool EntryBox::accept() {
    // Text that was not touched is not read back, since it may have been rounded for showing.
    const wxString typed = GetValue();
    const wxString before = std::exchange(text_, typed);
    mark(typed != before && !on_enter_(to_utf8(typed)));
    if (refused_) {
        text_ = before;
        if (GetValue() != typed)
            ChangeValue(typed);
    }
    return !refused_;
}

void EntryBox::set(const std::string& text) {
    if (to_wx(text) == text_ || (HasFocus() && GetValue() != text_))
        return;
    text_ = to_wx(text);
    revert();
}

void EntryBox::revert() {
    if (GetValue() != text_)
        ChangeValue(text_);
    mark(false);
}

void EntryBox::leave() {
    if (on_leave)
        on_leave();
    else
        release_focus(*this);
}

void EntryBox::open(const std::string& text) {
    text_ = to_wx(text);
    revert();
    SetFocus();
    SelectAll();
}

ChoiceBox::ChoiceBox(wxWindow* parent, const wxString& name, const std::function<void(size_t)>& on_pick)
    : wxChoice(parent, wxID_ANY) {
    set_accessible_name(*this, name);
    pass_wheel_on(*this);
    Bind(wxEVT_CHOICE, [this, on_pick](wxCommandEvent& event) {
        // Once its menu has closed.
        CallAfter([this, on_pick, picked = static_cast<size_t>(event.GetSelection())] {
            release_focus(*this);
            on_pick(picked);
        });
    });
}

/// GTK measures one that has nothing chosen as if it had no text.
wxSize ChoiceBox::DoGetBestSize() const {
    wxSize size = wxChoice::DoGetBestSize();
    size.IncTo({0, GetCharHeight() + FromDIP(8)});
    return size;
}

void ChoiceBox::set(const std::vector<std::string>& choices, std::optional<size_t> current) {
    if (std::exchange(choices_, choices) != choices)
        Set(to_wx_list(choices));
    if (const int place = current && *current < choices.size() ? static_cast<int>(*current) : wxNOT_FOUND;
        place != GetSelection())
        SetSelection(place);
}

std::optional<size_t> choose(wxWindow& anchor, const std::vector<std::string>& choices, std::optional<size_t> current) {
    constexpr size_t most_in_a_menu = 40;
    constexpr int first_id = wxID_HIGHEST + 5000;
    if (choices.size() > most_in_a_menu) {
        const int picked =
            wxGetSingleChoiceIndex({}, "Mechwright", to_wx_list(choices),
                                   current < choices.size() ? static_cast<int>(current.value_or(0)) : 0, &anchor);
        return picked < 0 ? std::nullopt : std::optional(static_cast<size_t>(picked));
    }
    wxMenu menu;
    for (size_t i = 0; i < choices.size(); ++i) {
        menu.Append(first_id + static_cast<int>(i), menu_text(choices[i]), wxString(),
                    current == i ? wxITEM_CHECK : wxITEM_NORMAL);
        if (current == i)
            menu.Check(first_id + static_cast<int>(i), true);
    }
    const wxPoint place = anchor.GetSize().y < anchor.FromDIP(60) ? wxPoint(0, anchor.GetSize().y) : wxDefaultPosition;
    const int id = anchor.GetPopupMenuSelectionFromUser(menu, place);
    return id == wxID_NONE ? std::nullopt : std::optional(static_cast<size_t>(id - first_id));
}

} // namespace mw
