#include "view/kit/kit_preview.h"

#include "view/widgets/native.h"

namespace mw {

KitPreview::KitPreview(wxWindow* parent) : PaintedWindow(parent, wxFULL_REPAINT_ON_RESIZE | wxWANTS_CHARS) {
    wxWindow::SetName("kit preview");
    set_accessible_name(*this, wx_tr("The kit, put together"));
    wxWindow::SetBackgroundColour(to_wx(theme().well));
    timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { advance(); });
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_UP, wxEVT_LEFT_DCLICK, wxEVT_RIGHT_DOWN, wxEVT_RIGHT_UP,
                             wxEVT_MIDDLE_DOWN, wxEVT_MIDDLE_UP, wxEVT_MOTION, wxEVT_MOUSEWHEEL})
        Bind(type, &KitPreview::on_mouse, this);
    Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) { held_.reset(); });
    Bind(wxEVT_KEY_DOWN, &KitPreview::on_key, this);
}

void KitPreview::show(std::shared_ptr<const KitModel> model) {
    model_ = std::move(model);
    run_.reset();
    solids_.clear();
    picture_ = {};
    time_ = 0;
    if (model_) {
        const Kit& kit = model_->kit();
        if (!kit.clashes.empty()) {
            set_playing(false);
            time_ = kit.clashes[0].time;
        }
        run_.emplace(kit.moving).sample(time_, [&](const Simulation& then) { solids_ = model_->posed(then.shown()); });
    }
    Refresh();
}

void KitPreview::select(Id part) {
    selected_ = part;
    Refresh();
}

void KitPreview::set_playing(bool playing) {
    last_tick_ = std::chrono::steady_clock::now();
    if (playing)
        timer_.StartOnce(1);
    else
        timer_.Stop();
    is_playing_ = playing;
    Refresh();
}

void KitPreview::explode(double share) {
    sight_.explosion = share;
    Refresh();
}

void KitPreview::reset_sight() {
    sight_ = {.explosion = sight_.explosion};
    Refresh();
}

void KitPreview::advance() {
    const auto now = std::chrono::steady_clock::now();
    time_ += std::min(std::chrono::duration<double>(now - std::exchange(last_tick_, now)).count(), 0.2);
    if (run_)
        run_->sample(time_, [&](const Simulation& then) { solids_ = model_->posed(then.shown()); });
    Refresh();
}

const PosedSolid* KitPreview::solid_at(wxPoint point) const {
    if (picture_.solids.empty() || !GetClientRect().Contains(point))
        return nullptr;
    const auto x = static_cast<size_t>(point.x * picture_.pixels.width / GetClientSize().x);
    const auto y = static_cast<size_t>(point.y * picture_.pixels.height / GetClientSize().y);
    const auto index = static_cast<size_t>(picture_.solids[y * static_cast<size_t>(picture_.pixels.width) + x]);
    return index < solids_.size() ? &solids_[index] : nullptr;
}

void KitPreview::turn_by(Vec2 angles) {
    sight_.turn += angles.x;
    sight_.tilt = std::clamp(sight_.tilt + angles.y, -pi / 2, pi / 2);
    Refresh();
}

void KitPreview::on_mouse(wxMouseEvent& event) {
    const wxPoint at = event.GetPosition();
    const double height = GetClientSize().y;
    const PosedSolid* solid = solid_at(at);
    if (event.GetWheelRotation() != 0) {
        const double zoom =
            std::clamp(sight_.zoom * std::pow(1.2, 1.0 * event.GetWheelRotation() / event.GetWheelDelta()), 0.5, 40.0);
        const Vec2 held{(at.x - GetClientSize().x / 2.0) / height, at.y / height - 0.5};
        sight_.shift = lerp(held, sight_.shift, zoom / sight_.zoom);
        sight_.zoom = zoom;
        Refresh();
    } else if (event.LeftDClick()) {
        reset_sight();
    } else if (event.ButtonDown() && !held_) {
        held_ = at;
        has_dragged_ = false;
        SetFocus();
        CaptureMouse();
    } else if (event.ButtonUp() && held_) {
        held_.reset();
        ReleaseMouse();
        if (!has_dragged_ && event.LeftUp() && on_pick)
            on_pick(solid != nullptr ? solid->part : Id());
        Refresh();
    } else if (held_) {
        const Vec2 step{1.0 * (at.x - held_->x), 1.0 * (at.y - held_->y)};
        has_dragged_ = has_dragged_ || norm(step) > dip(3);
        if (!has_dragged_)
            return;
        held_ = at;
        const bool turns = event.LeftIsDown() && !event.ShiftDown();
        sight_.shift += turns ? Vec2{} : step / height;
        turn_by(turns ? step * (pi / height) : Vec2{});
    } else if (const std::string text = solid != nullptr ? tr("{0}, layer {1}", solid->name, solid->layer) : "";
               text != pointed_at_) {
        pointed_at_ = text;
        Refresh();
    }
}

void KitPreview::on_key(wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    const auto axis = [&](int less, int more) { return key == less ? -radians(10) : key == more ? radians(10) : 0; };
    if (const Vec2 angles{axis(WXK_LEFT, WXK_RIGHT), axis(WXK_UP, WXK_DOWN)}; angles != Vec2{})
        turn_by(angles);
    else if (key == WXK_HOME)
        reset_sight();
    else if (!HandleAsNavigationKey(event))
        event.Skip();
}

void KitPreview::paint(wxDC& dc) {
    using Clock = std::chrono::steady_clock;
    // The next frame is asked for only now, so that a slow one leaves time for the controls.
    if (is_playing_ && !timer_.IsRunning())
        CallAfter([this] { is_playing_&& timer_.StartOnce(8); });
    const wxRect room = GetClientRect();
    if (!model_ || room.width < 8 || room.height < 8)
        return;
    std::vector<PosedSolid> shown = solids_;
    for (PosedSolid& solid : shown) {
        if (model_->kit().is_in_clash(solid))
            solid.colour = palette::danger;
        else if (!model_->kit().clashes.empty())
            solid.colour = mixed(solid.colour, palette::line, 0.75);
        solid.is_dressed = solid.is_dressed && model_->kit().clashes.empty();
        if (selected_ && solid.part == selected_ && !model_->kit().is_in_clash(solid))
            solid.colour = mixed(solid.colour, rgb(0xffe14d), 0.7);
    }
    const bool is_smooth = !is_slow_ || !(is_playing_ || held_);
    const double density = GetContentScaleFactor();
    const Vec2 size = Vec2{std::round(room.width * density), std::round(room.height * density)} * (is_smooth ? 2 : 1);
    const Clock::time_point start = Clock::now();
    picture_ = picture_of(model_->kit(), shown, sight_, size, theme().well, is_smooth ? 2 : 1);
    dc.DrawBitmap(to_bitmap(is_smooth ? halved(picture_.pixels) : picture_.pixels, *this), 0, 0);
    if (is_smooth)
        is_slow_ = Clock::now() - start > std::chrono::milliseconds(45);
    dc.SetFont(ui_font());
    const wxRect foot(dip(10), room.height - dip(28), room.width - dip(20), dip(22));
    if (hovered() && !pointed_at_.empty())
        draw_text(dc, to_wx(pointed_at_), foot, theme().ink);
    else
        draw_text(dc, wx_tr("Drag to turn it, scroll to zoom, and click a part to change it."), foot, theme().muted);
}

} // namespace mw
