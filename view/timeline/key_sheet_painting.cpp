// How a key sheet looks.
#include "view/timeline/key_sheet.h"

#include "model/edit/limb_targets.h"
#include "model/scene/part_kinds.h"
#include "view/editor/editor.h"

namespace mw {
namespace {

constexpr Colour playhead_colour = rgb(0xe0498f);
constexpr Colour selected_key_colour = rgb(0xf59e0b);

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
    const Editor& editor = workbench_.editor();
    const TimeAxis own = axis();
    const bool in_frames = editor.keying.counts_frames;
    const auto step_for = [&](int pixels) {
        return in_frames ? TimeAxis::frame_step(dip(pixels) * own.pixel(), clip()->rate)
                         : std::max(0.01, round_step(dip(pixels) * own.pixel()));
    };
    dc.SetFont(ui_font(0.85));
    for (const bool is_numbered : {false, true}) {
        const double step = step_for(is_numbered ? 40 : 6);
        for (auto i = static_cast<int>(std::ceil(own.first / step - 1e-9)); i * step <= own.first + own.span; ++i) {
            const int x = own.x_of(i * step);
            fill_rounded(dc, {x, ruler() - dip(is_numbered ? 6 : 3), 1, dip(is_numbered ? 6 : 3)}, 0, theme().faint);
            if (is_numbered)
                draw_text(dc, to_wx(editor.keying.time_text(i * step)), {x - dip(20), 0, dip(40), ruler() - dip(5)},
                          theme().muted, wxALIGN_CENTRE);
        }
    }
    const int now = x_of(editor.keying.time());
    if (now > names())
        fill_rounded(dc, {now - 1, ruler() - dip(4), 2, size.y}, 0, playhead_colour.faded(0.75));
    const int end = x_of(clip()->duration);
    const wxRect tag(std::min(now - dip(18), end - dip(34)), dip(3), dip(36), ruler() - dip(7));
    fill_rounded(dc, tag, dip(5), playhead_colour);
    draw_text(dc, to_wx(editor.keying.time_text(editor.keying.time())), tag, palette::white, wxALIGN_CENTRE);
    fill_rounded(dc, {end + dip(4), dip(3), dip(10), ruler() - dip(6)}, dip(3), theme().muted);
    for (const int grip : {7, 10})
        fill_rounded(dc, {end + dip(grip), dip(7), 1, ruler() - dip(14)}, 0, theme().panel);
}

void KeySheet::paint_corner(wxDC& dc) const {
    const Keying& keying = workbench_.editor().keying;
    fill_rounded(dc, {0, 0, names(), ruler()}, 0, theme().well);
    dc.SetFont(ui_font(0.85));
    const wxString unit = (keying.counts_frames ? wx_tr("Frames") : wx_tr("Seconds")) + to_wx(" ⇄");
    draw_text(dc, keying.has_unkeyed() ? wx_tr("Not keyed yet") : unit,
              {dip(10), 0, zoom_button(false).x - dip(12), ruler()},
              keying.has_unkeyed() ? theme().danger : theme().accent_ink);
    for (const bool in : {false, true}) {
        fill_rounded(dc, zoom_button(in), dip(4), theme().panel, theme().line);
        draw_text(dc, to_wx(in ? "+" : "−"), zoom_button(in), in || zoom_ > 1 ? theme().ink : theme().faint,
                  wxALIGN_CENTRE);
    }
}

void KeySheet::paint_row(wxDC& dc, Row row, int y) const {
    const Editor& editor = workbench_.editor();
    const Object* object = row ? editor.scene().find(*row) : nullptr;
    if (object != nullptr && editor.selection.contains(object->id))
        fill_rounded(dc, {0, y - row_height() / 2, GetClientSize().x, row_height()}, 0, theme().accent.faded(0.1));
    dc.SetFont(ui_font(0.92, !row));
    if (row)
        draw_icon(dc, *this, object == nullptr ? "figure" : icon_of(*object), {dip(16), y}, 14, theme().muted);
    const int indent = dip(row ? 28 : 10);
    draw_text(dc,
              !row                ? wx_tr("All keys")
              : object == nullptr ? wx_tr("Whole figure")
                                  : to_wx(object->name),
              {indent, y - row_height() / 2, names() - indent, row_height()}, theme().ink);

    const TimeAxis own = axis();
    std::map<int, std::pair<Interpolation, bool>> marks; // by their x, so that no more are drawn than can be seen
    std::set<std::pair<int, int>> changes;
    for (const Track& track : clip()->tracks) {
        for (size_t i = 0; i < track.keys.size() && (!row || *row == row_of(track.channel.target)); ++i) {
            const Key& key = track.keys[i];
            const Interpolation how = row && steps(track.channel.attribute) ? Interpolation::step : key.interpolation;
            bool& selected = marks.try_emplace(own.x_of(key.time), how, true).first->second.second;
            selected = selected && editor.selection.keys.contains({track.channel.target, key.time});
            if (row && i > 0 && std::abs(key.value - track.keys[i - 1].value) > 1e-9)
                changes.emplace(own.x_of(track.keys[i - 1].time), own.x_of(key.time));
        }
    }
    const bool slides = object != nullptr && object->is<LimbTarget>() &&
                        std::ranges::count(sliding_targets(editor.scene(), *clip()), object->id) > 0;
    for (const auto& [from, to] : changes)
        if (to > names())
            fill_rounded(dc, wxRect(wxPoint(std::max(from, names()), y - dip(1)), wxPoint(to, y + dip(1))), 0,
                         slides ? theme().danger : theme().faint);
    for (const auto& [x, mark] : marks)
        if (x > names() + dip(4) && x < GetClientSize().x + dip(8))
            paint_key(dc, {x, y}, dip(row ? 5 : 7), mark.first,
                      mark.second ? selected_key_colour
                      : row       ? theme().muted
                                  : theme().accent);
}

void KeySheet::paint(wxDC& dc) {
    const wxSize size = GetClientSize();
    if (clip() == nullptr)
        return;
    const std::vector<Row> all = rows();
    const int content = row_height() * static_cast<int>(all.size()) + dip(10);
    scroll_ = std::clamp(scroll_, 0, std::max(0, ruler() + content - size.y));
    const int end = std::max(names(), x_of(clip()->duration));
    fill_rounded(dc, {end, 0, std::max(0, size.x - end), size.y}, 0, theme().paper);
    for (size_t i = 1; i < all.size(); ++i)
        if (middle_of(i) > ruler() && middle_of(i) < size.y + row_height())
            paint_row(dc, all[i], middle_of(i));
    fill_rounded(dc, {0, ruler(), size.x, dip(26)}, 0, theme().panel);
    for (const wxRect& rule :
         {wxRect(0, ruler() + dip(26), size.x, 1), wxRect(names(), 0, 1, size.y), wxRect(end, 0, 1, size.y)})
        fill_rounded(dc, rule, 0, theme().line);
    paint_ruler(dc);
    paint_corner(dc);
    paint_row(dc, all[0], middle_of(0));
    for (const bool last : {false, true})
        if (const auto at = bracket_point(last); at && at->x > names())
            fill_rounded(dc, {at->x - dip(2), at->y - dip(10), dip(5), dip(20)}, dip(2), selected_key_colour);
    if (drag_ == Held::box && has_moved_)
        fill_rounded(dc, wxRect(pressed_, pointer_), 0, theme().accent.faded(0.1), theme().accent);
    if (const TimeAxis own = axis(); zoom_ > 1) {
        const double scale = (size.x - names()) / (own.span * zoom_);
        fill_rounded(dc,
                     {names() + static_cast<int>(own.first * scale), size.y - dip(6),
                      std::max(dip(8), static_cast<int>(own.span * scale)), dip(4)},
                     dip(2), theme().faint);
    }
    if (const int room = size.y - ruler(); content > room)
        fill_rounded(dc, {size.x - dip(6), ruler() + scroll_ * room / content, dip(4), room * room / content}, dip(2),
                     theme().faint);
}

} // namespace mw
