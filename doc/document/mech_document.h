// The wxDocument: both scenes, their shared undo history, and the file they came from.
#pragma once

#include "doc/file/project_file.h"

#include <wx/docview.h>

namespace mw {

/// The hint that views get when a scene has changed.
struct SceneChange : wxObject {
    Mode mode = Mode::mechanism;
    /// It came from Undo or Redo.
    bool from_history = false;
};

class MechDocument : public wxDocument {
public:
    const Project& project() const { return project_; }
    /// Not an edit: it is saved, but outside undo.
    void set_mode(Mode mode) { project_.mode = mode; }
    /// Gives how the views stand now. The window sets it.
    std::function<std::shared_ptr<const Workspace>()> look_at_views;
    /// Brings the project's workspace up to date, which is no edit either.
    void note_workspace() {
        if (look_at_views)
            project_.workspace = look_at_views();
    }
    /// Replaces everything, for a document that has just been made.
    void start_with(Project project);

    /// One undo step called `name`. Throws Error, and changes nothing, if the scene is not valid.
    void edit(Mode mode, const Scene& scene, const std::string& name);

    /// No two documents of a run share a serial, and no two states of one share a revision.
    uint64_t serial() const { return serial_; }
    uint64_t revision() const { return revision_; }
    bool IsModified() const override { return revision_ != saved_revision_; }
    void Modify(bool modified) override;

    /// Reads a file into a document that has just been made. Another format than ours is never written back.
    void open(const Path& path, Loaded loaded);
    /// The file that it was read from or saved as, which an export must not overwrite; or nothing, if `written` is the
    /// format that the file has.
    Path source_to_keep(std::optional<Format> written = std::nullopt) const;
    bool OnSaveDocument(const wxString& file) override;
    /// Asks first if the file has changed on the disk.
    bool Save() override;
    bool SaveAs() override;
    bool OnSaveModified() override;

private:
    friend class EditCommand;

    static inline uint64_t last_serial_ = 0;
    uint64_t serial_ = ++last_serial_;
    size_t fingerprint_ = 0;
    /// Of that file. Nothing for another program's format.
    std::optional<Format> format_;
    Project project_;
    /// Names the state of the project: each edit gets a new number, and undo brings the old one back.
    uint64_t revision_ = 0;
    uint64_t last_revision_ = 0;
    std::optional<uint64_t> saved_revision_ = 0;

    wxDECLARE_DYNAMIC_CLASS(MechDocument);
};

/// Asks for a name that ends in `extension`, starting from the document's.
std::optional<Path> ask_where_to_save(wxDocument& document, const wxString& title, const wxString& description,
                                      const std::string& extension);

} // namespace mw
