#include "model/analysis/load_sizes.h"

#include "model/core/formula.h"
#include "model/scene/queries.h"

#include <map>
#include <mutex>

namespace mw {
namespace {

/// With every name as an input, so that it serves any scene. Parsing is slow, so recent ones are kept.
Formula recent_formula(const std::string& text) {
    static std::mutex mutex;
    static std::map<std::string, Formula> parsed;
    const std::lock_guard lock(mutex);
    if (parsed.size() > 256)
        parsed.clear();
    return parsed.try_emplace(text, text, [](const std::string&) { return Meaning(); }).first->second;
}

std::vector<Meaning> meanings_in(const Scene& scene, const Formula& formula) {
    std::vector<Meaning> meanings;
    for (const std::string& name : formula.inputs())
        meanings.push_back(scene.glossary()(name).value_or(Meaning()));
    return meanings;
}

/// Over ten seconds, with positions and speeds of the sizes that such a scene tends to have.
double likely_peak(const Scene& scene, const std::string& text) {
    constexpr int samples = 24;
    const Formula formula = recent_formula(text);
    const std::vector<Meaning> meanings = meanings_in(scene, formula);
    std::vector<double> inputs(meanings.size());
    double peak = 0;
    for (int i = 0; i < samples; ++i) {
        for (size_t k = 0; k < inputs.size(); ++k) {
            const bool turns =
                meanings[k].quantity == Quantity::angle || meanings[k].quantity == Quantity::angular_speed;
            inputs[k] = meanings[k].constant.value_or((turns ? pi : 20 * scene.settings.part_size) *
                                                      std::sin(i * (1.1 + 0.7 * static_cast<double>(k))));
        }
        if (const double value = formula(0.4273 * i, inputs); std::isfinite(value))
            peak = std::max(peak, std::abs(value));
    }
    return peak;
}

double likely_peak(const Scene& scene, const Force& force) {
    const Vec2 constant = polar(force.magnitude, force.direction);
    return norm({force.formula_x.empty() ? constant.x : likely_peak(scene, force.formula_x),
                 force.formula_y.empty() ? constant.y : likely_peak(scene, force.formula_y)});
}

} // namespace

double formula_at_rest(const Scene& scene, const std::string& formula, double time) {
    const Formula parsed = recent_formula(formula);
    std::vector<double> inputs;
    for (const Meaning& meaning : meanings_in(scene, parsed))
        inputs.push_back(meaning.constant.value_or(0));
    const double value = parsed(time, inputs);
    return std::isfinite(value) ? value : 0;
}

bool reads_motion(const Scene& scene, const std::string& formula) {
    return !formula.empty() && std::ranges::any_of(meanings_in(scene, recent_formula(formula)),
                                                   [](const Meaning& meaning) { return !meaning.constant; });
}

double usual_force(const Scene& scene) {
    double largest = 0;
    for (const Object& object : scene.objects())
        if (const auto* force = object.as<Force>())
            largest = std::max(largest, likely_peak(scene, *force));
    for (const Stack& stack : scene.script)
        for_each_block(stack.blocks, [&](const Block& block, size_t) {
            if (block.kind == BlockKind::apply_force)
                largest =
                    std::max(largest, block.formulas[1].empty() ? block.first : likely_peak(scene, block.formulas[1]));
        });
    if (largest == 0) // desk-sized parts weigh grams
        largest = 0.01 * std::pow(scene.settings.part_size / 0.006, 2);
    return std::pow(10.0, std::round(std::log10(largest)));
}

double usual_arrow(const Scene& scene) {
    double size = 20 * scene.settings.part_size;
    Box pivots;
    for (const Object& object : scene.objects()) {
        if (!object.has(Trait::body))
            continue;
        const std::vector<JointRef> joints = joints_of(object);
        size = std::max(size, 2 * wheel_of(object).value_or(Wheel{}).radius);
        for (const JointRef joint : joints) {
            size = std::max(size, distance(scene.position(joints[0]), scene.position(joint)));
            if (scene[joint].fixed)
                pivots.add(scene.position(joint));
        }
    }
    return 0.28 * std::max(size, norm(pivots.size()));
}

} // namespace mw
