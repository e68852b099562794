#include "model/solver/load.h"

namespace mw {

Magnitude::Magnitude(double constant, const std::string& formula) : constant_(constant) {
    if (!formula.empty())
        formula_.emplace(formula);
}

double Magnitude::at(double t, Id owner, Notices& notices) const {
    return formula_ ? finite_or_zero((*formula_)(t), owner, notices) : constant_;
}

void ForceElement::for_each_force(const Vector& q, const Vector& v, const ForceVisitor& visit) const {
    const Vec2 pull = unit(span(q)) * effort(q, v);
    visit(owner_, ends_.a.x, pull.x);
    visit(owner_, ends_.a.x + 1, pull.y);
    visit(owner_, ends_.b.x, -pull.x);
    visit(owner_, ends_.b.x + 1, -pull.y);
}

void AppliedForces::for_each_load_force(const Vector& q, double t, Notices& notices, const ForceVisitor& visit) const {
    for (const auto& load : loads)
        load->for_each_force(q, t, notices, visit);
}

void AppliedForces::for_each_element_force(const Vector& q, const Vector& v, const ForceVisitor& visit) const {
    for (const auto& element : elements)
        element->for_each_force(q, v, visit);
}

void AppliedForces::total(const Vector& q, const Vector& v, double t, Notices& notices, Vector& forces) const {
    forces = weight;
    const ForceVisitor add = [&](Id, Slot slot, double force) { forces[slot] += force; };
    for_each_load_force(q, t, notices, add);
    for_each_element_force(q, v, add);
}

} // namespace mw
