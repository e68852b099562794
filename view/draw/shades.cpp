#include "view/draw/shades.h"

#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "view/draw/palette.h"

#include <bit>
#include <unordered_map>

namespace mw {
namespace {

struct Tint {
    Colour towards;
    double share;
};

constexpr std::array<Tint, 8> tints{{{palette::white, 0},
                                     {palette::white, 0.4},
                                     {palette::ink, 0.3},
                                     {rgb(0x7c5cf0), 0.6},
                                     {rgb(0x11dbd8), 0.55},
                                     {palette::white, 0.7},
                                     {palette::ink, 0.55},
                                     {rgb(0x94949c), 0.75}}};

bool takes_shade(const Object& object) {
    return object.has(Trait::turnable) && !object.colour;
}

/// Links, plates and gears have their own colours, so each has its own bits in a set of shades.
unsigned first_shade_bit(const Object& body) {
    return static_cast<unsigned>(tints.size()) * (body.has(Trait::bar) ? 0U : body.has(Trait::wheel) ? 1U : 2U);
}

} // namespace

Shades::Shades(const Scene& scene) : scene_(scene), shades_(scene.objects().size()) {
    std::unordered_multimap<Id, Id> earlier_partners;
    for (const Object& object : scene.objects())
        if (const auto* mesh = object.as<GearMesh>())
            earlier_partners.emplace(std::max<Id>(mesh->a, mesh->b), std::min<Id>(mesh->a, mesh->b));
    std::vector<unsigned> at_joints(shades_.size());
    for (size_t i = 0; i < shades_.size(); ++i) {
        const Object& body = scene.objects()[i];
        if (!takes_shade(body))
            continue;
        const std::vector<JointRef> joints = joints_of(body);
        unsigned taken = 0;
        for (const JointRef joint : joints)
            taken |= at_joints[scene.index_of(joint)] >> first_shade_bit(body);
        for (auto [partner, end] = earlier_partners.equal_range(body.id); partner != end; ++partner)
            if (const Object& other = scene.object(partner->second); colour_of(other) == colour_of(body))
                taken |= 1U << shades_[scene.index_of(other.id)];
        const auto first_free = static_cast<size_t>(std::countr_one(taken));
        shades_[i] = static_cast<uint8_t>(first_free < tints.size() ? first_free : body.id.value % tints.size());
        for (const JointRef joint : joints)
            at_joints[scene.index_of(joint)] |= 1U << (shades_[i] + first_shade_bit(body));
    }
}

Colour Shades::of(const Object& object) const {
    if (!takes_shade(object))
        return colour_of(object);
    const Tint& tint = tints.at(shades_[scene_.index_of(object.id)]);
    return mixed(colour_of(object), tint.towards, tint.share);
}

} // namespace mw
