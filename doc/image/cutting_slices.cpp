#include "doc/image/cutting_slices.h"

#include "doc/image/hole_filling.h"
#include "doc/image/image_header.h"
#include "doc/image/picture_checks.h"
#include "doc/image/pixel_cache.h"
#include "doc/image/skin_making.h"
#include "doc/image/slicing.h"
#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/structure.h"
#include "model/geometry/polygons.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

/// Calls `use` for each run of a row's pixels whose centres are inside the polygon.
void for_each_run(const std::vector<Vec2>& polygon, const Pixels& pixels,
                  const std::function<void(int y, int from, int to)>& use) {
    for (int y = 0; y < pixels.height; ++y) {
        std::vector<int> crossings;
        for (size_t i = 0; i < polygon.size(); ++i) {
            const Vec2 a = polygon[i];
            const Vec2 b = polygon[(i + 1) % polygon.size()];
            if ((a.y > y + 0.5) != (b.y > y + 0.5))
                crossings.push_back(static_cast<int>(std::clamp(
                    std::round(a.x + (b.x - a.x) * (y + 0.5 - a.y) / (b.y - a.y)), 0.0, 1.0 * pixels.width)));
        }
        std::ranges::sort(crossings);
        for (size_t i = 0; i + 1 < crossings.size(); i += 2)
            use(y, crossings[i], crossings[i + 1]);
    }
}

/// Pixels, and the place of their top left corner among those that cuts count in.
struct PlacedPixels {
    Pixels pixels;
    Vec2 corner;

    static PlacedPixels of(const Image& image, Vec2 centre) {
        return {*pixels_of(image), centre - Vec2{image->width / 2.0, image->height / 2.0}};
    }

    bool is_painted(Vec2 place) const {
        const Vec2 at = place - corner;
        return at.x >= 0 && at.y >= 0 && at.x < pixels.width && at.y < pixels.height &&
               pixels.at(static_cast<int>(at.x), static_cast<int>(at.y)) != 0;
    }

    /// Cropped, with its centre. Throws Error if it is empty.
    std::pair<Image, Vec2> content(const std::string& name) const {
        const Box box = opaque_box(pixels);
        if (box.empty())
            throw Error(tr("Nothing would be left of {0}.", name));
        return {cropped_image(pixels, box), corner + box.centre()};
    }
};

/// Returns the slice, and leaves the rest. Nothing if the outline has nothing inside.
std::optional<PlacedPixels> take_slice(PlacedPixels& rest, const Cut& cut) {
    const Pixels whole = rest.pixels;
    PlacedPixels slice{Pixels(whole.width, whole.height), rest.corner};
    std::vector<bool> hole(whole.values.size());
    const auto is_shared = [&](int x, int y) {
        return distance(rest.corner + Vec2{x + 0.5, y + 0.5}, cut.joint) < cut.overlap;
    };
    bool has_paint = false;
    for_each_run(placed(cut.points, {-rest.corner}), whole, [&](int y, int from, int to) {
        // The slice takes a little more than it removes, or filtering would show the cut as a hairline.
        constexpr int margin = 2;
        for (int row = std::max(0, y - margin); row <= std::min(whole.height - 1, y + margin) && from < to; ++row)
            for (int x = std::max(0, from - margin); x < std::min(whole.width, to + margin); ++x)
                slice.pixels.at(x, row) = whole.at(x, row);
        for (int x = from; x < to; ++x) {
            has_paint = has_paint || whole.at(x, y) != 0;
            if (whole.at(x, y) == 0)
                continue;
            rest.pixels.at(x, y) = 0;
            hole[static_cast<size_t>(y) * static_cast<size_t>(whole.width) + static_cast<size_t>(x)] = true;
        }
    });
    if (cut.fills && has_paint)
        fill_hole(rest.pixels, hole);
    for (int y = 0; y < whole.height && cut.overlap > 0; ++y) {
        for (int x = 0; x < whole.width && std::abs(rest.corner.y + y - cut.joint.y) < cut.overlap + 1; ++x) {
            if (!is_shared(x, y))
                continue;
            slice.pixels.at(x, y) = whole.at(x, y);
            rest.pixels.at(x, y) = rest.pixels.at(x, y) != 0 ? rest.pixels.at(x, y) : whole.at(x, y);
        }
    }
    return has_paint ? std::optional(std::move(slice)) : std::nullopt;
}

/// Half the width of what the outline holds, across the bone and a little along it.
double half_width_at(const PlacedPixels& drawing, const std::vector<Vec2>& outline, Vec2 joint, Vec2 tip) {
    const Vec2 across = perp(unit(tip - joint));
    const auto holds = [&](Vec2 at) { return drawing.is_painted(at) && polygon_contains(outline, at); };
    for (const double share : {0.1, 0.2, 0.3}) {
        const Vec2 middle = lerp(joint, tip, share);
        double width = 0;
        for (const double side : {-1.0, 1.0})
            for (int step = 0; holds(middle + across * (side * (step + 0.5))); ++step)
                ++width;
        if (width > 0)
            return std::min(width, distance(joint, tip)) / 2;
    }
    return 0;
}

/// The slices of an SVG are pixels, so they get plenty.
void make_pixels_of(Picture& picture) {
    if (picture.image->extension != "svg")
        return;
    const auto pixels = pixels_of(picture.image, std::min(0, halvings_for(picture.image, 1024)));
    picture.image = cropped_image(*pixels, {{}, {1.0 * pixels->width, 1.0 * pixels->height}});
}

std::vector<Id> cuts_where(const Scene& scene, const std::function<bool(const Cut&)>& fits) {
    std::vector<Id> cuts;
    for (const Object& object : scene.objects())
        if (object.is<Cut>() && fits(*object.as<Cut>()))
            cuts.push_back(object.id);
    return cuts;
}

/// `later` are all the cuts of one original. Slices of their slices are made anew too.
void replay_cuts(Scene& scene, const std::vector<Id>& later, size_t depth) {
    constexpr size_t deepest = 100; // a file may have slices of each other
    const Cut first = *scene.get<Cut>(later[0]);
    if (const auto fault = picture_fault(scene.object(later[0]).name, first.original))
        throw Error(*fault);
    PlacedPixels rest = PlacedPixels::of(first.original, first.centre);
    for (const Id id : later) {
        const Ref<Picture> picture = scene.get<Cut>(id)->slice;
        const std::optional<PlacedPixels> slice = take_slice(rest, *scene.get<Cut>(id));
        if (!picture)
            continue;
        const auto [image, centre] = slice.value_or(PlacedPixels()).content(scene.object(picture).name);
        const std::vector<Id> inner = cuts_where(scene, [&](const Cut& cut) { return cut.source == picture; });
        for (const Id cut : inner)
            std::tie(scene.get<Cut>(cut)->original, scene.get<Cut>(cut)->centre) = std::pair(image, centre);
        if (inner.empty() || depth > deepest)
            replace_pixels(scene[picture], image, centre);
        else
            replay_cuts(scene, inner, depth + 1);
    }
    if (first.source) {
        const auto [image, centre] = rest.content(scene.object(first.source).name);
        replace_pixels(scene[first.source], image, centre);
    }
}

} // namespace

Ref<Cut> cut_of(const Scene& scene, Id slice) {
    const std::vector<Id> cuts = cuts_where(scene, [&](const Cut& cut) { return cut.slice == slice; });
    return slice && !cuts.empty() ? cuts[0] : Id();
}

Ref<Picture> cut_slice(Scene& scene, Ref<Picture> source, const std::vector<Vec2>& outline, Ref<Bone> bone) {
    const std::string name = scene.object(source).name;
    Picture picture = scene[source];
    if (const auto fault = picture_fault(name, picture.image))
        throw Error(*fault);
    make_pixels_of(picture);
    picture.source.clear(); // a newer drawing must not put the whole layer back

    const std::vector<Id> earlier = cuts_where(scene, [&](const Cut& cut) { return cut.source == source; });
    Cut cut{source, {}, picture.image, picture.source_centre};
    if (!earlier.empty())
        std::tie(cut.original, cut.centre) =
            std::pair(scene.get<Cut>(earlier[0])->original, scene.get<Cut>(earlier[0])->centre);
    const Affine to_pixels = source_map(scene, picture).inverse();
    std::ranges::transform(outline, std::back_inserter(cut.points), to_pixels);
    PlacedPixels rest = PlacedPixels::of(picture.image, picture.source_centre);
    PlacedPixels outside = rest;
    if (!take_slice(outside, {.points = cut.points, .fills = false}))
        throw Error(tr("There is nothing of a picture inside the loop."));
    if (opaque_box(outside.pixels).empty())
        return source;
    if (bone) {
        cut.joint = to_pixels(scene.position(scene[bone].a));
        cut.overlap = half_width_at(rest, cut.points, cut.joint, to_pixels(scene.position(scene[bone].b)));
    }

    const auto with = [&](const PlacedPixels& pixels) {
        Picture piece = picture;
        const auto [image, centre] = pixels.content(name);
        replace_pixels(piece, image, centre);
        return piece;
    };
    cut.slice = scene.add(with(*take_slice(rest, cut)));
    scene[source] = with(rest);
    move_above(scene, cut.slice, source);
    scene.add(cut);
    return cut.slice;
}

void cut_again(Scene& scene, Ref<Cut> changed) {
    const Cut own = scene[changed];
    replay_cuts(
        scene,
        cuts_where(scene, [&](const Cut& cut) { return cut.source == own.source && cut.original == own.original; }), 0);
    for (const Id picture : {own.source, own.slice})
        if (picture)
            cover_again(scene, std::array{picture});
}

void forget_cuts(Scene& scene, Id picture) {
    for (Object& object : scene.objects())
        if (object.is<Cut>())
            remap_references(object, [&](Id id) { return id == picture ? Id() : id; });
    remove_objects(scene, {});
}

} // namespace mw
