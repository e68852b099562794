// The velocity and acceleration polygons of the pose on screen.
#pragma once

#include "view/analysis/analysis.h"
#include "view/widgets/painted.h"

namespace mw {

class PolygonView : public PaintedWindow {
public:
    PolygonView(wxWindow* parent, Editor& editor, Analysis& analysis);

private:
    void paint(wxDC& dc) override;

    Editor& editor_;
    Analysis& analysis_;
};

} // namespace mw
