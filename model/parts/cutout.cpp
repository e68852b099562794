#include "model/parts/cutout.h"

#include "model/geometry/polygons.h"
#include "model/geometry/slot_line.h"
#include "model/parts/base/define.h"

namespace mw {
namespace {

bool has_own_outline(const Cutout& cutout) {
    return !cutout.points.empty();
}

bool has_free_outline(const Cutout& cutout) {
    return has_own_outline(cutout) && !cutout.picture;
}

const Properties<Cutout::Opening>& opening_properties() {
    static const Properties<Cutout::Opening> properties{
        stored_list<&Cutout::Opening::points, point_properties>("points", "point")};
    return properties;
}

struct CutoutKind {
    static constexpr Identity identity =
        Identity{"cutout", "cutouts", translatable("Piece of the kit"), "build", rgb(0xd9b382), 8}.since(2);
    static constexpr None variety{}, add_terms{}, add_quantities{}, plotted{}, follow_up{}, rescale{};

    static Properties<Cutout> properties() {
        return {
            stored<&Cutout::target>("target").depends(Dependence::required),
            stored<&Cutout::layer>("kit-layer", translatable("Layer (0 for any)"))
                .measures(Quantity::plain, {0, Cutout::highest_layer}, {0, 10}),
            stored<&Cutout::bend>("bend", translatable("Bend aside by"))
                .measures(Quantity::length, range::coordinate, {-8, 8})
                .when([](const Cutout& cutout) { return !has_own_outline(cutout); }),
            stored_list<&Cutout::points, point_properties>("points", "point"),
            stored_list<&Cutout::holes, opening_properties>("holes", "hole"),
            stored<&Cutout::offset, &Vec2::x>("x", translatable("Offset x"))
                .measures(Quantity::length, range::coordinate, {-15, 15})
                .when(has_free_outline),
            stored<&Cutout::offset, &Vec2::y>("y", translatable("Offset y"))
                .measures(Quantity::length, range::coordinate, {-15, 15})
                .when(has_free_outline),
            stored<&Cutout::angle>("angle", translatable("Rotation"))
                .measures(Quantity::angle, range::any, range::half_turn)
                .when(has_free_outline),
            stored<&Cutout::scale>("scale", translatable("Scale"))
                .measures(Quantity::share, {1e-4, 1e4}, {0.25, 4})
                .by_factors()
                .when(has_free_outline),
            stored<&Cutout::picture>("picture").depends(Dependence::attached),
            stored<&Cutout::picture_width>("picture-width").measures(Quantity::length, range::positive_length, {}),
        };
    }

    static void check(const Cutout& cutout, const Surroundings& scene) {
        if (!has_own_outline(cutout))
            return;
        size_t count = 0;
        for (const std::vector<Vec2>& edge : cutout.edges())
            if (count += edge.size(); edge.size() < 3 || count > Cutout::most_points)
                throw Error(tr("an outline needs from 3 to {0} points", Cutout::most_points));
        if (!scene.has(cutout.target, Trait::body | Trait::slides))
            throw Error(tr("only a link, a plate, a wheel or a part that slides can have an outline of its own"));
    }

    static Box bounds(const Cutout& cutout, const Surroundings& scene) {
        Box box;
        for (const std::vector<Vec2>& edge : own_outline(scene, cutout))
            for (const Vec2 point : edge)
                box.add(point);
        return box;
    }

    static void adjust_fields(const Cutout& cutout, const Surroundings& scene, FieldList& list) {
        if (!scene.has(cutout.target, Trait::bar))
            list.drop({"bend"});
    }

    static Summary summary() { return {{"kit-layer", "bend"}, translatable("Cut it as usual")}; }
};

} // namespace

Definition<Cutout> Cutout::definition() {
    return define<Cutout, CutoutKind>();
}

void Cutout::mirror() {
    if (picture)
        return;
    set_edges(edges(), [](Vec2 point) { return Vec2{point.x, 0 - point.y}; });
    offset.y = 0 - offset.y;
    angle = 0 - angle;
    bend = 0 - bend;
}

Edges Cutout::edges() const {
    Edges all{points};
    std::ranges::transform(holes, std::back_inserter(all), &Opening::points);
    return all;
}

void Cutout::set_edges(Edges edges, const std::function<Vec2(Vec2)>& map) {
    for (std::vector<Vec2>& edge : edges)
        std::ranges::transform(edge, edge.begin(), map);
    points = std::move(edges.at(0));
    holes.resize(edges.size() - 1);
    for (size_t i = 0; i < holes.size(); ++i)
        holes[i].points = std::move(edges[i + 1]);
}

Frame outline_frame(const Surroundings& scene, const Cutout& cutout) {
    if (!cutout.picture)
        return scene.frame_of(cutout.target) * Frame{cutout.offset, cutout.angle, cutout.scale};
    const Picture& picture = scene[cutout.picture];
    return mount_of(scene, picture) * Frame{picture.offset, picture.angle, picture.width / cutout.picture_width};
}

Edges own_outline(const Surroundings& scene, const Cutout& cutout) {
    Edges edges = cutout.edges();
    for (std::vector<Vec2>& edge : edges) {
        for (Vec2& point : edge)
            point.x *= cutout.picture && scene[cutout.picture].flipped ? -1 : 1;
        edge = placed(std::move(edge), outline_frame(scene, cutout));
    }
    return edges;
}

std::vector<Vec2> bent_line(Vec2 a, Vec2 b, double bend) {
    if (bend == 0 || a == b)
        return {a, b};
    return polyline_of(Contour({arc_through(a, lerp(a, b, 0.5) + perp(unit(b - a)) * bend, b)}, false));
}

} // namespace mw
