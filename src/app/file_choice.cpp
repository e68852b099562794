#include "src/app/file_choice.h"

#include <wx/filedlg.h>

namespace mw {

/// GTK's patterns are case-sensitive.
wxString wildcard(const wxString& title, std::span<const char* const> extensions) {
    wxString patterns;
    for (const char* extension : extensions)
        patterns += (patterns.empty() ? "*." : ";*.") + wxString(extension) + ";*." + wxString(extension).Upper();
    return title + "|" + patterns + "|" + wx_tr("All files") + "|" + wxFileSelectorDefaultWildcardStr;
}

std::vector<Path> ask_for_files(MainFrame& frame, const wxString& title, const wxString& filter, bool several) {
    wxFileDialog dialog(&frame, title, frame.documents().GetLastDirectory(), {}, filter,
                        wxFD_OPEN | wxFD_FILE_MUST_EXIST | (several ? wxFD_MULTIPLE : 0));
    if (dialog.ShowModal() != wxID_OK)
        return {};
    wxArrayString names;
    dialog.GetPaths(names);
    if (names.empty())
        names.push_back(dialog.GetPath());
    std::vector<Path> paths;
    for (const wxString& name : names)
        paths.push_back(to_path(name));
    frame.documents().SetLastDirectory(to_wx(path_text(paths[0].parent_path())));
    return paths;
}

} // namespace mw
