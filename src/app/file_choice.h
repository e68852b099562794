// Asks for files to read, and reads them for the view in front.
#pragma once

#include "src/app/main_frame.h"

namespace mw {

wxString wildcard(const wxString& title, std::span<const char* const> extensions);
/// None if the user cancels.
std::vector<Path> ask_for_files(MainFrame& frame, const wxString& title, const wxString& filter, bool several);

/// Has a job read something for the view in front, which `use` gets once that view is in front again.
template <class Read, class Use>
void read_for_view(MainFrame& frame, const Path& path, const wxString& failure, Read read, Use use) {
    frame.file_jobs().start(
        tr("Reading “{0}”", path_text(path.filename())), failure, std::move(read),
        [&frame, use, serial = frame.document()->serial(), mode = frame.editor().mode()](auto result) {
            for (MechDocument* document : frame.documents().all()) {
                if (document->serial() != serial)
                    continue;
                frame.bring_to_front(view_of(*document, mode));
                use(std::move(result));
                return;
            }
        });
}

} // namespace mw
