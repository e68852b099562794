// File > Print: the options beside a preview of the pages.
#include "src/app/file_actions.h"

#include "model/core/error.h"
#include "model/scene/queries.h"
#include "model/workshop/build.h"
#include "src/app/main_frame.h"
#include "view/export/still.h"
#include "view/forms/form.h"
#include "view/kit/paper_pieces.h"
#include "view/print/page_preview.h"
#include "view/print/printer.h"
#include "view/print/printout.h"
#include "view/widgets/native.h"
#include "view/widgets/static_text.h"

#include <wx/dialog.h>
#include <wx/display.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

namespace mw {
namespace {

Settings with_print_texts(Settings settings, const PrintOptions& options) {
    settings.print_title = options.title;
    settings.print_note = options.note;
    return settings;
}

class PrintDialog final : public wxDialog {
public:
    PrintDialog(MainFrame& frame, PrintOptions& options, bool shows_kit)
        : wxDialog(&frame, wxID_ANY, wx_tr("Print"), wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER, "print dialog"),
          frame_(frame), options_(options), has_values_(!frame.front().value_tables(false).empty()),
          shows_kit_(shows_kit) {
        apply_theme(*this);
        auto* sides = new wxBoxSizer(wxHORIZONTAL);
        sides->Add(make_options(), wxSizerFlags().Expand());
        sides->Add(make_preview(), wxSizerFlags(1).Expand().Border(wxTOP | wxRIGHT, FromDIP(14)));
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(sides, wxSizerFlags(1).Expand());
        column->Add(make_buttons(), wxSizerFlags().Expand().Border(wxALL, FromDIP(14)));
        SetSizer(column);
        column->SetSizeHints(this);
        wxSize size(text_dip(*this, 900), text_dip(*this, 640));
        size.DecTo(wxDisplay(&frame).GetClientArea().GetSize() - FromDIP(wxSize(20, 60)));
        SetClientSize(size);
        Layout();
        lay_out_pages();
        CentreOnParent();
        if (shows_kit_)
            return;
        title_->SetFocus();
        title_->SelectAll();
    }

private:
    wxTextCtrl* add_text_box(wxSizer& column, const char* label, const std::string& text, long style) {
        const wxSizerFlags inset = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(14));
        column.AddSpacer(FromDIP(10));
        column.Add(new Text(this, wx_tr(label)), inset);
        column.AddSpacer(FromDIP(3));
        auto* box = new wxTextCtrl(this, wxID_ANY, to_wx(text), wxDefaultPosition,
                                   {-1, (style & wxTE_MULTILINE) != 0 ? text_dip(*this, 76) : -1}, style,
                                   wxDefaultValidator, label);
        set_accessible_name(*box, wx_tr(label));
        box->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { lay_out_soon(); });
        column.Add(box, inset);
        return box;
    }

    wxSizer* make_options() {
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(texts_ = new wxBoxSizer(wxVERTICAL), wxSizerFlags().Expand());
        title_ = add_text_box(*texts_, translatable("Title"), options_.title, wxTE_PROCESS_ENTER);
        note_ = add_text_box(*texts_, translatable("Note"), options_.note, wxTE_MULTILINE);
        title_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { note_->SetFocus(); });
        form_ = new Form(this, frame_);
        form_->SetMinSize({text_dip(*this, 320), text_dip(*this, 160)});
        form_->on_change = [this] {
            lay_out_soon();
        }; // later, since the control that made the change may not outlive it
        column->Add(form_, wxSizerFlags(1).Expand());
        return column;
    }

    wxSizer* make_preview() {
        preview_ = new PagePreview(this);
        preview_->SetMinSize(FromDIP(wxSize(280, 240)));
        const auto turner = [this](const char* icon, const char* label, bool forwards) {
            wxWindow* button = Button::make(this, {Button::Style::plain, icon, wx_tr(label), false}, [=, this] {
                                   page_ = forwards ? page_ + 1 : page_ - 1;
                                   show_page();
                               })->control();
            button->SetName(label);
            return button;
        };
        back_ = turner("chevron-left", translatable("Previous page"), false);
        place_ = new Text(this, {}, Text::Style::muted);
        place_->SetName("page number");
        on_ = turner("chevron-right", translatable("Next page"), true);
        auto* pager = new wxBoxSizer(wxHORIZONTAL);
        pager->Add(back_);
        pager->Add(place_, wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT, FromDIP(8)));
        pager->Add(on_);
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(preview_, wxSizerFlags(1).Expand());
        column->Add(pager, wxSizerFlags().Centre().Border(wxTOP, FromDIP(4)));
        return column;
    }

    wxSizer* make_buttons() {
        auto* line = new wxBoxSizer(wxHORIZONTAL);
        complaint_ = new Text(this, {}, Text::Style::paragraph);
        complaint_->SetName("print complaint");
        complaint_->wrap(text_dip(*this, 480));
        complaint_->SetMinSize({1, 2 * complaint_->GetCharHeight()});
        line->Add(complaint_, wxSizerFlags(1).CentreVertical());
        const auto add = [&](Button::Style style, const char* icon, const char* label, std::function<void()> run) {
            wxWindow* button = Button::make(this, {style, icon, wx_tr(label)}, std::move(run))->control();
            button->SetName(to_wx(label));
            line->Add(button, wxSizerFlags().Expand().Border(wxLEFT, FromDIP(8)));
            return button;
        };
        add(Button::Style::soft, "", translatable("Close"), [this] { EndModal(wxID_CANCEL); });
        save_ = add(Button::Style::soft, "save", translatable("Save as PDF…"), [this] { deliver(&PrintDialog::save); });
        print_ = add(Button::Style::primary, "print", translatable("Print…"), [this] { deliver(&PrintDialog::print); });
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
            if (event.GetKeyCode() == WXK_ESCAPE)
                EndModal(wxID_CANCEL);
            else if (event.GetModifiers() == wxMOD_CONTROL && event.GetKeyCode() == 'P')
                deliver(&PrintDialog::print);
            else if (event.GetModifiers() == wxMOD_CONTROL && event.GetKeyCode() == 'S')
                deliver(&PrintDialog::save);
            else
                event.Skip();
        });
        return line;
    }

    static void add_choice(Page& page, const char* label, std::vector<std::string> choices, size_t current,
                           const std::function<void(size_t)>& set) {
        page.items.emplace_back(
            FormField{.info = {.key = label, .label = label},
                      .get = [current] { return static_cast<int>(current); },
                      .attempt = [set](const Value& index) { set(static_cast<size_t>(std::get<int>(index))); },
                      .choices = std::move(choices)});
    }

    /// Ticking it also ticks `needed`.
    static void add_tick(Page& page, const char* label, bool& flag, bool* needed = nullptr) {
        page.items.emplace_back(FormField{.info = {.key = label, .label = label, .type = ValueType::flag},
                                          .get = [&flag] { return flag; },
                                          .attempt =
                                              [&flag, needed](const Value& value) {
                                                  flag = std::get<bool>(value);
                                                  if (flag && needed != nullptr)
                                                      *needed = true;
                                              }});
    }

    void add_scale(Page& page) {
        const double shown = options_.scale.value_or(shown_scale_);
        const std::vector<std::optional<double>> scales{std::nullopt, 1, 0.5, 0.2, 0.1, 2, 5};
        std::vector<std::string> names(scales.size(), tr("Fit to the page"));
        std::transform(scales.begin() + 1, scales.end(), names.begin() + 1,
                       [](std::optional<double> scale) { return scale_text(*scale); });
        names.push_back(tr("As typed"));
        add_choice(page, translatable("Drawing scale"), names,
                   static_cast<size_t>(std::ranges::find(scales, options_.scale) - scales.begin()),
                   [=, this](size_t i) { options_.scale = i < scales.size() ? scales[i] : shown; });
        const char* label = translatable("Paper : real");
        page.items.emplace_back(FormField{.info = {.key = "ratio", .label = label, .type = ValueType::text},
                                          .get = [shown] { return scale_text(shown); },
                                          .attempt =
                                              [this](const Value& typed) {
                                                  options_.scale = parse_scale(std::get<std::string>(typed),
                                                                               frame_.editor().scene().glossary());
                                              }});
    }

    Page fields() {
        Page page;
        if (frame_.editor().mode() == Mode::mechanism && has_kit_parts(frame_.editor().scene()))
            add_choice(page, translatable("What"), {tr("The drawing"), tr("Pieces to cut out")}, shows_kit_ ? 1 : 0,
                       [this](size_t i) { shows_kit_ = i == 1; });
        std::vector<std::string> names;
        for (const Paper& paper : papers)
            names.emplace_back(paper.name);
        add_choice(page, translatable("Paper"), names, options_.paper, [this](size_t i) { options_.paper = i; });
        add_choice(page, translatable("Orientation"), {tr("Portrait"), tr("Landscape")}, options_.landscape ? 1 : 0,
                   [this](size_t i) { options_.landscape = i == 1; });
        if (shows_kit_) {
            page.note(tr("They are at true scale. Their material and pins are set in File > Build."));
            return page;
        }
        add_scale(page);
        add_tick(page, translatable("Names"), options_.names);
        add_tick(page, translatable("Dimensions"), options_.dimensions);
        add_tick(page, translatable("Traces"), options_.traces);
        if (has_values_)
            add_tick(page, translatable("Table of values"), options_.table, &options_.names);
        if (has_values_ && options_.table)
            add_tick(page, translatable("With forces and energies"), options_.forces);
        return page;
    }

    void lay_out_soon() {
        if (!std::exchange(is_stale_, true))
            CallAfter([this] { lay_out_pages(); });
    }

    void lay_out_pages() {
        is_stale_ = false;
        printout_.reset();
        complain({});
        try {
            if (shows_kit_)
                lay_out_pieces();
            else
                lay_out_drawing();
        } catch (const Error& error) {
            complain(error.what());
        }
        form_->show(fields());
        texts_->ShowItems(!shows_kit_);
        save_->Enable(printout_.has_value());
        print_->Enable(printout_.has_value());
        show_page();
    }

    void lay_out_drawing() {
        PrintOptions typed = options_;
        typed.title = tidied_lines(to_utf8(title_->GetValue()));
        typed.note = tidied_lines(to_utf8(note_->GetValue()));
        const Settings& settings = frame_.editor().scene().settings;
        check_values(settings_properties(), with_print_texts(settings, typed));
        options_ = typed;
        const auto draw = [this](DrawList& list) { frame_.front().draw_for_paper(list, options_); };
        const Printout drawing(
            options_, draw, options_.table ? frame_.front().value_tables(options_.forces) : std::vector<ValueTable>(),
            settings.length_unit);
        printout_ = drawing.pages();
        shown_scale_ = drawing.scale();
        if (drawing.columns() * drawing.rows() > 1)
            complaint_->set(wx_tr("The drawing is tiled over {0} × {1} pages, to be joined at their crosses.",
                                  drawing.columns(), drawing.rows()),
                            theme().muted);
    }

    void lay_out_pieces() {
        if (!kit_refusal_.empty())
            throw Error(kit_refusal_);
        if (kit_) {
            printout_ = paper_pieces(*kit_, options_);
            return;
        }
        complaint_->set(wx_tr("Finding the layers…"), theme().muted);
        if (kit_job_.running())
            return;
        const auto refuse = [this](const std::string& why) {
            kit_refusal_ = why;
            lay_out_soon();
        };
        kit_job_.start(
            {}, [scene = frame_.editor().scene()](const Progress& progress) { return make_kit(scene, progress); },
            [=, this](Kit kit) {
                kit_ = std::move(kit);
                refuse(kit_->clashes.empty() ? ""
                                             : tr("Some parts clash. File > Build shows which, and what cures it."));
            },
            [=](const Error& error) { refuse(error.what()); });
    }

    void complain(const std::string& text) { complaint_->set(to_wx(text), theme().danger); }

    void show_page() {
        const size_t count = printout_ ? printout_->count : 1;
        page_ = std::min(page_, count - 1);
        preview_->show(printout_ ? &*printout_ : nullptr, page_);
        place_->set(wx_tr("Page {0} of {1}", page_ + 1, count));
        back_->Enable(page_ > 0);
        on_->Enable(page_ + 1 < count);
        Layout();
    }

    /// It stays open if the user thinks better of it in the system's dialog.
    void deliver(bool (PrintDialog::*send)()) {
        if (!form_->accept())
            return;
        lay_out_pages();
        if (!printout_)
            return;
        // The system's dialogs run the event loop, in which the pages may be laid out again.
        delivered_ = printout_;
        try {
            const Editor& editor = frame_.editor();
            require_pictures(delivered_->page(0), {editor.shown(), editor.playback.setup().mechanism});
            if ((this->*send)())
                EndModal(wxID_OK);
        } catch (const Error& error) {
            complain(error.what());
            Layout();
        }
    }

    bool save() {
        const auto path = ask_where_to_save(*frame_.document(), wx_tr("Save as PDF"), "PDF", "pdf");
        if (!path)
            return false;
        const wxBusyCursor busy;
        save_pdf(*delivered_, *path);
        frame_.say({tr("Exported “{0}”.", path_text(path->filename()))});
        return true;
    }

    bool print() {
        const std::string name =
            options_.title.empty() ? to_utf8(frame_.document()->GetUserReadableName()) : options_.title;
        if (!send_to_printer(*this, *delivered_, name))
            return false;
        frame_.say({tr("The pages have gone to the printer.")});
        return true;
    }

    MainFrame& frame_;
    PrintOptions& options_;
    const bool has_values_;
    bool shows_kit_;
    std::optional<Pages> printout_;
    std::optional<Pages> delivered_;
    double shown_scale_ = 1;
    std::optional<Kit> kit_;
    std::string kit_refusal_;
    Job kit_job_{frame_.jobs()};
    size_t page_ = 0;
    bool is_stale_ = false;

    /// The title and the note, which only a drawing has.
    wxSizer* texts_ = nullptr;
    wxTextCtrl* title_ = nullptr;
    wxTextCtrl* note_ = nullptr;
    Form* form_ = nullptr;
    PagePreview* preview_ = nullptr;
    Text* place_ = nullptr;
    Text* complaint_ = nullptr;
    wxWindow* back_ = nullptr;
    wxWindow* on_ = nullptr;
    wxWindow* save_ = nullptr;
    wxWindow* print_ = nullptr;
};

/// `options` are kept for the next time.
void print_with_dialog(MainFrame& frame, PrintOptions& options, bool shows_kit) {
    Editor& editor = frame.editor();
    editor.set_playing(false);
    options.title = editor.scene().settings.print_title;
    options.note = editor.scene().settings.print_note;
    options.names = editor.options.names;
    options.dimensions = editor.options.dimensions;
    options.forces = any_has(editor.scene(), Trait::load | Trait::elastic);
    PrintDialog(frame, options, shows_kit).ShowModal();
    if (with_print_texts(editor.scene().settings, options) == editor.scene().settings)
        return;
    const Traces traces = editor.playback.traces();
    editor.edit(tr("Change Title and Note"),
                [&](Scene& scene) { scene.settings = with_print_texts(scene.settings, options); });
    editor.playback.traces() = traces;
}

} // namespace

void print_kit_pieces(MainFrame& frame) {
    PrintOptions options = kit_paper(frame.editor().scene().settings.kit);
    print_with_dialog(frame, options, true);
}

void add_print_action(MainFrame& frame) {
    frame.behaviours[Action::print] = {
        [&frame, options = PrintOptions()]() mutable { print_with_dialog(frame, options, false); },
        [&frame] { return !frame.editor().scene().objects().empty(); }};
}

} // namespace mw
