// The ways in which the searched machines are put together: their bodies, and the joints on each.
#pragma once

#include "model/synthesis/family.h"

#include <cstdint>
#include <vector>

namespace mw {

/// The families, with the two kinds of six-bar told apart.
enum class Chain { four_bar, slider_crank, swinging_block, geared_five_bar, stephenson, watt };
inline constexpr size_t chain_count = 6;

Family family_of(Chain chain);

/// The crank turns about `o` and carries `a`. `q` is on the ground.
///
/// | chain | b | c | d | e |
/// | four-bar | joins coupler and rocker | | | |
/// | slider-crank | the slider | the guide's start | its end | |
/// | swinging block, at `q` | the rail's start | its end | | |
/// | geared five-bar | on the crank about `q` | joins the rods | | |
/// | six-bar | as in the four-bar | on one of its bodies | on another | joins the links from `c` and `d` |
enum class Pin : uint8_t { o, q, a, b, c, d, e, pen };
inline constexpr size_t pin_count = 8;

/// The bodies of a four-bar.
enum class Carrier { ground, crank, coupler, rocker };

struct Topology {
    struct Body {
        /// In English.
        const char* name;
        std::vector<Pin> pins;
    };

    Chain chain;
    /// How many numbers give its shape.
    size_t dimensions;
    /// The first pin of the pen's body.
    Pin anchor;
    std::vector<Pin> grounded;
    /// The crank comes first.
    std::vector<Body> bodies;
    /// At each middle pin is a transmission angle, between the lines to the two others.
    std::vector<std::array<Pin, 3>> corners;
    /// Of a geared five-bar: the turns of its second crank for one of the first.
    int ratio = 0;
    /// Of a six-bar: what carries `c` and `d`.
    std::array<Carrier, 2> carriers{};

    /// The pairs of pins that count as links: on one body, or pivots.
    std::vector<std::array<Pin, 2>> spans;
    /// Every pin that it has.
    std::vector<Pin> pins;
};

/// They live as long as the program.
const std::vector<Topology>& topologies_of(Chain chain);

} // namespace mw
