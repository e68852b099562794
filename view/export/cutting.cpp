#include "view/export/cutting.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/geometry/polygons.h"
#include "model/geometry/teeth.h"
#include "model/scene/queries.h"
#include "model/scene/tooth_frames.h"
#include "view/draw/draw_list.h"
#include "view/draw/sizes.h"

#include <tuple>

namespace mw {
namespace {

constexpr double millimetres = 1000;
/// Between parts, with room for a name.
constexpr double spacing = 6;

void move_part(FlatPart& part, const Frame& frame) {
    for (auto& contour : part.contours)
        contour = placed(std::move(contour), frame);
    part.holes = placed(std::move(part.holes), frame);
}

Box box_of(const FlatPart& part) {
    Box box;
    for (const auto& contour : part.contours)
        for (const Vec2 point : contour)
            box.add(point);
    return box;
}

/// Why a mesh will not work as cut; empty if it will.
std::string mesh_trouble(const Scene& scene, const GearMesh& mesh, const ToothFrames& teeth) {
    const Gear& a = scene[mesh.a];
    const Gear& b = scene[mesh.b];
    const auto& [pinion, wheel] = a.radius < b.radius ? std::tie(a, b) : std::tie(b, a);
    if (std::abs(a.module() - b.module()) > 1e-6 * a.module())
        return tr("their modules differ");
    if (std::abs(distance(scene.position(a.centre), scene.position(b.centre)) - centre_distance(scene, mesh)) >
            0.02 * a.module() ||
        pinion.internal || wheel.internal != mesh.inside)
        return tr("their pitch circles do not touch");
    if (mesh.inside) {
        // The ring's tips must stay outside the point where the line of action meets the pinion's base circle, and
        // clear the pinion's tips as they leave the mesh.
        const double least_tip = std::hypot(wheel.teeth / 2.0 * std::cos(pressure_angle),
                                            (wheel.teeth - pinion.teeth) / 2.0 * std::sin(pressure_angle));
        if (tip_radius({wheel.teeth, true}) < least_tip || wheel.teeth - pinion.teeth < 9)
            return tr("their teeth interfere; give the pinion more teeth, and the ring at least 9 more than that");
    }
    if (std::abs(teeth.misfit(mesh)) > 0.02)
        return tr("the teeth do not line up at this spacing; planets must be a multiple of 360° / (sun teeth + ring "
                  "teeth) apart");
    return {};
}

/// Inside a gear's roots or a ring's rim, with a wall around it.
bool has_room(const Gear& gear, double from_centre, double hole_radius) {
    const double radius = gear.radius * millimetres;
    const double module = gear.module() * millimetres;
    return gear.internal ? from_centre - hole_radius > radius + dedendum * module &&
                               from_centre + hole_radius < radius + rim * module
                         : from_centre + hole_radius < radius - dedendum * module;
}

} // namespace

std::vector<FlatPart> flat_parts(const Scene& scene, const CuttingOptions& options) {
    const ToothFrames teeth(scene);
    const Frame to_millimetres{{}, 0, millimetres};
    std::vector<FlatPart> parts;
    for (const Object& object : scene.objects()) {
        if (!object.is<Link, Plate, Gear, Rack>())
            continue;
        FlatPart& part = parts.emplace_back(FlatPart{object.id, object.name});
        for (const JointRef joint : joints_of(object))
            part.holes.push_back(scene.position(joint) * millimetres);
        if (object.is<Link, Plate>()) {
            const double drawn =
                (object.is<Link>() ? bar_radius(scene, *object.as<Link>(), 0) : plate_radius(scene)) * millimetres;
            part.contours = {rounded_hull(part.holes, std::max(drawn, options.hole_diameter))};
            continue;
        }
        const Frame frame = to_millimetres * teeth.of(object.id);
        const double thinning = std::min(options.backlash / 2 / frame.scale, 0.5);
        if (const auto* gear = object.as<Gear>()) {
            part.contours = {placed(gear_outline({gear->teeth, gear->internal, thinning, 24}), frame)};
            if (gear->internal)
                part.contours.push_back(circle_points(frame.origin, (gear->teeth / 2.0 + rim) * frame.scale, 360));
            std::erase_if(part.holes, [&](Vec2 hole) {
                return !has_room(*gear, distance(hole, frame.origin), options.hole_diameter / 2);
            });
        } else {
            part.contours = {placed(rack_outline(object.as<Rack>()->teeth, thinning), frame)};
            part.holes.clear(); // its joint is on the pitch line, among the teeth
        }
    }
    return parts;
}

Sheet lay_flat(const Scene& scene, const CuttingOptions& options) {
    Sheet sheet{flat_parts(scene, options), options.hole_diameter};
    if (sheet.parts.empty())
        throw Error(tr("There are no links, plates or gears to cut."));
    const ToothFrames teeth(scene);
    for (const Object& object : scene.objects()) {
        const auto* mesh = object.as<GearMesh>();
        if (const std::string trouble = mesh != nullptr ? mesh_trouble(scene, *mesh, teeth) : ""; !trouble.empty())
            sheet.warnings.push_back(tr("{0} and {1} will not mesh as cut: {2}.", scene.object(mesh->a).name,
                                        scene.object(mesh->b).name, trouble));
    }

    double area = 0;
    double width = 0;
    for (FlatPart& part : sheet.parts) {
        if (const auto* gear = scene.get<Gear>(part.id);
            gear != nullptr && part.holes.size() < gear->pins.size() + (gear->internal ? 0 : 1))
            sheet.warnings.push_back(tr("{0} has no room for one of its holes, which is left out.", part.name));
        move_part(part, {{}, -frame_of(scene, part.id).angle});
        area += (box_of(part).size().x + spacing) * (box_of(part).size().y + spacing);
        width = std::max(width, box_of(part).size().x);
    }
    // Shelves, the tallest parts first.
    width = std::max(width, 1.3 * std::sqrt(area));
    std::ranges::stable_sort(sheet.parts, std::greater<>(), [](const FlatPart& part) { return box_of(part).size().y; });
    Vec2 at{spacing, spacing};
    for (FlatPart& part : sheet.parts) {
        const Box box = box_of(part);
        if (at.x > spacing && at.x + box.size().x > width + spacing)
            at = {spacing, sheet.size.y};
        move_part(part, {at - box.low});
        sheet.size = {std::max(sheet.size.x, at.x + box.size().x + spacing),
                      std::max(sheet.size.y, at.y + box.size().y + spacing)};
        at.x += box.size().x + spacing;
    }
    return sheet;
}

} // namespace mw
