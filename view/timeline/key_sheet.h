// The open clip's keys along a ruler: a row for all of them, and one for each bone, layer or target that changes.
#pragma once

#include "model/edit/clips.h"
#include "view/editor/actions.h"
#include "view/timeline/time_axis.h"
#include "view/widgets/painted.h"

namespace mw {

/// The ways from a key to the next: those of Interpolation, with the presets before a curve of one's own.
struct KeyStyle {
    /// Translated.
    std::string label;
    Interpolation interpolation = Interpolation::smooth;
    Bezier curve;
};

std::vector<KeyStyle> key_styles();
std::vector<std::string> key_style_labels();

class KeySheet : public PaintedWindow {
public:
    KeySheet(wxWindow* parent, Workbench& workbench);

    /// In the row for all keys, and on the ruler.
    wxPoint key_point(double time) const { return {x_of(time), middle_of(0)}; }
    wxPoint ruler_point(double time) const { return {x_of(time), ruler() / 2}; }
    /// The grip that stretches the selected keys from their first or their last.
    std::optional<wxPoint> bracket_point(bool last) const;

    /// The first selected key.
    std::optional<Key> selected_key() const;
    /// Its place among `key_styles`.
    std::optional<size_t> style() const;
    void set_style(size_t index);

private:
    /// Nothing stands for all targets.
    using Row = std::optional<Id>;
    enum class Held { none, playhead, keys, end, box, first_bracket, last_bracket, view };

    const Clip* clip() const;
    /// Alternatives share the row of their group, and shapes that of their picture.
    Id row_of(Id target) const;
    std::vector<Row> rows() const;
    int names() const { return dip(140); }
    int ruler() const { return dip(24); }
    int row_height() const { return dip(20); }
    int middle_of(size_t row) const;
    /// The two buttons in the ruler's corner.
    wxRect zoom_button(bool in) const { return {names() - dip(in ? 24 : 46), dip(2), dip(20), ruler() - dip(4)}; }
    TimeAxis axis() const;
    int x_of(double time) const { return axis().x_of(time); }
    /// On a frame, or a round number of seconds.
    double time_at(int x) const;
    /// Keeps the time at `x` there, and then moves on by some pixels.
    void zoom(double factor, int x, int pixels = 0);
    std::optional<Row> row_at(wxPoint point) const;
    KeyPlaces keys_at(wxPoint point) const;
    KeyPlaces keys_within(const wxRect& box) const;
    Held grip_at(wxPoint point) const;

    void on_press(const wxMouseEvent& event);
    void on_corner(wxPoint point);
    void on_motion(const wxMouseEvent& event);
    void on_release();
    void on_wheel(const wxMouseEvent& event);
    void on_menu(wxPoint point);
    void select(const KeyPlaces& places, bool adds);
    void retime(const std::function<double(double)>& new_time);
    void stretch_to(double time);

    void paint(wxDC& dc) override;
    void paint_ruler(wxDC& dc) const;
    void paint_corner(wxDC& dc) const;
    void paint_row(wxDC& dc, Row row, int y) const;

    Workbench& workbench_;
    int scroll_ = 0;
    /// How many times the whole clip would fill the sheet, and the first time that is then in view.
    double zoom_ = 1;
    double first_ = 0;
    Held drag_ = Held::none;
    bool has_moved_ = false;
    bool copies_ = false;
    wxPoint pointer_;
    /// As they were when the drag began.
    double dragged_whole_ = 0;
    wxPoint pressed_;
    double pressed_time_ = 0;
    KeyPlaces dragged_;
    std::vector<Row> dragged_rows_;
};

} // namespace mw
