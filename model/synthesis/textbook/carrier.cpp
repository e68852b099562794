#include "model/synthesis/textbook/carrier.h"

#include "model/geometry/least_squares.h"

namespace mw::textbook {
namespace {

/// In the task's units. The dyads of five poses leave no choice, so they may be long.
constexpr double longest_carrier_link = 20;

double excess(double value) {
    return std::max(value, 0.0);
}

double off_the_body(const BodyTask& task, const Dyad& dyad) {
    return distance(dyad.pin, nearest_on_segment(dyad.pin, {}, task.tip()));
}

/// Lets the input go round if that costs little of the transmission angle.
void choose_drive(Carrier& carrier, const Linkage& linkage) {
    const double rocking = linkage.least_transmission({carrier.travel.start, carrier.travel.turn});
    const double round = linkage.least_transmission({0, 1, true});
    carrier.travel.goes_round = round >= std::clamp(0.6 * rocking, jamming_transmission, good_transmission);
    carrier.transmission = carrier.travel.goes_round ? round : rocking;
}

bool is_in_proportion(const Linkage& linkage) {
    return linkage.longest() < longest_carrier_link && linkage.shortest() > shortest_carrier_link;
}

/// Low for a compact linkage with a crank and a good transmission angle, hinged near the body.
double awkwardness(const BodyTask& task, const Carrier& carrier, const Linkage& linkage) {
    const double longest = linkage.longest();
    return -std::min(carrier.transmission, radians(55)) + 2 * excess(good_transmission - carrier.transmission) +
           (carrier.travel.goes_round ? 0 : 0.4) + 0.35 * std::log1p(excess(longest - 0.8)) +
           0.4 * (off_the_body(task, carrier.input) + off_the_body(task, carrier.output)) +
           5 * excess(0.18 - linkage.shortest() / longest) + 0.02 * std::abs(carrier.travel.turn);
}

Carrier paired(const Leg& input, std::span<const double> turns, const Leg& output) {
    Carrier carrier{input.dyad, output.dyad};
    carrier.branch = carrier.linkage().branch_of(input.places[0], output.places[0]);
    carrier.travel = {input.start, turns.back()};
    std::ranges::copy(turns, carrier.turns.begin());
    return carrier;
}

double greatest_miss(const BodyTask& task, const Carrier& carrier) {
    double greatest = 0;
    for (size_t i = 0; i < task.poses.size(); ++i)
        greatest = std::max(greatest, task.miss(ends_at(task, carrier, i), i));
    return greatest;
}

/// Calls `visit` with each number of the carrier that a fit may change.
template <class Visit>
void for_each_unknown(const BodyTask& task, Carrier& carrier, Visit visit) {
    for (Dyad* dyad : {&carrier.input, &carrier.output}) {
        for (double* value : {&dyad->pin.x, &dyad->pin.y, &dyad->length})
            visit(*value);
        if (!task.pivots) {
            visit(dyad->pivot.x);
            visit(dyad->pivot.y);
        }
    }
    visit(carrier.travel.start);
    for (size_t i = 1; i < task.poses.size(); ++i)
        visit(carrier.turns[i]);
    carrier.travel.turn = carrier.turns[task.poses.size() - 1];
}

/// The misses, and steep penalties for what must not be. `way` is the sign of the input's turn.
void add_fit_residuals(const BodyTask& task, const Carrier& carrier, double way, std::vector<double>& residuals) {
    constexpr double steepness = 10;
    const auto keep_below = [&](double value, double limit) { residuals.push_back(steepness * excess(value - limit)); };
    for (size_t i = 0; i < task.poses.size(); ++i) {
        const BodyEnds ends = ends_at(task, carrier, i);
        for (const Vec2 off : {ends[0] - task.poses[i].origin, ends[1] - task.poses[i].to_world(task.tip())})
            residuals.insert(residuals.end(), {off.x, off.y});
        if (i > 0)
            keep_below(radians(2), way * (carrier.turns[i] - carrier.turns[i - 1]));
    }
    keep_below(way * carrier.travel.turn, radians(358));
    const Linkage linkage = carrier.linkage();
    keep_below(linkage.worst_cosine(carrier.travel), std::cos(good_transmission + radians(1)));
    keep_below(linkage.longest() / 12, linkage.shortest());
    keep_below(0.1, std::min({linkage.input, linkage.coupler, linkage.output}));
    keep_below(linkage.longest(),
               std::max(3.0, task.pivots ? 2 * norm((*task.pivots)[0]) + 2 * norm((*task.pivots)[1]) : 0));
    for (const Dyad* dyad : {&carrier.input, &carrier.output})
        keep_below(off_the_body(task, *dyad), 1.5);
}

} // namespace

BodyTask::BodyTask(const Poses& given) : world{given.bounds().centre(), 0, norm(given.bounds().size())} {
    for (const Frame& frame : given.frames)
        poses.push_back({world.to_local(frame.origin), frame.angle});
    length = given.length / world.scale;
    if (given.fixes_pivots)
        pivots = {world.to_local(given.first_pivot), world.to_local(given.second_pivot)};
}

bool BodyTask::are_ends(Vec2 pin, Vec2 other_pin) const {
    return std::min(norm(pin) + distance(other_pin, tip()), norm(other_pin) + distance(pin, tip())) < 1e-7;
}

double BodyTask::miss(const BodyEnds& ends, size_t pose) const {
    return std::max(distance(ends[0], poses[pose].origin), distance(ends[1], poses[pose].to_world(tip())));
}

Leg::Leg(const BodyTask& task, const Dyad& own) : dyad(own) {
    for (const Frame& pose : task.poses)
        places.push_back(pose.to_world(dyad.pin));
    if (dyad.slide)
        return;
    start = angle_of(places[0] - dyad.pivot);
    for (const double way : {1, -1}) {
        std::vector<double> turns{0};
        for (size_t i = 1; i < places.size(); ++i)
            turns.push_back(unwrap(angle_of(places[i] - dyad.pivot) - start, turns.back() + way * (pi + 1e-4)));
        if (std::abs(turns.back()) < 2 * pi - 1e-4)
            ordered_turns.push_back(std::move(turns));
    }
}

Linkage Carrier::linkage() const {
    return {input.pivot,   output.pivot, input.length, distance(input.pin, output.pin),
            output.length, output.slide, branch};
}

BodyEnds ends_at(const BodyTask& task, const Carrier& carrier, size_t pose) {
    const Linkage linkage = carrier.linkage();
    const Vec2 pin = linkage.input_pin(carrier.travel.start + carrier.turns[pose]);
    const Vec2 own = unit(carrier.output.pin - carrier.input.pin);
    const Vec2 turn = turned(unit(linkage.output_pin(pin) - pin), {own.x, -own.y});
    return {pin - turned(carrier.input.pin, turn), pin + turned(task.tip() - carrier.input.pin, turn)};
}

std::optional<Carrier> exact_carrier(const BodyTask& task, const Leg& input, std::span<const double> turns,
                                     const Leg& output) {
    Carrier carrier = paired(input, turns, output);
    const Linkage linkage = carrier.linkage();
    for (size_t i = 1; i < turns.size(); ++i)
        if (linkage.branch_of(input.places[i], output.places[i]) != carrier.branch)
            return std::nullopt;
    if (!is_in_proportion(linkage))
        return std::nullopt;
    choose_drive(carrier, linkage);
    if (!(carrier.transmission >= jamming_transmission))
        return std::nullopt;
    carrier.cost = awkwardness(task, carrier, linkage) - (task.are_ends(input.dyad.pin, output.dyad.pin) ? 0.3 : 0);
    return carrier;
}

std::optional<Carrier> rough_carrier(const BodyTask& task, const Leg& input, std::span<const double> turns,
                                     const Leg& output) {
    Carrier carrier = paired(input, turns, output);
    const Linkage linkage = carrier.linkage();
    if (!is_in_proportion(linkage) || linkage.worst_cosine(carrier.travel) > 1.2)
        return std::nullopt;
    choose_drive(carrier, linkage);
    carrier.cost = greatest_miss(task, carrier) + 0.1 * awkwardness(task, carrier, linkage);
    return carrier;
}

std::vector<Carrier> plain_carriers(const BodyTask& task) {
    std::vector<Carrier> carriers;
    for (int i = 0; i < 12; ++i) {
        const double heading = 2.1 * std::floor(i / 4.0);
        std::array pivots = task.pivots.value_or(std::array{polar(0.6, heading), polar(0.6, heading + 2)});
        if (task.pivots && i >= 8)
            std::swap(pivots[0], pivots[1]);
        const double ground = distance(pivots[0], pivots[1]);
        const Linkage linkage{pivots[0],    pivots[1], 0.3 * ground,           0.8 * ground,
                              0.8 * ground, {},        i % 2 == 0 ? 1.0 : -1.0};
        Carrier& carrier = carriers.emplace_back();
        carrier.branch = linkage.branch;
        for (size_t k = 0; k < task.poses.size(); ++k)
            carrier.turns[k] = (i % 4 < 2 ? 1.0 : -1.0) * static_cast<double>(k);
        carrier.travel = {angle_of(task.poses[0].origin) + i, carrier.turns[task.poses.size() - 1]};
        const Vec2 pin = linkage.input_pin(carrier.travel.start);
        carrier.input = {task.poses[0].to_local(pin), pivots[0], linkage.input};
        carrier.output = {task.poses[0].to_local(linkage.output_pin(pin)), pivots[1], linkage.output};
    }
    return carriers;
}

std::optional<Carrier> fitted_carrier(const BodyTask& task, const Carrier& start, bool goes_round) {
    Carrier carrier = start;
    carrier.travel.goes_round = goes_round;
    const double way = std::copysign(1, start.travel.turn);
    const auto take = [&](std::span<const double> unknowns) {
        for_each_unknown(task, carrier, [next = unknowns.begin()](double& value) mutable { value = *next++; });
    };
    std::vector<double> first;
    for_each_unknown(task, carrier, [&](double value) { first.push_back(value); });
    take(least_squares(
        [&](std::span<const double> unknowns, std::vector<double>& residuals) {
            take(unknowns);
            add_fit_residuals(task, carrier, way, residuals);
        },
        std::move(first), 60));

    const Linkage linkage = carrier.linkage();
    choose_drive(carrier, linkage);
    const bool is_in_order = std::ranges::is_sorted(std::span(carrier.turns).first(task.poses.size()), {},
                                                    [&](double turn) { return way * turn; }) &&
                             way * carrier.travel.turn < 2 * pi;
    if (!is_in_order || !is_in_proportion(linkage) || !(carrier.transmission >= good_transmission / 2))
        return std::nullopt;
    carrier.cost = std::log(greatest_miss(task, carrier) + 1e-5) + awkwardness(task, carrier, linkage);
    return carrier;
}

} // namespace mw::textbook
