#include "view/tools/measure_tool.h"

#include "model/core/error.h"
#include "view/draw/caliper_figure.h"
#include "view/draw/look.h"
#include "view/draw/palette.h"
#include "view/tools/picking.h"

#include <utility>

namespace mw {
namespace {

/// What a click has picked: a point, or the line through two.
struct MeasuredThing {
    Id object;
    Spot from;
    std::optional<Spot> to;
    /// Where a line was clicked.
    Spot touched;

    bool is_same(const MeasuredThing& other) const { return from == other.from && to == other.to; }
};

/// The two joints of a bar, a guide or a plate's side that `at` is on.
std::optional<std::array<JointRef, 2>> measured_line_at(const ToolContext& context, const Object& part, Vec2 at) {
    if (part.has(Trait::slender | Trait::rail))
        return axis_of(part);
    if (!part.has(Trait::body) || part.has(Trait::wheel))
        return std::nullopt;
    const Probe probe{context.scene, at, context.pixel};
    const std::vector<JointRef> joints = joints_of(part);
    std::optional<std::array<JointRef, 2>> side;
    double reach = context.scene.settings.part_size / 2 + probe.margin();
    for (size_t i = 0; i < joints.size(); ++i) {
        for (size_t j = i + 1; j < joints.size(); ++j) {
            if (const double away = probe.from_segment(joints[i], joints[j]); away < reach) {
                reach = away;
                side = {joints[i], joints[j]};
            }
        }
    }
    return side;
}

std::optional<MeasuredThing> measured_thing_at(const ToolContext& context, Pointer pointer) {
    const Scene& scene = context.scene;
    const Id found = pick_to_point_at(context, pointer.at);
    if (!found)
        return pointer.shift ? std::optional(MeasuredThing{{}, {{}, snapped_to_grid(context, pointer.at)}})
                             : std::nullopt;
    const Object& part = scene.object(found);
    if (part.is<Joint>() || (part.has(Trait::slides) && !pointer.shift))
        return MeasuredThing{found, {joints_of(part)[0]}};
    const auto line = measured_line_at(context, part, pointer.at);
    const Spot touched = spot_on(
        scene, found,
        line ? nearest_on_segment(pointer.at, scene.position((*line)[0]), scene.position((*line)[1])) : pointer.at);
    if (!line || pointer.shift)
        return MeasuredThing{found, touched};
    return MeasuredThing{found, {(*line)[0]}, Spot{(*line)[1]}, touched};
}

/// The lowest pivot, or else the x axis.
Spot ground_under(const Scene& scene, const Spot& point) {
    const Vec2 top = place_of(scene, point);
    const auto lowness = [&](Vec2 at) { return std::pair(at.y, std::abs(at.x - top.x)); };
    JointRef lowest;
    for (const Object& object : scene.objects())
        if (const auto* joint = object.as<Joint>();
            joint != nullptr && joint->fixed && object.id != point.part &&
            (!lowest || lowness(joint->position) < lowness(scene.position(lowest))))
            lowest = object.id;
    return lowest ? Spot{lowest} : Spot{{}, {top.x, 0}};
}

/// With its first two spots in the order that makes it positive.
Caliper made_positive(const Scene& scene, Caliper caliper) {
    if (value_of(scene, caliper) < 0)
        std::swap(caliper.a, caliper.b);
    return caliper;
}

/// As in CAD, it is horizontal if its value is put above or under both points, and vertical if beside both.
Caliper caliper_between(const Scene& scene, const Spot& a, const Spot& b, Vec2 label) {
    Box box;
    box.add(place_of(scene, a));
    box.add(place_of(scene, b));
    const bool in_width = label.x >= box.low.x && label.x <= box.high.x;
    const bool in_height = label.y >= box.low.y && label.y <= box.high.y;
    // Beside a line that is nearly level or upright, there would be no room left for the straight distance.
    const Vec2 beside = Frame{place_of(scene, a), angle_of(place_of(scene, b) - place_of(scene, a))}.to_local(label);
    const bool is_close = std::abs(beside.y) < 0.25 * norm(box.size());
    const bool is_square = std::min(box.size().x, box.size().y) < 1e-6 * scene.settings.part_size;
    Caliper caliper{.a = a, .b = b};
    if (in_width != in_height && !is_close && !is_square)
        caliper.along = in_width ? Caliper::Along::horizontal : Caliper::Along::vertical;
    return made_positive(scene, caliper);
}

Caliper caliper_from_line(const Scene& scene, const MeasuredThing& line, const Spot& point) {
    return made_positive(scene, {.type = Caliper::Type::from_line, .a = line.from, .b = *line.to, .c = point});
}

/// It is taken at the line's pivot, or else at the end that is nearer to where the line was clicked.
Caliper caliper_of_slope(const Scene& scene, const MeasuredThing& line) {
    Caliper caliper{.type = Caliper::Type::slope, .span = Caliper::Span::whole_turn, .a = line.from, .b = *line.to};
    const auto rank = [&](const Spot& end) {
        return std::pair(!scene[JointRef(Id(end.part))].fixed,
                         distance(place_of(scene, end), place_of(scene, line.touched)));
    };
    if (rank(caliper.b) < rank(caliper.a))
        std::swap(caliper.a, caliper.b);
    // A line that may rock about the horizontal should not leap between 0 and a whole turn.
    if (std::cos(value_of(scene, caliper)) > 0.5 && !attached_to<Driver>(scene, line.object))
        caliper.span = Caliper::Span::either_way;
    return caliper;
}

/// Counter-clockwise through the smaller angle.
Caliper caliper_of_angle(const Scene& scene, std::array<Spot, 4> ends) {
    const auto way = [&](size_t i) { return place_of(scene, ends[i + 1]) - place_of(scene, ends[i]); };
    if (cross(way(0), way(2)) < 0)
        ends = {ends[2], ends[3], ends[0], ends[1]};
    return {.type = Caliper::Type::angle, .a = ends[0], .b = ends[1], .c = ends[2], .d = ends[3]};
}

/// Of the four angles between two lines, the one that `label` is in. Parallel lines have a distance instead.
Caliper caliper_of_lines(const Scene& scene, const MeasuredThing& first, const MeasuredThing& second, Vec2 label) {
    std::array ends{first.from, *first.to, second.from, *second.to};
    const Vec2 u = unit(place_of(scene, ends[1]) - place_of(scene, ends[0]));
    const Vec2 v = unit(place_of(scene, ends[3]) - place_of(scene, ends[2]));
    if (const Caliper gap = caliper_from_line(scene, first, second.touched);
        std::abs(cross(u, v)) < 1e-6 && value_of(scene, gap) > 1e-3 * scene.settings.part_size)
        return gap;
    const std::optional<Vec2> crossing = crossing_of(scene, caliper_of_angle(scene, ends));
    if (crossing ? cross(label - *crossing, v) * cross(u, v) < 0 : dot(u, v) < 0)
        std::swap(ends[0], ends[1]);
    if (crossing && cross(u, label - *crossing) * cross(u, v) < 0)
        std::swap(ends[2], ends[3]);
    return caliper_of_angle(scene, ends);
}

Caliper caliper_for(const Scene& scene, std::span<const MeasuredThing> things, Vec2 label) {
    const MeasuredThing& first = things[0];
    if (things.size() == 1)
        return first.to
                   ? caliper_of_slope(scene, first)
                   : Caliper{.along = Caliper::Along::vertical, .a = ground_under(scene, first.from), .b = first.from};
    const MeasuredThing& second = things[1];
    if (things.size() == 3)
        return caliper_of_angle(scene, {second.from, first.from, second.from, things[2].from});
    if (first.to && second.to)
        return caliper_of_lines(scene, first, second, label);
    if (first.to || second.to)
        return first.to ? caliper_from_line(scene, first, second.from) : caliper_from_line(scene, second, first.from);
    return caliper_between(scene, first.from, second.from, label);
}

class MeasureTool final : public Tool {
public:
    Outcome press(const ToolContext& context, Pointer pointer) override {
        look_at(context, pointer);
        if (hover_) {
            things_.push_back(*std::exchange(hover_, std::nullopt));
            return Outcome::revert();
        }
        if (things_.empty())
            throw Error(tr("There is nothing here to measure. Click a joint or a part, or Shift-click any point."));
        if (is_on_picked_)
            return {};
        Outcome outcome = measured(context, things_, pointer.at);
        *this = MeasureTool();
        return outcome;
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        look_at(context, pointer);
        if (things_.empty() || hover_ || is_on_picked_)
            return Outcome::revert();
        Outcome outcome = measured(context, things_, pointer.at);
        outcome.kind = Outcome::Kind::preview;
        return outcome;
    }

    Outcome release(const ToolContext& /*context*/, Pointer /*pointer*/) override { return {}; }
    bool busy() const override { return !things_.empty(); }

    std::string hint() const override {
        if (things_.empty())
            return tr("Click a joint, a link, a guide or a plate's side. Shift-click for any point.");
        if (things_.size() == 1)
            return things_[0].to
                       ? tr("Click another line or a joint, or an empty place for the angle to the horizontal.")
                       : tr("Click another joint or a line, or an empty place for the height above the ground.");
        return takes_third() ? tr("Click where the value goes, or a third joint for the angle at the second.")
                             : tr("Click where the value goes.");
    }

    void draw(DrawList& list, const Scene& shown, std::span<const Id> /*selection*/) const override {
        const auto mark = [&](const MeasuredThing& thing) {
            if (thing.to)
                list.line(place_of(shown, thing.from), place_of(shown, *thing.to), 2, palette::accent_dark);
            else
                list.disc(place_of(shown, thing.from), 4 * list.pixel,
                          {palette::white, palette::accent, 2 * list.pixel});
        };
        std::ranges::for_each(things_, mark);
        if (hover_)
            mark(*hover_);
    }

private:
    bool takes_third() const { return things_.size() == 2 && !things_[0].to && !things_[1].to; }

    /// Finds what a click there would add to the things that are picked.
    void look_at(const ToolContext& context, Pointer pointer) {
        hover_ = things_.size() < 2 || takes_third() ? measured_thing_at(context, pointer) : std::nullopt;
        // The value of a distance may be put over a part.
        if (hover_ && takes_third() && !pointer.shift && context.scene.get<Joint>(hover_->object) == nullptr)
            hover_.reset();
        is_on_picked_ =
            hover_ && std::ranges::any_of(things_, [&](const MeasuredThing& thing) { return thing.is_same(*hover_); });
        if (is_on_picked_)
            hover_.reset();
        lit = {hover_ ? hover_->object : Id()};
    }

    static Outcome measured(const ToolContext& context, std::span<const MeasuredThing> things, Vec2 label) {
        Scene scene = context.scene;
        Caliper caliper = caliper_for(scene, things, label);
        place_label(scene, caliper, label, 24 * context.pixel);
        if (caliper.is_angle() && (caliper.label < 0 || caliper.label > 1))
            caliper.label = 0.5;
        const Id made = scene.add(caliper);
        Outcome outcome = Outcome::commit(std::move(scene), tr("Add Measure"), {made});
        outcome.keeps_shape = true;
        return outcome;
    }

    std::vector<MeasuredThing> things_;
    std::optional<MeasuredThing> hover_;
    bool is_on_picked_ = false;
};

} // namespace

std::unique_ptr<Tool> make_measure_tool() {
    return std::make_unique<MeasureTool>();
}

} // namespace mw
