// The shape that XML and JSON share, so that one reader and one writer serve both.
//
// A record is a JSON object or an XML element; its plain values are the element's attributes, except that the one
// called "data" is its text. The items of a list have a kind: the element's name in XML, a "kind" member in JSON.
#pragma once

#include "model/core/error.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace mw {

struct Node {
    /// A literal is a number or a truth value: text that JSON does not put in quotes.
    enum class Type : uint8_t { text, literal, null, record, list };

    std::string key;
    Type type = Type::record;
    std::string text;
    std::vector<Node> children;
    /// In the file that it was read from.
    int line = 0;

    bool is_plain() const { return type == Type::text || type == Type::literal; }
    /// Null if it is missing or null.
    const Node* find(std::string_view name) const;
    /// The items of the list called `name`; none if it is missing.
    const std::vector<Node>& items(std::string_view name) const;
    std::string kind() const;

    /// These accept numbers and truth values in quotes as well, and throw an Error that names the key.
    const std::string& as_text() const;
    double as_number() const;
    int as_integer() const;
    bool as_flag() const;

    std::string text_or(std::string_view name, std::string_view fallback) const;
    double number_or(std::string_view name, double fallback) const;
    bool flag_or(std::string_view name, bool fallback) const;

    Node& add(std::string name, Type child_type, std::string value = {});
};

/// An Error whose message already says where in the file it is.
class LocatedError : public Error {
public:
    LocatedError(int line, const std::string& message);
};

/// Gives any Error from `read` the line of `node` and, unless it is empty, what `title` calls it.
void locating(const Node& node, const std::function<std::string()>& title, const std::function<void()>& read);

/// Counts what a parser builds, and refuses a file as soon as it passes a limit.
class TreeBudget {
public:
    void add_child(const Node& parent, size_t depth, int line);

private:
    size_t nodes_ = 0;
};

/// UTF-8, from whichever encoding a byte-order mark, an XML declaration or the zero bytes of UTF-16 show.
std::string decoded_text(std::string bytes);

Node parse_xml(std::string text);
Node parse_json(std::string_view text);
std::string xml_text(const Node& root);
std::string json_text(const Node& root);

std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

} // namespace mw
