#include "doc/image/svg_entities.h"

#include "model/core/error.h"
#include "model/core/limits.h"
#include "model/core/text.h"

#include <map>
#include <optional>
#include <string>

namespace mw::svg {
namespace {

/// With its character references read. Nothing if it holds elements.
std::optional<std::string> entity_text(std::string_view literal) {
    pugi::xml_document holder;
    if (literal.find('<') != std::string_view::npos ||
        !holder.load_string(("<a>" + std::string(literal) + "</a>").c_str(),
                            pugi::parse_default | pugi::parse_ws_pcdata))
        return std::nullopt;
    return holder.first_child().child_value();
}

class Entities {
public:
    explicit Entities(std::string_view doctype) {
        constexpr std::string_view keyword = "<!ENTITY";
        for (size_t at = doctype.find('<'); at != std::string_view::npos; at = doctype.find('<', at + 1)) {
            if (doctype.substr(at).starts_with("<!--") && (at = doctype.find("-->", at)) == std::string_view::npos)
                break;
            if (!doctype.substr(at).starts_with(keyword))
                continue;
            const size_t start = at + keyword.size();
            const size_t open = doctype.find_first_of("\"'", start);
            if (open == std::string_view::npos ||
                (at = doctype.find(doctype[open], open + 1)) == std::string_view::npos)
                break;
            const std::string_view head = trimmed(doctype.substr(start, open - start));
            const size_t blank = head.find_first_of(" \t\r\n"); // before SYSTEM or PUBLIC
            texts_.try_emplace(head.substr(0, blank), blank == std::string_view::npos
                                                          ? entity_text(doctype.substr(open + 1, at - open - 1))
                                                          : std::nullopt);
        }
    }

    bool knows_all = true;

    /// Of an attribute or a text node.
    template <class Holder>
    void expand_value(Holder holder) {
        if (const std::string_view value = holder.value(); value.find('&') != std::string_view::npos) {
            std::string text;
            append(value, 0, text);
            holder.set_value(text.c_str());
        }
    }

private:
    void append(std::string_view text, size_t depth, std::string& out) {
        constexpr size_t bytes_a_reference = 64; // so that empty entities are not free
        for (size_t end = text.find(';'); end != std::string_view::npos; end = text.find(';')) {
            const size_t start = text.rfind('&', end);
            const auto found =
                start != std::string_view::npos ? texts_.find(text.substr(start + 1, end - start - 1)) : texts_.end();
            if (found == texts_.end() || !found->second) {
                knows_all = knows_all && found == texts_.end();
                out += text.substr(0, end + 1);
            } else {
                bytes_ += bytes_a_reference + found->second->size();
                if (depth >= limits::nesting || bytes_ > limits::svg_bytes)
                    throw Error(
                        tr("an SVG may have at most {0} elements and {1} MiB, nested {2} deep, counting each use",
                           limits::objects, limits::svg_bytes >> 20U, limits::nesting));
                out += text.substr(0, start);
                append(*found->second, depth + 1, out);
            }
            text.remove_prefix(end + 1);
        }
        out += text;
    }

    std::map<std::string_view, std::optional<std::string>> texts_;
    size_t bytes_ = 0;
};

} // namespace

bool expand_entities(pugi::xml_document& document) {
    const pugi::xml_node doctype =
        document.find_child([](pugi::xml_node node) { return node.type() == pugi::node_doctype; });
    if (doctype.empty())
        return true;
    Entities entities(doctype.value());
    document.find_node([&](pugi::xml_node node) {
        for (const pugi::xml_attribute attribute : node.attributes())
            entities.expand_value(attribute);
        if (node.type() == pugi::node_pcdata)
            entities.expand_value(node);
        return false;
    });
    return entities.knows_all;
}

} // namespace mw::svg
