#include "model/workshop/strands.h"

#include "model/geometry/circles.h"
#include "model/parts/belts/route.h"
#include "model/workshop/hardware.h"

namespace mw {
namespace {

/// A plain pulley is cut smaller by the belt, so that its ratio is kept.
double running_radius(const Pulley& pulley) {
    const double radius = pulley.radius * millimetres_a_metre;
    return pulley.teeth == 0
               ? radius
               : norm(std::ranges::max(sprocket_outline(radius, pulley.teeth), {}, norm)) + belt_half + 0.05;
}

std::string in_millimetres(double metres) {
    return rounded_text(metres * millimetres_a_metre, 1);
}

} // namespace

std::vector<JointRef> strand_joints(const Scene& scene, Id strand) {
    if (const auto* spring = scene.get<Spring>(strand))
        return {spring->a, spring->b};
    std::vector<JointRef> joints;
    for (const Wrap& wrap : scene.get<Belt>(strand)->wraps)
        joints.push_back(joint_at(scene, wrap));
    return joints;
}

BeltPath strand_way(const Scene& scene, Id strand, std::span<const Vec2> places) {
    const auto* belt = scene.get<Belt>(strand);
    std::vector<Sheave> sheaves;
    for (size_t i = 0; i < places.size(); ++i) {
        const auto* pulley = belt != nullptr ? scene.get<Pulley>(belt->wraps[i].part) : nullptr;
        sheaves.push_back(
            {places[i], pulley != nullptr ? running_radius(*pulley) * (belt->wraps[i].clockwise ? -1 : 1) : 0});
    }
    return {std::move(sheaves), belt != nullptr && belt->endless};
}

double strand_half(const Scene& scene, Id strand) {
    return scene.object(strand).is<Spring>() ? spring_half : belt_half;
}

Region strand_area(const Scene& posed, Id strand, const KitSettings& settings) {
    const BeltPath way =
        strand_way(posed, strand, positions_of(posed, strand_joints(posed, strand), millimetres_a_metre));
    std::vector<Vec2> line;
    Region spacers;
    for (size_t span = 0; span < way.spans.size(); ++span) {
        line.insert(line.end(), {way.start_of(span), way.end_of(span)});
        const Sheave& next = way.sheaves[way.after(span)];
        const double sweep = std::copysign(std::max(way.wraps[way.after(span)], 0.0), next.radius);
        const int steps =
            static_cast<int>(std::ceil(std::abs(sweep) / (2 * pi) * corners_for_circle(std::abs(next.radius) + 1)));
        for (int i = 1; i <= steps; ++i)
            line.push_back(next.centre + rotated(way.end_of(span) - next.centre, sweep * i / steps));
    }
    for (const Sheave& sheave : way.sheaves)
        if (sheave.radius == 0)
            spacers = spacers + Region::disc(sheave.centre, Hardware(settings).ring_radius(true) + 0.05);
    return (Region::along(line, strand_half(posed, strand)) - spacers).tidied();
}

Purchase strand_purchase(const Scene& scene, Id strand) {
    const std::string& name = scene.object(strand).name;
    if (const auto* spring = scene.get<Spring>(strand))
        return {.name = name,
                .kind = translatable("spring"),
                .size = tr("{0} mm long at rest, {1} N/mm, at most {2} mm thick", in_millimetres(spring->rest_length),
                           rounded_text(spring->stiffness / millimetres_a_metre, 4), 2 * spring_half)};
    const Belt& belt = *scene.get<Belt>(strand);
    const double length = route_of(scene, belt).length() + belt.slack;
    if (!belt.endless)
        return {.name = name,
                .kind = translatable("rope"),
                .size = tr("{0} mm, and more for knots and the drum", in_millimetres(length))};
    for (const Wrap& wrap : belt.wraps)
        if (const auto* pulley = scene.get<Pulley>(wrap.part); pulley != nullptr && pulley->teeth > 0)
            return {.name = name,
                    .kind = belt.form == Belt::Form::chain ? translatable("chain") : translatable("belt"),
                    .size = tr("{0} mm round, with a pitch of {1} mm", in_millimetres(length),
                               rounded_text(pulley->pitch() * millimetres_a_metre, 2))};
    return {.name = name,
            .kind = translatable("belt"),
            .size = tr("{0} mm round, {1} mm thick", in_millimetres(length), 2 * belt_half)};
}

} // namespace mw
