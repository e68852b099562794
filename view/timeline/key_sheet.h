// The open clip's keys along a ruler: a row for all of them, and one for each bone or image that changes.
#pragma once

#include "model/edit/clips.h"
#include "view/editor/actions.h"
#include "view/widgets/painted.h"

namespace mw {

/// Translated, in the order of Interpolation.
std::vector<std::string> interpolation_labels();

class KeySheet : public PaintedWindow {
public:
    KeySheet(wxWindow* parent, Workbench& workbench);

    /// In the row for all keys, and on the ruler.
    wxPoint key_point(double time) const { return {x_of(time), middle_of(0)}; }
    wxPoint ruler_point(double time) const { return {x_of(time), ruler() / 2}; }

    /// Of the selected keys.
    void set_interpolation(Interpolation how);
    /// That of the first selected key.
    std::optional<Interpolation> interpolation() const;

private:
    /// Nothing stands for all targets.
    using Row = std::optional<Id>;
    enum class Held { none, playhead, keys, end };

    const Clip* clip() const;
    std::vector<Row> rows() const;
    int names() const { return dip(132); }
    int ruler() const { return dip(24); }
    int row_height() const { return dip(20); }
    int middle_of(size_t row) const;
    double span() const;
    int x_of(double time) const;
    /// On a round time.
    double time_at(int x) const;
    std::optional<Row> row_at(wxPoint point) const;
    KeyPlaces keys_at(wxPoint point) const;

    void on_press(const wxMouseEvent& event);
    void on_motion(const wxMouseEvent& event);
    void on_release();
    void on_menu(wxPoint point);
    void select(const KeyPlaces& places, bool adds);
    void drag_keys(double change, bool copies);

    void paint(wxDC& dc) override;
    void paint_ruler(wxDC& dc) const;
    void paint_row(wxDC& dc, Row row, int y) const;

    Workbench& workbench_;
    int scroll_ = 0;
    Held drag_ = Held::none;
    bool has_moved_ = false;
    bool copies_ = false;
    /// As they were when the drag began.
    double dragged_span_ = 0;
    int pressed_x_ = 0;
    double pressed_time_ = 0;
    KeyPlaces dragged_;
    std::vector<Row> dragged_rows_;
};

} // namespace mw
