#include "view/draw/painter.h"

#include "model/rig/rig.h"
#include "model/scene/part_kinds.h"

namespace mw {

Painter::Painter(DrawList& into, const Scene& shown, const Appearance& how)
    : list(into), scene(shown), appearance(how), pixel(into.pixel), size(shown.settings.part_size),
      root_(std::ranges::any_of(shown.objects(), is_bone) ? root_of(shown) : JointRef()) {}

Painter::~Painter() {
    draw_tags(list, tags_, scene, appearance);
}

const ToothFrames& Painter::teeth() {
    if (!teeth_)
        teeth_.emplace(scene);
    return *teeth_;
}

Colour Painter::colour_of_bone(Id bone) const {
    static constexpr std::array colours{rgb(0xe5484d), rgb(0x2f7de1), rgb(0x17a568), rgb(0xf59e0b), rgb(0x9b4de0),
                                        rgb(0x11c2d8), rgb(0xf062b0), rgb(0x8bb80e), rgb(0x3d3db8), rgb(0xa8622b),
                                        rgb(0xe3d410), rgb(0x0b5d4e), rgb(0xff9d8a), rgb(0x6b1245), rgb(0x7ef0c0),
                                        rgb(0x4a4a10), rgb(0xc9b2ff), rgb(0x14213d), rgb(0xff00d0)};
    const auto earlier = std::ranges::count_if(scene.objects().first(scene.index_of(bone)), is_bone);
    return colours.at(static_cast<size_t>(earlier) % colours.size());
}

Colour Painter::colour() const {
    if (appearance.tints_by_bone && is_bone(*object_))
        return colour_of_bone(object_->id);
    if (!shades_)
        shades_.emplace(scene);
    return shades_->of(*object_);
}

std::optional<Colour> Painter::mark() const {
    if (appearance.selected.contains(object_->id))
        return palette::accent;
    if (appearance.lit.contains(object_->id))
        return mixed(palette::accent, palette::white, 0.25);
    if (is_faulty())
        return palette::danger;
    return std::nullopt;
}

Paint Painter::paint(double opacity) const {
    Colour colour = this->colour();
    if (is_faulty())
        colour = mixed(colour, palette::danger, 0.55);
    const auto marked = mark();
    return {colour.faded(opacity), marked.value_or(mixed(colour, palette::ink, 0.42)),
            (marked ? 2.6 : std::min(1.2, size / pixel / 4)) * pixel};
}

void Painter::halo(Vec2 a, Vec2 b, double radius) {
    if (const auto marked = mark())
        list.add(Capsule{a, b, radius + 5 * pixel, radius + 5 * pixel, {marked->faded(0.22)}});
}

void Painter::hatch(Vec2 from, Vec2 to, double depth, int count) {
    list.line(from, to, 1.5, palette::muted);
    if (depth < 1.5 * pixel)
        return;
    const Vec2 slant = turned({-0.7, -1}, unit(to - from)) * depth;
    for (int i = 1; i <= count; ++i)
        list.line(lerp(from, to, 1.0 * i / count), lerp(from, to, 1.0 * i / count) + slant, 1.1, palette::muted);
}

void Painter::bent_arrow(const std::vector<Vec2>& path, double head, double width, Colour colour) {
    list.add(Stroke{path, (width + 2.4) * pixel, mark() ? palette::accent_wash : palette::white});
    list.add(Stroke{path, width * pixel, colour});
    list.arrow(path.back(), path.back() + unit(path.back() - path[path.size() - 2]) * head, width, colour);
}

void Painter::tag(Tag wanted) {
    wanted.owner = object_ != nullptr ? object_->id : Id();
    tags_.push_back(std::move(wanted));
}

Vec2 Painter::dimension_line(Vec2 a, Vec2 b, double aside) {
    const Vec2 way = perp(unit(b - a)) * std::copysign(1.0, aside);
    const Vec2 shift = way * std::abs(aside);
    const Vec2 middle = lerp(a, b, 0.5) + shift;
    for (const Vec2 end : {a, b}) {
        if (aside != 0)
            list.line(end + way * (size / 2 + 3 * pixel), end + shift + way * (4 * pixel), 1, palette::muted);
        list.arrow(middle, end + shift, 1, palette::muted);
    }
    return middle;
}

void Painter::dimension(Vec2 a, Vec2 b) {
    tag(display_text(distance(a, b), Quantity::length, scene.settings.length_unit),
        dimension_line(a, b, size / 2 + 16 * pixel), palette::accent_dark);
}

void draw_turn_handle(DrawList& list, Vec2 at) {
    list.disc(at, 9 * list.pixel, {palette::white, palette::accent, 1.6 * list.pixel});
    const std::vector<Vec2> arc = arc_points(at, 4.5 * list.pixel, radians(100), radians(260));
    list.add(Stroke{arc, 1.4 * list.pixel, palette::accent});
    list.arrow(arc.back(), arc.back() + Vec2{-0.6, 4.5} * list.pixel, 1, palette::accent);
}

} // namespace mw
