#include "model/analysis/rigid_links.h"

#include "model/analysis/drive_paths.h"
#include "model/scene/queries.h"

#include <map>

namespace mw {
namespace {

/// By joint, the places of the links that it is on.
using LinksAtJoints = std::unordered_map<Id, std::vector<size_t>>;

/// The links that are rigid with one: another that shares two of its joints, or two that make a triangle with it.
std::vector<size_t> rigid_with(size_t own, const std::vector<RigidLink>& links, const LinksAtJoints& at) {
    std::map<size_t, JointRef> neighbours;
    for (const JointRef joint : links[own].joints)
        for (const size_t other : at.at(joint))
            if (other != own && !neighbours.emplace(other, joint).second)
                return {other};
    for (const auto& [second, hinge] : neighbours)
        for (const JointRef joint : links[second].joints)
            for (size_t i = 0; joint != hinge && i < at.at(joint).size(); ++i)
                if (const auto third = neighbours.find(at.at(joint)[i]);
                    third != neighbours.end() && third->second != hinge)
                    return {second, third->first};
    return {};
}

/// Leaves those that another has taken in with no parts. The ground is first, so none takes that in.
void merge_rigid_groups(std::vector<RigidLink>& links) {
    LinksAtJoints at;
    for (size_t i = 0; i < links.size(); ++i)
        for (const JointRef joint : links[i].joints)
            at[joint].push_back(i);
    const auto take_in = [&](size_t keeper, size_t other) {
        const RigidLink taken = std::exchange(links[other], {});
        links[keeper].parts.insert(links[keeper].parts.end(), taken.parts.begin(), taken.parts.end());
        for (const JointRef joint : taken.joints) {
            std::erase(at[joint], other);
            if (links[keeper].holds(joint))
                continue;
            links[keeper].joints.push_back(joint);
            at[joint].push_back(keeper);
        }
    };
    for (size_t i = 0; i < links.size(); ++i) {
        size_t keeper = i;
        for (auto group = rigid_with(keeper, links, at); !group.empty(); group = rigid_with(keeper, links, at)) {
            group.push_back(keeper);
            std::ranges::sort(group);
            keeper = group[0];
            for (const size_t other : std::span(group).subspan(1))
                take_in(keeper, other);
        }
    }
}

} // namespace

std::vector<RigidLink> rigid_links(const Scene& scene) {
    std::vector<RigidLink> links(1);
    for (const Object& object : scene.objects()) {
        const std::optional<Wheel> wheel = wheel_of(object);
        if (object.is<Joint>() ? object.as<Joint>()->fixed : wheel && wheel->held && scene[wheel->centre].fixed) {
            links[0].parts.push_back(object.id);
            for (const JointRef joint : joints_of(object))
                if (!links[0].holds(joint))
                    links[0].joints.push_back(joint);
        } else if (object.has(Trait::body)) {
            links.push_back({{object.id}, joints_of(object)});
        }
    }
    merge_rigid_groups(links);
    links.erase(std::remove_if(links.begin() + 1, links.end(), [](const RigidLink& it) { return it.parts.empty(); }),
                links.end());
    for (const Object& object : scene.objects())
        if (const RailRef rail = rail_of(object))
            links.push_back({{object.id}, {joints_of(object)[0]}, rail});

    const DrivePaths paths(scene);
    for (RigidLink& link : links) {
        std::ranges::stable_sort(link.parts, {}, [&](Id part) { return paths.to(part).steps; });
        std::ranges::stable_sort(link.joints, {},
                                 [&](JointRef joint) { return std::pair(!scene[joint].fixed, paths.to(joint).steps); });
    }
    std::ranges::stable_sort(links.begin() + 1, links.end(), {},
                             [&](const RigidLink& link) { return paths.to(link.parts[0]).steps; });
    return links;
}

RigidMotion motion_of(const RigidLink& link, const Scene& scene, const Measurement& now) {
    if (link.joints.empty())
        return {};
    const Reading& joint = now.readings[scene.index_of(link.joints[0])];
    RigidMotion motion{joint.position, joint.velocity, joint.acceleration};
    const Object& part = scene.object(link.parts[0]);
    if (link.rail) {
        const RigidMotion rail = sliding_of(part, scene, now).rail;
        motion.omega = rail.omega;
        motion.alpha = rail.alpha;
    } else if (part.has(Trait::body)) {
        motion.omega = now.readings[scene.index_of(part.id)].rate;
        motion.alpha = now.readings[scene.index_of(part.id)].second_rate;
    }
    return motion;
}

Sliding sliding_of(const Object& part, const Scene& scene, const Measurement& now) {
    // A guide has no angle of its own, and its two joints need not keep their distance.
    const auto ends = axis_of(scene.object(rail_of(part)));
    const Reading& from = now.readings[scene.index_of(ends[0])];
    const Reading& to = now.readings[scene.index_of(ends[1])];
    const Vec2 way = unit(to.position - from.position);
    const double length = std::max(distance(from.position, to.position), 1e-12);
    const double omega = cross(way, to.velocity - from.velocity) / length;
    const double alpha =
        (cross(way, to.acceleration - from.acceleration) - 2 * omega * dot(way, to.velocity - from.velocity)) / length;
    const Reading& own = now.readings[scene.index_of(part.id)];
    return {
        {from.position, from.velocity, from.acceleration, omega, alpha}, way, way * own.rate, way * own.second_rate};
}

} // namespace mw
