// What can be chosen for a printout, and the papers and scales that there are.
#pragma once

#include "model/core/glossary.h"
#include "model/core/plane.h"

#include <string>

namespace mw {

struct Paper {
    const char* name;
    /// Upright, in metres.
    Vec2 size;
};

inline constexpr Paper papers[] = {
    {"A4", {0.210, 0.297}},       {"A3", {0.297, 0.420}},      {"A2", {0.420, 0.594}},       {"A5", {0.148, 0.210}},
    {"Letter", {0.2159, 0.2794}}, {"Legal", {0.2159, 0.3556}}, {"Tabloid", {0.2794, 0.4318}}};

struct PrintOptions {
    /// Among `papers`.
    size_t paper = 0;
    bool landscape = false;
    /// A length on paper over the real one. Nothing means the largest standard scale that fits one page.
    std::optional<double> scale;
    std::string title;
    std::string note;
    bool names = false;
    bool dimensions = false;
    bool traces = true;
    bool table = false;
    bool forces = false;

    Vec2 page_size() const;
};

/// The largest that is at most `most`, of those in ISO 5455 and GB/T 14690.
double standard_scale(double most);
/// "1:2", or "2.5:1".
std::string scale_text(double scale);
/// Reads a ratio such as "1:2.5", a factor or a percentage, each with arithmetic. Throws Error with the reason.
double parse_scale(const std::string& typed, const Glossary& glossary = {});

} // namespace mw
