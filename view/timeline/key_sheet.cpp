// Where a key sheet has things, and what the pointer does there. key_sheet_painting.cpp draws it.
#include "view/timeline/key_sheet.h"

#include "model/core/error.h"
#include "model/scene/part_kinds.h"
#include "view/editor/editor.h"
#include "view/widgets/button.h"
#include "view/widgets/focus.h"
#include "view/widgets/inputs.h"

#include <utility>

namespace mw {

namespace {

Range times_of(const KeyPlaces& places) {
    const auto [first, last] = std::ranges::minmax(places, {}, &KeyPlace::time);
    return {first.time, last.time};
}

} // namespace

std::vector<KeyStyle> key_styles() {
    std::vector<KeyStyle> styles;
    for (const Choice& choice : find_property(key_properties(), "interpolation")->choices)
        styles.push_back({tr(choice.label), static_cast<Interpolation>(styles.size())});
    for (const BezierPreset& preset : bezier_presets())
        styles.insert(styles.end() - 1, {tr(preset.label), Interpolation::curve, preset.curve});
    styles.back().curve = {{0.4, 0}, {0.6, 1}};
    return styles;
}

std::vector<std::string> key_style_labels() {
    std::vector<std::string> labels;
    std::ranges::transform(key_styles(), std::back_inserter(labels), &KeyStyle::label);
    return labels;
}

KeySheet::KeySheet(wxWindow* parent, Workbench& workbench) : PaintedWindow(parent), workbench_(workbench) {
    wxWindow::SetName("keys");
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
        Bind(type, [this](wxMouseEvent& event) { on_press(event); });
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { on_motion(event); });
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent&) { on_release(); });
    Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) { on_release(); });
    Bind(wxEVT_RIGHT_UP, [this](wxMouseEvent& event) { on_menu(event.GetPosition()); });
    Bind(wxEVT_MIDDLE_DOWN, [this](wxMouseEvent& event) { on_press(event); });
    Bind(wxEVT_MIDDLE_UP, [this](wxMouseEvent&) { on_release(); });
    Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) { on_wheel(event); });
}

const Clip* KeySheet::clip() const {
    return workbench_.editor().scene().get<Clip>(workbench_.editor().playback.clip());
}

Id KeySheet::row_of(Id target) const {
    const Scene& scene = workbench_.editor().scene();
    if (const auto* shape = scene.get<SkinShape>(target))
        return row_of(piece_of(scene, scene[shape->target].target));
    const Id group = swap_group_of(scene, target);
    return group ? group : target;
}

std::vector<KeySheet::Row> KeySheet::rows() const {
    if (drag_ != Held::none)
        return dragged_rows_;
    const Editor& editor = workbench_.editor();
    const ChannelValues& own_values = editor.playback.player().moment().figure().own_values();
    std::vector<Row> rows{std::nullopt};
    for (const Track& track : clip()->tracks) {
        const auto differs = [own = own_values.at(track.channel)](const Key& key) {
            return std::abs(key.value - own) > 1e-9;
        };
        const Id row = row_of(track.channel.target);
        const Object* object = editor.scene().find(row);
        const bool is_selected = editor.selection.contains(row) || (object != nullptr && object->is<LimbTarget>());
        if ((is_selected || std::ranges::any_of(track.keys, differs)) && std::ranges::count(rows, Row(row)) == 0)
            rows.emplace_back(row);
    }
    // The body and the feet are timed first, so they should not have to be scrolled to.
    std::stable_partition(rows.begin() + 1, rows.end(),
                          [&](const Row& row) { return !*row || editor.scene().object(*row).is<LimbTarget>(); });
    return rows;
}

int KeySheet::middle_of(size_t row) const {
    return ruler() + row_height() * static_cast<int>(row) + (row == 0 ? dip(13) : dip(16) - scroll_);
}

TimeAxis KeySheet::axis() const {
    double whole = clip()->duration;
    for (const Track& track : clip()->tracks)
        whole = std::max(whole, track.keys.back().time);
    whole = drag_ != Held::none ? dragged_whole_ : 1.12 * whole;
    return {names() + dip(18), GetClientSize().x - names() - dip(28), std::clamp(first_, 0.0, whole - whole / zoom_),
            whole / zoom_};
}

double KeySheet::time_at(int x) const {
    const TimeAxis own = axis();
    const double least = dip(4) * own.pixel();
    const double in_seconds = least >= 0.05                     ? round_step(least)
                              : 3 * least < 1 / frames_a_second ? 1 / frames_a_second
                                                                : 0.05;
    const double step = workbench_.editor().keying.counts_frames ? 1.0 / clip()->rate : in_seconds;
    return std::clamp(std::round(own.exact_time_at(x) / step) * step, 0.0, 3600.0);
}

void KeySheet::zoom(double factor, int x, int pixels) {
    const TimeAxis was = axis();
    const double most = std::max(1.0, was.span * zoom_ * clip()->rate / 5); // five frames fill it
    zoom_ = std::clamp(zoom_ * factor, 1.0, most);
    first_ = was.exact_time_at(x) - (x - pixels - was.left) * axis().pixel();
    first_ = axis().first;
    Refresh();
}

std::optional<KeySheet::Row> KeySheet::row_at(wxPoint point) const {
    const std::vector<Row> all = rows();
    for (size_t i = 0; i < all.size() && point.y >= ruler(); ++i)
        if (2 * std::abs(point.y - middle_of(i)) <= row_height() + (i == 0 ? dip(6) : 0))
            return std::make_optional(all[i]);
    return std::nullopt;
}

KeyPlaces KeySheet::keys_at(wxPoint point) const {
    const auto row = row_at(point);
    KeyPlaces found;
    int reach = dip(8);
    const TimeAxis own = axis();
    for (const KeyPlace& place : row ? key_places(*clip()) : KeyPlaces()) {
        const int away = std::abs(own.x_of(place.time) - point.x);
        if ((*row && **row != row_of(place.target)) || away > reach)
            continue;
        if (!found.empty() && found.begin()->time != place.time) {
            if (away == reach)
                continue;
            found.clear();
        }
        reach = away;
        found.insert(place);
    }
    return found;
}

KeyPlaces KeySheet::keys_within(const wxRect& box) const {
    const std::vector<Row> all = rows();
    std::set<Row> touched;
    for (size_t i = 0; i < all.size(); ++i)
        if (middle_of(i) >= box.GetTop() - dip(4) && middle_of(i) <= box.GetBottom() + dip(4) &&
            (i == 0 || middle_of(i) > middle_of(0) + dip(10)))
            touched.insert(all[i]);
    KeyPlaces found = key_places(*clip());
    std::erase_if(found, [&, own = axis()](const KeyPlace& place) {
        const int x = own.x_of(place.time);
        return x < box.GetLeft() - dip(3) || x > box.GetRight() + dip(3) ||
               !(touched.contains(std::nullopt) || touched.contains(row_of(place.target)));
    });
    return found;
}

std::optional<wxPoint> KeySheet::bracket_point(bool last) const {
    const KeyPlaces& keys = workbench_.editor().selection.keys;
    if (keys.empty() || times_of(keys).low == times_of(keys).high || drag_ == Held::box)
        return std::nullopt;
    return wxPoint(last ? x_of(times_of(keys).high) + dip(13) : x_of(times_of(keys).low) - dip(13), middle_of(0));
}

KeySheet::Held KeySheet::grip_at(wxPoint point) const {
    if (point.y < ruler()) {
        const int beyond_end = point.x - x_of(clip()->duration);
        return !clip()->parameter && beyond_end > dip(2) && beyond_end < dip(16) ? Held::end : Held::playhead;
    }
    for (const bool last : {false, true})
        if (const auto bracket = bracket_point(last);
            bracket && std::abs(point.x - bracket->x) <= dip(4) && std::abs(point.y - bracket->y) <= dip(12))
            return last ? Held::last_bracket : Held::first_bracket;
    return keys_at(point).empty() ? Held::box : Held::keys;
}

void KeySheet::select(const KeyPlaces& places, bool adds) {
    KeyPlaces& selected = workbench_.editor().selection.keys;
    const bool had_them = !places.empty() && std::ranges::includes(selected, places, std::less());
    if (adds && had_them)
        std::erase_if(selected, [&](const KeyPlace& place) { return places.contains(place); });
    else if (adds)
        selected.insert(places.begin(), places.end());
    else if (!had_them)
        selected = places;
    workbench_.editor().changed();
}

void KeySheet::on_press(const wxMouseEvent& event) {
    Editor& editor = workbench_.editor();
    focus_canvas(*this);
    if (clip() == nullptr || HasCapture())
        return;
    const wxPoint at = event.GetPosition();
    if (at.x < names()) {
        on_corner(at);
        return;
    }
    const Held grip = event.MiddleDown() ? Held::view : grip_at(at);
    const KeyPlaces keys = grip == Held::keys ? keys_at(at) : KeyPlaces();
    if (grip == Held::keys || grip == Held::box)
        select(keys, event.ShiftDown());
    if (grip == Held::keys && event.ShiftDown())
        return;
    dragged_whole_ = axis().span * zoom_;
    dragged_rows_ = rows();
    dragged_ = editor.selection.keys;
    pressed_ = pointer_ = at;
    pressed_time_ = keys.empty() ? time_at(at.x) : keys.begin()->time;
    has_moved_ = copies_ = false;
    drag_ = grip;
    if (grip == Held::playhead || grip == Held::keys)
        editor.seek(std::min(pressed_time_, clip()->duration));
    CaptureMouse();
}

void KeySheet::on_corner(wxPoint point) {
    Editor& editor = workbench_.editor();
    if (point.y >= ruler())
        editor.selection.set({row_at(point).value_or(Id{}).value_or(Id{})});
    else if (const int now = x_of(editor.keying.time()); point.x >= zoom_button(false).x)
        zoom(point.x >= zoom_button(true).x ? 1.5 : 1 / 1.5, now, now - axis().left - axis().width / 2);
    else
        workbench_.run(Action::count_frames);
}

void KeySheet::on_wheel(const wxMouseEvent& event) {
    const double notches = 1.0 * event.GetWheelRotation() / std::max(event.GetWheelDelta(), 1);
    if (clip() == nullptr)
        return;
    if (event.GetWheelAxis() == wxMOUSE_WHEEL_HORIZONTAL || event.ShiftDown())
        zoom(1, event.GetX(), static_cast<int>(notches * dip(event.ShiftDown() ? -60 : 60)));
    else if (event.CmdDown() || event.GetY() < ruler())
        zoom(std::pow(1.25, notches), std::max(event.GetX(), axis().left));
    else
        scroll_ -= static_cast<int>(notches * 2 * row_height());
    Refresh();
}

void KeySheet::retime(const std::function<double(double)>& new_time) {
    Editor& editor = workbench_.editor();
    editor.edits.attempt([&](Scene& scene) {
        editor.selection.keys = retime_keys(scene[editor.playback.clip()], dragged_, new_time, copies_);
    });
}

/// The other end stays.
void KeySheet::stretch_to(double time) {
    const Range times = times_of(dragged_);
    const auto [fixed, held] =
        drag_ == Held::last_bracket ? std::pair(times.low, times.high) : std::pair(times.high, times.low);
    const double least = 1.0 / clip()->rate / (times.high - times.low);
    Editor& editor = workbench_.editor();
    editor.edits.attempt([&, origin = fixed, factor = std::max(least, (time - fixed) / (held - fixed))](Scene& scene) {
        editor.selection.keys = spread_keys(scene[editor.playback.clip()], dragged_, origin, factor);
    });
}

void KeySheet::on_motion(const wxMouseEvent& event) {
    Editor& editor = workbench_.editor();
    const wxPoint last = std::exchange(pointer_, event.GetPosition());
    if (clip() == nullptr || drag_ == Held::none ||
        !(has_moved_ = has_moved_ || std::abs(pointer_.x - pressed_.x) + std::abs(pointer_.y - pressed_.y) > dip(3)))
        return;
    const int x = pointer_.x;
    try {
        if (drag_ == Held::playhead) {
            editor.seek(std::min(time_at(x), clip()->duration));
        } else if (drag_ == Held::keys && !dragged_.empty()) {
            copies_ = event.CmdDown() || event.AltDown();
            const double change =
                std::max(time_at(x_of(pressed_time_) + x - pressed_.x) - pressed_time_, -times_of(dragged_).low);
            retime([change](double was) { return was + change; });
        } else if (drag_ == Held::end) {
            editor.edits.attempt(
                [&](Scene& scene) { scene[editor.playback.clip()].duration = std::max(0.05, time_at(x - dip(8))); });
        } else if (drag_ == Held::box) {
            editor.selection.keys = keys_within(wxRect(pressed_, pointer_));
            editor.selection.keys.insert(dragged_.begin(), dragged_.end());
            Refresh();
        } else if (drag_ == Held::view) {
            scroll_ -= pointer_.y - last.y;
            zoom(1, x, last.x - x);
        } else if (!dragged_.empty()) {
            stretch_to(time_at(x + dip(drag_ == Held::last_bracket ? -13 : 13)));
        }
    } catch (const Error& error) {
        editor.say(error.what(), true);
    }
}

void KeySheet::on_release() {
    if (HasCapture())
        ReleaseMouse();
    const Held drag = std::exchange(drag_, Held::none);
    Editor& editor = workbench_.editor();
    editor.edits.finish(drag == Held::end    ? tr("Duration")
                        : drag != Held::keys ? tr("Stretch the keys")
                        : copies_            ? tr("Copy keys")
                                             : tr("Move keys"));
    if (drag == Held::keys && has_moved_ && !editor.selection.keys.empty())
        editor.seek(editor.selection.keys.begin()->time);
    if (drag == Held::box && !has_moved_ && clip() != nullptr)
        editor.seek(std::min(pressed_time_, clip()->duration));
    editor.changed();
}

std::optional<Key> KeySheet::selected_key() const {
    const std::vector<Track> keys = clip() != nullptr && !workbench_.editor().selection.keys.empty()
                                        ? copy_keys(*clip(), workbench_.editor().selection.keys)
                                        : std::vector<Track>();
    return keys.empty() ? std::nullopt : std::optional(keys[0].keys[0]);
}

std::optional<size_t> KeySheet::style() const {
    const std::optional<Key> key = selected_key();
    if (!key)
        return std::nullopt;
    const std::vector<KeyStyle> styles = key_styles();
    const auto fits = [&](const KeyStyle& own) {
        return own.interpolation == key->interpolation &&
               (own.interpolation != Interpolation::curve || own.curve == key->curve);
    };
    return static_cast<size_t>(std::find_if(styles.begin(), styles.end() - 1, fits) - styles.begin());
}

void KeySheet::set_style(size_t index) {
    Editor& editor = workbench_.editor();
    const KeyStyle chosen = key_styles().at(index);
    editor.edit_clip(tr("Interpolation"), [&](Clip& own) {
        set_interpolation(own, editor.selection.keys, chosen.interpolation, chosen.curve);
    });
}

void KeySheet::on_menu(wxPoint point) {
    if (clip() == nullptr || drag_ != Held::none)
        return;
    const KeyPlaces keys = keys_at(point);
    select(keys, false);
    if (keys.empty())
        workbench_.editor().seek(std::min(time_at(point.x), clip()->duration));
    const std::optional<size_t> current = style();
    std::vector<std::string> labels = current ? key_style_labels() : std::vector<std::string>();
    const size_t ways = labels.size();
    std::vector<Action> more{Action::spin_on,        Action::copy_keys,     Action::paste_keys,
                             Action::paste_mirrored, Action::paste_swapped, Action::delete_keys};
    std::erase_if(more, [&](Action action) { return !workbench_.enabled(action); });
    for (const Action action : more)
        labels.push_back((workbench_.checked(action) ? "✓ " : "") + tr(info_of(action).label));
    const auto picked = labels.empty() ? std::nullopt : choose(*this, labels, current);
    if (picked && *picked >= ways)
        workbench_.run(more[*picked - ways]);
    else if (picked)
        set_style(*picked);
}

} // namespace mw
