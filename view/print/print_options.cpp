#include "view/print/print_options.h"

#include "model/core/arithmetic.h"
#include "model/core/error.h"
#include "model/core/text.h"

namespace mw {

Vec2 PrintOptions::page_size() const {
    const Vec2 upright = papers[paper].size;
    return landscape ? Vec2{upright.y, upright.x} : upright;
}

double standard_scale(double most) {
    const double allowed = most * (1 + 1e-12);
    const double decade = std::pow(10, std::floor(std::abs(std::log10(allowed))));
    if (allowed >= 1) {
        for (const double times : {5.0, 4.0, 2.5, 2.0})
            if (times * decade <= allowed)
                return times * decade;
        return decade;
    }
    for (const double times : {1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0})
        if (1 / (times * decade) <= allowed)
            return 1 / (times * decade);
    return 1 / (10 * decade);
}

std::string scale_text(double scale) {
    return scale >= 1 ? rounded_text(scale, 4) + ":1" : "1:" + rounded_text(1 / scale, 4);
}

double parse_scale(const std::string& typed, const Glossary& glossary) {
    constexpr double most = 1e6;
    std::string text = ascii_forms(typed);
    for (const std::string_view colon : {"：", "∶"})
        if (const size_t at = text.find(colon); at != std::string::npos)
            text.replace(at, colon.size(), ":");
    const auto number = [&](const std::string& part, Quantity quantity) {
        const double value = trimmed(part).empty() ? 0 : work_out(part, quantity, {}, glossary).value;
        if (!(value > 0))
            throw Error(tr("A scale is two numbers above zero, such as 1:2."));
        return value;
    };
    const size_t colon = text.find(':');
    const double scale =
        colon != std::string::npos
            ? number(text.substr(0, colon), Quantity::plain) / number(text.substr(colon + 1), Quantity::plain)
            : number(text, trimmed(text).ends_with('%') ? Quantity::share : Quantity::plain);
    if (scale > most || scale < 1 / most)
        throw Error(tr("The scale must be from {0} to {1}.", scale_text(1 / most), scale_text(most)));
    return scale;
}

} // namespace mw
