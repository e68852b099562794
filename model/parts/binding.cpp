#include "model/parts/binding.h"

#include "model/parts/base/define.h"

namespace mw {
namespace {

struct BindingKind {
    static constexpr Identity identity =
        Identity{"binding", "bindings", translatable("Formula"), "value", rgb(0x0e9f9f), 90}.since(2);
    static constexpr None variety{}, bounds{}, add_terms{}, add_quantities{}, plotted{}, adjust_fields{}, follow_up{},
        rescale{};

    static Properties<Binding> properties() {
        return {
            stored<&Binding::number, &NumberRef::owner>("target").depends(Dependence::attached),
            stored<&Binding::number, &NumberRef::key>("key"),
            stored<&Binding::number, &NumberRef::joints>("joints"),
            stored<&Binding::formula>("formula").as_formula(),
        };
    }

    static void check(const Binding& binding, const Surroundings& /*scene*/) {
        if (binding.number.key.empty() || binding.formula.empty())
            throw Error(tr("it needs a “key” and a “formula”"));
    }
};

} // namespace

Definition<Binding> Binding::definition() {
    return define<Binding, BindingKind>();
}

} // namespace mw
