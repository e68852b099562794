#include "view/draw/sizes.h"

#include "model/scene/queries.h"
#include "model/solver/terms/force_load.h"

namespace mw {
namespace {

/// An arrow is this many part sizes long for each factor of e in the force.
constexpr double arrow_growth = 3;

/// The force that a scene of this size feels: desk-sized parts weigh grams, and weight goes with the cube of size.
double typical_force(const Scene& scene) {
    return 0.003 * std::pow(scene.settings.part_size / 0.006, 2);
}

} // namespace

double joint_radius(const Scene& scene, double pixel) {
    return std::max(0.34 * scene.settings.part_size, 2 * pixel);
}

DriverGlyph driver_glyph(const Scene& scene, const Driver& driver, double pixel) {
    const Object& target = scene.object(driver.target);
    DriverGlyph glyph{frame_of(scene, driver.target), std::max(1.9 * scene.settings.part_size, 11 * pixel),
                      static_cast<bool>(rail_of(target))};
    if (glyph.linear || target.is<Gear>())
        return glyph;
    const auto others = driver.relative_to ? joints_of(scene.object(driver.relative_to)) : std::vector<JointRef>();
    for (const JointRef joint : joints_of(target))
        if (driver.relative_to ? std::ranges::count(others, joint) > 0 : scene[joint].fixed)
            glyph.frame.origin = scene.position(joint);
    return glyph;
}

DriverGlyph torque_glyph(const Scene& scene, const Torque& torque, double pixel) {
    DriverGlyph glyph = driver_glyph(scene, Driver{.target = Id(torque.target)}, pixel);
    glyph.radius *= 1.7;
    return glyph;
}

double spring_radius(const Scene& scene) {
    return 0.75 * scene.settings.part_size;
}

std::array<Vec2, 2> force_arrow(const Scene& scene, const Object& force, double time) {
    // Parsing a formula for every frame would be slow.
    static std::vector<std::pair<Force, ForceLaw>> parsed;
    const Force& part = *force.as<Force>();
    auto known = std::ranges::find(parsed, part, &std::pair<Force, ForceLaw>::first);
    if (known == parsed.end()) {
        if (parsed.size() > 64)
            parsed.clear();
        known = parsed.emplace(parsed.end(), part, law_of(part));
    }
    Notices ignored;
    const Vec2 value = known->second.at(time, force.id, ignored);
    const Object& target = scene.object(part.target);
    const Vec2 tail = target.is<Gear>() ? frame_of(scene, target.id).origin : middle_of(scene, target);
    const double length = arrow_growth * std::log1p(norm(value) / typical_force(scene)) * scene.settings.part_size;
    return {tail, tail + unit(value) * length};
}

double force_for_arrow(const Scene& scene, double length) {
    return typical_force(scene) * std::expm1(std::min(length / scene.settings.part_size / arrow_growth, 12.0));
}

Vec2 pitch_point(const Scene& scene, const GearMesh& mesh) {
    const bool a_is_larger = scene[mesh.a].radius > scene[mesh.b].radius;
    const Gear& wheel = scene[a_is_larger ? mesh.a : mesh.b];
    const Gear& pinion = scene[a_is_larger ? mesh.b : mesh.a];
    return scene.position(wheel.centre) +
           unit(scene.position(pinion.centre) - scene.position(wheel.centre)) * wheel.radius;
}

Vec2 middle_of(const Scene& scene, const Object& object) {
    const std::vector<JointRef> joints = joints_of(object);
    Vec2 sum;
    for (const JointRef joint : joints)
        sum += scene.position(joint) / static_cast<double>(joints.size());
    return sum;
}

} // namespace mw
