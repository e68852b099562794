#include "model/edit/validate.h"

#include "model/core/error.h"
#include "model/core/formula_tokens.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/edit/bindings.h"
#include "model/edit/formula_names.h"
#include "model/scene/names.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/script/block_formulas.h"
#include "model/script/block_types.h"

#include <unordered_set>

namespace mw {
namespace {

void check_references(const Scene& scene, const Object& object) {
    for_each_reference(object, [&](const PropertyInfo& property, Id id) {
        const Object* target = scene.find(id);
        if (target == nullptr)
            throw Error(tr("“{0}” refers to id {1}, which does not exist", property.key, id.value));
        if ((id == object.id && !property.in_list) || !may_refer_to(property, *target))
            throw Error(tr("“{0}” cannot refer to {1}", property.key, described(*target)));
    });
}

/// The number that a load or a driver stores is not in use beside its formula, so it must not pass for the result.
void check_not_circular(const Scene& scene, const Object& object) {
    if (!object.has(Trait::load) && !object.is<Driver>())
        return;
    for (const std::string& formula : formulas_of(object))
        if (std::ranges::count(names_in(formula), object.name) > 0 ||
            std::ranges::count(objects_named_in(scene, formula), object.id) > 0)
            throw Error(tr("The formula of “{0}” refers to itself.", shortened(object.name)));
}

void check_part(const Scene& scene, const Object& object) {
    auto joints = joints_of(object);
    std::ranges::sort(joints, std::less<Id>());
    if (std::ranges::adjacent_find(joints, std::equal_to<Id>()) != joints.end())
        throw Error(tr("it uses the same joint twice"));
    check_not_circular(scene, object);
    const PartKind& kind = kind_of(object.part);
    if (kind.check != nullptr)
        kind.check(object, scene);
    for (const auto& property : kind.properties)
        if (property.fewest > 0 && is_too_short(property, property.get(object)))
            throw Error(tr("“{0}” needs at least {1} items", property.key, property.fewest));
}

void check_script(const Scene& scene) {
    size_t count = 0;
    for (const Stack& stack : scene.script) {
        check_values(stack_properties(), stack);
        for_each_block(stack.blocks, [&](const Block& block, size_t depth) {
            if (depth > limits::script_nesting)
                throw Error(tr("blocks may be nested at most {0} deep", limits::script_nesting));
            if (++count > limits::objects)
                throw Error(tr("a scene may have at most {0} objects", limits::objects));
            check_values(type_of(block).inputs, block);
            check_formulas(scene, block);
            if (block.target && scene.find(block.target) == nullptr)
                throw Error(tr("“{0}” refers to id {1}, which does not exist", "target", block.target.value));
        });
    }
}

} // namespace

std::optional<Flaw> find_flaw(const Scene& scene) {
    if (scene.objects().size() > limits::objects)
        return Flaw{{}, tr("a scene may have at most {0} objects", limits::objects)};
    try {
        check_values(settings_properties(), scene.settings);
        check_script(scene);
    } catch (const Error& error) {
        return Flaw{{}, error.what()};
    }
    std::unordered_set<std::string_view> names;
    for (const Object& object : scene.objects()) {
        try {
            if (trimmed(object.name).empty())
                throw Error(tr("it needs a name"));
            if (!names.insert(object.name).second)
                throw Error(tr("another object has the same name"));
            check_values(common_properties(), object);
            check_values(kind_of(object.part).properties, object);
            check_references(scene, object);
            check_part(scene, object);
        } catch (const Error& error) {
            return Flaw{object.id, tr("{0}: {1}", described(object), error.what())};
        }
    }
    try {
        check_bindings(scene);
    } catch (const Error& error) {
        return Flaw{{}, error.what()};
    }
    return std::nullopt;
}

void validate(const Scene& scene) {
    if (const auto flaw = find_flaw(scene))
        throw Error(flaw->message);
}

} // namespace mw
