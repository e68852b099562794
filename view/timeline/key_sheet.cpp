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

std::vector<std::string> interpolation_labels() {
    std::vector<std::string> labels;
    for (const Choice& choice : find_property(key_properties(), "interpolation")->choices)
        labels.push_back(tr(choice.label));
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
    Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) {
        scroll_ -= event.GetWheelRotation() * 2 * row_height() / std::max(event.GetWheelDelta(), 1);
        Refresh();
    });
}

const Clip* KeySheet::clip() const {
    return workbench_.editor().scene().get<Clip>(workbench_.editor().playback.clip());
}

std::vector<KeySheet::Row> KeySheet::rows() const {
    if (drag_ != Held::none)
        return dragged_rows_;
    std::vector<Row> rows{std::nullopt};
    for (const Track& track : clip()->tracks) {
        const auto differs = [&](const Key& key) { return std::abs(key.value - track.keys[0].value) > 1e-9; };
        const bool is_selected = workbench_.editor().selection.contains(track.channel.target);
        if (rows.back() != track.channel.target && (is_selected || std::ranges::any_of(track.keys, differs)))
            rows.emplace_back(track.channel.target);
    }
    return rows;
}

int KeySheet::middle_of(size_t row) const {
    return ruler() + row_height() * static_cast<int>(row) + (row == 0 ? dip(13) : dip(16) - scroll_);
}

double KeySheet::span() const {
    if (drag_ != Held::none)
        return dragged_span_;
    double last = clip()->duration;
    for (const Track& track : clip()->tracks)
        last = std::max(last, track.keys.back().time);
    return 1.12 * last;
}

int KeySheet::x_of(double time) const {
    return names() + dip(14) +
           static_cast<int>(std::lround(std::min(time / span(), 10.0) * (GetClientSize().x - names() - dip(24))));
}

double KeySheet::time_at(int x) const {
    const double pixel = span() / std::max(1, x_of(span()) - x_of(0));
    const double step = dip(4) * pixel < 0.05 ? (dip(12) * pixel < 1 / frames_a_second ? 1 / frames_a_second : 0.05)
                                              : round_step(dip(4) * pixel);
    return std::clamp(std::round((x - x_of(0)) * pixel / step) * step, 0.0, 3600.0);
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
    for (const KeyPlace& place : row ? key_places(*clip()) : KeyPlaces()) {
        const int away = std::abs(x_of(place.time) - point.x);
        if (row->value_or(place.target) != place.target || away > reach)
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
        editor.selection.set({row_at(at).value_or(Id{}).value_or(Id{})});
        return;
    }
    const KeyPlaces keys = keys_at(at);
    if (at.y >= ruler())
        select(keys, event.ShiftDown());
    if (event.ShiftDown())
        return;
    dragged_span_ = span();
    dragged_rows_ = rows();
    dragged_ = editor.selection.keys;
    pressed_x_ = at.x;
    pressed_time_ = keys.empty() ? time_at(at.x) : keys.begin()->time;
    has_moved_ = false;
    const int beyond_end = at.x - x_of(clip()->duration);
    drag_ = !keys.empty()                                                   ? Held::keys
            : at.y < ruler() && beyond_end > dip(2) && beyond_end < dip(16) ? Held::end
                                                                            : Held::playhead;
    if (drag_ != Held::end)
        editor.seek(std::min(pressed_time_, clip()->duration));
    CaptureMouse();
}

void KeySheet::drag_keys(double change, bool copies) {
    Editor& editor = workbench_.editor();
    const double first = std::ranges::min(dragged_, {}, &KeyPlace::time).time;
    copies_ = copies;
    editor.edits.attempt([&](Scene& scene) {
        Clip& own = scene[editor.playback.clip()];
        const std::vector<Track> lifted = copy_keys(own, dragged_);
        if (!copies)
            remove_keys(own, dragged_);
        editor.selection.keys = paste_keys(own, lifted, std::max(0.0, first + change));
    });
}

void KeySheet::on_motion(const wxMouseEvent& event) {
    Editor& editor = workbench_.editor();
    const int x = event.GetX();
    if (clip() == nullptr || drag_ == Held::none || !(has_moved_ = has_moved_ || std::abs(x - pressed_x_) > dip(3)))
        return;
    try {
        if (drag_ == Held::playhead)
            editor.seek(std::min(time_at(x), clip()->duration));
        else if (drag_ == Held::keys && !dragged_.empty())
            drag_keys(time_at(x_of(pressed_time_) + x - pressed_x_) - pressed_time_,
                      event.CmdDown() || event.AltDown());
        else if (drag_ == Held::end)
            editor.edits.attempt(
                [&](Scene& scene) { scene[editor.playback.clip()].duration = std::max(0.05, time_at(x - dip(8))); });
    } catch (const Error& error) {
        editor.say(error.what(), true);
    }
}

void KeySheet::on_release() {
    if (HasCapture())
        ReleaseMouse();
    const Held drag = std::exchange(drag_, Held::none);
    Editor& editor = workbench_.editor();
    editor.edits.finish(drag == Held::end ? tr("Duration") : copies_ ? tr("Copy keys") : tr("Move keys"));
    if (drag == Held::keys && has_moved_ && !editor.selection.keys.empty())
        editor.seek(editor.selection.keys.begin()->time);
    editor.changed();
}

std::optional<Interpolation> KeySheet::interpolation() const {
    const std::vector<Track> keys =
        clip() != nullptr ? copy_keys(*clip(), workbench_.editor().selection.keys) : std::vector<Track>();
    return keys.empty() ? std::nullopt : std::optional(keys[0].keys[0].interpolation);
}

void KeySheet::set_interpolation(Interpolation how) {
    Editor& editor = workbench_.editor();
    editor.edit_clip(tr("Interpolation"), [&](Clip& own) { mw::set_interpolation(own, editor.selection.keys, how); });
}

void KeySheet::on_menu(wxPoint point) {
    if (clip() == nullptr || drag_ != Held::none)
        return;
    const KeyPlaces keys = keys_at(point);
    select(keys, false);
    if (keys.empty())
        workbench_.editor().seek(std::min(time_at(point.x), clip()->duration));
    const std::optional<Interpolation> current = interpolation();
    std::vector<std::string> labels = current ? interpolation_labels() : std::vector<std::string>();
    const size_t ways = labels.size();
    std::vector<Action> more{Action::copy_keys, Action::paste_keys, Action::delete_keys};
    std::erase_if(more, [&](Action action) { return !workbench_.enabled(action); });
    for (const Action action : more)
        labels.push_back(tr(info_of(action).label));
    const auto picked =
        labels.empty() ? std::nullopt
                       : choose(*this, labels, current ? std::optional(static_cast<size_t>(*current)) : std::nullopt);
    if (picked && *picked >= ways)
        workbench_.run(more[*picked - ways]);
    else if (picked)
        set_interpolation(static_cast<Interpolation>(*picked));
}

} // namespace mw
