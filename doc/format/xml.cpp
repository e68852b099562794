// Trees from and to XML.
#include "doc/format/tree.h"

#include "model/core/text.h"

#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace mw {
namespace {

/// Gives the lines of offsets that come in rising order.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}

    int line_at(std::ptrdiff_t offset) {
        for (; at_ < std::min(static_cast<size_t>(std::max<std::ptrdiff_t>(offset, 0)), text_.size()); ++at_)
            if (text_[at_] == '\n' || (text_[at_] == '\r' && text_.substr(at_, 2) != "\r\n"))
                ++line_;
        return line_;
    }

private:
    std::string_view text_;
    size_t at_ = 0;
    int line_ = 1;
};

void convert(pugi::xml_node element, Node& node, size_t depth, LineCounter& lines, TreeBudget& budget) {
    const std::string_view name = element.name();
    node.key = name.substr(name.find(':') + 1);
    node.line = lines.line_at(element.offset_debug());
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (std::string_view(attribute.name()).starts_with("xmlns"))
            continue;
        budget.add_child(node, depth, node.line);
        // Names lie in the parser's copy of the text, at their own offsets.
        node.add(attribute.name(), Node::Type::text, attribute.value()).line =
            lines.line_at(element.offset_debug() + (attribute.name() - element.name()));
    }
    std::string data;
    for (const pugi::xml_node child : element.children()) {
        if (child.type() == pugi::node_element) {
            budget.add_child(node, depth + 1, lines.line_at(child.offset_debug()));
            convert(child, node.children.emplace_back(), depth + 1, lines, budget);
        } else {
            data += child.value();
        }
    }
    if (!data.empty())
        node.add("data", Node::Type::text, std::move(data)).line = node.line;
}

void build(const Node& node, pugi::xml_node parent) {
    pugi::xml_node element = parent.append_child(node.key.c_str());
    for (const Node& child : node.children) {
        if (child.is_plain() && child.key == "data") {
            element.text().set(child.text.c_str());
        } else if (child.is_plain()) {
            element.append_attribute(child.key.c_str()).set_value(child.text.c_str());
        } else if (child.type == Node::Type::list && !child.children.empty() && child.children[0].is_plain()) {
            std::string values;
            for (const Node& item : child.children)
                values += (values.empty() ? "" : " ") + item.text;
            element.append_attribute(child.key.c_str()).set_value(values.c_str());
        } else {
            build(child, element);
        }
    }
}

} // namespace

Node parse_xml(std::string text) {
    pugi::xml_document document;
    LineCounter lines(text);
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        const bool at_end =
            trimmed(std::string_view(text).substr(std::min(static_cast<size_t>(result.offset), text.size()))).size() <=
            1;
        const bool unclosed = at_end || text.find('>', static_cast<size_t>(result.offset)) == std::string::npos;
        const std::string cause = unclosed ? tr("the file ends too soon; it may have been cut short")
                                  : result.status == pugi::status_end_element_mismatch
                                      ? tr("an end tag does not match its start tag")
                                      : tr("the XML is malformed here");
        throw LocatedError(lines.line_at(result.offset), cause);
    }
    Node root;
    TreeBudget budget;
    convert(document.document_element(), root, 1, lines, budget);
    // XML allows no element after the root. As children of it, they are at least not overlooked.
    for (pugi::xml_node rest = document.document_element().next_sibling(); rest; rest = rest.next_sibling()) {
        if (rest.type() != pugi::node_element)
            continue;
        budget.add_child(root, 2, root.line);
        convert(rest, root.children.emplace_back(), 2, lines, budget);
    }
    return root;
}

std::string xml_text(const Node& root) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    build(root, document);
    std::ostringstream out;
    document.save(out, "  ", pugi::format_default, pugi::encoding_utf8);
    return std::move(out).str();
}

} // namespace mw
