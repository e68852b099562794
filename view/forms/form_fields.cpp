// The control that a form has for each type of value.
#include "view/forms/form.h"

#include "view/editor/editor.h"
#include "view/forms/name_menu.h"
#include "view/forms/number_input.h"
#include "view/widgets/focus.h"
#include "view/widgets/inputs.h"
#include "view/widgets/native.h"
#include "view/widgets/static_text.h"

#include <wx/checkbox.h>
#include <wx/colordlg.h>
#include <wx/sizer.h>

namespace mw {
namespace {

struct Swatch {
    const char* colour;
    const char* name;
};

/// The first is the colour of the kind, and the last opens the system's dialog.
constexpr std::array<Swatch, 8> swatches{{
    {"", translatable("The usual colour")},
    {"#f0876a", translatable("Coral")},
    {"#f5b547", translatable("Amber")},
    {"#6cc5a1", translatable("Green")},
    {"#4f9de8", translatable("Blue")},
    {"#a78bfa", translatable("Violet")},
    {"#94a3b8", translatable("Grey")},
    {"other", translatable("Another colour…")},
}};

void show_text_or_mixed(EntryBox& box, const std::optional<std::string>& text) {
    box.set(text.value_or(""));
    if (const wxString hint = text ? wxString() : wx_tr("Mixed"); hint != box.GetHint())
        box.SetHint(hint);
}

} // namespace

void Form::add(const FormField& own, size_t item) {
    const size_t row = rows_.size();
    rows_.push_back({item});
    const size_t first_control = sheet()->GetChildren().size();
    Show show;
    switch (!own.choices.empty() ? ValueType::choice : own.info.type) {
    case ValueType::integer:
    case ValueType::number:
        show = add_number(row);
        break;
    case ValueType::text:
    case ValueType::formula:
        show = add_text(row);
        break;
    case ValueType::flag:
        show = add_flag(row);
        break;
    case ValueType::choice:
        show = add_choice(row);
        break;
    case ValueType::colour:
        show = add_colour(row);
        break;
    default:
        throw std::logic_error(std::string("a form has no control for ") + own.info.key);
    }
    rows_[row].show = std::move(show);
    for (size_t i = first_control; i < sheet()->GetChildren().size() && !own.is_editable; ++i)
        sheet()->GetChildren()[i]->Disable();
    Text* complaint = rows_[row].complaint = new Text(sheet(), {}, Text::Style::paragraph);
    complaint->SetName("complaint");
    complaint->Hide();
    place(wrapped_.emplace_back(complaint, 0).first, 0);
}

void Form::show_key(size_t row) {
    struct KeyLook {
        const char* icon;
        const char* label;
        Colour colour;
    };
    if (rows_[row].key == nullptr)
        return;
    const std::array<KeyLook, 4> looks{
        {{"key", translatable("Not keyed. Click to key it."), theme().faint},
         {"key", translatable("Keyed at other times. Click to key it here."), theme().accent},
         {"key-set", translatable("Keyed here. Click to delete the key."), theme().accent},
         {"key-set", translatable("Changed, and not keyed yet. Click to key it."), theme().danger}}};
    const KeyLook& look = looks.at(static_cast<size_t>(workbench_.editor().keying.state_of(field(row).channels)));
    rows_[row].key->set(look.icon, wx_tr(look.label));
    rows_[row].key->set_icon_colour(look.colour);
}

wxSizer* Form::labelled_line(size_t row) {
    auto* line = new wxBoxSizer(wxHORIZONTAL);
    if (!field(row).channels.empty()) {
        Button* key = rows_[row].key =
            Button::make(sheet(), {Button::Style::swatch, "key", wx_tr("Set key"), false}, [this, row] {
                workbench_.editor().set_playing(false);
                workbench_.editor().keying.toggle_key(std::vector(field(row).channels));
            });
        key->control()->SetName(wxString(field(row).info.key) + " key");
        line->Add(key->control(), wxSizerFlags().CentreVertical());
    }
    auto* text = new Text(sheet(), label(row));
    text->SetMinSize({FromDIP(30), -1});
    line->Add(text, wxSizerFlags(1).CentreVertical());
    wrapped_.emplace_back(text, 0);
    place(line, 5);
    return line;
}

Form::Show Form::add_number(size_t row) {
    const PropertyInfo& info = field(row).info;
    const wxString unit = to_wx(display_unit(info.quantity, page_.settings.length_unit).symbol);
    wxSizer* line = labelled_line(row);
    const auto add_box = [&](const wxString& name, bool is_number) {
        return boxes_.emplace_back(new EntryBox(
            sheet(), name, is_number, [this, row](const std::string& text) { return assign_typed(row, text); }));
    };
    EntryBox* box = add_box(label(row) + (unit.empty() ? "" : " (" + unit + ")"), true);
    box->SetName(field(row).label.empty() ? wxString(info.key) : label(row));
    box->SetMinSize({text_dip(*this, 78), -1});
    if (field(row).attempt_typed)
        box->SetToolTip(
            wx_tr("A number, or a formula such as {0}. To name it, type {1}.", "40*cos(30°)", "crank = 40"));
    auto* symbol = new Text(sheet(), unit, Text::Style::muted);
    symbol->SetMinSize({std::max(text_dip(*this, 30), symbol->GetBestSize().x), -1});
    line->Add(box, wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(4)));
    line->Add(symbol, wxSizerFlags().CentreVertical());
    wrapped_.back().second = box->GetMinSize().x + symbol->GetMinSize().x + FromDIP(4);
    Show below;
    if (field(row).formula && !field(row).formula().empty()) { // it takes the place of the slider
        EntryBox* formula = add_box(wx_tr("Formula of {0}", to_utf8(label(row))), false);
        formula->SetName(box->GetName() + " formula");
        formula->SetToolTip(wx_tr("It follows this formula. Type a number to free it."));
        place(formula, 2);
        below = [this, row, formula](const std::optional<Value>&) { formula->set("= " + field(row).formula()); };
    } else if (field(row).has_slider) {
        below = add_slider(row);
    }
    return [this, row, box, below](const std::optional<Value>& value) {
        const Quantity quantity = field(row).info.quantity;
        show_text_or_mixed(
            *box, value ? std::optional(display_number(value_as_number(*value), quantity, page_.settings.length_unit))
                        : std::nullopt);
        if (below)
            below(value);
    };
}

Form::Show Form::add_slider(size_t row) {
    const auto scale = std::make_shared<SliderScale>(field(row).info, page_.settings, field(row).info.reach.high);
    auto* slider = new SliderBar(
        sheet(), label(row),
        [this, row, scale](double share) { attempt(row, [&] { field(row).attempt(scale->value(share)); }); },
        [this, row] {
            field(row).finish();
            complain(row, {});
        });
    slider->SetName((field(row).label.empty() ? wxString(field(row).info.key) : label(row)) + " slider");
    set_style_class(*slider, "centred", scale->origin() > 0);
    column()->Add(slider, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(8)));
    return [this, row, scale, slider](const std::optional<Value>& value) {
        // It stays where it is while that stands for the value, or an arrow key could never get to the next one.
        if (slider->sliding() || (slider->HasFocus() && value == scale->value(slider->share())))
            return;
        *scale = SliderScale(field(row).info, page_.settings,
                             value ? value_as_number(*value)
                                   : field(row).info.reach.high *
                                         (field(row).info.quantity == Quantity::length ? page_.settings.part_size : 1));
        slider->set(value ? scale->share(value_as_number(*value)) : scale->origin());
    };
}

Form::Show Form::add_text(size_t row) {
    const PropertyInfo& info = field(row).info;
    wxSizer* line = labelled_line(row);
    auto* box =
        boxes_.emplace_back(new EntryBox(sheet(), wx_tr(info.label), false, [this, row](const std::string& text) {
            return assign(row, [&] { return std::string(trimmed(text)); });
        }));
    box->SetName(info.key);
    if (info.type == ValueType::formula) {
        box->SetToolTip(
            field(row).reads_parts
                ? wx_tr("A formula of the time t, named values and the motion of parts, such as {0}", "-2*Ram.vx")
                : wx_tr("A formula of the time t and named values, such as {0}", "2*sin(pi*t)"));
        wxWindow* insert = Button::make(sheet(), {Button::Style::plain, "plus", wx_tr("Insert")}, [this, row] {
                               CallAfter([this, row] { insert_name(row); });
                           })->control();
        insert->SetName(wxString(info.key) + " names");
        insert->SetToolTip(wx_tr("Put a name into the formula"));
        line->Add(insert, wxSizerFlags().CentreVertical());
        wrapped_.back().second = insert->GetBestSize().x;
        place(box, 2);
    } else {
        line->Add(box, wxSizerFlags(2).CentreVertical());
    }
    return [box](const std::optional<Value>& value) {
        show_text_or_mixed(*box, value ? std::optional(std::get<std::string>(*value)) : std::nullopt);
    };
}

void Form::insert_name(size_t row) {
    if (row >= rows_.size() || field(row).info.type != ValueType::formula)
        return;
    const wxString key = field(row).info.key;
    size_t namesakes_above = 0; // a part may bear several loads
    for (size_t above = 0; above < row; ++above)
        namesakes_above += key == field(above).info.key ? 1 : 0;
    const auto name = choose_formula_name(*this, workbench_.editor().scene(), field(row).reads_parts);
    // The form may have been built anew while the menu was open.
    const auto box = std::ranges::find_if(
        boxes_, [&](const EntryBox* it) { return it->GetName() == key && namesakes_above-- == 0; });
    if (!name || box == boxes_.end())
        return;
    const long place = (*box)->GetInsertionPoint() > 0 ? (*box)->GetInsertionPoint() : (*box)->GetLastPosition();
    (*box)->SetFocus();
    (*box)->SetInsertionPoint(place);
    (*box)->WriteText(to_wx(*name));
    if (row < rows_.size()) // the box was left for the menu, with half a formula in it
        complain(row, {});
}

Form::Show Form::add_flag(size_t row) {
    auto* box = new wxCheckBox(sheet(), wxID_ANY, menu_text(to_utf8(label(row))), wxDefaultPosition, wxDefaultSize,
                               wxCHK_3STATE);
    box->SetName(field(row).info.key);
    box->Bind(wxEVT_CHECKBOX, [this, row, box](wxCommandEvent&) {
        release_focus(*box);
        assign(row, [&] { return field(row).get() != Value(true); });
    });
    place(box, 6);
    return [box](const std::optional<Value>& value) {
        const wxCheckBoxState state = !value                   ? wxCHK_UNDETERMINED
                                      : std::get<bool>(*value) ? wxCHK_CHECKED
                                                               : wxCHK_UNCHECKED;
        if (state != box->Get3StateValue())
            box->Set3StateValue(state);
    };
}

Form::Show Form::add_choice(size_t row) {
    // A native choice takes a noticeable time to fill with more.
    constexpr size_t most_in_a_choice = 150;
    const auto index_in = [](const std::optional<Value>& value) {
        return value ? std::optional(static_cast<size_t>(std::get<int>(*value))) : std::nullopt;
    };
    const auto pick = [this, row](size_t index) { assign(row, [=] { return static_cast<int>(index); }); };
    const wxString label = wx_tr(field(row).info.label);
    wxSizer* line = labelled_line(row);
    const auto put = [&](wxWindow* control) {
        control->SetName(field(row).info.key);
        control->SetMinSize({text_dip(*this, 132), -1});
        line->Add(control, wxSizerFlags().CentreVertical());
        wrapped_.back().second = control->GetMinSize().x + FromDIP(4);
    };
    if (field(row).choices.size() <= most_in_a_choice) {
        auto* box = new ChoiceBox(sheet(), label, pick);
        box->set(field(row).choices, {});
        put(box);
        return [=, this](const std::optional<Value>& value) { box->set(field(row).choices, index_in(value)); };
    }
    Button* button = Button::make(sheet(), {Button::Style::soft, "", label}, [=, this] {
        if (const auto picked = choose(*this, field(row).choices, index_in(field(row).get())))
            pick(*picked);
    });
    put(button->control());
    return [=, this](const std::optional<Value>& value) {
        button->set("", value ? to_wx(field(row).choices.at(*index_in(value))) : wx_tr("Mixed"));
    };
}

Form::Show Form::add_colour(size_t row) {
    const auto mix = [this, row] {
        const auto now = parse_colour(std::get<std::string>(field(row).get().value_or(std::string())));
        if (const wxColour mixed = wxGetColourFromUser(this, to_wx(now.value_or(palette::accent))); mixed.IsOk())
            assign(row, [&] { return colour_text({mixed.Red(), mixed.Green(), mixed.Blue(), 255}); });
    };
    wxSizer* line = labelled_line(row);
    std::vector<Button*> dots;
    for (const Swatch& swatch : swatches) {
        const std::optional<Colour> colour = parse_colour(swatch.colour);
        const bool is_last = &swatch == &swatches.back();
        dots.push_back(Button::make(sheet(),
                                    {Button::Style::swatch,
                                     colour    ? "swatch"
                                     : is_last ? "plus"
                                               : "reset",
                                     wx_tr(swatch.name), false, true, colour.value_or(theme().muted)},
                                    [=, this] {
                                        if (is_last)
                                            mix();
                                        else
                                            assign(row, [&] { return std::string(swatch.colour); });
                                    }));
        dots.back()->control()->SetName(to_wx(swatch.name));
        line->Add(dots.back()->control(), wxSizerFlags().CentreVertical());
    }
    return [dots](const std::optional<Value>& value) {
        const std::string text = value ? std::get<std::string>(*value) : "mixed";
        const auto chosen = std::ranges::find_if(swatches, [&](const Swatch& swatch) { return text == swatch.colour; });
        const std::optional<Colour> other = chosen == swatches.end() ? parse_colour(text) : std::nullopt;
        for (size_t i = 0; i + 1 < dots.size(); ++i)
            dots[i]->set_checked(chosen == swatches.begin() + static_cast<std::ptrdiff_t>(i));
        dots.back()->set(other ? "swatch" : "plus", wx_tr(swatches.back().name));
        dots.back()->set_icon_colour(other.value_or(theme().muted));
        dots.back()->set_checked(other.has_value());
    };
}

} // namespace mw
