// The Bézier curve of the selected keys, with its two handles to drag.
#pragma once

#include "view/timeline/key_sheet.h"

namespace mw {

class CurveEditor : public PaintedWindow {
public:
    CurveEditor(wxWindow* parent, Workbench& workbench, const KeySheet& sheet);

    /// Of a place on the curve's plane.
    wxPoint point_of(Vec2 place) const;

private:
    Bezier curve() const;
    Vec2 place_at(wxPoint point) const;
    void drag_to(wxPoint point);
    void release();
    void paint(wxDC& dc) override;

    Workbench& workbench_;
    const KeySheet& sheet_;
    Vec2 Bezier::*held_ = nullptr;
};

} // namespace mw
