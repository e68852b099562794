#include "view/forms/form.h"

#include "model/core/error.h"
#include "model/scene/part_kinds.h"
#include "view/editor/editor.h"
#include "view/forms/number_input.h"
#include "view/widgets/controls.h"

#include <wx/colordlg.h>
#include <wx/sizer.h>
#include <wx/wupdlock.h>

#include <utility>

namespace mw {
namespace {

constexpr int margin = 12;

std::string step_name(const Binding& binding) {
    std::string label = tr(binding.info.label);
    if (label.ends_with("…"))
        label.resize(label.size() - std::string_view("…").size());
    return tr("Change {0}", label);
}

double number_in(const Value& value) {
    return std::holds_alternative<int>(value) ? std::get<int>(value) : std::get<double>(value);
}

/// The colour of the kind, a few others, and one that opens the system's dialog.
class Swatches final : public PaintedWindow {
public:
    Swatches(wxWindow* parent, const std::function<void(const std::string&)>& on_pick) : PaintedWindow(parent) {
        wxWindow::SetMinSize(FromDIP(wxSize(pitch * (colours.size() + 1), 24)));
        SetToolTip(wx_tr("The first is the usual colour, and the last lets you mix one"));
        Bind(wxEVT_LEFT_UP, [this, on_pick](wxMouseEvent& event) {
            if (const auto place = static_cast<size_t>(event.GetX() / dip(pitch)); place < colours.size())
                on_pick(colours[place]);
            else if (const wxColour mixed =
                         wxGetColourFromUser(this, to_wx(parse_colour(current_).value_or(palette::accent)));
                     mixed.IsOk())
                on_pick(colour_text({mixed.Red(), mixed.Green(), mixed.Blue(), 255}));
        });
    }

    void set(const std::string& colour) {
        if (std::exchange(current_, colour) != colour)
            Refresh();
    }

private:
    static constexpr int pitch = 22;
    static constexpr std::array colours{"", "#f0876a", "#f5b547", "#6cc5a1", "#4f9de8", "#a78bfa", "#94a3b8"};

    void paint(wxDC& dc) override {
        const auto chosen = static_cast<size_t>(std::ranges::find(colours, current_) - colours.begin());
        for (size_t i = 0; i <= colours.size(); ++i) {
            const wxRect spot(dip(pitch) * static_cast<int>(i) + dip(3), dip(4), dip(16), dip(16));
            const auto colour = parse_colour(i < colours.size() ? colours[i] : i == chosen ? current_ : "");
            if (i == chosen)
                fill_rounded(dc, spot.Inflate(dip(3), dip(3)), dip(11), {}, palette::accent);
            fill_rounded(dc, spot, dip(8), colour.value_or(palette::well), colour ? Colour{} : palette::faint);
            if (!colour)
                draw_icon(dc, *this, i == 0 ? "reset" : "chevron", spot.GetPosition() + spot.GetSize() / 2, 12,
                          palette::muted);
        }
    }

    std::string current_;
};

} // namespace

Form::Form(wxWindow* parent, Workbench& workbench)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, {1, 1}, wxVSCROLL | wxTAB_TRAVERSAL), workbench_(workbench),
      buttons_(workbench) {
    wxScrolledWindow::SetBackgroundColour(to_wx(palette::white));
    SetSizer(new wxBoxSizer(wxVERTICAL));
    SetScrollRate(0, FromDIP(14));
}

void Form::build(const std::string& layout, const std::function<void()>& fill) {
    if (layout == layout_)
        return;
    if (wxWindow* capture = GetCapture(); IsDescendant(capture))
        return; // a slider in mid-drag must stay
    layout_ = layout;
    if (IsDescendant(FindFocus()))
        focus_canvas(*this);
    const wxWindowUpdateLocker frozen(this);
    rows_.clear();
    buttons_.clear();
    GetSizer()->Clear(true);
    fill();
    GetSizer()->AddSpacer(FromDIP(margin));
    Scroll(0, 0);
    FitInside();
    Layout();
}

void Form::refresh(bool moving_only) {
    const Scene& scene = moving_only ? workbench_.editor().scene() : workbench_.editor().inspected();
    for (const Row& row : rows_)
        if (!moving_only || row.binding.moves)
            if (const auto value = row.binding.get(row.binding.moves ? workbench_.editor().shown() : scene))
                row.show(*value);
    if (!moving_only)
        buttons_.refresh();
}

void Form::place(wxWindow* window, int space_above) {
    GetSizer()->AddSpacer(FromDIP(space_above));
    GetSizer()->Add(window, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(margin)));
}

void Form::place_labelled(const Binding& binding, wxWindow* control, int proportion) {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    auto* label = new Text(this, wx_tr(binding.info.label));
    label->SetMinSize({FromDIP(40), -1});
    control->SetName(binding.info.key);
    row->Add(label, wxSizerFlags(2).CentreVertical());
    row->Add(control, wxSizerFlags(proportion).CentreVertical());
    GetSizer()->AddSpacer(FromDIP(5));
    GetSizer()->Add(row, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(margin)));
}

void Form::add_title(const std::string& text) {
    place(new Text(this, to_wx(text), Text::Style::title), 10);
}
void Form::add_heading(const std::string& text) {
    place(new Text(this, to_wx(text), Text::Style::heading), 14);
}
void Form::add_note(const std::string& text) {
    place(new Text(this, to_wx(text), Text::Style::paragraph), 6);
}
void Form::add_action(Action action, Button::Style style) {
    place(buttons_.add(this, action, style, true), 6);
}

void Form::add_actions(const std::vector<Action>& actions) {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    for (const Action action : actions) {
        if (!row->IsEmpty())
            row->AddSpacer(FromDIP(6));
        Button* button = buttons_.add(this, action, Button::Style::soft, true);
        button->SetMinSize({FromDIP(40), -1});
        row->Add(button, button->GetBestSize().x);
    }
    GetSizer()->AddSpacer(FromDIP(6));
    GetSizer()->Add(row, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(margin)));
}

void Form::add_button(const char* icon, const char* label, std::function<void()> on_click) {
    auto* button = new Button(this, Button::Style::soft, icon, wx_tr(label), std::move(on_click));
    button->SetName(to_wx(label));
    place(button, 6);
}

void Form::add(const Binding& binding) {
    switch (binding.info.type) {
    case ValueType::integer:
    case ValueType::number:
        rows_.push_back({binding, add_number(binding)});
        break;
    case ValueType::text:
    case ValueType::formula:
        rows_.push_back({binding, add_text(binding)});
        break;
    case ValueType::flag:
        rows_.push_back({binding, add_flag(binding)});
        break;
    case ValueType::choice:
        rows_.push_back({binding, add_choice(binding)});
        break;
    case ValueType::reference:
        rows_.push_back({binding, add_reference(binding)});
        break;
    case ValueType::colour:
        rows_.push_back({binding, add_colour(binding)});
        break;
    case ValueType::references:
    case ValueType::list:
    case ValueType::image:
        break; // these are set on the canvas
    }
}

void Form::assign(const Binding& binding, const Value& value) {
    workbench_.editor().edit(step_name(binding), [&](Scene& scene) { binding.set(scene, value); });
}

Text* Form::add_complaint() {
    auto* complaint = new Text(this, {}, Text::Style::paragraph);
    complaint->SetName("complaint");
    place(complaint, 0);
    complaint->Hide();
    return complaint;
}

bool Form::attempt(Text& complaint, const std::function<void()>& action) {
    std::string refusal;
    try {
        action();
    } catch (const Error& error) {
        refusal = error.what();
    }
    if (complaint.GetLabel() != to_wx(refusal)) {
        complaint.set(to_wx(refusal), palette::danger);
        complaint.Show(!refusal.empty());
        FitInside();
        Layout();
    }
    return refusal.empty();
}

Form::Show Form::add_number(const Binding& binding) {
    struct State {
        Text* complaint = nullptr;
        std::optional<SliderScale> scale;
    };
    const auto state = std::make_shared<State>();
    const auto try_value = [this, binding](const Value& value) {
        Editor& editor = workbench_.editor();
        if (binding.moves && editor.playback.playing())
            editor.set_playing(false);
        editor.edits.attempt([&](Scene& scene) { binding.set(scene, value); });
    };
    const auto finish = [this, binding] { workbench_.editor().edits.finish(step_name(binding)); };
    auto* box = new EntryBox(this, true, [=, this](const std::string& text) {
        const bool accepted = attempt(*state->complaint, [&] {
            try_value(typed_number(text, binding.info, workbench_.editor().scene().settings.length_unit));
        });
        finish();
        return accepted;
    });
    auto* slider = new SliderBar(
        this, [=, this](double share) { attempt(*state->complaint, [&] { try_value(state->scale->value(share)); }); },
        [=, this] {
            attempt(*state->complaint, finish);
            workbench_.editor().changed();
        });
    slider->SetName(std::string(binding.info.key) + " slider");
    place_labelled(binding, box, 0);
    place(slider, 1);
    state->complaint = add_complaint();
    return [=, this](const Value& value) {
        const Settings& settings = workbench_.editor().scene().settings;
        box->set(display_number(number_in(value), binding.info.quantity, settings.length_unit),
                 display_unit(binding.info.quantity, settings.length_unit).symbol);
        if (!slider->sliding())
            state->scale.emplace(binding.info, settings, number_in(value));
        slider->set(state->scale->share(number_in(value)), state->scale->origin());
    };
}

Form::Show Form::add_text(const Binding& binding) {
    const auto complaint = std::make_shared<Text*>();
    auto* box = new EntryBox(this, false, [=, this](const std::string& text) {
        Editor& editor = workbench_.editor();
        const bool accepted = attempt(**complaint, [&] {
            editor.edits.attempt([&](Scene& scene) { binding.set(scene, std::string(trimmed(text))); });
        });
        editor.edits.finish(step_name(binding));
        return accepted;
    });
    if (binding.info.type == ValueType::formula) {
        place(new Text(this, wx_tr(binding.info.label)), 6);
        place(box, 2);
        box->SetName(binding.info.key);
        box->SetToolTip(wx_tr("A formula of the time t, such as {0}", "2*sin(pi*t)"));
    } else {
        place_labelled(binding, box, 4);
    }
    *complaint = add_complaint();
    return [box](const Value& value) { box->set(std::get<std::string>(value)); };
}

Form::Show Form::add_flag(const Binding& binding) {
    auto* button = new Button(this, Button::Style::toggle, "", wx_tr(binding.info.label), [this, binding] {
        if (const auto value = binding.get(workbench_.editor().scene()))
            assign(binding, !std::get<bool>(*value));
    });
    button->SetName(binding.info.key);
    place(button, 3);
    return [button](const Value& value) { button->set_checked(std::get<bool>(value)); };
}

Form::Show Form::add_choice(const Binding& binding) {
    std::vector<std::string> labels;
    for (const Choice& choice : binding.info.choices)
        labels.push_back(tr(choice.label));
    const auto self = std::make_shared<Button*>();
    *self = new Button(this, Button::Style::menu, "", to_wx(labels[0]), [=, this] {
        const auto current = binding.get(workbench_.editor().scene());
        if (const auto picked = current ? choose(**self, labels, std::get<int>(*current)) : std::nullopt)
            assign(binding, static_cast<int>(*picked));
    });
    (*self)->SetMinSize({FromDIP(40), -1});
    place_labelled(binding, *self, 3);
    return [=](const Value& value) { (*self)->set("", to_wx(labels[static_cast<size_t>(std::get<int>(value))])); };
}

Form::Show Form::add_reference(const Binding& binding) {
    const auto self = std::make_shared<Button*>();
    *self = new Button(this, Button::Style::menu, "", wx_tr(binding.none_label), [=, this] {
        const Scene& scene = workbench_.editor().scene();
        std::vector<Id> ids{Id{}};
        std::vector<std::string> names{tr(binding.none_label)};
        for (const Object& object : scene.objects()) {
            if (!may_refer_to(binding.info, object) || object.id == binding.owner)
                continue;
            ids.push_back(object.id);
            names.push_back(object.name);
        }
        const auto current = std::ranges::find(ids, std::get<Id>(binding.get(scene).value_or(Id{})));
        if (const auto picked = choose(**self, names, current - ids.begin()))
            assign(binding, ids[*picked]);
    });
    (*self)->SetMinSize({FromDIP(40), -1});
    place_labelled(binding, *self, 3);
    return [=, this](const Value& value) {
        const Object* target = workbench_.editor().scene().find(std::get<Id>(value));
        (*self)->set("", target != nullptr ? to_wx(target->name) : wx_tr(binding.none_label));
    };
}

Form::Show Form::add_colour(const Binding& binding) {
    auto* swatches = new Swatches(this, [this, binding](const std::string& colour) { assign(binding, colour); });
    place_labelled(binding, swatches, 0);
    return [swatches](const Value& value) { swatches->set(std::get<std::string>(value)); };
}

} // namespace mw
