// A square with a point to drag in it.
#pragma once

#include "view/widgets/painted.h"

namespace mw {

class PadControl : public PaintedWindow {
public:
    /// Its values are from -1 to 1, with y up.
    PadControl(wxWindow* parent, const std::function<void(Vec2)>& on_drag, const std::function<void()>& on_release);

    void set(Vec2 value);

private:
    int reach() const { return std::min(GetClientSize().x, GetClientSize().y) / 2 - dip(8); }
    void paint(wxDC& dc) override;

    Vec2 value_;
};

} // namespace mw
