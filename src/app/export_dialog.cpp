#include "src/app/export_dialog.h"

#include "view/editor/editor.h"
#include "view/forms/form.h"
#include "view/widgets/focus.h"

#include <wx/colordlg.h>
#include <wx/dialog.h>
#include <wx/sizer.h>

namespace mw {
namespace {

/// Collects the fields for a request. Each is named after its label.
class ExportPage {
public:
    ExportPage(wxWindow& dialog, const Scene& scene, ExportRequest& request)
        : dialog_(dialog), request_(request), options_(request.options) {
        using Kind = ExportOptions::Kind;
        add_format();
        if (options_.kind == Kind::parts)
            add_cutting();
        else
            add_looks();
        if (options_.kind == Kind::animation || options_.kind == Kind::sheet) {
            add_clips(scene);
            add_timing();
        }
    }

    Page page;

private:
    void add_choice(const char* label, std::vector<std::string> choices, const std::function<std::ptrdiff_t()>& get,
                    const std::function<void(size_t)>& set) {
        page.items.emplace_back(
            FormField{.info = {.key = label, .label = label},
                      .get = [get] { return static_cast<int>(get()); },
                      .attempt = [set](const Value& index) { set(static_cast<size_t>(std::get<int>(index))); },
                      .choices = std::move(choices)});
    }

    /// `scale` takes the variable's value to SI.
    template <class Number>
    FormField& add_number(const char* label, Quantity quantity, Range limits, Number& variable, Number scale = 1) {
        const ValueType type = std::is_integral_v<Number> ? ValueType::integer : ValueType::number;
        return std::get<FormField>(page.items.emplace_back(
            FormField{.info = {.key = label, .label = label, .type = type, .quantity = quantity, .limits = limits},
                      .get = [&variable, scale] { return variable * scale; },
                      .attempt = [&variable, scale](const Value& value) { variable = std::get<Number>(value) / scale; },
                      .has_slider = false}));
    }

    void add_format() {
        const std::vector<std::string> extensions = extensions_for(options_.kind);
        std::vector<std::string> formats(extensions.size());
        std::ranges::transform(extensions, formats.begin(), [this](const std::string& name) {
            return name == "png" && options_.kind == ExportOptions::Kind::animation ? tr("Numbered PNGs")
                                                                                    : to_utf8(to_wx(name).Upper());
        });
        add_choice(
            translatable("Format"), formats,
            [=, this] { return std::ranges::find(extensions, request_.extension) - extensions.begin(); },
            [=, this](size_t i) { request_.extension = extensions[i]; });
    }

    void add_looks() {
        add_number(translatable("Width in pixels"), Quantity::plain, {16, 8192}, options_.width);
        add_number(translatable("Height in pixels"), Quantity::plain, {16, 8192}, options_.height);
        add_choice(
            translatable("Show"), {tr("All"), tr("Parts only"), tr("Images only")},
            [this] { return static_cast<int>(options_.display); },
            [this](size_t i) { options_.display = static_cast<Display>(i); });
        add_choice(
            translatable("Background"), {tr("White"), tr("Transparent"), tr("Another colour…")},
            [this] { return options_.background == palette::white ? 0
                            : options_.background.alpha == 0      ? 1
                                                                  : 2; },
            [this](size_t i) {
                if (i < 2)
                    options_.background = i == 0 ? palette::white : Colour{};
                else if (const wxColour picked = wxGetColourFromUser(&dialog_, to_wx(palette::accent_wash));
                         picked.IsOk())
                    options_.background = {picked.Red(), picked.Green(), picked.Blue(), 255};
            });
    }

    void add_clips(const Scene& scene) {
        std::vector<Id> ids{Id{}};
        std::vector<std::string> names{tr("None")};
        for (const Object& object : scene.objects()) {
            if (!object.is<Clip>())
                continue;
            ids.push_back(object.id);
            names.push_back(object.name);
        }
        if (ids.size() > 1)
            add_choice(
                translatable("Clip"), names,
                [=, this] { return std::ranges::find(ids, Id(request_.clip)) - ids.begin(); },
                [=, this](size_t i) { request_.clip = ids[i]; });
    }

    void add_timing() {
        add_number(translatable("Frames a second"), Quantity::plain, {1, 240}, options_.rate);
        add_choice(
            translatable("Duration"), {tr("One cycle"), tr("A set time")}, [this] { return options_.duration ? 1 : 0; },
            [this](size_t i) { options_.duration = i == 1 ? std::optional(seconds_) : std::nullopt; });
        add_number(translatable("A set time"), Quantity::time, {0.01, 3600}, seconds_).attempt =
            [this](const Value& value) { options_.duration = seconds_ = std::get<double>(value); };
    }

    void add_cutting() {
        add_number(translatable("Hole diameter"), Quantity::length, {1e-5, 1}, options_.cutting.hole_diameter, 1e-3);
        add_number(translatable("Backlash"), Quantity::length, {0, 0.1}, options_.cutting.backlash, 1e-3);
    }

    wxWindow& dialog_;
    ExportRequest& request_;
    ExportOptions& options_;
    double seconds_ = options_.duration.value_or(5);
};

} // namespace

bool ask_for_export(wxWindow& parent, Workbench& workbench, const wxString& title, ExportRequest& request) {
    wxDialog dialog(&parent, wxID_ANY, title, wxDefaultPosition, wxDefaultSize, wxDEFAULT_DIALOG_STYLE,
                    "export dialog");
    apply_theme(dialog);
    const ExportPage fields(dialog, workbench.editor().scene(), request);
    auto* form = new Form(&dialog, workbench);
    const int width = text_dip(dialog, 340);
    form->SetSize(width, width);
    form->on_change = [&] { form->show(fields.page); };
    form->show(fields.page);
    form->SetMinSize({width, form->GetSizer()->GetMinSize().y + text_dip(dialog, 24)}); // with room for a complaint

    const Button* cancel =
        Button::make(&dialog, {Button::Style::soft, "", wx_tr("Cancel")}, [&] { dialog.EndModal(wxID_CANCEL); });
    const Button* accept = Button::make(&dialog, {Button::Style::primary, "export", wx_tr("Export…")}, [&] {
        if (form->accept())
            dialog.EndModal(wxID_OK);
    });
    accept->control()->SetName(to_wx("Export…"));
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(cancel->control(), wxSizerFlags().Expand().Border(wxRIGHT, dialog.FromDIP(8)));
    buttons->Add(accept->control());
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(form, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxTOP, dialog.FromDIP(6)));
    column->Add(buttons, wxSizerFlags().Right().Border(wxRIGHT | wxBOTTOM, dialog.FromDIP(18)));
    dialog.SetSizerAndFit(column);
    dialog.CentreOnParent();
    accept->control()->SetFocus();
    dialog.Bind(wxEVT_CHAR_HOOK, [&](wxKeyEvent& event) {
        if (event.GetKeyCode() == WXK_ESCAPE)
            dialog.EndModal(wxID_CANCEL);
        else if (event.GetKeyCode() != WXK_RETURN || !is_typing())
            event.Skip();
        else if (form->accept())
            dialog.EndModal(wxID_OK);
    });
    return dialog.ShowModal() == wxID_OK;
}

} // namespace mw
