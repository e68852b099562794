#include "model/parts/parameter.h"

#include "model/parts/base/define.h"

namespace mw {
namespace {

struct ParameterKind {
    static constexpr Identity identity =
        Identity{"parameter", "parameters", translatable("Parameter"), "tune", rgb(0x7c5cf0), 90}.since(2);
    static constexpr None variety{}, check{}, bounds{}, add_terms{}, add_quantities{}, plotted{}, follow_up{},
        rescale{};

    static Properties<Parameter> properties() {
        return {
            stored<&Parameter::form>("form").one_of({{"one-way", ""}, {"both-ways", ""}, {"pad", ""}}),
            stored<&Parameter::value, &Vec2::x>("across", translatable("Value"))
                .measures(Quantity::share, {-1, 1}, {-1, 1}),
            stored<&Parameter::value, &Vec2::y>("up", translatable("Up and down"))
                .measures(Quantity::share, {-1, 1}, {-1, 1})
                .when([](const Parameter& it) { return it.form == Parameter::Form::pad; }),
            stored<&Parameter::follows_pointer>("pointer", translatable("Follows the pointer in play")),
        };
    }

    static void adjust_fields(const Parameter& parameter, const Surroundings& /*scene*/, FieldList& list) {
        list.drop({"colour"});
        for (FieldInfo& field : list.items) {
            if (field.info.key != std::string_view("across"))
                continue;
            field.info.limits.low = field.info.reach.low = parameter.least();
            field.info.label =
                parameter.form == Parameter::Form::pad ? translatable("Left and right") : field.info.label;
        }
    }
};

} // namespace

Definition<Parameter> Parameter::definition() {
    return define<Parameter, ParameterKind>();
}

} // namespace mw
