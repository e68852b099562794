#include "model/machine/live_formula.h"

#include "model/machine/instrument.h"
#include "model/parts/base/formulas.h"
#include "model/scene/referents.h"
#include "model/solver/island.h"

namespace mw {

LiveQuantity::LiveQuantity(const Machine& machine, const Referent& referent) : quantity_(referent.meaning.quantity) {
    std::vector<const Layout*> layouts;
    layouts.reserve(machine.islands().size());
    for (const Island& island : machine.islands())
        layouts.push_back(&island.layout());
    instrument_ = std::make_shared<const Instrument>(machine.scene(), layouts, referent.object, referent.key);
}

double LiveQuantity::operator()(const Machine& machine, double t) const {
    std::map<size_t, Vector> velocities;
    return instrument_->read([&](size_t place) {
        const Island& island = machine.islands()[place];
        const auto [known, is_new] = velocities.try_emplace(place);
        if (is_new)
            known->second = is_speed(quantity_) ? island.velocities_at(t) : Vector(island.system().q.size());
        return island.instant(known->second, t);
    });
}

LiveFormula::LiveFormula(const Machine& machine, const std::string& text)
    : formula_(compiled_formula(text, machine.scene().glossary())) {
    for (const std::string& name : formula_.inputs())
        inputs_.emplace_back(machine, *find_referent(machine.scene(), name));
}

std::vector<double> LiveFormula::read_inputs(const Machine& machine, double t) const {
    std::vector<double> values(inputs_.size());
    std::ranges::transform(inputs_, values.begin(), [&](const LiveQuantity& input) { return input(machine, t); });
    return values;
}

} // namespace mw
