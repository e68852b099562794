#include "doc/import/web_start.h"

#include "model/core/text.h"

#include <algorithm>

namespace mw {
namespace {

std::optional<double> number_in(const Node& record, std::string_view key) {
    const Node* value = record.find(key);
    return value != nullptr ? parse_number(value->text) : std::nullopt;
}

} // namespace

WebStart::WebStart(const Node& root) {
    const Node* initial = root.find("initial");
    if (initial == nullptr || number_in(root, "time").value_or(0) <= 0)
        return;
    if (const Node* nodes = initial->find("nodes"))
        for (const Node& node : nodes->children)
            if (const Node* id = node.find("id"); id != nullptr && number_in(node, "x") && number_in(node, "y"))
                nodes_.try_emplace(id->text, &node);
    if (std::ranges::any_of(root.items("nodes"), [this](const Node& node) { return &of_node(node) == &node; })) {
        nodes_.clear();
        return;
    }
    if (const Node* gears = initial->find("gears"))
        for (const Node& gear : gears->children)
            if (const Node* id = gear.find("id"); id != nullptr && number_in(gear, "angle"))
                gears_.try_emplace(id->text, &gear);
}

const Node& WebStart::among(const ById& records, const Node& own) {
    const Node* id = own.find("id");
    const auto found = id != nullptr ? records.find(id->text) : records.end();
    return found != records.end() ? *found->second : own;
}

} // namespace mw
