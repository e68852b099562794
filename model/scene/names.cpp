#include "model/scene/names.h"

#include "model/core/text.h"
#include "model/scene/part_kinds.h"

namespace mw {

Names::Names(const Scene& scene) {
    for (const Object& object : scene.objects())
        taken_.insert(object.name);
}

std::string Names::claim(const std::string& wanted, char separator) {
    if (taken_.insert(wanted).second)
        return wanted;
    const size_t last_other = wanted.find_last_not_of("0123456789");
    const bool has_number = last_other != std::string::npos && last_other > 0 && wanted[last_other] == separator;
    return numbered(has_number ? wanted.substr(0, last_other) : wanted, 2, separator);
}

std::string Names::next_for(const Part& part) {
    if (!std::holds_alternative<Joint>(part))
        return numbered(tr(label_of({.part = part})), 1);
    for (int& count = counters_[""];; ++count) {
        std::string name(1, static_cast<char>('A' + count % 26));
        if (count >= 26)
            name += std::to_string(count / 26);
        if (taken_.insert(name).second)
            return name;
    }
}

std::string Names::numbered(const std::string& stem, int first, char separator) {
    for (int& number = counters_.try_emplace(stem, first).first->second;; ++number)
        if (std::string name = stem + separator + std::to_string(number); taken_.insert(name).second)
            return name;
}

std::string names_of(const Scene& scene, std::span<const Id> ids) {
    std::vector<std::string> names;
    for (const Id id : ids)
        if (const Object* object = scene.find(id))
            names.push_back(object->name);
    return listed(names);
}

std::string described(const Object& object) {
    const PartKind& kind = *find_kind(kind_of(object.part).identity.key);
    return tr("{0} “{1}”", lowered(tr(kind.identity.label)), shortened(object.name));
}

} // namespace mw
