// Shows the tour's step under the canvas, where it covers nothing, and points at what the step is about.
#pragma once

#include "view/widgets/panel.h"
#include "view/window/tour.h"
#include "view/window/tour_pointer.h"

#include <wx/timer.h>

namespace mw {

class Text;

class TourCard : public Panel {
public:
    TourCard(wxWindow* parent, ViewHost& host, Tour& tour, Canvas& canvas);

    void refresh() override;
    const TourPointer& pointer() const { return pointer_; }

private:
    void point();
    void fit_words();
    void paint();
    int inset() const { return FromDIP(20); }

    Tour& tour_;
    TourPointer pointer_;
    /// Controls move and gestures end with no change that a panel is told of.
    wxTimer watch_{this};
    wxPanel* face_;
    Text* count_;
    Text* title_;
    Text* words_;
    Button* skip_;
    Button* back_;
    Button* next_;
    const TourStep* shown_ = nullptr;
};

} // namespace mw
