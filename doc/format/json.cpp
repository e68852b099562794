// Trees from and to JSON.
#include "doc/format/tree.h"

#include "model/core/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

using Json = nlohmann::ordered_json;

/// Counts the lines that the parser has read, which its events do not tell.
struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    int* line;

    reference operator*() const { return *at; }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
    CountingIterator& operator++() {
        if (*at++ == '\n')
            ++*line;
        return *this;
    }
};

class TreeBuilder final : public nlohmann::json_sax<Json> {
public:
    explicit TreeBuilder(std::string_view text) : text_(text) {}

    Node parse() {
        const std::span<const char> bytes = text_;
        Json::sax_parse(CountingIterator{bytes.data(), &line_}, CountingIterator{bytes.data() + bytes.size(), &line_},
                        this, Json::input_format_t::json, true, true);
        return std::move(top_.children.at(0));
    }

    bool null() override { return add(Node::Type::null, {}); }
    bool boolean(bool value) override { return add(Node::Type::literal, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(Node::Type::literal, std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(Node::Type::literal, std::to_string(value)); }
    bool number_float(number_float_t value, const string_t& /*spelling*/) override {
        return add(Node::Type::literal, exact_text(value));
    }
    bool string(string_t& value) override { return add(Node::Type::text, std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(size_t /*size*/) override { return open(Node::Type::record); }
    bool start_array(size_t /*size*/) override { return open(Node::Type::list); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        key_ = std::move(name);
        key_line_ = line_;
        return true;
    }

    bool parse_error(size_t position, const std::string& /*token*/, const Json::exception& /*error*/) override {
        if (position > text_.size())
            throw LocatedError(line_, tr("the file ends too soon; it may have been cut short"));
        const size_t start = position < 2 ? 0 : text_.rfind('\n', position - 2) + 1;
        size_t from = std::max(start, position > 30 ? position - 30 : 0);
        while (from < position && (static_cast<unsigned char>(text_[from]) & 0xC0U) == 0x80U)
            ++from;
        const std::string_view nearby = text_.substr(from, text_.find_first_of("\r\n", from) - from);
        std::string message = tr("the JSON is malformed near “{0}”", shortened(trimmed(nearby)));
        const Node* name =
            open_.back()->find("name") != nullptr ? open_.back()->find("name") : open_.back()->find("id");
        throw LocatedError(line_, name != nullptr ? tr("“{0}”: {1}", shortened(name->text), message) : message);
    }

private:
    bool add(Node::Type type, std::string text) {
        Node& parent = *open_.back();
        budget_.add_child(parent, open_.size() - (type == Node::Type::record || type == Node::Type::list ? 0 : 1),
                          line_);
        const bool keyed = parent.type == Node::Type::record;
        parent.add(keyed ? std::move(key_) : std::string(), type, std::move(text)).line = keyed ? key_line_ : line_;
        return true;
    }
    bool open(Node::Type type) {
        add(type, {});
        open_.push_back(&open_.back()->children.back());
        return true;
    }
    bool close() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    Node top_{.type = Node::Type::list};
    std::vector<Node*> open_{&top_};
    TreeBudget budget_;
    std::string key_;
    int line_ = 1;
    int key_line_ = 1;
};

/// Numbers keep the spelling that the tree has, and a record without records in it takes one line.
void write(const Node& node, bool with_kind, size_t depth, std::string& out) {
    if (node.is_plain()) {
        out += node.type == Node::Type::text ? Json(node.text).dump() : node.text == "-0" ? "-0.0" : node.text;
        return;
    }
    const bool is_list = node.type == Node::Type::list;
    const auto is_flat = [](const Node& child) {
        return child.is_plain() ||
               (child.type == Node::Type::list && std::ranges::all_of(child.children, &Node::is_plain));
    };
    const bool one_line = std::ranges::all_of(node.children, is_flat);
    const std::string gap = one_line ? "" : "\n" + std::string(2 * depth + 2, ' ');
    out += is_list ? '[' : '{';
    bool first = true;
    const auto begin_member = [&] { out += std::exchange(first, false) ? gap : one_line ? ", " : "," + gap; };
    if (with_kind) {
        begin_member();
        out += "\"kind\": " + Json(node.key).dump();
    }
    for (const Node& child : node.children) {
        begin_member();
        if (!is_list)
            out += Json(child.key).dump() + ": ";
        write(child, is_list, depth + 1, out);
    }
    if (!one_line)
        out += "\n" + std::string(2 * depth, ' ');
    out += is_list ? ']' : '}';
}

} // namespace

Node parse_json(std::string_view text) {
    return TreeBuilder(text).parse();
}

std::string json_text(const Node& root) {
    std::string out;
    write(root, true, 0, out);
    return out + '\n';
}

} // namespace mw
