#include "view/tuning/padlock_tool.h"

#include "view/draw/palette.h"
#include "view/tuning/fit_wording.h"

namespace mw {
namespace {

/// In pixels.
constexpr double padlock_radius = 10;
constexpr Colour locked_colour = rgb(0xd97706);

/// The places that a padlock may take, the best first.
std::vector<Vec2> places_for(const Scene& scene, const Dimension& dimension, double pixel, Vec2& anchor) {
    std::vector<Vec2> places;
    if (dimension.kind == Dimension::Kind::length) {
        const Vec2 a = scene.position(dimension.a);
        const Vec2 b = scene.position(dimension.b);
        anchor = lerp(a, b, 0.5);
        for (const double share : {0.5, 0.35, 0.65, 0.75})
            places.push_back(lerp(a, b, share));
    } else if (const auto* gear = scene.get<Gear>(dimension.part)) {
        for (const double turn : {-2.0, -1.0, 2.0})
            places.push_back(scene.position(gear->centre) + polar(gear->radius, turn));
        anchor = places[0];
    } else {
        anchor = scene.position(dimension.part);
    }
    for (const double reach : {26.0, 48.0})
        for (int i = 0; i < 8; ++i)
            places.push_back(anchor + polar(reach * pixel + scene.settings.part_size / 2, pi + i * pi / 4));
    return places;
}

void draw_padlock(DrawList& list, Vec2 at, bool is_locked, bool is_held, bool is_lit) {
    const double pixel = list.pixel * (is_lit ? 1.15 : 1);
    const Colour ground = is_held ? palette::muted : is_locked ? locked_colour : palette::white;
    const Colour ink = is_locked ? palette::white : is_lit ? locked_colour : palette::muted;
    list.disc(at, padlock_radius * pixel, {ground, is_locked || is_lit ? ink : palette::faint, 1.2 * pixel});
    const auto place = [&](Vec2 offset) { return at + offset * pixel; };
    list.polygon({place({-3.7, -4.5}), place({3.7, -4.5}), place({3.7, 0}), place({-3.7, 0})}, {ink, ink, pixel});
    // An open shackle is lifted, and ends short of the body.
    const Vec2 top{0, is_locked ? 2.6 : 4};
    Stroke shackle{{place({-2.5, 0})}, 1.4 * pixel, ink};
    for (int i = 0; i <= 8; ++i)
        shackle.points.push_back(place(top + polar(2.5, pi - i * pi / 8)));
    if (is_locked)
        shackle.points.push_back(place({2.5, 0}));
    list.add(std::move(shackle));
}

bool is_off_its_line(const Scene& scene, const Dimension& length, Vec2 at) {
    return distance(at, nearest_on_segment(at, scene.position(length.a), scene.position(length.b))) >
           scene.settings.part_size / 2;
}

double ring_radius(const Scene& scene, double pixel) {
    return std::max(9 * pixel, 0.5 * scene.settings.part_size + 4 * pixel);
}

Vec2 pen_tag_place(const Scene& scene, JointRef pen, double pixel) {
    return scene.position(pen) + Vec2{0, ring_radius(scene, pixel) + 13 * pixel};
}

std::string pen_tag_text(const Fitting& fitting) {
    const Fit* so_far = fitting.best_so_far();
    return so_far != nullptr ? tr("Error {0}", error_text(so_far->after.misfit, so_far->scene)) : tr("Pen");
}

class PadlockTool final : public Tool {
public:
    explicit PadlockTool(Fitting& fitting) : fitting_(fitting) {}

    Outcome press(const ToolContext& context, Pointer pointer) override {
        move(context, pointer);
        if (pointed_ && fitting_.subject().held.contains(*pointed_))
            throw Error(
                tr("{0} stays, since a locked part or another mechanism needs it.", name_of(context.scene, *pointed_)));
        if (pointed_)
            fitting_.set_locked(*pointed_, !fitting_.is_locked(*pointed_));
        else if (!lit.empty())
            fitting_.choose_pen(lit[0]);
        return {};
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        pointed_.reset();
        lit.clear();
        if (fitting_.is_running())
            return {};
        const std::vector<Dimension>& dimensions = fitting_.subject().dimensions;
        for (const Padlock& padlock : padlocks_on(context.scene, dimensions, context.pixel))
            if (distance(padlock.at, pointer.at) < (padlock_radius + 2) * context.pixel)
                pointed_ = padlock.dimension;
        const Id under = pointed_ ? pointed_->part : pick(context, pointer.at, has_trait<Trait::placed>);
        // A click on a part itself serves too, if that has only one padlock.
        if (!pointed_ && std::ranges::count(dimensions, under, &Dimension::part) == 1)
            pointed_ = *std::ranges::find(dimensions, under, &Dimension::part);
        if (pointed_ || (under && can_draw(context.scene.object(under))))
            lit = {under};
        return {};
    }

    Outcome release(const ToolContext& /*context*/, Pointer /*pointer*/) override { return {}; }
    bool busy() const override { return false; }

    std::string hint() const override {
        if (fitting_.is_running())
            return tr("Fitting… Esc cancels.");
        if (!fitting_.subject().obstacle.empty())
            return fitting_.subject().obstacle;
        return tr("Click a padlock to keep that pivot or length, or a joint to make it the pen. Esc ends.");
    }

    void draw(DrawList& list, const Scene& shown, std::span<const Id> /*selection*/) const override {
        const Fit* so_far = fitting_.best_so_far();
        const Scene& scene = so_far != nullptr ? so_far->scene : shown;
        const Fitting::Subject& subject = fitting_.subject();
        if (const Fitting::Result* result = fitting_.result(); result != nullptr && result->fit.is_improved)
            draw_earlier_curve(list, result->fit.before.curve);
        for (const Object& object : scene.objects())
            if (subject.pen ? object.id == subject.pen : can_draw(object))
                list.disc(scene.position(object.id), ring_radius(scene, list.pixel),
                          {{}, palette::accent, 2 * list.pixel});

        const std::vector<Padlock> padlocks = padlocks_on(scene, subject.dimensions, list.pixel);
        for (const auto& [dimension, anchor, at] : padlocks) {
            const bool is_locked = fitting_.is_locked(dimension);
            if (!is_locked && fitting_.is_running())
                continue;
            const bool is_length = dimension.kind == Dimension::Kind::length;
            if (is_length && dimension == pointed_)
                list.line(scene.position(dimension.a), scene.position(dimension.b), 2, locked_colour);
            if (dimension.kind == Dimension::Kind::pivot || (is_length && is_off_its_line(scene, dimension, at)))
                list.line(anchor, at, 1.2, is_locked ? locked_colour : palette::muted);
            draw_padlock(list, at, is_locked, subject.held.contains(dimension), dimension == pointed_);
        }
        if (subject.pen)
            list.tag(pen_tag_text(fitting_), pen_tag_place(scene, subject.pen, list.pixel), palette::white,
                     palette::accent);
        for (const Padlock& padlock : padlocks)
            if (padlock.dimension == pointed_)
                list.tag(caption_of(fitting_, padlock.dimension), padlock.at + Vec2{0, 25 * list.pixel}, palette::white,
                         palette::ink);
    }

private:
    static void draw_earlier_curve(DrawList& list, std::span<const Vec2> curve) {
        double run = infinity;
        for (size_t i = 1; i < curve.size(); ++i) {
            run += distance(curve[i - 1], curve[i]);
            if (run > 6 * list.pixel) {
                list.disc(curve[i], 1.1 * list.pixel, {palette::muted.faded(0.6)});
                run = 0;
            }
        }
    }

    Fitting& fitting_;
    std::optional<Dimension> pointed_;
};

} // namespace

std::unique_ptr<Tool> make_padlock_tool(Fitting& fitting) {
    return std::make_unique<PadlockTool>(fitting);
}

std::vector<Padlock> padlocks_on(const Scene& scene, std::span<const Dimension> dimensions, double pixel) {
    std::vector<Vec2> taken;
    for (const Dimension& dimension : dimensions)
        for (const Id id : {dimension.a, dimension.b})
            if (id)
                taken.push_back(scene.position(id));
    const auto is_clear = [&](Vec2 place) {
        return std::ranges::all_of(taken, [&](Vec2 it) { return distance(it, place) > 2.1 * padlock_radius * pixel; });
    };
    std::vector<Padlock> padlocks;
    for (const Dimension& dimension : dimensions) {
        Padlock& padlock = padlocks.emplace_back(Padlock{dimension});
        const std::vector<Vec2> places = places_for(scene, dimension, pixel, padlock.anchor);
        const auto clear = std::ranges::find_if(places, is_clear);
        padlock.at = taken.emplace_back(clear != places.end() ? *clear : places[0]);
    }
    return padlocks;
}

std::vector<Box> room_for_padlocks(const Fitting& fitting, const Scene& shown, double pixel) {
    if (!fitting.is_open())
        return {};
    const Scene& scene = fitting.best_so_far() != nullptr ? fitting.best_so_far()->scene : shown;
    const Fitting::Subject& subject = fitting.subject();
    std::vector<Box> boxes;
    const auto reserve = [&](Vec2 middle, Vec2 half) {
        boxes.push_back({middle - half * pixel, middle + half * pixel});
    };
    for (const Padlock& padlock : padlocks_on(scene, subject.dimensions, pixel))
        reserve(padlock.at, {padlock_radius + 1, padlock_radius + 1});
    if (subject.pen)
        reserve(pen_tag_place(scene, subject.pen, pixel), {6 * text_width(pen_tag_text(fitting)) + 6, 9});
    return boxes;
}

void draw_fit_so_far(DrawList& list, const Fit& fit, Appearance appearance) {
    appearance.traces = nullptr;
    draw_scene(list, fit.scene, appearance);
    list.add(Stroke{fit.after.curve, 2 * list.pixel, palette::accent});
}

} // namespace mw
