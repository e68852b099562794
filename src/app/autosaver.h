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
    void offer_recovery();

private:
    MainFrame& frame_;
    Recovery recovery_;
};

} // namespace mw
