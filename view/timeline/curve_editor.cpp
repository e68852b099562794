#include "view/timeline/curve_editor.h"

#include "view/editor/editor.h"

namespace mw {
namespace {

/// The shares of the way that are in view, with room to overshoot.
constexpr Range shown_shares{-0.65, 1.65};

} // namespace

CurveEditor::CurveEditor(wxWindow* parent, Workbench& workbench, const KeySheet& sheet)
    : PaintedWindow(parent), workbench_(workbench), sheet_(sheet) {
    wxWindow::SetName("curve");
    wxWindow::SetMinSize({dip(132), -1});
    SetToolTip(wx_tr("Drag the handles: time goes to the right, and the value up to the next key's"));
    Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) {
        const auto away = [&](Vec2 handle) {
            return std::hypot(point_of(handle).x - event.GetX(), point_of(handle).y - event.GetY());
        };
        held_ = away(curve().first) <= away(curve().second) ? &Bezier::first : &Bezier::second;
        if (!HasCapture())
            CaptureMouse();
    });
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { drag_to(event.GetPosition()); });
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent&) { release(); });
    Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) { release(); });
}

Bezier CurveEditor::curve() const {
    return sheet_.selected_key().value_or(Key()).curve;
}

wxPoint CurveEditor::point_of(Vec2 place) const {
    const wxSize size = GetClientSize();
    const double up = (place.y - shown_shares.low) / (shown_shares.high - shown_shares.low);
    return {static_cast<int>(std::lround(dip(14) + place.x * (size.x - dip(28)))),
            static_cast<int>(std::lround((1 - up) * size.y))};
}

Vec2 CurveEditor::place_at(wxPoint point) const {
    const wxPoint origin = point_of({});
    const wxPoint span = point_of({1, 1}) - origin;
    const auto tidy = [](double value, Range limits) {
        return std::clamp(std::round(100 * value) / 100, limits.low, limits.high);
    };
    return {tidy(1.0 * (point.x - origin.x) / std::max(1, span.x), {0, 1}),
            tidy(1.0 * (point.y - origin.y) / std::min(-1, span.y), {-0.6, 1.6})};
}

void CurveEditor::drag_to(wxPoint point) {
    Editor& editor = workbench_.editor();
    if (held_ == nullptr || !editor.playback.clip())
        return;
    Bezier changed = curve();
    changed.*held_ = place_at(point);
    try {
        editor.edits.attempt([&](Scene& scene) {
            set_interpolation(scene[editor.playback.clip()], editor.selection.keys, Interpolation::curve, changed);
        });
    } catch (const Error& error) {
        editor.say(error.what(), true);
    }
}

void CurveEditor::release() {
    if (HasCapture())
        ReleaseMouse();
    held_ = nullptr;
    workbench_.editor().edits.finish(tr("Interpolation"));
}

void CurveEditor::paint(wxDC& dc) {
    constexpr int pieces = 32;
    const Bezier own = curve();
    fill_rounded(dc, {0, 0, 1, GetClientSize().y}, 0, theme().line);
    fill_rounded(dc, wxRect(point_of({0, 1}), point_of({1, 0})), 0, theme().well);
    std::array<wxPoint, pieces + 1> points;
    for (size_t i = 0; i < points.size(); ++i)
        points.at(i) = point_of(own.point(static_cast<double>(i) / pieces));
    dc.SetPen(wxPen(to_wx(theme().accent), dip(2)));
    dc.DrawLines(pieces + 1, points.data());
    dc.SetPen(wxPen(to_wx(theme().muted), 1));
    dc.SetBrush(to_wx(rgb(0xf59e0b)));
    for (const auto& [end, handle] : {std::pair(Vec2{}, own.first), {{1, 1}, own.second}}) {
        dc.DrawLine(point_of(end), point_of(handle));
        dc.DrawCircle(point_of(handle), dip(5));
    }
}

} // namespace mw
