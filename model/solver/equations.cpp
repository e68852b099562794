#include "model/solver/equations.h"

namespace mw {

Slot Equations::add_coordinate(double value, bool is_known) {
    start.push_back(value);
    known.push_back(is_known);
    carried.push_back(false);
    return static_cast<Slot>(start.size() - 1);
}

Point Equations::add_point(Vec2 position, bool is_known) {
    const Point point{add_coordinate(position.x, is_known)};
    add_coordinate(position.y, is_known);
    return point;
}

void Equations::add(DistanceRow row, Id owner) {
    distances.push_back(row);
    distance_owners.push_back(owner);
}

void Equations::add(PlacementRow row, Id owner) {
    placements.push_back(row);
    placement_owners.push_back(owner);
}

size_t Equations::add(SumRow row, Id owner) {
    sums.push_back(std::move(row));
    sum_owners.push_back(owner);
    return sums.size() - 1;
}

void Equations::add_mass(Point point, double mass, Id owner) {
    if (mass == 0)
        return;
    masses.push_back({point.x, point.x, mass, owner});
    masses.push_back({point.x + 1, point.x + 1, mass, owner});
}

void Equations::add_mass(Point a, Point b, Vec2 centre, double mass, double spread, Id owner) {
    // With complex numbers, twice the kinetic energy is mass |(1 - c) va + c vb|² + spread |vb - va|².
    const Vec2 rest = Vec2{1, 0} - centre;
    add_mass(a, mass * dot(rest, rest) + spread, owner);
    add_mass(b, mass * dot(centre, centre) + spread, owner);
    const auto couple = [&](Slot row, Slot column, double value) {
        if (value != 0)
            masses.insert(masses.end(), {{row, column, value, owner}, {column, row, value, owner}});
    };
    couple(a.x, b.x, mass * dot(rest, centre) - spread);
    couple(a.x + 1, b.x + 1, mass * dot(rest, centre) - spread);
    couple(a.x + 1, b.x, mass * centre.y);
    couple(a.x, b.x + 1, -mass * centre.y);
}

std::vector<Id> Equations::row_owners() const {
    std::vector<Id> owners = distance_owners;
    for (const Id owner : placement_owners)
        owners.insert(owners.end(), 2, owner);
    owners.insert(owners.end(), sum_owners.begin(), sum_owners.end());
    return owners;
}

Vector Equations::mass_times(const Vector& motion) const {
    Vector product(motion.size());
    for (const MassEntry& entry : masses)
        product[entry.row] += entry.mass * motion[entry.column];
    return product;
}

} // namespace mw
