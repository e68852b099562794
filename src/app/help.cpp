// The Help menu: the installed manual, the list of shortcuts, and About.
#include "src/app/file_actions.h"

#include "doc/image/pixels.h"
#include "doc/system/files.h"
#include "src/app/main_frame.h"
#include "view/widgets/panel.h"
#include "view/widgets/scroller.h"

#include <md4c-html.h>
#include <wx/aboutdlg.h>
#include <wx/filesys.h>
#include <wx/html/htmlwin.h>
#include <wx/settings.h>
#include <wx/sizer.h>

namespace mw {
namespace {

struct ManualPage {
    const char* file;
    const char* title;
};

/// The page with no file is made from the table of actions.
constexpr ManualPage manual_pages[] = {
    {"quick-start-zh.md", "快速入门"},
    {"window.md", translatable("The window")},
    {"mechanisms.md", translatable("Mechanisms")},
    {"dimensions.md", translatable("Dimensions")},
    {"formulas.md", translatable("Formulas")},
    {"loads.md", translatable("Loads")},
    {"cams.md", translatable("Cams")},
    {"slots.md", translatable("Slots and ratchets")},
    {"belts.md", translatable("Belts and ropes")},
    {"cylinders.md", translatable("Cylinders and motors")},
    {"programs.md", translatable("Motion programs")},
    {"friction.md", translatable("Friction and flywheels")},
    {"editing.md", translatable("Moving and copying")},
    {"paths.md", translatable("Paths")},
    {"synthesis.md", translatable("Find machines")},
    {"fitting.md", translatable("Fit to path")},
    {"textbook-design.md", translatable("Textbook design")},
    {"analysis.md", translatable("Analysis")},
    {"measuring.md", translatable("Measures and notes")},
    {"characters.md", translatable("Characters")},
    {"rigging.md", translatable("Rigging a drawing")},
    {"animation.md", translatable("Animation")},
    {"bending.md", translatable("Bending and faces")},
    {"automata.md", translatable("From a clip to an automaton")},
    {"blocks.md", translatable("Blocks")},
    {"building.md", translatable("Building a kit")},
    {"exporting.md", translatable("Export")},
    {"printing.md", translatable("Printing")},
    {"files.md", translatable("Files")},
    {"", translatable("Shortcuts")},
    {"installing.md", translatable("Installing")},
    {"command-line.md", translatable("Command line")},
    {"format.md", translatable("Format")},
    {"solver.md", translatable("Solver")},
    {"synthesis-method.md", translatable("How machines are found")},
    {"performance.md", translatable("Performance")},
};

std::string shortcuts_page() {
    std::string page = "# " + tr("Shortcuts") + "\n\n| " + tr("Key") + " | " + tr("Action") + " |\n| --- | --- |\n";
    const auto add = [&](const std::string& key, const std::string& action) {
        page += "| `" + key + "` | " + action + " |\n";
    };
    for (const ActionInfo& action : actions())
        if (*action.key != '\0')
            add(to_utf8(key_text(action.key)) + (action.action == Action::redo ? ", Ctrl+Y" : ""), tr(action.label));
    for (const auto tools : {mechanism_tools(), figure_tools()})
        for (const ToolInfo& tool : tools)
            add(tool.key, tr(tool.label));
    add("F6, Shift+F6", tr("Move between the canvas, the bars and the dock"));
    add("0–9, Enter", tr("Type a dimension of the selection, or the length of what is being drawn"));
    add("Esc", tr("Cancel the gesture, and then the selection"));
    add(tr("Mouse wheel"), tr("Zoom about the pointer"));
    add(tr("Middle or right button, or Alt+drag"), tr("Pan"));
    return page;
}

wxString html_of(const std::string& markdown) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* target) {
        static_cast<std::string*>(target)->append(text, size);
    };
    md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html, MD_FLAG_TABLES | MD_FLAG_NOHTML, 0);
    wxString page = to_wx(html);
    // wx's HTML has no style sheets.
    const auto colour = [](const char* attribute, Colour value) {
        return to_wx(std::string(" ") + attribute + "=\"" + colour_text(value) + "\"");
    };
    page.Replace("<table>", R"(<p><table cellspacing="1" cellpadding="6")" + colour("bgcolor", theme().line) + ">");
    page.Replace("<td>", "<td" + colour("bgcolor", theme().panel) + ">");
    page.Replace("<th>", R"(<th align="left")" + colour("bgcolor", theme().accent_wash) + ">");
    page.Replace("h1>", "h2>");
    const wxString folder = wxFileSystem::FileNameToURL(wxFileName::DirName(to_wx(path_text(resource_path("manual")))));
    page.Replace("<img src=\"", R"(<img src=")" + folder);
    return "<html><body" + colour("bgcolor", theme().panel) + colour("text", theme().ink) +
           colour("link", theme().accent_ink) + ">" + page + "</body></html>";
}

class ManualContents final : public Scroller {
public:
    ManualContents(wxWindow* parent, const std::function<void(const char*)>& show) : Scroller(parent, "contents") {
        for (const ManualPage& page : manual_pages) {
            buttons_.push_back(Button::make(sheet(), {Button::Style::plain, "", wx_tr(page.title), true, true},
                                            [show, &page] { show(page.file); }));
            column()->Add(buttons_.back()->control(), wxSizerFlags().Expand());
        }
        wxScrolledWindow::SetMinSize({column()->CalcMin().x + wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this), 1});
        fit_sheet();
    }

    void mark(const std::string& file) {
        for (size_t i = 0; i < buttons_.size(); ++i)
            buttons_[i]->set_checked(file == manual_pages[i].file);
    }

private:
    std::vector<Button*> buttons_;
};

class ManualWindow final : public wxFrame {
public:
    explicit ManualWindow(wxWindow* parent)
        : wxFrame(parent, wxID_ANY, wx_tr("Manual"), wxDefaultPosition, parent->FromDIP(wxSize(1030, 640)),
                  wxDEFAULT_FRAME_STYLE, "manual") {
        apply_theme(*this);
        wxPanel* root = make_panel(this);
        contents_ = new ManualContents(root, [this](const char* file) { show(file); });
        install_codecs();
        text_ = new wxHtmlWindow(root);
        text_->SetBorders(FromDIP(20));
        text_->SetStandardFonts(ui_font(1.08).GetPointSize());
        text_->Bind(wxEVT_HTML_LINK_CLICKED, [this](wxHtmlLinkEvent& event) {
            const wxString target = event.GetLinkInfo().GetHref();
            if (target.StartsWith("https:"))
                wxLaunchDefaultBrowser(target);
            else
                CallAfter([this, target] { show(to_utf8(target)); });
        });
        root->SetSizer(new wxBoxSizer(wxHORIZONTAL));
        root->GetSizer()->Add(contents_, wxSizerFlags().Expand().Border(wxALL, FromDIP(8)));
        root->GetSizer()->Add(make_rule(root), wxSizerFlags().Expand());
        root->GetSizer()->Add(text_, wxSizerFlags(1).Expand());
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
            if (event.GetKeyCode() == WXK_ESCAPE)
                Close();
            else
                event.Skip();
        });
        CentreOnParent();
    }

    void show(const std::string& file) {
        text_->SetPage(
            html_of(file.empty() ? shortcuts_page() : read_file(resource_path("manual") / path_from_utf8(file))));
        contents_->mark(file);
        Show();
        Raise();
        text_->SetFocus();
    }

private:
    ManualContents* contents_;
    wxHtmlWindow* text_;
};

void show_manual(MainFrame& frame, const std::string& file) {
    auto* window = dynamic_cast<ManualWindow*>(wxWindow::FindWindowByName("manual", &frame));
    (window != nullptr && !window->IsBeingDeleted() ? window : new ManualWindow(&frame))->show(file);
}

} // namespace

void add_help_actions(MainFrame& frame) {
    frame.behaviours[Action::manual] = {[&frame] {
        show_manual(frame, current_language() == Language::chinese ? "quick-start-zh.md" : frame.front().manual_page());
    }};
    frame.behaviours[Action::shortcuts] = {[&frame] { show_manual(frame, ""); }};
    frame.behaviours[Action::about] = {[&frame] {
        wxAboutDialogInfo info;
        info.SetName("Mechwright");
        info.SetVersion(MECHWRIGHT_VERSION);
        info.SetDescription(
            wx_tr("A workbench for planar mechanisms and cut-out characters. Free software under the MIT licence."));
        info.SetIcon(application_icon().GetIcon({96, 96}));
        wxAboutBox(info, &frame);
    }};
}

} // namespace mw
