#include "view/program/programming.h"

#include "model/core/error.h"
#include "model/edit/cams.h"
#include "model/edit/drivers.h"
#include "model/edit/values.h"
#include "model/geometry/cam_limits.h"

namespace mw {
namespace {

/// In pixels. A drag along one axis leaves the other value as it was typed.
constexpr double drag_slack = 3;

double snapped_to(double value, double step) {
    return step * std::round(value / step);
}

/// The middle, if there is no room between the two.
double kept_between(double value, double low, double high) {
    return low < high ? std::clamp(value, low, high) : (low + high) / 2;
}

} // namespace

Id program_owner(const Scene& scene, const Object& object) {
    if (object.is<Cam>() || object.is<Driver>())
        return object.id;
    if (const auto* tappet = object.as<Tappet>())
        return tappet->cam;
    return attached_to<Driver>(scene, object.id);
}

std::vector<Id> Programming::candidates() const {
    std::vector<Id> ids;
    for (const Object& object : editor_.scene().objects())
        if (object.is<Cam>() || object.is<Driver>())
            ids.push_back(object.id);
    return ids;
}

const MotionSegments* Programming::segments() const {
    const MotionSegments* all = subject() != nullptr ? segments_of(*subject()) : nullptr;
    return all != nullptr && !all->empty() ? all : nullptr;
}

const std::vector<TimedPosition>* Programming::table() const {
    const auto* driver = editor_.scene().get<Driver>(subject_);
    return driver != nullptr && driver->profile == Profile::table ? &driver->positions : nullptr;
}

void Programming::choose_subject() {
    const Scene& scene = editor_.scene();
    const Object* selected = editor_.selection.sole();
    Id wanted = selected != nullptr ? program_owner(scene, *selected) : Id{};
    const std::vector<Id> all = candidates();
    if (!wanted && std::ranges::count(all, subject_) > 0)
        return;
    if (!wanted && !all.empty()) // the first that has a motion to show
        wanted = *std::ranges::max_element(
            all, {}, [&](Id id) { return scene.object(id).is<Cam>() || scene.get<Driver>(id)->goes_by_position(); });
    if (std::exchange(subject_, wanted) != wanted) {
        picked_ = 0;
        held_.reset();
    }
}

void Programming::follow() {
    choose_subject();
    const Scene& scene = editor_.scene();
    const Object* own = subject();
    if (own == nullptr) {
        source_ = {};
        curves_ = {};
        return;
    }
    decltype(source_) source;
    if (const auto* cam = own->as<Cam>())
        source = cam_design(scene, *cam);
    else
        source = *own->as<Driver>();
    if (const ProgramUnits units = program_units(scene, *own); source != source_ || units != units_) {
        source_ = std::move(source);
        units_ = units;
        curves_ = motion_curves(scene, *own);
    }
    picked_ = std::min(picked_, std::max<size_t>(curves_.grips.size(), 1) - 1);
}

void Programming::pick(size_t index) {
    picked_ = index;
    editor_.changed();
}

std::optional<double> Programming::cursor() const {
    if (curves_.lanes.empty())
        return std::nullopt;
    if (const auto* cam = editor_.shown().get<Cam>(subject_))
        return program_angle(editor_.shown(), *cam) / units_.span_size();
    const double time = editor_.playback.player().time();
    const double lap = units_.level == Quantity::angle ? 2 * pi : 0;
    const bool repeats = table() == nullptr || PositionTable(*table(), PositionTable::Blend::straight, lap).repeats();
    return repeats ? std::fmod(time, curves_.period) : time;
}

DrawList Programming::draw() const {
    return diagram().draw(picked_, cursor());
}

bool Programming::press(Vec2 place) {
    const ProgramDiagram shown = diagram();
    const std::optional<size_t> grip = shown.grip_at(place);
    if (grip) {
        held_ = shown.displacement();
        pressed_at_ = place;
        grip_was_ = curves_.grips[*grip];
    }
    if (const std::optional<size_t> index = grip ? grip : shown.segment_at(place))
        pick(*index);
    return grip.has_value();
}

void Programming::drag(Vec2 place, bool is_free) {
    if (!held_ || (segments() == nullptr && table() == nullptr))
        return;
    const Vec2 shift = place - pressed_at_;
    if (norm(shift) <= drag_slack && !editor_.edits.in_progress())
        return;
    const Vec2 steps{round_step(held_->values.size().x / 150), round_step(held_->values.size().y / 60)};
    Vec2 to = held_->value(held_->place(grip_was_) + shift);
    if (!is_free)
        to = {std::abs(shift.x) > drag_slack ? snapped_to(to.x, steps.x) : grip_was_.x,
              std::abs(shift.y) > drag_slack ? snapped_to(to.y, steps.y) : grip_was_.y};
    to = {to.x * units_.span_size(), to.y * units_.level_size()};
    if (const auto* driver = subject()->as<Driver>())
        if (const std::optional<Range> stops = driver_stops(editor_.scene(), *driver))
            to.y = std::clamp(to.y, stops->low, stops->high);
    try {
        if (segments() != nullptr)
            move_end(to, steps.x * units_.span_size());
        else
            move_row(to, steps.x * units_.span_size());
    } catch (const Error& error) {
        editor_.host().say({.text = error.what(), .is_problem = true, .is_logged = false});
    }
    editor_.changed();
}

/// The last end stays where it is, and so the period does.
void Programming::move_end(Vec2 to, double least_span) {
    editor_.edits.attempt(edit_of([&](MotionSegments& all) {
        set_end_level(all, picked_, to.y);
        if (picked_ + 1 == all.size())
            return;
        const double both = all[picked_].span + all[picked_ + 1].span;
        const double least = std::min({least_span, all[picked_].span, all[picked_ + 1].span});
        all[picked_].span = kept_between(to.x - MotionProgram(all).start_of(picked_), least, both - least);
        all[picked_ + 1].span = both - all[picked_].span;
    }));
}

/// The first and the last keep their times, and stay level with each other if they are.
void Programming::move_row(Vec2 to, double least_span) {
    std::vector<TimedPosition> rows = *table();
    if (picked_ > 0 && picked_ + 1 < rows.size())
        rows[picked_].time =
            kept_between(to.x, rows[picked_ - 1].time + least_span, rows[picked_ + 1].time - least_span);
    else if (rows.front().position == rows.back().position)
        rows.front().position = rows.back().position = to.y;
    rows[picked_].position = to.y;
    editor_.edits.attempt([&](Scene& scene) { set_positions(scene, subject_, rows); });
}

void Programming::release() {
    if (std::exchange(held_, std::nullopt))
        finish();
}

Edit Programming::edit_of(const std::function<void(MotionSegments&)>& change) const {
    if (segments() == nullptr)
        throw Error(tr("Select a cam or a driver that follows a motion program."));
    MotionSegments changed = *segments();
    change(changed);
    return [owner = subject_, changed](Scene& scene) { set_segments(scene, owner, changed); };
}

void Programming::attempt_span(double span) {
    editor_.edits.attempt(edit_of([&](MotionSegments& all) {
        if (subject()->is<Cam>())
            set_span_in_turn(all, picked_, span);
        else
            all[picked_].span = span;
    }));
}

void Programming::attempt_level(double level) {
    editor_.edits.attempt(edit_of([&](MotionSegments& all) { set_end_level(all, picked_, level * units_.lever); }));
}

void Programming::attempt_law(std::optional<Law> law) {
    editor_.edits.attempt(edit_of([&](MotionSegments& all) { set_law(all, picked_, law); }));
}

void Programming::finish() {
    editor_.edits.finish(tr("Change Motion Program"));
    editor_.changed();
}

bool Programming::split() {
    return editor_.edit(tr("Add Segment"), [this](Scene& scene) {
        edit_of([&](MotionSegments& all) { split_segment(all, picked_); }).change(scene);
    });
}

bool Programming::remove() {
    return editor_.edit(tr("Remove Segment"), [this](Scene& scene) {
        edit_of([&](MotionSegments& all) { remove_segment(all, picked_); }).change(scene);
    });
}

bool Programming::use_profile(Profile profile) {
    return editor_.edit(tr("Change Motion Program"),
                        [&](Scene& scene) { set_property(scene, subject_, "profile", static_cast<int>(profile)); });
}

bool Programming::use_table(const std::string& text) {
    return editor_.edit(tr("Change Table of Positions"), [&](Scene& scene) {
        set_positions(scene, subject_, positions_from_text(text, units_.level, units_.lengths));
    });
}

bool Programming::use_least_base_circle() {
    const Scene& scene = editor_.scene();
    const auto* cam = scene.get<Cam>(subject_);
    const std::optional<double> least =
        cam != nullptr ? offered_base_radius(cam_design(scene, *cam), units_.lengths) : std::nullopt;
    if (!least) {
        editor_.say(tr("No base circle keeps this cam within its limits."), true);
        return false;
    }
    const double radius = *least;
    if (!editor_.edit(tr("Use Least Base Circle"),
                      [&](Scene& edited) { set_property(edited, subject_, "base-radius", radius); }))
        return false;
    editor_.say(tr("The least base radius is {0}.", display_text(radius, Quantity::length, units_.lengths)));
    return true;
}

} // namespace mw
