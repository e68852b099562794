#include "model/analysis/efficiency.h"

#include "model/analysis/statistics.h"
#include "model/parts/base/rubbing.h"
#include "model/scene/part_kinds.h"

namespace mw {
namespace {

Losses losses_from(std::span<const double> supplies, double lost) {
    double put_in = 0;
    double net = 0;
    for (const double supply : supplies) {
        put_in += std::max(supply, 0.0);
        net += supply;
    }
    return {put_in + std::max(lost - net, 0.0), lost};
}

} // namespace

std::vector<Id> rubbing_parts(const Scene& scene) {
    std::vector<Id> parts;
    for (const Object& object : scene.objects())
        if (const Property<Object>* friction = find_property(kind_of(object.part).properties, friction_key);
            friction != nullptr && friction->get(object) != Value(0.0))
            parts.push_back(object.id);
    return parts;
}

Losses losses_at(const Energy& now) {
    return losses_from(now.supplies, now.lost_power);
}

Losses losses_over(const Sweep& sweep) {
    std::vector<double> works(sweep.samples[0].energy.supplies.size());
    for (size_t i = 0; i < works.size(); ++i)
        works[i] = work_over(sweep, [i](const Measurement& now) { return now.energy.supplies.at(i); });
    return losses_from(works, work_over(sweep, [](const Measurement& now) { return now.energy.lost_power; }));
}

double work_over(const Sweep& sweep, const std::function<double(const Measurement&)>& power) {
    return statistics_of({.of = power}, sweep).mean * sweep.duration;
}

} // namespace mw
