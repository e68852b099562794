#include "doc/format/tree.h"

#include "doc/system/strings.h"
#include "model/core/limits.h"

#include <wx/base64.h>

#include <cmath>

namespace mw {

const Node* Node::find(std::string_view name) const {
    for (const Node& child : children)
        if (child.key == name && child.type != Type::null)
            return &child;
    return nullptr;
}

const std::vector<Node>& Node::items(std::string_view name) const {
    static const std::vector<Node> none;
    const Node* list = find(name);
    if (list != nullptr && list->is_plain())
        throw LocatedError(list->line, tr("“{0}” should be a list", name));
    return list != nullptr ? list->children : none;
}

std::string Node::kind() const {
    return key.empty() ? text_or("kind", "") : key;
}

const std::string& Node::as_text() const {
    if (!is_plain())
        throw Error(tr("“{0}” should be a single value", key));
    return text;
}

double Node::as_number() const {
    const auto value = parse_number(as_text());
    if (!value)
        throw Error(tr("“{0}” is “{1}”, which is not a finite number", key, shortened(text)));
    return *value;
}

int Node::as_integer() const {
    const double value = as_number();
    if (value != std::round(value) || std::abs(value) > 2e9)
        throw Error(tr("“{0}” is “{1}”, which is not a whole number of a usable size", key, shortened(text)));
    return static_cast<int>(value);
}

bool Node::as_flag() const {
    const std::string word = lowered(trimmed(as_text()));
    if (word != "true" && word != "1" && word != "false" && word != "0")
        throw Error(tr("“{0}” is “{1}”, which is neither true nor false", key, shortened(text)));
    return word == "true" || word == "1";
}

std::string Node::text_or(std::string_view name, std::string_view fallback) const {
    const Node* child = find(name);
    return child != nullptr ? child->as_text() : std::string(fallback);
}

double Node::number_or(std::string_view name, double fallback) const {
    const Node* child = find(name);
    return child != nullptr ? child->as_number() : fallback;
}

bool Node::flag_or(std::string_view name, bool fallback) const {
    const Node* child = find(name);
    return child != nullptr ? child->as_flag() : fallback;
}

Node& Node::add(std::string name, Type child_type, std::string value) {
    return children.emplace_back(Node{std::move(name), child_type, std::move(value)});
}

LocatedError::LocatedError(int line, const std::string& message)
    : Error(line > 0 ? tr("line {0}: {1}", line, message) : message) {}

void TreeBudget::add_child(const Node& parent, size_t depth, int line) {
    // Two full scenes have about 3 million values.
    constexpr size_t most_nodes = 4'000'000;
    if (depth > limits::nesting)
        throw LocatedError(line, tr("it is nested more than {0} deep", limits::nesting));
    if (parent.children.size() >= limits::objects)
        throw LocatedError(line, tr("a scene may have at most {0} objects", limits::objects));
    if (++nodes_ > most_nodes)
        throw LocatedError(line, tr("a file may have at most {0} values", most_nodes));
}

std::string to_base64(std::string_view bytes) {
    std::string text(wxBase64EncodedSize(bytes.size()), '\0');
    wxBase64Encode(text.data(), text.size(), bytes.data(), bytes.size());
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string bytes(wxBase64DecodedSize(text.size()) + 3, '\0');
    const size_t size = wxBase64Decode(bytes.data(), bytes.size(), text.data(), text.size(), wxBase64DecodeMode_SkipWS);
    if (size == wxCONV_FAILED)
        return std::nullopt;
    bytes.resize(size);
    return bytes;
}

void locating(const Node& node, const std::function<std::string()>& title, const std::function<void()>& read) {
    try {
        read();
    } catch (const LocatedError&) {
        throw;
    } catch (const Error& error) {
        throw LocatedError(node.line,
                           title().empty() ? error.what() : tr("“{0}”: {1}", shortened(title()), error.what()));
    }
}

} // namespace mw
