// File > Export: asks for the options and the name, and starts a job.
#include "src/app/file_actions.h"

#include "src/app/main_frame.h"
#include "view/export/export.h"
#include "view/forms/number_input.h"
#include "view/widgets/controls.h"

#include <wx/colordlg.h>
#include <wx/dialog.h>
#include <wx/msgdlg.h>
#include <wx/sizer.h>

namespace mw {
namespace {

using Kind = ExportOptions::Kind;

bool is_moving(Kind kind) {
    return kind == Kind::animation || kind == Kind::sheet;
}

class ExportDialog final : public wxDialog {
public:
    ExportDialog(wxWindow* parent, const wxString& title, ExportOptions& options, std::string& extension,
                 const Scene& scene, mw::Ref<Clip>& clip)
        : wxDialog(parent, wxID_ANY, title), grid_(new wxFlexGridSizer(2, FromDIP(wxSize(24, 8)))) {
        wxDialog::SetName("export dialog");
        wxDialog::SetBackgroundColour(to_wx(palette::white));
        complaint_ = new Text(this, {}, Text::Style::paragraph);
        complaint_->SetMinSize(FromDIP(wxSize(40, 36)));
        const std::vector<std::string> extensions = extensions_for(options.kind);
        std::vector<std::string> formats(extensions.size());
        std::ranges::transform(extensions, formats.begin(), [&](const std::string& name) {
            return name == "png" && options.kind == Kind::animation ? tr("Numbered PNGs")
                                                                    : to_utf8(to_wx(name).Upper());
        });
        add_choice(translatable("Format"), formats,
                   static_cast<size_t>(std::ranges::find(extensions, extension) - extensions.begin()),
                   [&extension, extensions](size_t i) { extension = extensions[i]; });
        if (options.kind == Kind::parts)
            add_cutting(options.cutting);
        else
            add_looks(options);
        if (is_moving(options.kind)) {
            add_clips(scene, clip);
            add_timing(options);
        }

        auto* accept = new Button(this, Button::Style::primary, "export", wx_tr("Export…"), [this] {
            if (std::ranges::all_of(boxes_, &EntryBox::accept))
                EndModal(wxID_OK);
        });
        accept->SetName(to_wx("Export…"));
        auto* buttons = new wxBoxSizer(wxHORIZONTAL);
        buttons->Add(new Button(this, Button::Style::soft, "", wx_tr("Cancel"), [this] { EndModal(wxID_CANCEL); }),
                     wxSizerFlags().Border(wxRIGHT, FromDIP(8)));
        buttons->Add(accept);
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(grid_, wxSizerFlags().Border(wxLEFT | wxRIGHT | wxTOP, FromDIP(18)));
        column->Add(complaint_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(18)));
        column->Add(buttons, wxSizerFlags().Right().Border(wxRIGHT | wxBOTTOM, FromDIP(18)));
        SetSizerAndFit(column);
        CentreOnParent();
        accept->SetFocus();
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
            if (event.GetKeyCode() == WXK_ESCAPE)
                EndModal(wxID_CANCEL);
            else
                event.Skip();
        });
    }

private:
    void add_looks(ExportOptions& options) {
        add_number(translatable("Width in pixels"), {.type = ValueType::integer, .limits = {16, 8192}}, options.width,
                   [&](double value) { options.width = static_cast<int>(value); });
        add_number(translatable("Height in pixels"), {.type = ValueType::integer, .limits = {16, 8192}}, options.height,
                   [&](double value) { options.height = static_cast<int>(value); });
        add_choice(translatable("Show"), {tr("All"), tr("Parts only"), tr("Images only")},
                   static_cast<size_t>(options.display), [&](size_t i) { options.display = static_cast<Display>(i); });
        add_choice(translatable("Background"), {tr("White"), tr("Transparent"), tr("Another colour…")},
                   options.background == palette::white ? 0
                   : options.background.alpha == 0      ? 1
                                                        : 2,
                   [&](size_t i) {
                       const wxColour picked =
                           i == 2 ? wxGetColourFromUser(this, to_wx(palette::accent_wash)) : wxColour();
                       options.background = picked.IsOk() ? Colour{picked.Red(), picked.Green(), picked.Blue(), 255}
                                            : i == 1      ? Colour{}
                                                          : palette::white;
                   });
    }

    void add_clips(const Scene& scene, mw::Ref<Clip>& clip) {
        std::vector<Id> ids{Id{}};
        std::vector<std::string> names{tr("None")};
        for (const Object& object : scene.objects()) {
            if (!object.is<Clip>())
                continue;
            ids.push_back(object.id);
            names.push_back(object.name);
        }
        if (ids.size() > 1)
            add_choice(translatable("Clip"), names, static_cast<size_t>(std::ranges::find(ids, Id(clip)) - ids.begin()),
                       [&clip, ids](size_t i) { clip = ids[i]; });
    }

    void add_timing(ExportOptions& options) {
        add_number(translatable("Frames a second"), {.limits = {1, 240}}, options.rate,
                   [&](double value) { options.rate = value; });
        seconds_ = options.duration.value_or(seconds_);
        add_choice(translatable("Duration"), {tr("One cycle"), tr("A set time")}, options.duration ? 1 : 0,
                   [&](size_t i) { options.duration = i == 1 ? std::optional(seconds_) : std::nullopt; });
        Button* duration = last_choice_;
        add_number(translatable("A set time"), {.quantity = Quantity::time, .limits = {0.01, 3600}}, seconds_,
                   [&, duration](double value) {
                       options.duration = seconds_ = value;
                       duration->set("", wx_tr("A set time"));
                   });
    }

    void add_cutting(CuttingOptions& options) {
        add_number(translatable("Hole diameter"), {.quantity = Quantity::length, .limits = {1e-5, 1}},
                   options.hole_diameter / 1000, [&](double value) { options.hole_diameter = 1000 * value; });
        add_number(translatable("Backlash"), {.quantity = Quantity::length, .limits = {0, 0.1}},
                   options.backlash / 1000, [&](double value) { options.backlash = 1000 * value; });
    }

    void add_row(const char* label, wxWindow* control) {
        control->SetName(label);
        control->SetMinSize(FromDIP(wxSize(180, 28)));
        grid_->Add(new Text(this, wx_tr(label)), wxSizerFlags().CentreVertical());
        grid_->Add(control);
    }

    void add_choice(const char* label, const std::vector<std::string>& choices, size_t current,
                    const std::function<void(size_t)>& set) {
        const auto self = std::make_shared<Button*>();
        last_choice_ = *self = new Button(this, Button::Style::menu, "", to_wx(choices.at(current)), [=] {
            if (const auto picked = choose(**self, choices, {})) {
                set(*picked);
                (*self)->set("", to_wx(choices[*picked]));
            }
        });
        add_row(label, *self);
    }

    void add_number(const char* label, const PropertyInfo& info, double current,
                    const std::function<void(double)>& set) {
        boxes_.push_back(new EntryBox(this, true, [=, this](const std::string& text) {
            try {
                const Value value = typed_number(text, info, LengthUnit::millimetre);
                set(info.type == ValueType::integer ? std::get<int>(value) : std::get<double>(value));
                complaint_->set({});
                return true;
            } catch (const Error& error) {
                complaint_->set(to_wx(error.what()), palette::danger);
                return false;
            }
        }));
        boxes_.back()->set(display_number(current, info.quantity, LengthUnit::millimetre),
                           display_unit(info.quantity, LengthUnit::millimetre).symbol);
        add_row(label, boxes_.back());
    }

    wxFlexGridSizer* grid_;
    Text* complaint_ = nullptr;
    Button* last_choice_ = nullptr;
    std::vector<EntryBox*> boxes_;
    double seconds_ = 5;
};

std::optional<Path> ask_for_name(MainFrame& frame, const std::string& extension) {
    return ask_where_to_save(*frame.document(), wx_tr("Export"), to_wx(extension).Upper(), extension);
}

void start_export(MainFrame& frame, const Path& path, const std::function<Exported(const Progress&)>& write) {
    const std::string name = path_text(path.filename());
    frame.file_jobs().start(
        tr("Exporting “{0}”", name), wx_tr("Not exported"), write, [&frame, name](const Exported& result) {
            frame.say({result.cancelled ? tr("The export was cancelled.") : tr("Exported “{0}”.", name)});
            std::string warnings;
            for (const std::string& warning : result.warnings)
                warnings += warning + "\n";
            if (!warnings.empty())
                wxMessageBox(to_wx(warnings), wx_tr("Exported “{0}”.", name), wxOK | wxICON_WARNING, &frame);
        });
}

void export_document(MainFrame& frame, Format format) {
    frame.export_file(
        format == Format::xml ? "xml" : "json",
        [project = frame.document()->project(), format](const Path& path) { save_project(project, path, format); });
}

/// `options` and `extension` are kept for the next export of this kind.
void export_with_dialog(MainFrame& frame, const wxString& title, ExportOptions& options, std::string& extension) {
    Editor& editor = frame.editor();
    editor.set_playing(false);
    // A clip or a sheet is for showing, so its bones stay out.
    const bool is_art = (options.kind == Kind::sheet || (options.kind == Kind::animation && editor.playback.clip())) &&
                        std::ranges::any_of(editor.scene().objects(), &Object::is<Picture>);
    options.display = is_art ? Display::images : editor.options.display;
    Ref<Clip> clip = editor.playback.clip();
    options.names = editor.options.names;
    options.dimensions = editor.options.dimensions;
    options.time = options.kind == Kind::picture ? editor.playback.player().time() : 0;
    const auto path = ExportDialog(&frame, title, options, extension, editor.scene(), clip).ShowModal() == wxID_OK
                          ? ask_for_name(frame, extension)
                          : std::nullopt;
    if (!path)
        return;
    start_export(frame, *path,
                 [=, scene = editor.scene(), mechanism = editor.playback.setup().mechanism](const Progress& progress) {
                     return export_scene({scene, mechanism, clip}, *path, options, progress);
                 });
}

} // namespace

void MainFrame::export_file(const std::string& extension, std::function<void(const Path&)> write) {
    const auto path = ask_for_name(*this, extension);
    if (!path)
        return;
    start_export(*this, *path, [path, write = std::move(write)](const Progress&) {
        write(*path);
        return Exported();
    });
}

void add_export_actions(MainFrame& frame) {
    frame.behaviours[Action::export_xml] = {[&frame] { export_document(frame, Format::xml); }};
    frame.behaviours[Action::export_json] = {[&frame] { export_document(frame, Format::json); }};
    const ExportOptions sheet{.kind = Kind::sheet, .width = 256, .height = 256, .rate = 12, .background = {}};
    for (const auto& [action, usual] : {std::pair(Action::export_picture, ExportOptions{Kind::picture}),
                                        {Action::export_animation, {Kind::animation}},
                                        {Action::export_sheet, sheet},
                                        {Action::export_parts, {Kind::parts}}})
        frame.behaviours[action] = {[&frame, label = info_of(action).label, options = usual,
                                     extension = extensions_for(usual.kind)[0]]() mutable {
            export_with_dialog(frame, wx_tr(label).BeforeFirst(to_wx("…")[0]), options, extension);
        }};
}

} // namespace mw
