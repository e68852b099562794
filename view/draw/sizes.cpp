#include "view/draw/sizes.h"

#include "model/scene/queries.h"

namespace mw {

double joint_radius(const Scene& scene, double pixel) {
    return std::max(0.34 * scene.settings.part_size, 2 * pixel);
}

DriverGlyph driver_glyph(const Scene& scene, const Driver& driver, double pixel) {
    const Object& target = scene.object(driver.target);
    DriverGlyph glyph{frame_of(scene, driver.target), std::max(1.9 * scene.settings.part_size, 11 * pixel),
                      is_linear(scene, driver)};
    if (target.has(Trait::extends)) // beside its barrel, and clear of its pivot
        glyph.frame.origin = glyph.frame.to_world({0.4 * travel_of(scene, target.id), -0.25 * glyph.radius});
    if (glyph.linear || target.has(Trait::wheel))
        return glyph;
    const auto others = driver.relative_to ? joints_of(scene.object(driver.relative_to)) : std::vector<JointRef>();
    for (const JointRef joint : joints_of(target))
        if (driver.relative_to ? std::ranges::count(others, joint) > 0 : scene[joint].fixed)
            glyph.frame.origin = scene.position(joint);
    return glyph;
}

Vec2 middle_of(const Scene& scene, const Object& object) {
    const std::vector<JointRef> joints = joints_of(object);
    Vec2 sum;
    for (const JointRef joint : joints)
        sum += scene.position(joint) / static_cast<double>(joints.size());
    return sum;
}

} // namespace mw
