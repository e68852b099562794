#include "model/scene/property.h"

#include "model/core/error.h"
#include "model/core/formula.h"
#include "model/core/text.h"

namespace mw {
namespace {

void check_range(double value, Range limits) {
    if (!std::isfinite(value))
        throw Error(tr("it is not a finite number"));
    if (value < limits.low || value > limits.high)
        throw Error(tr("{0} is not between {1} and {2}", value, limits.low, limits.high));
}

void check_text(const std::string& text) {
    const bool has_control = std::ranges::any_of(text, [](unsigned char c) { return c < ' '; });
    // XML cannot hold the last two.
    if (has_control || !is_utf8(text) || text.find("\xEF\xBF\xBE") != std::string::npos ||
        text.find("\xEF\xBF\xBF") != std::string::npos)
        throw Error(tr("it has a character that is not text"));
}

} // namespace

void check_value(const PropertyInfo& property, const Value& value) {
    switch (property.type) {
    case ValueType::integer:
        check_range(std::get<int>(value), property.limits);
        break;
    case ValueType::number:
        check_range(std::get<double>(value), property.limits);
        break;
    case ValueType::choice:
        check_range(std::get<int>(value), {0, static_cast<double>(property.choices.size()) - 1});
        break;
    case ValueType::text:
        check_text(std::get<std::string>(value));
        break;
    case ValueType::formula:
        if (const auto& text = std::get<std::string>(value); !text.empty()) {
            [[maybe_unused]] const Formula parsed(text);
        }
        break;
    case ValueType::colour:
        if (const auto& text = std::get<std::string>(value); !text.empty() && !parse_colour(text))
            throw Error(tr("“{0}” is not a colour like #0e9f9f", shortened(text)));
        break;
    case ValueType::reference:
        if (property.dependence == Dependence::required && !std::get<Id>(value))
            throw Error(tr("it is missing"));
        break;
    case ValueType::image:
        if (!std::get<Image>(value))
            throw Error(tr("it is missing"));
        break;
    case ValueType::flag:
    case ValueType::references:
        break;
    }
}

} // namespace mw
