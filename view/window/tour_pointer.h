// Points at what a step of the tour is about: a frame around the control, and an arrow in the canvas's own picture.
//
// No system lets a window lie reliably over an OpenGL canvas or be partly clear, so nothing here does either.
#pragma once

#include "view/window/canvas.h"

#include <wx/weakref.h>

#include <array>

namespace mw {

class TourPointer {
public:
    explicit TourPointer(Canvas& canvas) : canvas_(canvas) {}

    /// Either may be nothing. Calling it again follows a control that has moved.
    void point_at(wxWindow* control, std::optional<Vec2> place);
    void draw(DrawList& list, const Camera& camera) const;

    /// On the screen. Empty while it points at no control.
    const wxRect& framed() const { return framed_; }
    const std::optional<Vec2>& place() const { return place_; }

private:
    void frame(wxWindow* control);

    Canvas& canvas_;
    wxWeakRef<wxWindow> control_;
    /// Siblings of the control, along the inside of its four edges.
    std::array<wxWeakRef<wxWindow>, 4> edges_;
    wxRect framed_;
    std::optional<Vec2> place_;
};

} // namespace mw
