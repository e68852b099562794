// How a key sheet looks.
#include "view/timeline/key_sheet.h"

#include "view/editor/editor.h"

namespace mw {
namespace {

constexpr Colour playhead_colour = rgb(0xe0498f);

/// A square steps, a diamond goes in a straight line, and a disc eases.
void paint_key(wxDC& dc, wxPoint at, int radius, Interpolation how, Colour fill) {
    dc.SetPen(wxPen(to_wx(theme().panel), 1));
    dc.SetBrush(to_wx(fill));
    const int far_corner = radius + radius / 4;
    const std::array<wxPoint, 4> diamond{{{0, -far_corner}, {far_corner, 0}, {0, far_corner}, {-far_corner, 0}}};
    if (how == Interpolation::step)
        dc.DrawRectangle(at.x - radius, at.y - radius, 2 * radius + 1, 2 * radius + 1);
    else if (how == Interpolation::linear)
        dc.DrawPolygon(4, diamond.data(), at.x, at.y);
    else
        dc.DrawCircle(at, radius);
}

} // namespace

void KeySheet::paint_ruler(wxDC& dc) const {
    const wxSize size = GetClientSize();
    fill_rounded(dc, {0, 0, size.x, ruler()}, 0, theme().well);
    const double step = std::max(0.05, round_step(span() * dip(44) / std::max(1, size.x - names())));
    dc.SetFont(ui_font(0.85));
    for (int i = 0; i * step <= span(); ++i) {
        const int x = x_of(i * step);
        fill_rounded(dc, {x, ruler() - dip(4), 1, dip(4)}, 0, theme().faint);
        draw_text(dc, to_wx(rounded_text(i * step, 2)), {x - dip(20), 0, dip(40), ruler() - dip(3)}, theme().muted,
                  wxALIGN_CENTRE);
    }

    const Editor& editor = workbench_.editor();
    const int now = x_of(editor.keying.time());
    fill_rounded(dc, {now - 1, ruler() - dip(4), 2, size.y}, 0, playhead_colour.faded(0.75));
    const int end = x_of(clip()->duration);
    const wxRect tag(std::min(now - dip(18), end - dip(34)), dip(3), dip(36), ruler() - dip(7));
    fill_rounded(dc, tag, dip(5), playhead_colour);
    draw_text(dc, to_wx(rounded_text(editor.keying.time(), 2)), tag, palette::white, wxALIGN_CENTRE);
    fill_rounded(dc, {end + dip(4), dip(3), dip(10), ruler() - dip(6)}, dip(3), theme().muted);
    for (const int grip : {7, 10})
        fill_rounded(dc, {end + dip(grip), dip(7), 1, ruler() - dip(14)}, 0, theme().panel);
    draw_text(dc, editor.keying.has_unkeyed() ? wx_tr("Pose not keyed yet") : wx_tr("Seconds"),
              {dip(10), 0, names() - dip(18), ruler()}, editor.keying.has_unkeyed() ? theme().danger : theme().muted);
}

void KeySheet::paint_row(wxDC& dc, Row row, int y) const {
    const Editor& editor = workbench_.editor();
    const Object* object = row ? editor.scene().find(*row) : nullptr;
    if (object != nullptr && editor.selection.contains(object->id))
        fill_rounded(dc, {0, y - row_height() / 2, GetClientSize().x, row_height()}, 0, theme().accent.faded(0.1));
    dc.SetFont(ui_font(0.92, !row));
    if (row)
        draw_icon(dc, *this,
                  object == nullptr       ? "figure"
                  : object->is<Picture>() ? "picture"
                                          : "bone",
                  {dip(16), y}, 14, theme().muted);
    const int indent = dip(row ? 28 : 10);
    draw_text(dc,
              !row                ? wx_tr("All keys")
              : object == nullptr ? wx_tr("Whole figure")
                                  : to_wx(object->name),
              {indent, y - row_height() / 2, names() - indent, row_height()}, theme().ink);

    std::map<double, std::pair<Interpolation, bool>> marks;
    for (const Track& track : clip()->tracks) {
        for (size_t i = 0; i < track.keys.size() && row.value_or(track.channel.target) == track.channel.target; ++i) {
            const Key& key = track.keys[i];
            const Interpolation how =
                row && track.channel.attribute == Attribute::visible ? Interpolation::step : key.interpolation;
            bool& selected = marks.try_emplace(key.time, how, true).first->second.second;
            selected = selected && editor.selection.keys.contains({track.channel.target, key.time});
            if (row && i > 0 && std::abs(key.value - track.keys[i - 1].value) > 1e-9)
                fill_rounded(
                    dc, wxRect(wxPoint(x_of(track.keys[i - 1].time), y - dip(1)), wxPoint(x_of(key.time), y + dip(1))),
                    0, theme().faint);
        }
    }
    for (const auto& [time, mark] : marks)
        paint_key(dc, {x_of(time), y}, dip(row ? 5 : 7), mark.first,
                  mark.second ? rgb(0xf59e0b)
                  : row       ? theme().muted
                              : theme().accent);
}

void KeySheet::paint(wxDC& dc) {
    const wxSize size = GetClientSize();
    if (clip() == nullptr) {
        draw_text(dc, wx_tr("Set key starts a clip. Then move in time, pose the figure and set another key."),
                  GetClientRect(), theme().muted, wxALIGN_CENTRE);
        return;
    }
    const std::vector<Row> all = rows();
    const int content = row_height() * static_cast<int>(all.size()) + dip(10);
    scroll_ = std::clamp(scroll_, 0, std::max(0, ruler() + content - size.y));
    const int end = x_of(clip()->duration);
    fill_rounded(dc, {end, 0, size.x - end, size.y}, 0, theme().paper);
    for (size_t i = 1; i < all.size(); ++i)
        if (middle_of(i) > ruler() && middle_of(i) < size.y + row_height())
            paint_row(dc, all[i], middle_of(i));
    fill_rounded(dc, {0, ruler(), size.x, dip(26)}, 0, theme().panel);
    for (const wxRect& rule :
         {wxRect(0, ruler() + dip(26), size.x, 1), wxRect(names(), 0, 1, size.y), wxRect(end, 0, 1, size.y)})
        fill_rounded(dc, rule, 0, theme().line);
    paint_ruler(dc);
    paint_row(dc, all[0], middle_of(0));
    if (const int room = size.y - ruler(); content > room)
        fill_rounded(dc, {size.x - dip(6), ruler() + scroll_ * room / content, dip(4), room * room / content}, dip(2),
                     theme().faint);
}

} // namespace mw
