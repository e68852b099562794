#include "model/parts/cam.h"

#include "model/geometry/cam_profile.h"
#include "model/geometry/circles.h"
#include "model/geometry/polygons.h"
#include "model/parts/base/laws.h"
#include "model/parts/base/wheels.h"
#include "model/parts/tappet.h"

namespace mw {
namespace {

constexpr size_t most_cam_pieces = 200;

const Properties<MotionSegment>& cam_segment_properties() {
    static const Properties<MotionSegment> all{
        stored<&MotionSegment::span>("span").measures(Quantity::angle, {1e-6, 100}, {}),
        stored<&MotionSegment::dwells>("dwells"),
        stored<&MotionSegment::to>("to").measures(Quantity::length, range::coordinate, {}),
        stored<&MotionSegment::law>("law").one_of(law_choices()),
    };
    return all;
}

template <CamOutline... Outlines>
bool has_outline(const Cam& cam) {
    return ((cam.outline == Outlines) || ...);
}

double cam_stroke(const Cam& cam) {
    if (cam.outline != CamOutline::program)
        return cam.lift;
    const MotionProgram program(cam.segments);
    return program.highest() - program.lowest();
}

/// Points of its outline in twelve directions, for a free curve to start from.
std::vector<Vec2> points_on(const CamProfile& profile) {
    const std::vector<Vec2> wall = profile.wall(0, 4);
    std::vector<Vec2> points;
    for (int i = 0; i < 12; ++i) {
        const Vec2 ray = polar(1, profile.design().start + i * pi / 6);
        const auto nearest = std::ranges::max_element(wall, {}, [&](Vec2 point) { return dot(unit(point), ray); });
        points.push_back(ray * (nearest != wall.end() ? norm(*nearest) : profile.base_radius()));
    }
    return points;
}

bool holds_disc(std::span<const Vec2> wall, Vec2 centre, double radius) {
    return polygon_contains(wall, centre) &&
           std::ranges::all_of(wall, [&](Vec2 point) { return distance(point, centre) > radius; });
}

struct CamKind : PinnedWheelKind<Cam> {
    static constexpr Identity identity =
        Identity{"cam", "cams", translatable("Cam"), "cam", rgb(0x7cc4a4), 22}.since(2);
    static constexpr None variety{}, adjust_fields{}, rescale{};

    static Properties<Cam> properties() {
        using enum CamOutline;
        return with_bulk<Cam>({
            needed<&Cam::centre>("centre"),
            stored<&Cam::pins>("pins").shapes(),
            stored<&Cam::angle>("angle").measures(Quantity::angle, {-1e15, 1e15}, range::half_turn).shapes(),
            stored<&Cam::outline>("outline", translatable("Cam outline"))
                .one_of({{"program", translatable("By program")},
                         {"eccentric", translatable("Eccentric")},
                         {"heart", translatable("Heart")},
                         {"snail", translatable("Snail")},
                         {"free", translatable("Free curve")}})
                .shapes(),
            stored_list<&Cam::segments, cam_segment_properties>("segments", "segment").shapes(),
            stored<&Cam::base_radius>("base-radius", translatable("Base radius"))
                .measures(Quantity::length, range::positive_length, {1, 20})
                .shapes()
                .when(has_outline<program, eccentric, heart, snail>),
            stored<&Cam::lift>("lift", translatable("Lift"))
                .measures(Quantity::length, range::optional_length, {0, 10})
                .shapes()
                .when(has_outline<eccentric, heart, snail>),
            stored_list<&Cam::points, point_properties>("points", "point").shapes(),
            stored<&Cam::pressure_limit>("pressure-limit", translatable("Pressure angle limit"))
                .measures(Quantity::angle, {radians(1), radians(89)}, {radians(15), radians(60)}),
            stored<&Cam::start>("start", translatable("Rise starts at"))
                .measures(Quantity::angle, range::any, range::half_turn)
                .shapes()
                .when(has_outline<program, eccentric, heart, snail>),
            stored<&Cam::clockwise>("clockwise", translatable("Made to turn clockwise")).shapes(),
            stored<&Cam::grooved>("grooved", translatable("Grooved")).shapes(),
            stored<&Cam::designed_for>("designed-for", translatable("Designed for"))
                .none_means(translatable("A centred knife edge"))
                .shapes(),
            stored<&Cam::held>("held", translatable("Hold still")).shapes(),
            stored<&Cam::fastened_to>("fastened-to", translatable("Fasten to…")).shapes(),
        });
    }

    static void check(const Cam& cam, const Surroundings& /*scene*/) {
        if (cam.outline == CamOutline::program && cam.segments.empty())
            throw Error(tr("its motion program needs a segment"));
        if (cam.outline == CamOutline::free && cam.points.size() < 3)
            throw Error(tr("its free curve needs three points"));
        if (std::max(cam.segments.size(), cam.points.size()) > most_cam_pieces)
            throw Error(tr("it may have at most {0} segments or points", most_cam_pieces));
    }

    /// A new outline starts out like the last.
    static void follow_up(Cam& cam, const Surroundings& scene, const Cam& before, std::string_view key) {
        if (key != "outline")
            return;
        if (before.outline == CamOutline::program)
            cam.lift = cam_stroke(before);
        if (cam.outline == CamOutline::program && cam.segments.empty())
            cam.segments = starting_program(cam.lift);
        if (cam.outline == CamOutline::free)
            cam.points = points_on(CamProfile(cam_design(scene, before)));
    }

    static Wheel wheel(const Cam& cam) { return {cam.centre, cam.base_radius, cam.angle, cam.held}; }

    static Box bounds(const Cam& cam, const Surroundings& scene) {
        Box box;
        box.add(scene.position(cam.centre), cam_reach(scene, cam));
        return box;
    }

    /// A balanced disc of about its size.
    static Bulk even_spread(const Cam& cam, const Surroundings& scene) {
        const double reach = cam_reach(scene, cam);
        const double radius = cam.grooved || cam.outline == CamOutline::free ? reach : (cam.base_radius + reach) / 2;
        Bulk bulk = cam.bulk;
        bulk.inertia = bulk.mass * radius * radius / 2;
        return bulk;
    }

    static void add_terms(const Cam& cam, const Surroundings& scene, BlueprintBuilder& out) {
        PinnedWheelKind::add_terms(cam, scene, out);
        if (const CamProfile profile(cam_design(scene, cam)); !profile.fault().empty())
            out.refuse(tr("{0} cannot work: {1}.", shortened(scene.name_of(out.owner())), profile.fault()),
                       {out.owner()});
    }

    /// A groove is cut right through, which leaves a core and a ring to be fixed on a plate.
    static Outline outline(const Cam& cam, const Surroundings& scene, const OutlineStyle& style, Id /*self*/) {
        constexpr int detail = 16;
        const CamProfile profile(cam_design(scene, cam));
        const Frame place = Frame{{}, 0, style.scale} * frame(cam, scene);
        Outline result{{placed(profile.wall(0, detail), place)}, positions_of(scene, joints(cam), style.scale)};
        std::erase_if(result.holes,
                      [&](Vec2 hole) { return !holds_disc(result.contours[0], hole, style.hole_diameter / 2); });
        result.lacks_room = result.holes.size() <= cam.pins.size();
        if (cam.grooved) {
            result.contours.push_back(placed(profile.wall(groove_width(scene, cam), detail), place));
            result.contours.push_back(circle_points(place.origin, cam_reach(scene, cam) * style.scale, 360));
        }
        return result;
    }
};

} // namespace

Definition<Cam> Cam::definition() {
    return define<Cam, CamKind>();
}

void Cam::mirror() {
    start = 0 - start;
    clockwise = !clockwise;
    for (Vec2& point : points)
        point.y = 0 - point.y;
}

std::vector<MotionSegment> starting_program(double lift) {
    return {{radians(120), false, lift}, {radians(60), true}, {radians(120), false, 0}, {radians(60), true}};
}

CamDesign cam_design(const Surroundings& scene, const Cam& cam) {
    TappetLayout follower;
    if (cam.designed_for) {
        const TappetMount mount = tappet_mount(scene, scene[cam.designed_for], cam.centre);
        follower = mount.is_steady ? mount.layout : TappetLayout{mount.layout.tip, mount.layout.radius};
    } else if (cam.grooved) {
        follower = {TappetTip::roller, scene.part_size()};
    }
    return {cam.outline, cam.segments,  cam.base_radius, cam.lift,           cam.points,
            cam.start,   cam.clockwise, cam.grooved,     cam.pressure_limit, follower};
}

double program_angle(const Surroundings& scene, const Cam& cam) {
    double direction = cam.start;
    if (cam.designed_for) {
        const Tappet& tappet = scene[cam.designed_for];
        const TappetMount mount = tappet_mount(scene, tappet, cam.centre);
        direction =
            mount.is_steady ? mount.direction : angle_of(scene.position(tappet.joint) - scene.position(cam.centre));
    }
    const double turned = (cam.angle + cam.start - direction) * (cam.clockwise ? -1 : 1);
    return turned - 2 * pi * std::floor(turned / (2 * pi));
}

double groove_width(const Surroundings& scene, const Cam& cam) {
    return cam.grooved ? 2 * (cam.designed_for ? scene[cam.designed_for].radius : scene.part_size()) : 0;
}

double cam_reach(const Surroundings& scene, const Cam& cam) {
    double reach = cam.base_radius + cam_stroke(cam);
    if (cam.outline == CamOutline::free) { // the curve bulges a little between its points
        reach = 1.05 * norm(std::ranges::max(cam.points, {}, norm));
    } else if (cam.outline == CamOutline::program && cam.designed_for) {
        // A face that swings may touch farther from its pivot than its joint is.
        const TappetLayout follower = tappet_mount(scene, scene[cam.designed_for], cam.centre).layout;
        if (follower.tip == TappetTip::flat && follower.swings())
            reach = cam.base_radius + cam_stroke(cam) * std::max(follower.pivot_distance / follower.arm, 1.0);
    }
    return cam.grooved ? reach + groove_width(scene, cam) + 0.6 * scene.part_size() : reach;
}

} // namespace mw
