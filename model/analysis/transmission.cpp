#include "model/analysis/transmission.h"

#include "model/analysis/loops.h"
#include "model/core/text.h"

namespace mw {

std::vector<Transmission> transmissions_of(const Scene& scene) {
    std::vector<Transmission> all;
    for (const Loop& loop : find_loops(scene)) {
        const auto angle = [from = scene.index_of(loop.coupled[0]), at = scene.index_of(loop.coupled[1]),
                            pivot = loop.output_pivot ? std::optional(scene.index_of(loop.output_pivot)) : std::nullopt,
                            normal = loop.normal](const Measurement& now) {
            const Vec2 corner = now.readings[at].position;
            const Vec2 coupler = now.readings[from].position - corner;
            const Vec2 output = pivot ? now.readings[*pivot].position - corner : normal;
            return std::atan2(std::abs(cross(coupler, output)), dot(coupler, output));
        };
        const auto acute = [angle](const Measurement& now) { return pi / 2 - std::abs(angle(now) - pi / 2); };
        const std::string key = std::string(transmission_key) + "-" + std::to_string(loop.parts[0].value) + "-" +
                                std::to_string(loop.parts[2].value);
        const std::string name = shortened(scene.object(loop.coupled[1]).name);
        all.push_back(
            {loop.coupled[1],
             {loop.parts[1], key, tr("Transmission angle at {0}", name), Quantity::angle, Topic::detail, angle},
             {loop.parts[1], key + "-acute", tr("Acute transmission angle at {0}", name), Quantity::angle,
              Topic::detail, acute}});
    }
    return all;
}

} // namespace mw
