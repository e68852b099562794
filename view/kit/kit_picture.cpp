#include "view/kit/kit_picture.h"

#include "doc/image/pixel_cache.h"
#include "model/geometry/strip_tree.h"
#include "view/draw/scene_drawing.h"

namespace mw {
namespace {

/// In the picture, with its depth towards the eye.
struct Seen {
    Vec2 at;
    double depth = 0;
};

class Projection {
public:
    Projection(const Kit& kit, const KitSight& sight, Vec2 size)
        : turn_(polar(1, sight.turn)), tilt_(polar(1, sight.tilt)),
          spread_(sight.explosion * std::max(2 * kit.pitch, 0.9 * norm(kit.reach.size()) / (kit.layers + 2))) {
        Range depth{0, 0};
        for (const Solid& solid : kit.solids)
            if (solid.slabs)
                depth = {std::min(depth.low, solid.slabs->front().low + lift(solid)),
                         std::max(depth.high, solid.slabs->back().high + lift(solid))};
        Box box;
        for (const double z : {depth.low, depth.high})
            for (const double x : {kit.reach.low.x, kit.reach.high.x})
                for (const double y : {kit.reach.low.y, kit.reach.high.y})
                    box.add((*this)({x, y}, z).at);
        scale_ = 0.92 * sight.zoom * std::min(size.x / box.size().x, size.y / box.size().y);
        origin_ = size / 2 + sight.shift * size.y - box.centre() * scale_;
    }

    /// How far the explosion moves it along z.
    double lift(const Solid& solid) const {
        return spread_ * (solid.layer - (solid.role == Solid::Role::spacer ? 0.4 : 0));
    }

    Seen operator()(Vec2 at, double z) const {
        const double towards = z * turn_.x - at.x * turn_.y;
        return {origin_ + Vec2{at.x * turn_.x + z * turn_.y, towards * tilt_.y - at.y * tilt_.x} * scale_,
                (towards * tilt_.x + at.y * tilt_.y) * scale_};
    }

private:
    Vec2 turn_;
    Vec2 tilt_;
    double spread_;
    Vec2 origin_;
    double scale_ = 1;
};

/// The light comes from over the viewer's left shoulder.
uint32_t lit_colour(Colour colour, const Seen& a, const Seen& b, const Seen& c) {
    const Vec2 one = b.at - a.at;
    const Vec2 other = c.at - a.at;
    const Vec2 across = perp(one * (c.depth - a.depth) - other * (b.depth - a.depth));
    const double towards = -cross(one, other);
    const double light =
        (dot(across, {-0.3, -0.5}) + 0.81 * towards) / std::sqrt(dot(across, across) + towards * towards);
    return premultiplied(mixed(rgb(0x1e293b), colour, std::clamp(0.62 + 0.46 * light, 0.45, 1.0)));
}

class DepthBuffer {
public:
    explicit DepthBuffer(KitPicture& picture)
        : picture_(picture), depths_(picture.pixels.values.size(), -std::numeric_limits<float>::infinity()) {}

    /// It covers the pixels whose centres are inside. `colour` is asked for only if there are any.
    template <class Shade>
    void fill(std::array<Seen, 3> corners, int face, const Shade& colour) {
        std::ranges::sort(corners, {}, [](const Seen& it) { return it.at.y; });
        const auto& [top, middle, bottom] = corners;
        const auto pixel_from = [](double place, int count) {
            return static_cast<int>(std::clamp(std::ceil(place - 0.5), 0.0, 1.0 * count));
        };
        const auto between = [](const Seen& from, const Seen& to, double y) {
            const double share = (y - from.at.y) / (to.at.y - from.at.y);
            return Seen{lerp(from.at, to.at, share), from.depth + (to.depth - from.depth) * share};
        };
        const int width = picture_.pixels.width;
        uint32_t value = 0;
        for (int y = pixel_from(top.at.y, picture_.pixels.height),
                 end = pixel_from(bottom.at.y, picture_.pixels.height);
             y < end; ++y) {
            const double level = y + 0.5;
            Seen left = between(top, bottom, level);
            Seen right = level < middle.at.y ? between(top, middle, level) : between(middle, bottom, level);
            if (left.at.x > right.at.x)
                std::swap(left, right);
            const int first = pixel_from(left.at.x, width);
            const int last = pixel_from(right.at.x, width);
            if (first == last)
                continue;
            value = value != 0 ? value : colour();
            const double slope = (right.depth - left.depth) / (right.at.x - left.at.x);
            double depth = left.depth + (first + 0.5 - left.at.x) * slope;
            const size_t row = static_cast<size_t>(y) * static_cast<size_t>(width);
            for (size_t i = row + static_cast<size_t>(first); i < row + static_cast<size_t>(last);
                 ++i, depth += slope) {
                if (depth > depths_[i]) {
                    depths_[i] = static_cast<float>(depth);
                    picture_.pixels.values[i] = value;
                    picture_.solids[i] = face;
                }
            }
        }
    }

    /// Darkens the nearer side wherever one face ends and another begins.
    void outline(int line) {
        const auto width = static_cast<size_t>(picture_.pixels.width);
        const auto reach = static_cast<size_t>(line);
        const std::vector<int>& faces = picture_.solids;
        std::vector<bool> is_edge(faces.size());
        for (size_t i = 0; i + reach * width < faces.size(); ++i) {
            if (faces[i] != faces[i + reach] && i % width + reach < width)
                is_edge[depths_[i] > depths_[i + reach] ? i : i + reach] = true;
            if (faces[i] != faces[i + reach * width])
                is_edge[depths_[i] > depths_[i + reach * width] ? i : i + reach * width] = true;
            if (uint32_t& value = picture_.pixels.values[i]; is_edge[i])
                value = 0xFF000000U | (((value >> 1U) & 0x7F7F7FU) + ((value >> 3U) & 0x1F1F1FU));
        }
    }

private:
    KitPicture& picture_;
    std::vector<float> depths_;
};

/// Paints a picture over the pixels that show a solid's front, which are those of `face`.
void dress(KitPicture& into, int face, const Image& image, const std::array<Vec2, 4>& corners, double opacity) {
    const Vec2 across = corners[1] - corners[0];
    const Vec2 down = corners[3] - corners[0];
    const double area = cross(across, down);
    if (std::abs(area) < 1)
        return;
    int halvings = 0;
    while (halved_side(image->width, halvings + 1) > std::max(norm(across), 1.0) ||
           halved_side(image->width, halvings) > 2048)
        ++halvings;
    const std::shared_ptr<const Pixels> source = pixels_of(image, halvings);
    Box box;
    for (const Vec2 corner : corners)
        box.add(Vec2{std::clamp(corner.x, 0.0, 1.0 * into.pixels.width),
                     std::clamp(corner.y, 0.0, 1.0 * into.pixels.height)});
    for (int y = static_cast<int>(box.low.y); y < box.high.y; ++y) {
        for (int x = static_cast<int>(box.low.x); x < box.high.x; ++x) {
            uint32_t& value = into.pixels.at(x, y);
            const Vec2 from_corner = Vec2{x + 0.5, y + 0.5} - corners[0];
            const Vec2 share = Vec2{cross(from_corner, down), cross(across, from_corner)} / area;
            if (into.solids[static_cast<size_t>(&value - into.pixels.values.data())] != face || share.x < 0 ||
                share.x >= 1 || share.y < 0 || share.y >= 1)
                continue;
            const Colour paint =
                source->colour(static_cast<int>(share.x * source->width), static_cast<int>(share.y * source->height));
            value = premultiplied(
                mixed(rgb(value), {paint.red, paint.green, paint.blue, 255}, opacity * paint.alpha / 255));
        }
    }
}

void dress_all(KitPicture& into, const Kit& kit, const std::vector<PosedSolid>& solids, const Projection& project) {
    for (const Object* object : in_layer_order(kit.start)) {
        const auto* picture = object->visible ? object->as<Picture>() : nullptr;
        for (size_t i = 0; picture != nullptr && i < solids.size(); ++i) {
            const PosedSolid& solid = solids[i];
            if (!solid.is_dressed || solid.part != picture->target)
                continue;
            std::array<Vec2, 4> corners = corners_of(kit.start, *picture);
            for (Vec2& corner : corners)
                corner = project(solid.movement.to_world(corner * millimetres_a_metre),
                                 solid.slabs->back().high + project.lift(solid))
                             .at;
            dress(into, 2 * static_cast<int>(i), picture->image, corners, picture->opacity);
        }
    }
}

} // namespace

KitPicture picture_of(const Kit& kit, const std::vector<PosedSolid>& solids, const KitSight& sight, Vec2 size,
                      Colour background, int line) {
    KitPicture picture{Pixels(static_cast<int>(size.x), static_cast<int>(size.y))};
    std::ranges::fill(picture.pixels.values, premultiplied(background));
    // Until the end these are faces: twice the solid, and one more for its walls.
    picture.solids.assign(picture.pixels.values.size(), -1);
    DepthBuffer buffer(picture);
    const Projection project(kit, sight, size);
    std::vector<Seen> seen;
    for (size_t i = 0; i < solids.size(); ++i) {
        const SolidMesh& mesh = *solids[i].mesh;
        const Placing placing = Placing::of(solids[i].movement);
        const double lift = project.lift(solids[i]);
        seen.clear();
        for (const SolidMesh::Corner& corner : mesh.corners)
            seen.push_back(project(placing(corner.at), corner.z + lift));
        for (const std::array<size_t, 3>& triangle : mesh.triangles) {
            const Seen& a = seen[triangle[0]];
            const Seen& b = seen[triangle[1]];
            const Seen& c = seen[triangle[2]];
            if (cross(b.at - a.at, c.at - a.at) >= 0)
                continue;
            const double z = mesh.corners[triangle[0]].z;
            const bool is_wall = mesh.corners[triangle[1]].z != z || mesh.corners[triangle[2]].z != z;
            buffer.fill({a, b, c}, 2 * static_cast<int>(i) + (is_wall ? 1 : 0),
                        [&] { return lit_colour(solids[i].colour, a, b, c); });
        }
    }
    if (std::cos(sight.turn) > 0)
        dress_all(picture, kit, solids, project);
    buffer.outline(line);
    for (int& face : picture.solids)
        face = face < 0 ? face : face / 2;
    return picture;
}

} // namespace mw
