#include "view/tools/path_tools.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/sketching.h"
#include "model/edit/waypoints.h"
#include "model/geometry/spline.h"
#include "model/scene/part_kinds.h"
#include "view/draw/palette.h"
#include "view/draw/path_drawing.h"
#include "view/tools/drags.h"
#include "view/tools/picking.h"

#include <utility>

namespace mw {
namespace {

/// In pixels: how near a press must be to a point or a line, and how far a click may slip before it is a stroke.
constexpr double sketch_reach = 10;

Colour path_colour() {
    return colour_of({.part = PenPath()});
}

/// A path is no part of the mechanism, whose traces therefore stay.
Outcome last_path_edit(Scene scene, std::string name, Id path) {
    Outcome outcome = Outcome::commit(std::move(scene), std::move(name), {path});
    outcome.keeps_shape = outcome.ends_tool = true;
    return outcome;
}

/// A drag draws freehand. A click begins a row of points instead, each of which can be dragged.
class SketchTool final : public Tool {
public:
    Outcome press(const ToolContext& context, Pointer pointer) override {
        if (clicked_.points.empty()) {
            stroke_ = {{pointer.at, pointer.time}};
            return {};
        }
        held_ = point_at(context, pointer.at);
        is_new_ = !held_;
        has_moved_ = false;
        pressed_at_ = pointer.at;
        if (is_new_) {
            held_ = clicked_.points.size();
            clicked_.points.push_back({snapped_to_grid(context, pointer.at)});
        }
        ahead_.reset();
        return {};
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        if (!stroke_.empty()) {
            stroke_.push_back({pointer.at, pointer.time});
            has_moved_ = has_moved_ || distance(stroke_[0].position, pointer.at) > sketch_reach * context.pixel;
            would_close_ = has_moved_ && comes_round(stroke_, context.pixel);
        } else if (held_) {
            has_moved_ = has_moved_ || distance(pressed_at_, pointer.at) > 4 * context.pixel;
            if (has_moved_)
                clicked_.points[*held_].position = snapped_to_grid(context, pointer.at);
        } else if (!clicked_.points.empty()) {
            const std::optional<size_t> under = point_at(context, pointer.at);
            would_close_ = under == 0U && clicked_.points.size() > 2;
            ahead_ = under ? std::nullopt : std::optional(snapped_to_grid(context, pointer.at));
        }
        return {};
    }

    Outcome release(const ToolContext& context, Pointer pointer) override {
        if (!stroke_.empty()) {
            move(context, pointer);
            const std::vector<StrokePoint> stroke = std::exchange(stroke_, {});
            would_close_ = false;
            if (std::exchange(has_moved_, false))
                return made(context, path_from_stroke(stroke, context.pixel));
            clicked_.points = {{snapped_to_grid(context, stroke[0].position)}};
            return {};
        }
        const std::optional<size_t> held = std::exchange(held_, std::nullopt);
        const size_t count = clicked_.points.size();
        if (!held || is_new_ || has_moved_ || count < 2)
            return {};
        clicked_.closed = *held == 0 && count > 2;
        return clicked_.closed || *held == count - 1 ? finish(context) : Outcome{};
    }

    Outcome finish(const ToolContext& context) override {
        return clicked_.points.size() < 2 ? Outcome::revert() : made(context, clicked_);
    }

    bool busy() const override { return !stroke_.empty() || !clicked_.points.empty(); }

    std::string hint() const override {
        if (!stroke_.empty())
            return would_close_ ? tr("Let go to close the loop.") : tr("End near the start for a closed loop.");
        if (clicked_.points.empty())
            return tr("Draw the path that a pen should follow, or click its points one by one.");
        return tr("Click more points, or drag one. Click the first to close the loop, or the last to end there.");
    }

    void draw(DrawList& list, const Scene& /*shown*/, std::span<const Id> /*selection*/) const override {
        if (!busy())
            return;
        const Vec2 start = stroke_.empty() ? clicked_.points[0].position : stroke_[0].position;
        if (would_close_)
            list.disc(start, 13 * list.pixel, {path_colour().faded(0.25)});
        Stroke ink{{}, 2.5 * list.pixel, path_colour()};
        for (const StrokePoint& point : stroke_)
            ink.points.push_back(point.position);
        if (ink.points.size() > 1)
            list.add(std::move(ink));
        PenPath path = clicked_;
        path.closed = would_close_;
        if (ahead_)
            path.points.push_back({*ahead_});
        if (path.points.size() > 1)
            draw_path(list, path, path_colour());
        draw_point_handle(list, {start}, path_colour());
        for (const Waypoint& point : clicked_.points)
            draw_point_handle(list, point, path_colour());
    }

private:
    std::optional<size_t> point_at(const ToolContext& context, Vec2 at) const {
        const auto away = [&](const Waypoint& point) {
            return std::min(distance(point.position, at), distance(point.position, snapped_to_grid(context, at)));
        };
        const auto nearest = std::ranges::min_element(clicked_.points, {}, away);
        if (away(*nearest) > sketch_reach * context.pixel)
            return std::nullopt;
        return static_cast<size_t>(nearest - clicked_.points.begin());
    }

    static Outcome made(const ToolContext& context, PenPath path) {
        Scene scene = context.scene;
        const Id id = scene.add(std::move(path));
        return last_path_edit(std::move(scene), tr("Sketch Path"), id);
    }

    std::vector<StrokePoint> stroke_;
    PenPath clicked_{.closed = false};
    /// The clicked point that the button is down on, and whether that press made it.
    std::optional<size_t> held_;
    bool is_new_ = false;
    Vec2 pressed_at_;
    bool has_moved_ = false;
    /// Where the next click would put a point.
    std::optional<Vec2> ahead_;
    bool would_close_ = false;
};

/// Follows the pointer along a path's line, without leaping to another branch where the line crosses itself.
class LineCursor {
public:
    LineCursor(const PenPath& path, Vec2 at) : line_(line_of(path)), closed_(path.closed), place_(line_.nearest(at)) {}

    /// On a loop it counts on past the ends.
    double place() const { return place_; }
    Vec2 position() const { return at(place_); }

    void follow(Vec2 pointer, double pixel) {
        const double from = place_;
        const double reach = 2 * distance(position(), pointer) + sketch_reach * pixel;
        for (const double way : {1.0, -1.0}) {
            double place = from;
            double travelled = 0;
            for (int step = 0; step < 10'000 && travelled < reach; ++step) {
                const double pace = distance(at(place), at(place + 1e-3 * way)) / 1e-3;
                const double next = place + way * std::min(0.25, pixel / pace);
                travelled += distance(at(place), at(next));
                place = closed_ ? next : std::clamp(next, 0.0, spans());
                if (distance(at(place), pointer) < distance(position(), pointer))
                    place_ = place;
                if (place != next || std::abs(place - from) > spans() / 2)
                    break;
            }
        }
    }

private:
    double spans() const { return static_cast<double>(line_.spans()); }
    Vec2 at(double place) const {
        return line_.at(closed_ ? place - spans() * std::floor(place / spans()) : std::clamp(place, 0.0, spans()));
    }

    Spline line_;
    bool closed_;
    double place_;
};

class MarkerTool final : public Tool {
public:
    Outcome press(const ToolContext& context, Pointer pointer) override {
        path_ = context.selection.size() == 1 ? context.selection[0] : Id{};
        if (context.scene.get<PenPath>(path_) == nullptr)
            return {.ends_tool = true};
        cursor_.emplace(context.scene[path_], pointer.at);
        low_ = high_ = cursor_->place();
        if (distance(cursor_->position(), pointer.at) > 3 * sketch_reach * context.pixel) {
            cursor_.reset();
            throw Error(tr("Start on the path."));
        }
        return {};
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        if (!cursor_)
            return {};
        const Vec2 before = cursor_->position();
        cursor_->follow(pointer.at, context.pixel);
        painted_ += distance(before, cursor_->position());
        low_ = std::min(low_, cursor_->place());
        high_ = std::max(high_, cursor_->place());
        return is_click(context) ? Outcome{} : named_preview(marked(context, low_, high_), {}, true);
    }

    Outcome release(const ToolContext& context, Pointer /*pointer*/) override {
        if (!std::exchange(cursor_, std::nullopt))
            return {};
        if (!is_click(context))
            return last_path_edit(marked(context, low_, high_), tr("Mark Stretch"), path_);
        Scene scene = context.scene;
        PenPath& path = scene[path_];
        const size_t nearest = static_cast<size_t>(std::lround(low_)) % path.points.size();
        if (path.points[nearest].weight <= 1)
            return last_path_edit(marked(context, std::round(low_), std::round(low_)), tr("Mark Stretch"), path_);
        unmark_stretch(path, nearest);
        return last_path_edit(std::move(scene), tr("Remove Mark"), path_);
    }

    bool busy() const override { return cursor_.has_value(); }
    std::string hint() const override {
        return tr("Drag along the stretch that matters more. Click a marked stretch to clear it.");
    }

private:
    bool is_click(const ToolContext& context) const { return painted_ < sketch_reach * context.pixel; }
    Scene marked(const ToolContext& context, double from, double to) const {
        Scene scene = context.scene;
        mark_stretch(scene[path_], from, to, sketch_reach * context.pixel);
        return scene;
    }

    Ref<PenPath> path_;
    std::optional<LineCursor> cursor_;
    /// The places that the cursor has been between, and how far it has gone.
    double low_ = 0;
    double high_ = 0;
    double painted_ = 0;
};

} // namespace

std::unique_ptr<Tool> make_sketch_tool() {
    return std::make_unique<SketchTool>();
}

const ToolInfo& marker_tool() {
    static const ToolInfo info{"marker", translatable("Mark what matters"), "", "marker", "", make_tool<MarkerTool>};
    return info;
}

} // namespace mw
