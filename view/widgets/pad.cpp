#include "view/widgets/pad.h"

namespace mw {

PadControl::PadControl(wxWindow* parent, const std::function<void(Vec2)>& on_drag,
                       const std::function<void()>& on_release)
    : PaintedWindow(parent) {
    const auto drag = [=, this](wxMouseEvent& event) {
        if (event.LeftDown() && !HasCapture())
            CaptureMouse();
        const auto share = [this](int pixels) {
            return std::clamp(std::round(20.0 * pixels / std::max(1, reach())) / 20, -1.0, 1.0);
        };
        if (HasCapture())
            on_drag({share(event.GetX() - GetClientSize().x / 2), share(GetClientSize().y / 2 - event.GetY())});
    };
    Bind(wxEVT_LEFT_DOWN, drag);
    Bind(wxEVT_MOTION, drag);
    Bind(wxEVT_LEFT_UP, [=, this](wxMouseEvent&) {
        if (HasCapture())
            ReleaseMouse();
        on_release();
    });
    Bind(wxEVT_MOUSE_CAPTURE_LOST, [=](wxMouseCaptureLostEvent&) { on_release(); });
}

void PadControl::set(Vec2 value) {
    if (std::exchange(value_, value) != value)
        Refresh();
}

void PadControl::paint(wxDC& dc) {
    const wxPoint centre(GetClientSize().x / 2, GetClientSize().y / 2);
    const int side = reach();
    fill_rounded(dc, wxRect(centre, wxSize(1, 1)).Inflate(side), dip(6), theme().well, theme().line);
    fill_rounded(dc, {centre.x - side, centre.y, 2 * side, 1}, 0, theme().faint);
    fill_rounded(dc, {centre.x, centre.y - side, 1, 2 * side}, 0, theme().faint);
    dc.SetPen(wxPen(to_wx(theme().accent), dip(2)));
    dc.SetBrush(to_wx(theme().panel));
    dc.DrawCircle(centre + wxPoint(static_cast<int>(value_.x * side), static_cast<int>(-value_.y * side)), dip(6));
}

} // namespace mw
