#include "doc/image/svg_style.h"

#include "model/core/text.h"

#include <algorithm>
#include <set>

namespace mw::svg {
namespace {

constexpr size_t nowhere = std::string_view::npos;

/// Trimmed, and without those that are empty.
std::vector<std::string> pieces_of(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    for (size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = std::min(text.find_first_of(separators, at), text.size());
        if (const std::string_view piece = trimmed(text.substr(at, end - at)); !piece.empty())
            pieces.emplace_back(piece);
    }
    return pieces;
}

Style declarations_in(std::string_view text) {
    Style style;
    for (const std::string& declaration : pieces_of(text, ";")) {
        const std::string_view plain = std::string_view(declaration).substr(0, declaration.find("!important"));
        if (const size_t colon = plain.find(':'); colon != nowhere)
            style[lowered(trimmed(plain.substr(0, colon)))] = trimmed(plain.substr(colon + 1));
    }
    return style;
}

std::string without_comments(std::string_view css) {
    std::string kept;
    for (size_t start = css.find("/*"); start != nowhere; start = css.find("/*")) {
        kept += css.substr(0, start);
        const size_t end = css.find("*/", start + 2);
        css.remove_prefix(end == nowhere ? css.size() : end + 2);
    }
    return kept.append(css);
}

/// The place of the brace that closes the one at `open`, or the text's end.
size_t end_of_block(std::string_view css, size_t open) {
    size_t at = open;
    for (int depth = 0; at < css.size(); ++at)
        if ((depth += css[at] == '{' ? 1 : css[at] == '}' ? -1 : 0) == 0)
            break;
    return at;
}

} // namespace

std::string_view local_name(std::string_view name) {
    return name.starts_with("svg:") ? name.substr(4) : name;
}

std::vector<double> numbers_in(std::string_view text) {
    std::vector<double> numbers;
    for (size_t at = text.find_first_of("-.0123456789"); at != nowhere; at = text.find_first_of("-.0123456789", at)) {
        const auto skip = [&](std::string_view characters, size_t most) {
            const size_t from = at;
            while (at < text.size() && at - from < most && characters.find(text[at]) != nowhere)
                ++at;
            return at > from;
        };
        const size_t start = at;
        skip("-", 1);
        skip("0123456789", nowhere);
        skip(".", 1);
        skip("0123456789", nowhere);
        if (!text.substr(at).starts_with("em") && !text.substr(at).starts_with("ex") && skip("eE", 1)) {
            skip("+-", 1);
            skip("0123456789", nowhere);
        }
        if (const auto number = parse_number(text.substr(start, at - start)))
            numbers.push_back(*number);
    }
    return numbers;
}

std::optional<double> length_in(std::string_view text, std::optional<double> whole) {
    const std::vector<double> numbers = numbers_in(text);
    if (numbers.size() != 1)
        return std::nullopt;
    text = trimmed(text);
    if (text.ends_with('%'))
        return whole ? std::optional(numbers[0] / 100 * *whole) : std::nullopt;
    for (const auto& [unit, pixels] : {std::pair("in", 96.0),
                                       {"cm", 96 / 2.54},
                                       {"mm", 96 / 25.4},
                                       {"pt", 96.0 / 72},
                                       {"pc", 16},
                                       {"em", 16},
                                       {"ex", 8}})
        if (text.ends_with(unit))
            return numbers[0] * pixels;
    return numbers[0];
}

std::optional<Box> view_box_of(pugi::xml_node element) {
    const std::vector<double> box = numbers_in(element.attribute("viewBox").value());
    if (box.size() != 4 || box[2] <= 0 || box[3] <= 0)
        return std::nullopt;
    return Box{{box[0], box[1]}, {box[0] + box[2], box[1] + box[3]}};
}

bool StyleSheet::add(std::string_view css) {
    const std::string text = without_comments(css);
    bool knows_all = text.find("@import") == nowhere;
    for (size_t at = 0, open = 0, close = 0; (open = text.find('{', at)) != nowhere; at = close + 1) {
        close = end_of_block(text, open);
        const std::string_view head = std::string_view(text).substr(at, open - at);
        const std::string_view selectors = trimmed(head.substr(head.rfind(';') + 1));
        if (selectors.starts_with('@')) // fonts, animations and other media
            continue;
        rules_.push_back(declarations_in(std::string_view(text).substr(open + 1, close - open - 1)));
        for (const std::string& selector : pieces_of(selectors, ",")) {
            if (selector.find_first_of(" \t\r\n>+~:[") != nowhere ||
                selector.find_first_of(".#") != selector.find_last_of(".#"))
                knows_all = false;
            else
                by_selector_[selector].push_back(rules_.size() - 1);
        }
    }
    return knows_all;
}

void StyleSheet::apply(const std::string& prefix, const std::vector<std::string>& names, Style& style) {
    constexpr size_t bytes_a_step = 16; // so that short and empty rules are not free
    std::set<size_t> places;            // of two selectors that weigh the same, the later rule counts
    for (const std::string& name : std::set<std::string>(names.begin(), names.end())) {
        if (const auto found = by_selector_.find(prefix + name); found != by_selector_.end()) {
            places.insert(found->second.begin(), found->second.end());
            bytes_applied_ += bytes_a_step * found->second.size();
        }
    }
    for (const size_t place : places) {
        for (const auto& [property, value] : rules_[place]) {
            style[property] = value;
            bytes_applied_ += bytes_a_step + property.size() + value.size();
        }
    }
}

Style StyleSheet::style_of(pugi::xml_node element) {
    Style style;
    for (const pugi::xml_attribute attribute : element.attributes())
        style[attribute.name()] = trimmed(attribute.value());
    // From the selectors that weigh least to those that weigh most.
    const std::string name(local_name(element.name()));
    const std::vector<std::string> classes = pieces_of(element.attribute("class").value(), " \t\r\n");
    apply("", {"*"}, style);
    apply("", {name}, style);
    apply(".", classes, style);
    apply(name + ".", classes, style);
    apply("#", {element.attribute("id").value()}, style);
    apply(name + "#", {element.attribute("id").value()}, style);
    for (auto& [property, value] : declarations_in(element.attribute("style").value()))
        style[property] = std::move(value);
    std::erase_if(style, [](const auto& entry) { return entry.second.empty() || entry.second == "inherit"; });
    return style;
}

} // namespace mw::svg
