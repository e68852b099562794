#include "model/scene/remarks.h"

namespace mw {

std::vector<Spot*> spots_of(Object& object) {
    if (auto* note = object.as<Note>(); note != nullptr && note->has_arrow)
        return {&note->tip};
    auto* caliper = object.as<Caliper>();
    if (caliper == nullptr)
        return {};
    std::vector spots{&caliper->a, &caliper->b, &caliper->c, &caliper->d};
    spots.resize(caliper->type == Caliper::Type::angle ? 4 : caliper->type == Caliper::Type::from_line ? 3 : 2);
    return spots;
}

void place_remark(Object& object, const Frame& frame) {
    if (auto* note = object.as<Note>())
        note->position = frame.to_world(note->position);
    for (Spot* spot : spots_of(object))
        if (!spot->part)
            spot->offset = frame.to_world(spot->offset);
}

void keep_spots_in_place(const Scene& before, Scene& after) {
    for (Object& object : after.objects()) {
        if (!object.has(Trait::remark) || before.find(object.id) == nullptr)
            continue;
        Object old = before.object(object.id);
        const std::vector<Spot*> were = spots_of(old);
        const std::vector<Spot*> are = spots_of(object);
        for (size_t i = 0; i < std::min(are.size(), were.size()); ++i)
            if (were[i]->part && !are[i]->part)
                are[i]->offset = place_of(before, *were[i]);
    }
}

void point_as_original(const Scene& scene, Object& copy, Object original) {
    const std::vector<Spot*> were = spots_of(original);
    const std::vector<Spot*> are = spots_of(copy);
    for (size_t i = 0; i < std::min(are.size(), were.size()); ++i)
        if (!are[i]->part && scene.find(were[i]->part) != nullptr)
            *are[i] = *were[i];
}

} // namespace mw
