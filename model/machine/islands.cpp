// Splits a scene into the groups of parts that can affect one another.
#include "model/machine/compiler.h"
#include "model/machine/instrument.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/scene/referents.h"

#include <numeric>

namespace mw {

std::vector<std::vector<Id>> find_islands(const Scene& scene) {
    const auto objects = scene.objects();
    const auto takes_part = [](const Object& object) {
        const auto* joint = object.as<Joint>();
        return joint != nullptr ? !joint->fixed : kind_of(object.part).add_terms != nullptr;
    };
    std::vector<size_t> parents(objects.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root = [&](size_t i) {
        while (parents[i] != i)
            i = parents[i] = parents[parents[i]];
        return i;
    };
    for (size_t i = 0; i < objects.size(); ++i) {
        if (!takes_part(objects[i]))
            continue;
        const auto join = [&](Id id) {
            if (const size_t other = scene.index_of(id); takes_part(objects[other]))
                parents[root(i)] = root(other);
        };
        for_each_reference(objects[i], [&](const PropertyInfo&, Id id) { join(id); });
        // A load must be stepped together with what it reads, even if no part connects the two.
        for (const std::string& formula : acting_formulas(objects[i]))
            for (const Referent& input : inputs_in(scene, formula))
                std::ranges::for_each(parts_behind(scene, input.object), join);
    }

    std::vector<std::vector<Id>> islands;
    std::unordered_map<size_t, size_t> places;
    for (size_t i = 0; i < objects.size(); ++i) {
        if (!takes_part(objects[i]))
            continue;
        const auto [place, is_new] = places.try_emplace(root(i), islands.size());
        if (is_new)
            islands.emplace_back();
        islands[place->second].push_back(objects[i].id);
    }
    return islands;
}

} // namespace mw
