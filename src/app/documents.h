// The wxDocManager: makes documents with both their views, and opens files without disturbing what is open.
#pragma once

#include "doc/document/mech_document.h"
#include "src/app/file_jobs.h"

namespace mw {

class Documents : public wxDocManager {
public:
    Documents();

    /// Must be set before the first document is made.
    void set_host(ViewHost& host, FileJobs& jobs) {
        host_ = &host;
        jobs_ = &jobs;
    }

    /// A new untitled document, in front.
    MechDocument& create(Project project);
    /// The same, in place of a sole document that is untouched.
    void open_untitled(Project project);
    /// Brings the file to the front and calls `then`, once a job has read it, unless it is open already. `mode` takes a
    /// file that names none. If it cannot be read, the user is told why.
    void open(const Path& path, Mode mode, const std::function<void()>& then);
    std::vector<MechDocument*> all();

    /// wx calls this for the recent files. A file is opened later, so for one it returns null.
    wxDocument* CreateDocument(const wxString& path, long flags) override;
    wxString MakeNewDocumentName() override;

private:
    bool bring_back(const Path& path);
    void show_loaded(const Path& path, Loaded loaded);
    void make_way(const std::vector<MechDocument*>& others);
    MechDocument& make(const std::function<void(MechDocument&)>& fill);

    ViewHost* host_ = nullptr;
    FileJobs* jobs_ = nullptr;
    wxDocTemplate* figure_template_;
    int untitled_count_ = 0;
};

} // namespace mw
