#include "model/parts/tappet.h"

#include "model/geometry/cam_profile.h"
#include "model/geometry/circles.h"
#include "model/geometry/polygons.h"
#include "model/parts/base/define.h"
#include "model/solver/terms/contour_face.h"
#include "model/solver/terms/included_angle.h"

namespace mw {
namespace {

TappetMount own_mount(const Surroundings& scene, const Tappet& tappet) {
    return tappet_mount(scene, tappet, scene[tappet.cam].centre);
}

void mount_on_rail(TappetMount& mount, const Surroundings& scene, RailRef rail, JointRef centre, Vec2 from_centre) {
    const std::vector<JointRef> ends = scene.joints_of(rail);
    const Vec2 along = unit(scene.position(ends[1]) - scene.position(ends[0]));
    mount.rising = dot(along, from_centre) < 0 ? -along : along;
    mount.direction = angle_of(mount.rising);
    mount.layout.offset = cross(mount.rising, scene.position(ends[0]) - scene.position(centre));
    mount.is_steady = scene.move_as_one(std::array{ends[0], ends[1], centre});
}

/// The pivot is a joint of the arm that stays in its place from the cam's centre, or else any other.
void mount_on_arm(TappetMount& mount, const Surroundings& scene, const Tappet& tappet, JointRef centre) {
    const std::vector<JointRef> joints = scene.joints_of(tappet.carrier);
    const Vec2 tip = scene.position(tappet.joint);
    for (const JointRef joint : joints) {
        if (mount.is_steady || scene.position(joint) == tip || scene.position(joint) == scene.position(centre))
            continue;
        mount.is_steady = scene.move_as_one(std::array{joint, centre});
        if (mount.is_steady || !mount.pivot)
            mount.pivot = joint;
    }
    if (!mount.pivot)
        return;
    const Vec2 to_pivot = scene.position(mount.pivot) - scene.position(centre);
    const Vec2 arm = tip - scene.position(mount.pivot);
    const bool spans_bar = std::minmax(joints[0].value, joints[1 % joints.size()].value) ==
                           std::minmax(mount.pivot.value, tappet.joint.value);
    mount.layout.arm = spans_bar ? scene.length_of(tappet.carrier).value_or(norm(arm)) : norm(arm);
    mount.layout.pivot_distance = norm(to_pivot);
    mount.layout.side = cross(to_pivot, arm) < 0 ? -1 : 1;
    mount.direction = angle_of(to_pivot);
    mount.rising = perp(unit(arm)) * -mount.layout.side;
}

/// The line whose direction a follower keeps, and the angle from that to the way that it rises.
struct TappetAxis {
    Id bearer;
    JointRef from;
    JointRef to;
    double to_rising = 0;
};

std::optional<TappetAxis> axis_for(const Surroundings& scene, const Tappet& tappet, const TappetMount& mount) {
    if (mount.pivot)
        return TappetAxis{tappet.carrier, mount.pivot, tappet.joint, -mount.layout.side * pi / 2};
    const RailRef rail = scene.rail_of(tappet.carrier);
    if (!rail)
        return std::nullopt;
    const std::vector<JointRef> ends = scene.joints_of(rail);
    const bool is_along = dot(scene.position(ends[1]) - scene.position(ends[0]), mount.rising) > 0;
    return TappetAxis{rail, ends[is_along ? 0 : 1], ends[is_along ? 1 : 0]};
}

/// A translated phrase that follows its name, or nothing.
std::string tappet_fault(const Surroundings& scene, const Tappet& tappet, const TappetMount& mount) {
    const Cam& cam = scene[tappet.cam];
    const auto is_on = [&](Id part) { return std::ranges::count(scene.joints_of(part), tappet.joint) > 0; };
    if (is_on(tappet.cam))
        return tr("its joint is on its own cam");
    if (!is_on(tappet.carrier) || !axis_for(scene, tappet, mount))
        return tr("{0} does not slide or swing its joint", shortened(scene.name_of(tappet.carrier)));
    if (cam.grooved && tappet.tip != TappetTip::roller)
        return tr("only a roller can run in a groove");
    if (cam.grooved && 2 * tappet.radius > groove_width(scene, cam) * (1 + 1e-9))
        return tr("its roller is wider than the groove");
    return {};
}

/// The gap to a cam's contour, and the pressure angle in any pose.
struct TappetTouch {
    Term gap;
    std::function<double(const Vector&)> pressure_angle;
};

TappetTouch point_touch(const CarriedContour& cam, TermPoint tip, const Term& axis, double to_rising) {
    const auto measure = std::make_shared<ContourPointMeasure>(Component::across, cam, tip);
    return {{measure}, [=, angle = *cam.angle](const Vector& q) {
                return pressure_angle_of(rotated(measure->foot(q).point.normal(), angle.value(q)),
                                         polar(1, axis.value(q) + to_rising));
            }};
}

/// A face that slides is always pushed straight. One that swings is not, if it is beside its pivot.
TappetTouch face_touch(const CarriedContour& cam, TermPoint tip, const Term& axis, double to_rising,
                       const TappetLayout& layout) {
    const auto measure = std::make_shared<ContourFaceMeasure>(cam, tip, axis, to_rising);
    const double bend = TappetPlace(layout, 0).bend;
    return {{measure}, [=](const Vector& q) {
                const Stance at = measure->stance(q);
                const Vec2 rising = polar(1, at.angles[1] + to_rising);
                const Vec2 contact = rotated(measure->touch(q).point.position, at.angles[0]);
                return pressure_angle_of(rising, rising + perp(contact - at.offset) * bend);
            }};
}

/// How far a flat face is touched to either side of the cam's centre.
double face_sweep(const Surroundings& scene, const Cam& cam) {
    if (cam.outline == CamOutline::eccentric)
        return cam.lift / 2;
    if (cam.outline != CamOutline::program)
        return 0.6 * cam_reach(scene, cam);
    const MotionProgram program(cam.segments);
    double sweep = 0;
    for (size_t i = 0; i < cam.segments.size(); ++i)
        sweep = std::max(sweep, std::abs(program.within(i, 0.5).velocity));
    return std::min(sweep, cam_reach(scene, cam));
}

enum TappetMeter : size_t { contact_meter, pressure_meter };

struct TappetKind {
    static constexpr Identity identity =
        Identity{"cam-follower", "cam followers", translatable("Cam follower"), "tappet", rgb(0xe9a3c1), 47}.since(2);
    static constexpr None variety{}, check{}, follow_up{}, rescale{}, carry_joints{};

    static Properties<Tappet> properties() {
        return {
            needed<&Tappet::cam>("cam"),
            needed<&Tappet::joint>("joint"),
            needed<&Tappet::carrier>("carrier"),
            stored<&Tappet::tip>("tip", translatable("Follower's tip"))
                .one_of({{"roller", translatable("Roller")},
                         {"flat", translatable("Flat face")},
                         {"knife", translatable("Knife edge")}})
                .shapes(),
            stored<&Tappet::radius>("radius", translatable("Tip radius"))
                .measures(Quantity::length, range::positive_length, {0.3, 4})
                .shapes()
                .when([](const Tappet& tappet) { return tappet.tip != TappetTip::knife; }),
            stored<&Tappet::captive>("captive", translatable("Always in contact")).shapes(),
        };
    }

    static void adjust_fields(const Tappet& tappet, const Surroundings& scene, FieldList& list) {
        if (scene[tappet.cam].grooved)
            list.drop({"captive"});
        for (FieldInfo& item : list.items)
            if (item.info.key == std::string_view("radius") && tappet.tip == TappetTip::flat)
                item.info.label = translatable("Joint to face");
        list.borrowed.emplace_back(tappet.joint, "mass");
    }

    static std::vector<JointRef> joints(const Tappet& tappet) { return {tappet.joint}; }
    static Frame frame(const Tappet& tappet, const Surroundings& scene) {
        return {scene.position(tappet.joint), angle_of(own_mount(scene, tappet).rising)};
    }

    static Box bounds(const Tappet& tappet, const Surroundings& scene) {
        Box box;
        for (const Vec2 corner : placed(tappet_contour(scene, tappet), frame(tappet, scene)))
            box.add(corner);
        return box;
    }

    static void add_terms(const Tappet& tappet, const Surroundings& scene, BlueprintBuilder& out) {
        const Cam& cam = scene[tappet.cam];
        const TappetMount mount = own_mount(scene, tappet);
        const TermPoint tip = out.term_point(tappet.joint, tappet.carrier);
        const TermPoint centre = out.term_point(cam.centre, tappet.cam);
        if (const std::string fault = tappet_fault(scene, tappet, mount); !fault.empty()) {
            out.refuse(tr("{0} cannot work: {1}.", shortened(scene.name_of(out.owner())), fault),
                       {tappet.cam, out.owner()});
            return;
        }
        const CamProfile profile(cam_design(scene, cam));
        const CarriedContour contour{profile.contour(), centre, turning_of(out, scene, tappet.cam).angle};
        const TappetAxis line = *axis_for(scene, tappet, mount);
        const Term axis = direction_on(out, line.bearer, line.from, line.to);
        const TappetTouch touch = tappet.tip == TappetTip::flat
                                      ? face_touch(contour, tip, axis, line.to_rising, mount.layout)
                                      : point_touch(contour, tip, axis, line.to_rising);
        const double gap = (cam.grooved ? groove_width(scene, cam) / 2 : mount.layout.radius) - profile.inset();
        const size_t row = tappet.captive || cam.grooved
                               ? out.keep_at({touch.gap}, gap)
                               : out.add_seat({touch.gap}, SumRow::Sense::at_least, gap, true, out.owner());
        out.add(Pickup{out.owner(),
                       [row](const Vector&, std::span<const double> multipliers) { return 0 - multipliers[row]; }});
        out.add(
            Pickup{out.owner(), [touch](const Vector& q, std::span<const double>) { return touch.pressure_angle(q); }});
    }

    /// Its travel, as TappetLayout has it.
    static Gauge gauge(const Tappet& tappet, const Surroundings& scene, const Layout& layout, Id /*self*/) {
        const auto point = [&](JointRef joint) { return TermPoint{layout.joints.at(joint)}; };
        const TappetMount mount = own_mount(scene, tappet);
        const TermPoint centre = point(scene[tappet.cam].centre);
        if (mount.pivot)
            return {{std::make_shared<IncludedAngleMeasure>(point(mount.pivot), centre, point(tappet.joint)),
                     -mount.layout.side * mount.layout.arm}};
        if (const auto line = axis_for(scene, tappet, mount))
            return {component_term(Component::along, point(line->from), point(line->to), centre, point(tappet.joint))};
        return {length_term(centre, point(tappet.joint))};
    }

    static void add_quantities(const Tappet& tappet, const Surroundings& scene, QuantityList& list) {
        const Cam& cam = scene[tappet.cam];
        const TappetLayout layout = own_mount(scene, tappet).layout;
        const bool is_free_curve = cam.outline == CamOutline::free && cam.points.size() >= 3;
        const double base = is_free_curve ? CamProfile(cam_design(scene, cam)).base_radius() : cam.base_radius;
        const double rest = travel_on_circle(layout, base).value_or(0);
        const bool swings = layout.swings();
        const double unit_travel = swings ? layout.arm : 1;
        list.add({"lift", swings ? tr("Swing angle") : tr("Lift"), swings ? Quantity::angle : Quantity::length,
                  Topic::position, [=](const Reading& it) { return (it.value - rest) / unit_travel; }});
        list.add({"v", tr("Velocity"), swings ? Quantity::angular_speed : Quantity::linear_speed, Topic::velocity,
                  [=](const Reading& it) { return it.rate / unit_travel; }});
        list.add({"a", tr("Acceleration"), swings ? Quantity::angular_acceleration : Quantity::linear_acceleration,
                  Topic::acceleration, [=](const Reading& it) { return it.second_rate / unit_travel; }});
        list.add({"contact", tr("Contact force"), Quantity::force, Topic::forces,
                  [](const Reading& it) { return it.meter(contact_meter); }});
        list.add({"pressure", tr("Pressure angle"), Quantity::angle, Topic::forces,
                  [](const Reading& it) { return it.meter(pressure_meter); }});
    }

    static Plotted plotted(const Tappet& /*tappet*/) {
        return {{"lift", "v", "a", "contact", "pressure"}, OutputRank::likely};
    }

    static Outline outline(const Tappet& tappet, const Surroundings& scene, const OutlineStyle& style, Id /*self*/) {
        const Frame place = Frame{{}, 0, style.scale} * frame(tappet, scene);
        const bool is_roller = tappet.tip == TappetTip::roller;
        Outline result{
            {placed(is_roller ? circle_points({}, tappet.radius, 360) : tappet_contour(scene, tappet), place)}};
        if (tappet.tip != TappetTip::knife) {
            const double room = is_roller ? tappet.radius : std::min(tappet.radius, scene.part_size() / 2);
            result.lacks_room = 2 * room * style.scale <= style.hole_diameter;
            if (!result.lacks_room)
                result.holes.push_back(place.origin);
        }
        return result;
    }
};

} // namespace

Definition<Tappet> Tappet::definition() {
    return define<Tappet, TappetKind>();
}

TappetMount tappet_mount(const Surroundings& scene, const Tappet& tappet, JointRef centre) {
    const Vec2 from_centre = scene.position(tappet.joint) - scene.position(centre);
    TappetMount mount{
        {tappet.tip, tappet.tip == TappetTip::knife ? 0 : tappet.radius}, angle_of(from_centre), unit(from_centre)};
    if (const RailRef rail = scene.rail_of(tappet.carrier))
        mount_on_rail(mount, scene, rail, centre, from_centre);
    else
        mount_on_arm(mount, scene, tappet, centre);
    return mount;
}

std::vector<Vec2> tappet_contour(const Surroundings& scene, const Tappet& tappet) {
    const double size = scene.part_size();
    if (tappet.tip == TappetTip::roller)
        return circle_points({}, tappet.radius, 32);
    if (tappet.tip == TappetTip::knife)
        return {{}, {2.2 * size, -0.7 * size}, {2.2 * size, 0.7 * size}};
    const Cam& cam = scene[tappet.cam];
    const TappetLayout layout = own_mount(scene, tappet).layout;
    const TappetPlace rest(layout, travel_on_circle(layout, cam.base_radius).value_or(0));
    const double middle = -dot(rest.joint, perp(rest.rising));
    const double half = face_sweep(scene, cam) * (layout.swings() ? 1.6 : 1) + 0.6 * size;
    const double low = std::min(middle - half, -size);
    const double high = std::max(middle + half, size);
    const double back = std::min(-tappet.radius + 0.5 * size, 0.0);
    return convex_hull({{-tappet.radius, low},
                        {back, low},
                        {0.6 * size, -0.6 * size},
                        {0.6 * size, 0.6 * size},
                        {back, high},
                        {-tappet.radius, high}});
}

} // namespace mw
