#include "view/render/sprite_raster.h"

#include "doc/image/pixel_cache.h"

namespace mw {
namespace {

/// `share` is out of 256.
uint32_t pixel_between(uint32_t a, uint32_t b, uint32_t share) {
    constexpr uint32_t alternate = 0x00FF00FF;
    const uint32_t even = (a & alternate) * (256 - share) + (b & alternate) * share + 0x00800080;
    const uint32_t odd = (a >> 8U & alternate) * (256 - share) + (b >> 8U & alternate) * share + 0x00800080;
    return (even >> 8U & alternate) | (odd & ~alternate);
}

uint32_t share_of_256(uint32_t alpha) {
    return alpha + (alpha >> 7U);
}

class SpriteRaster {
public:
    /// `camera` has the size of `target`.
    SpriteRaster(Pixels& target, const Sprite& sprite, const Camera& camera)
        : target_(target), size_{distance(sprite.corners[0], sprite.corners[1]) / camera.pixel,
                                 distance(sprite.corners[0], sprite.corners[3]) / camera.pixel},
          source_(pixels_of(sprite.image, halvings_for(sprite.image, size_.x))),
          covers_(covered_share(sprite.image, halvings_for(sprite.image, size_.x))) {}

    void draw(const Sprite& sprite, const Camera& camera) {
        if (sprite.warp.lattice) {
            std::vector<Vec2> points(sprite.warp.points.size());
            std::ranges::transform(sprite.warp.points, points.begin(),
                                   [&](Vec2 point) { return camera.to_screen(point); });
            fill(points, *sprite.warp.lattice);
        } else if (size_.x > 0 && size_.y > 0) {
            const Vec2 rim{1 / size_.x, 1 / size_.y};
            const Lattice quad{{-rim, {1 + rim.x, -rim.y}, Vec2{1, 1} + rim, {-rim.x, 1 + rim.y}},
                               {{0, 1, 2}, {0, 2, 3}}};
            std::vector<Vec2> points(quad.shares.size());
            const Affine map{sprite.corners[1] - sprite.corners[0], sprite.corners[3] - sprite.corners[0],
                             sprite.corners[0]};
            std::ranges::transform(quad.shares, points.begin(),
                                   [&](Vec2 share) { return camera.to_screen(map(share)); });
            fill(points, quad);
        }
    }

private:
    void fill(std::span<const Vec2> points, const Lattice& lattice) {
        for (const Triangle& triangle : lattice.triangles) {
            const auto [a, b, c] = triangle.corners();
            const Affine to_screen{points[b] - points[a], points[c] - points[a], points[a]};
            if (std::abs(cross(to_screen.x, to_screen.y)) > 1e-9)
                fill({points[a], points[b], points[c]},
                     Affine{lattice.shares[b] - lattice.shares[a], lattice.shares[c] - lattice.shares[a],
                            lattice.shares[a]} *
                         to_screen.inverse());
        }
    }

    /// The pixels whose centres it has. Two triangles reckon their common side alike, so each pixel goes to one.
    void fill(std::array<Vec2, 3> corners, const Affine& to_share) {
        std::ranges::sort(corners, {}, [](Vec2 it) { return std::pair(it.y, it.x); });
        const auto first_from = [](double place, int count) {
            return static_cast<int>(std::clamp(std::ceil(place - 0.5), 0.0, 1.0 * count));
        };
        for (int y = first_from(corners[0].y, target_.height); y < first_from(corners[2].y, target_.height); ++y) {
            const double middle = y + 0.5;
            const auto x_on = [&](Vec2 from, Vec2 to) {
                return from.x + (to.x - from.x) * (middle - from.y) / (to.y - from.y);
            };
            const auto [left, right] =
                std::minmax({x_on(corners[0], corners[2]),
                             middle < corners[1].y ? x_on(corners[0], corners[1]) : x_on(corners[1], corners[2])});
            for (int x = first_from(left, target_.width), end = first_from(right, target_.width); x < end; ++x)
                if (const uint32_t over = sample(to_share({x + 0.5, middle})); over != 0)
                    target_.at(x, y) = over + pixel_between(target_.at(x, y), 0, share_of_256(over >> 24U));
        }
    }

    uint32_t sample(Vec2 share) const {
        const double covered = std::clamp(std::min(share.x, 1 - share.x) * size_.x + 0.5, 0.0, 1.0) *
                               std::clamp(std::min(share.y, 1 - share.y) * size_.y + 0.5, 0.0, 1.0);
        if (!(covered > 0))
            return 0;
        const Pixels& source = *source_;
        const auto x = static_cast<uint32_t>(
            std::lrint(256 * std::clamp(share.x * covers_.x * source.width - 0.5, 0.0, source.width - 1.0)));
        const auto y = static_cast<uint32_t>(
            std::lrint(256 * std::clamp(share.y * covers_.y * source.height - 0.5, 0.0, source.height - 1.0)));
        const auto along = [&, left = static_cast<int>(x >> 8U)](int row) {
            return pixel_between(source.at(left, row), source.at(std::min(left + 1, source.width - 1), row), x & 0xFFU);
        };
        const auto top = static_cast<int>(y >> 8U);
        const uint32_t value = pixel_between(along(top), along(std::min(top + 1, source.height - 1)), y & 0xFFU);
        return covered < 1 ? pixel_between(0, value, static_cast<uint32_t>(256 * covered)) : value;
    }

    Pixels& target_;
    /// Of the whole picture, in the target's pixels.
    Vec2 size_;
    std::shared_ptr<const Pixels> source_;
    Vec2 covers_;
};

} // namespace

FlatSprite flatten_sprite(const Sprite& sprite, const Camera& camera, double density) {
    constexpr double most_pixels = 2e7;
    Box box{{}, camera.size};
    for (const Sprite* limit = &sprite; limit != nullptr; limit = limit->mask.get()) {
        Box own;
        for (const Vec2 point : limit->outline())
            own.add(camera.to_screen(point), 1);
        box = {{std::max(box.low.x, std::floor(own.low.x)), std::max(box.low.y, std::floor(own.low.y))},
               {std::min(box.high.x, own.high.x), std::min(box.high.y, own.high.y)}};
    }
    if (!(box.size().x > 0 && box.size().y > 0))
        return {};
    const double own_density = sprite.image->extension == "svg" ? density
                                                                : sprite.image->width * camera.pixel /
                                                                      distance(sprite.corners[0], sprite.corners[1]);
    density = std::max(1.0, std::min({density, own_density, std::sqrt(most_pixels / (box.size().x * box.size().y))}));
    const Vec2 size{std::ceil(box.size().x * density), std::ceil(box.size().y * density)};
    const Camera close{camera.to_world(box.low + size / (2 * density)), camera.pixel / density, size};
    FlatSprite flat{Pixels(static_cast<int>(size.x), static_cast<int>(size.y)), box.low, 1 / density};
    SpriteRaster(flat.pixels, sprite, close).draw(sprite, close);
    if (sprite.mask) {
        Pixels mask(flat.pixels.width, flat.pixels.height);
        SpriteRaster(mask, *sprite.mask, close).draw(*sprite.mask, close);
        for (size_t i = 0; i < mask.values.size(); ++i)
            flat.pixels.values[i] = pixel_between(0, flat.pixels.values[i], share_of_256(mask.values[i] >> 24U));
    }
    if (sprite.is_recoloured())
        flat.pixels = recoloured(std::move(flat.pixels), sprite.tint, sprite.wash);
    return flat;
}

Vec2 covered_share(const Image& image, int halvings) {
    const auto share = [&](int side) {
        return image->extension == "svg" ? 1 : std::ldexp(side, -halvings) / halved_side(side, halvings);
    };
    return {share(image->width), share(image->height)};
}

} // namespace mw
