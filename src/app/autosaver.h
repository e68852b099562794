// Autosaves the open documents, and offers back what an earlier run left unsaved.
#pragma once

#include "doc/document/recovery.h"

#include <wx/timer.h>

namespace mw {

class MainFrame;

/// Every 30 seconds, or every MECHWRIGHT_AUTOSAVE_SECONDS.
class Autosaver : public wxTimer {
public:
    explicit Autosaver(MainFrame& frame);

    void Notify() override;
    /// Drops at once the copies of documents that have been saved or closed since they were made.
    void drop_stale();
    void offer_recovery();

private:
    MainFrame& frame_;
    Recovery recovery_;
    /// The serials of the documents that have a copy.
    std::vector<uint64_t> copied_;
};

} // namespace mw
