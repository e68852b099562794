#include "model/analysis/columns.h"

#include "model/analysis/efficiency.h"
#include "model/core/text.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

std::vector<Column> energy_columns(const Scene& scene) {
    std::vector<Column> columns;
    const auto add = [&](const char* key, std::string label, Quantity quantity, auto of) {
        columns.push_back({{}, key, std::move(label), quantity, Topic::energy, [of](const Measurement& now) {
                               return std::invoke(of, now.energy);
                           }});
    };
    add("kinetic", tr("Kinetic energy"), Quantity::energy, &Energy::kinetic);
    add("potential", tr("Potential energy"), Quantity::energy, &Energy::potential);
    add("total", tr("Total energy"), Quantity::energy, [](const Energy& it) { return it.kinetic + it.potential; });
    add("applied", tr("Power of applied loads"), Quantity::power, &Energy::applied_power);
    const bool rubs = !rubbing_parts(scene).empty();
    add("lost", rubs ? tr("Power lost to friction and damping") : tr("Power lost to damping"), Quantity::power,
        &Energy::lost_power);
    if (rubs)
        add("efficiency", tr("Efficiency"), Quantity::share,
            [](const Energy& it) { return losses_at(it).efficiency(); });
    return columns;
}

Plotted plotted_of(const Object& object) {
    const auto plotted = kind_of(object.part).plotted;
    return plotted != nullptr ? plotted(object) : Plotted{};
}

/// Adding 0 keeps a zero from being negative.
std::function<double(const Measurement&)> column_reader(const Scene& scene, Id object, const QuantityList& list,
                                                        std::function<double(const Reading&)> of) {
    if (!list.derive)
        return [of = std::move(of), index = scene.index_of(object)](const Measurement& now) {
            return of(now.readings[index]) + 0.0;
        };
    std::vector<size_t> places(list.sources.size());
    std::ranges::transform(list.sources, places.begin(), [&](Id source) { return scene.index_of(source); });
    return [of = std::move(of), derive = list.derive, places](const Measurement& now) {
        std::vector<const Reading*> sources(places.size());
        std::ranges::transform(places, sources.begin(), [&](size_t place) { return &now.readings[place]; });
        return of(derive(sources)) + 0.0;
    };
}

} // namespace

std::string Column::name(const Scene& scene) const {
    return (object ? scene.object(object).name : "energy") + "." + key;
}

std::string Column::title(const Scene& scene) const {
    return object ? tr("{0}: {1}", scene.object(object).name, label) : label;
}

std::vector<Column> columns_of(const Scene& scene, Id object) {
    if (!object)
        return energy_columns(scene);
    const Object& part = scene.object(object);
    QuantityList list;
    if (const auto add_quantities = kind_of(part.part).add_quantities)
        add_quantities(part, scene, list);
    std::vector<Column> columns;
    columns.reserve(list.items.size());
    for (Measured& measured : list.items)
        columns.push_back({object, std::move(measured.key), std::move(measured.label), measured.quantity,
                           measured.topic, column_reader(scene, object, list, std::move(measured.of))});
    return columns;
}

std::vector<const char*> usual_columns(const Object& object) {
    return plotted_of(object).keys;
}

Id likely_output(const Scene& scene) {
    Id output;
    OutputRank best = OutputRank::possible;
    for (const Object& object : scene.objects()) {
        const OutputRank rank = plotted_of(object).rank;
        if (rank < best || (output && object.has(Trait::body) && attached_to<Driver>(scene, object.id)))
            continue;
        output = object.id;
        best = rank;
    }
    return output;
}

} // namespace mw
