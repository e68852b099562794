// A picture as a list of primitives in world coordinates, back to front. OpenGL, Cairo and SVG all draw from it.
#pragma once

#include "model/core/affine.h"
#include "model/core/colour.h"
#include "model/core/image.h"
#include "model/geometry/circles.h"
#include "model/geometry/lattice.h"
#include "model/geometry/shape.h"

#include <array>
#include <variant>

namespace mw {

struct Paint {
    Colour fill;
    /// Centred on the outline.
    Colour edge;
    double edge_width = 0;
};

/// Two discs and what lies between them: a rounded bar, a tapered bone, a dot or a line.
struct Capsule {
    Vec2 a;
    Vec2 b;
    double radius_a = 0;
    double radius_b = 0;
    Paint paint;
};

struct Area {
    std::shared_ptr<const Shape> shape;
    Frame frame;
    Paint paint;
};

struct Stroke {
    std::vector<Vec2> points;
    double width = 0;
    Colour colour;
};

struct Sprite {
    Image image;
    /// Top left, top right, bottom right, bottom left.
    std::array<Vec2, 4> corners;
    double opacity = 1;
    /// Its colours are multiplied by the tint, and then mixed with the wash as far as that is opaque.
    Colour tint = rgb(0xffffff);
    Colour wash;
    /// If it has a lattice, the corners only say how large it is.
    Warp warp;
    /// It shows only where this is painted. That has no mask itself.
    std::shared_ptr<const Sprite> mask;

    /// What it is drawn within.
    std::span<const Vec2> outline() const { return warp.lattice ? std::span<const Vec2>(warp.points) : corners; }
    /// With its mask.
    Sprite mapped(const Affine& map) const;

    bool is_recoloured() const { return tint != rgb(0xffffff) || wash.alpha > 0; }
};

struct Label {
    std::string text;
    Vec2 at;
    /// The size of the font.
    double size = 0;
    Colour colour;
    /// The share of its width that lies left of `at`. It is centred in height.
    double anchor = 0.5;
    /// For pages, which only Cairo draws. It is level elsewhere.
    double angle = 0;
};

using Primitive = std::variant<Capsule, Area, Stroke, Sprite, Label>;

struct DrawList {
    /// The length of a nominal pixel, for things that keep their size on screen.
    double pixel = 1;
    Colour background;
    std::vector<Primitive> items;

    template <class Item>
    void add(Item item) {
        items.emplace_back(std::move(item));
    }
    void disc(Vec2 centre, double radius, Paint paint) { add(Capsule{centre, centre, radius, radius, paint}); }
    void polygon(std::vector<Vec2> corners, Paint paint) { add(Area{make_shape({std::move(corners)}), {}, paint}); }
    /// Adds the items of another list, as they look in `frame`.
    void append(DrawList other, const Frame& frame);
    /// Multiplies the opacity of all that it has.
    void fade(double share);
    /// These take their widths and sizes in pixels.
    void line(Vec2 a, Vec2 b, double width, Colour colour) {
        add(Capsule{a, b, width * pixel / 2, width * pixel / 2, {colour}});
    }
    void dashes(Vec2 a, Vec2 b, double width, Colour colour);
    void arrow(Vec2 tail, Vec2 tip, double width, Colour colour);
    /// Text on a rounded tag, so that it can be read over anything.
    void tag(const std::string& text, Vec2 at, Colour colour, Colour ground);
};

/// A close guess, in font sizes, that needs no font.
double text_width(std::string_view text);

} // namespace mw
