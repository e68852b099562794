#include "src/app/export_dialog.h"

#include "model/core/error.h"
#include "model/scene/queries.h"
#include "view/editor/editor.h"
#include "view/export/export_frame.h"
#include "view/forms/form.h"

#include <wx/colordlg.h>
#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

namespace mw {
namespace {

/// The fields for a request. Each is named after its label, and offers only what the format can do.
class ExportPage {
public:
    ExportPage(wxWindow& dialog, const Scene& scene, ExportRequest& request)
        : dialog_(dialog), scene_(scene), request_(request), options_(request.options) {}

    /// For the request as it is now.
    Page make() {
        using Kind = ExportOptions::Kind;
        page_ = {};
        add_format();
        if (options_.kind == Kind::parts)
            add_cutting();
        else
            add_looks();
        if (options_.kind == Kind::animation || options_.kind == Kind::sheet) {
            add_traces();
            add_clips();
            add_timing();
        }
        if (options_.kind == Kind::sheet)
            add_layout();
        if (const auto sentence = obstacle())
            page_.note(*sentence);
        return page_;
    }

    /// Why it cannot be exported.
    std::optional<std::string> obstacle() const {
        try {
            check_export({scene_, nullptr, request_.clip}, options_);
            return std::nullopt;
        } catch (const Error& error) {
            return error.what();
        }
    }

private:
    void add_choice(const char* label, std::vector<std::string> choices, const std::function<std::ptrdiff_t()>& get,
                    const std::function<void(size_t)>& set) {
        page_.items.emplace_back(
            FormField{.info = {.key = label, .label = label},
                      .get = [get] { return static_cast<int>(get()); },
                      .attempt = [set](const Value& index) { set(static_cast<size_t>(std::get<int>(index))); },
                      .choices = std::move(choices)});
    }

    /// `scale` takes the variable's value to SI.
    template <class Number>
    FormField& add_number(const char* label, Quantity quantity, Range limits, Number& variable, Number scale = 1) {
        const ValueType type = std::is_integral_v<Number> ? ValueType::integer : ValueType::number;
        return std::get<FormField>(page_.items.emplace_back(
            FormField{.info = {.key = label, .label = label, .type = type, .quantity = quantity, .limits = limits},
                      .get = [&variable, scale] { return variable * scale; },
                      .attempt = [&variable, scale](const Value& value) { variable = std::get<Number>(value) / scale; },
                      .has_slider = false}));
    }

    void add_flag(const char* label, bool& variable) {
        page_.items.emplace_back(
            FormField{.info = {.key = label, .label = label, .type = ValueType::flag},
                      .get = [&variable] { return variable; },
                      .attempt = [&variable](const Value& value) { variable = std::get<bool>(value); }});
    }

    void add_layout() {
        add_flag(translatable("Trim empty margins"), options_.layout.trims);
        add_number(translatable("Padding in pixels"), Quantity::plain, {0, 64}, options_.layout.padding);
        if (options_.clips.size() < 2)
            add_choice(
                translatable("Index"), {tr("A plain list"), "Phaser, PixiJS"},
                [this] { return options_.layout.is_atlas ? 1 : 0; },
                [this](size_t i) { options_.layout.is_atlas = i == 1; });
    }

    void add_clip_switch(const Object& clip) {
        std::vector<Ref<Clip>>& clips = options_.clips;
        const auto set = [&clips, id = Ref<Clip>(clip.id)](const Value& on) {
            std::erase(clips, id);
            if (std::get<bool>(on))
                clips.insert(std::ranges::upper_bound(clips, id.value, {}, &Id::value), id);
        };
        page_.items.emplace_back(
            FormField{.info = {.key = "clip", .type = ValueType::flag},
                      .get = [&clips, id = Ref<Clip>(clip.id)] { return std::ranges::count(clips, id) > 0; },
                      .attempt = set,
                      .label = tr("Clip “{0}”", shortened(clip.name))});
    }

    std::string format_name(const std::string& extension) const {
        if (extension == "png" && options_.kind == ExportOptions::Kind::animation)
            return tr("Numbered PNGs");
        return extension == "mp4"    ? "MP4 (H.264)"
               : extension == "webp" ? "WebP"
               : extension == "webm" ? "WebM (VP9)"
                                     : to_utf8(to_wx(extension).Upper());
    }

    void add_format() {
        std::vector<std::string> extensions = extensions_for(options_.kind);
        const bool lacks_some = std::erase_if(extensions, std::not_fn(is_available)) > 0;
        std::vector<std::string> formats(extensions.size());
        std::ranges::transform(extensions, formats.begin(),
                               [this](const std::string& name) { return format_name(name); });
        add_choice(
            translatable("Format"), formats,
            [=, this] { return std::ranges::find(extensions, options_.extension) - extensions.begin(); },
            [=, this](size_t i) {
                options_.extension = extensions[i];
                options_.rate = std::min(options_.rate, highest_rate(extensions[i]));
                if (options_.background.alpha == 0 && !can_be_transparent(extensions[i]))
                    options_.background = palette::white;
            });
        if (lacks_some)
            page_.note(tr("For MP4 and WebM, install the program ffmpeg."));
    }

    void add_looks() {
        if (first_of<Viewfinder>(scene_))
            add_flag(translatable("In the export frame"), options_.uses_frame);
        if (frame_for(scene_, options_) != nullptr) {
            const ExportOptions sized = sized_for(scene_, options_);
            page_.note(
                tr("{0} × {1} pixels. Select the frame on the canvas to change that.", sized.width, sized.height));
        } else {
            add_number(translatable("Width in pixels"), Quantity::plain, {16, 8192}, options_.width);
            add_number(translatable("Height in pixels"), Quantity::plain, {16, 8192}, options_.height);
        }
        add_choice(
            translatable("Show"), {tr("All"), tr("Parts only"), tr("Images only")},
            [this] { return static_cast<int>(options_.display); },
            [this](size_t i) { options_.display = static_cast<Display>(i); });
        add_background();
    }

    void add_background() {
        std::vector<Colour> usual{palette::white};
        std::vector<std::string> names{tr("White"), tr("Another colour…")};
        if (can_be_transparent(options_.extension)) {
            usual.emplace_back();
            names.insert(names.begin() + 1, tr("Transparent"));
        }
        add_choice(
            translatable("Background"), names,
            [=, this] { return std::ranges::find(usual, options_.background) - usual.begin(); },
            [=, this](size_t i) {
                if (i < usual.size())
                    options_.background = usual[i];
                else if (const wxColour picked = wxGetColourFromUser(&dialog_, to_wx(palette::accent_wash));
                         picked.IsOk())
                    options_.background = {picked.Red(), picked.Green(), picked.Blue(), 255};
            });
        if (!can_be_transparent(options_.extension))
            page_.note(tr("An MP4 cannot be transparent. Choose a background, or WebM."));
    }

    void add_traces() {
        const auto is_traced = [](const Object& object) { return object.is<Joint>() && object.as<Joint>()->traced; };
        if (std::ranges::any_of(scene_.objects(), is_traced))
            add_choice(
                translatable("Traces"), {tr("Growing"), tr("Whole cycle")},
                [this] { return options_.whole_traces ? 1 : 0; }, [this](size_t i) { options_.whole_traces = i == 1; });
    }

    void add_clips() {
        std::vector<Id> ids{Id{}};
        std::vector<std::string> names{tr("None")};
        for (const Object& object : scene_.objects()) {
            if (!is_playable(object))
                continue;
            ids.push_back(object.id);
            names.push_back(object.name);
            if (options_.kind == ExportOptions::Kind::sheet)
                add_clip_switch(object);
        }
        if (ids.size() > 1 && options_.kind != ExportOptions::Kind::sheet)
            add_choice(
                translatable("Clip"), names,
                [=, this] { return std::ranges::find(ids, Id(request_.clip)) - ids.begin(); },
                [=, this](size_t i) { request_.clip = ids[i]; });
    }

    void add_timing() {
        add_number(translatable("Frames a second"), Quantity::plain,
                   {1, std::min(240.0, highest_rate(options_.extension))}, options_.rate);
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
    const Scene& scene_;
    ExportRequest& request_;
    ExportOptions& options_;
    double seconds_ = options_.duration.value_or(5);
    Page page_;
};

} // namespace

bool ask_for_export(wxWindow& parent, Workbench& workbench, const wxString& title, const Scene& scene,
                    ExportRequest& request) {
    wxDialog dialog(&parent, wxID_ANY, title, wxDefaultPosition, wxDefaultSize, wxDEFAULT_DIALOG_STYLE,
                    "export dialog");
    apply_theme(dialog);
    ExportPage fields(dialog, scene, request);
    auto* form = new Form(&dialog, workbench);
    const int width = text_dip(dialog, 340);
    form->SetSize(width, width);
    const auto finish = [&] {
        if (form->accept() && !fields.obstacle())
            dialog.EndModal(wxID_OK);
    };

    const Button* cancel =
        Button::make(&dialog, {Button::Style::soft, "", wx_tr("Cancel")}, [&] { dialog.EndModal(wxID_CANCEL); });
    const Button* accept = Button::make(&dialog, {Button::Style::primary, "export", wx_tr("Export…")}, finish);
    accept->control()->SetName(to_wx("Export…"));
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(cancel->control(), wxSizerFlags().Expand().Border(wxRIGHT, dialog.FromDIP(8)));
    buttons->Add(accept->control());
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(form, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxTOP, dialog.FromDIP(6)));
    column->Add(buttons, wxSizerFlags().Right().Border(wxRIGHT | wxBOTTOM, dialog.FromDIP(18)));
    dialog.SetSizer(column);
    const auto refresh = [&] {
        form->show(fields.make());
        accept->control()->Enable(!fields.obstacle());
        form->SetMinSize(
            {width, std::min(form->GetSizer()->GetMinSize().y + text_dip(dialog, 24),
                             wxGetClientDisplayRect().height - text_dip(dialog, 120))}); // with room for a complaint
        column->SetSizeHints(&dialog);
    };
    // Later, since the control that made the change may not outlive it.
    form->on_change = [&] { dialog.CallAfter(refresh); };
    refresh();
    dialog.CentreOnParent();
    accept->control()->SetFocus();
    dialog.Bind(wxEVT_CHAR_HOOK, [&](wxKeyEvent& event) {
        if (event.GetKeyCode() == WXK_ESCAPE)
            dialog.EndModal(wxID_CANCEL);
        else if (event.GetKeyCode() != WXK_RETURN || dynamic_cast<wxTextCtrl*>(event.GetEventObject()) == nullptr)
            event.Skip();
        else
            finish();
    });
    return dialog.ShowModal() == wxID_OK;
}

} // namespace mw
