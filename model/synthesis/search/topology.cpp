#include "model/synthesis/search/topology.h"

#include <algorithm>

namespace mw {
namespace {

Topology::Body crank_body() {
    return {translatable("Crank"), {Pin::o, Pin::a}};
}

Topology four_bar_topology() {
    return {.chain = Chain::four_bar,
            .dimensions = 3,
            .anchor = Pin::a,
            .grounded = {Pin::o, Pin::q},
            .bodies = {crank_body(),
                       {translatable("Coupler"), {Pin::a, Pin::b}},
                       {translatable("Rocker"), {Pin::q, Pin::b}}},
            .corners = {{Pin::a, Pin::b, Pin::q}}};
}

Topology slider_crank_topology() {
    return {.chain = Chain::slider_crank,
            .dimensions = 2,
            .anchor = Pin::a,
            .grounded = {Pin::o, Pin::c, Pin::d},
            .bodies = {crank_body(), {translatable("Rod"), {Pin::a, Pin::b}}}};
}

Topology swinging_block_topology() {
    return {.chain = Chain::swinging_block,
            .dimensions = 2,
            .anchor = Pin::a,
            .grounded = {Pin::o, Pin::q},
            .bodies = {crank_body(), {translatable("Rod"), {Pin::b, Pin::c, Pin::a}}}};
}

Topology geared_topology(int ratio, Pin anchor) {
    return {.chain = Chain::geared_five_bar,
            .dimensions = 5,
            .anchor = anchor,
            .grounded = {Pin::o, Pin::q},
            .bodies = {crank_body(),
                       {translatable("Second crank"), {Pin::q, Pin::b}},
                       {translatable("Rod"), {Pin::a, Pin::c}},
                       {translatable("Second rod"), {Pin::b, Pin::c}}},
            .corners = {{Pin::a, Pin::c, Pin::b}},
            .ratio = ratio};
}

Topology six_bar_topology(Chain chain, Carrier first, Carrier second) {
    Topology six = four_bar_topology();
    six.chain = chain;
    six.dimensions = 9;
    six.anchor = Pin::c;
    six.carriers = {first, second};
    for (const auto& [carrier, pin] : {std::pair(first, Pin::c), std::pair(second, Pin::d)})
        (carrier == Carrier::ground ? six.grounded : six.bodies[static_cast<size_t>(carrier) - 1].pins).push_back(pin);
    six.bodies.push_back({translatable("Second coupler"), {Pin::c, Pin::e}});
    six.bodies.push_back({translatable("Second rocker"), {Pin::d, Pin::e}});
    six.corners.push_back({Pin::c, Pin::e, Pin::d});
    return six;
}

/// Puts the pen on the last body that has the anchor, and lists the spans and pins.
void complete(Topology& topology) {
    const auto has_anchor = [&](const Topology::Body& body) { return std::ranges::count(body.pins, topology.anchor); };
    std::find_if(topology.bodies.rbegin(), topology.bodies.rend(), has_anchor)->pins.push_back(Pin::pen);
    const auto add = [&](const std::vector<Pin>& pins, bool are_links) {
        for (size_t i = 0; i < pins.size(); ++i) {
            if (std::ranges::count(topology.pins, pins[i]) == 0)
                topology.pins.push_back(pins[i]);
            for (size_t j = 0; j < i && are_links; ++j)
                topology.spans.push_back({pins[j], pins[i]});
        }
    };
    add(topology.grounded, topology.chain != Chain::slider_crank);
    for (const Topology::Body& body : topology.bodies)
        add(body.pins, true);
    std::ranges::sort(topology.pins);
}

std::array<std::vector<Topology>, chain_count> all_topologies() {
    std::vector<Topology> all{four_bar_topology(), slider_crank_topology(), swinging_block_topology()};
    // A ratio of 1 would only draw a four-bar's curves.
    for (const int ratio : {-1, -2, -3, -4, 2, 3})
        for (const Pin anchor : {Pin::a, Pin::b})
            all.push_back(geared_topology(ratio, anchor));
    // Two links between opposite bodies of a four-bar make Stephenson's chain, and between neighbours Watt's.
    using enum Carrier;
    for (const auto& [first, second] : {std::pair(coupler, ground), {crank, rocker}, {rocker, crank}})
        all.push_back(six_bar_topology(Chain::stephenson, first, second));
    for (const auto& [first, second] :
         {std::pair(coupler, rocker), {rocker, coupler}, {crank, coupler}, {coupler, crank}, {rocker, ground}})
        all.push_back(six_bar_topology(Chain::watt, first, second));

    std::array<std::vector<Topology>, chain_count> by_chain;
    for (Topology& topology : all) {
        complete(topology);
        by_chain.at(static_cast<size_t>(topology.chain)).push_back(topology);
    }
    return by_chain;
}

} // namespace

Family family_of(Chain chain) {
    return static_cast<Family>(std::min(chain, Chain::stephenson));
}

const std::vector<Topology>& topologies_of(Chain chain) {
    static const auto all = all_topologies();
    return all.at(static_cast<size_t>(chain));
}

} // namespace mw
