#include "doc/import/web_motion.h"

#include "model/core/text.h"
#include "model/machine/machine.h"
#include "model/scene/queries.h"

#include <unordered_map>

namespace mw {
namespace {

std::string speed_formula(const Driver& driver) {
    const auto number = [](double value) { return "(" + exact_text(value) + ")"; };
    const std::string steady = number(driver.speed);
    const std::string turns = "2*pi*" + number(driver.frequency) + "*t";
    switch (driver.profile) {
    case Profile::sine:
        return steady + "+" + number(driver.amplitude) + "*sin(" + turns + "+" + number(driver.phase) + ")";
    case Profile::ramp:
        return steady + "+" + number(driver.acceleration) + "*t";
    case Profile::square:
        return steady + "+" + number(driver.amplitude) + "*sign(sin(" + turns + "))";
    case Profile::formula:
        return driver.formula.empty() ? "0" : "(" + driver.formula + ")";
    case Profile::constant:
    case Profile::program: // the web workbench has none of these three
    case Profile::table:
    case Profile::motor:
        break;
    }
    return number(driver.speed);
}

/// For each joint, the number of parts and forces that can push it.
std::unordered_map<Id, size_t> pushes_on_joints(const Scene& scene) {
    std::unordered_map<Id, size_t> pushes;
    for (const Object& object : scene.objects()) {
        if (object.is<Joint>())
            continue;
        const auto* force = object.as<Force>();
        for (const JointRef joint : joints_of(force != nullptr ? scene.object(force->target) : object))
            ++pushes[joint];
    }
    return pushes;
}

} // namespace

Driver sum_of(const Driver& first, const Driver& second) {
    const bool first_is_steady = first.profile == Profile::constant;
    Driver sum = first_is_steady ? second : first;
    if ((first_is_steady || second.profile == Profile::constant) && sum.profile != Profile::formula) {
        sum.speed = first.speed + second.speed;
    } else {
        sum.profile = Profile::formula;
        sum.formula = speed_formula(first) + "+" + speed_formula(second);
    }
    return sum;
}

Id bearer_of_force(const Scene& scene, Id target) {
    std::vector<JointRef> joints = joints_of(scene.object(target));
    const size_t fixed = std::erase_if(joints, [&](JointRef joint) {
        const auto* found = scene.get<Joint>(joint);
        return found != nullptr && found->fixed;
    });
    return fixed > 0 && joints.size() == 1 ? Id(joints[0]) : target;
}

void free_centres_of_reaction(Scene& scene, std::span<const WebCrank> cranks, const Doubt& doubt) {
    const auto is_loose = [&](const WebCrank& crank) { return !scene[crank.centre].fixed; };
    if (std::ranges::none_of(cranks, is_loose) || Machine(scene).looseness() == 0)
        return; // where links and motors decide every position, reactions move nothing
    std::unordered_map<Id, size_t> pushes = pushes_on_joints(scene);
    std::unordered_map<Id, size_t> motors;
    for (const WebCrank& crank : cranks)
        ++motors[crank.centre];
    for (const WebCrank& crank : cranks) {
        if (!is_loose(crank))
            continue;
        if (pushes[crank.centre] == motors[crank.centre] && norm(scene.settings.gravity) == 0)
            scene[crank.centre].fixed = true;
        else if (pushes[crank.tip] == 1)
            scene[crank.tip].mass = 0;
        else
            doubt(crank.driver, tr("its centre is not fixed, and is pushed back by what it turns. In the web workbench "
                                   "it is not, so the motion may differ."));
    }
}

void review_rack(const Scene& scene, Id rack, double sign, const Doubt& doubt) {
    const Rack& part = *scene.get<Rack>(rack);
    const Vec2 axle = frame_of(scene, rack).to_local(scene.position(scene[part.gear].centre));
    // A clockwise turn, which is positive there, moves the rack backwards if the gear is on its left.
    if (sign * axle.y > 0)
        doubt(rack, tr("it rolls on its gear here. In the web workbench it goes the other way, against the teeth."));
    if (std::abs(axle.x) > rack_length(scene, part) / 2 + scene[part.gear].radius)
        doubt(rack, tr("it has run off its gear. Press Reset in the web workbench, and export again."));
}

} // namespace mw
