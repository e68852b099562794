// Autosaves the open documents, and offers back what an earlier run left unsaved.
#pragma once

#include "doc/document/recovery.h"

#include <wx/timer.h>

namespace mw {

class MainFrame;
class MechDocument;

/// Every 30 seconds, or every MECHWRIGHT_AUTOSAVE_SECONDS.
class Autosaver : public wxTimer {
public:
    explicit Autosaver(MainFrame& frame);

    void Notify() override;
    /// Drops at once the copies of documents that have been saved or closed since they were made.
    void drop_stale();
    void offer_recovery();

private:
    struct Seen {
        uint64_t number = 0;
        uint64_t revision = 0;
        Mode mode = Mode::mechanism;
        std::shared_ptr<const Workspace> workspace;
    };

    /// Brings its workspace up to date. The number changes with that, as well as with each edit.
    uint64_t state_number(MechDocument& document);

    MainFrame& frame_;
    Recovery recovery_;
    /// The serials of the documents that have a copy.
    std::vector<uint64_t> copied_;
    std::map<uint64_t, Seen> seen_;
};

} // namespace mw
