#include "doc/format/node_rules.h"

#include "doc/format/project_tree.h"
#include "model/scene/part_kinds.h"
#include "model/script/block_types.h"

#include <deque>

namespace mw {
namespace {

PropertyInfo id_value(const char* key) {
    return {.key = key, .type = ValueType::reference};
}

/// The rules are made once, and point at each other.
class RuleBook {
public:
    RuleBook() {
        for (const PartKind& kind : part_kinds())
            if (kind.identity.flag == nullptr)
                parts.push_back(
                    extended(extended({kind.identity.key, {id_value("id")}}, common_properties()), kind.properties));
        for (const BlockType& type : block_types()) {
            blocks.push_back(extended({type.key}, type.inputs));
            if (type.silhouette == BlockType::Silhouette::loop)
                blocks.back().lists.push_back({"blocks", &blocks});
        }
        const NodeRule stack = extended({"stack", {}, {{"blocks", &blocks}}}, stack_properties());
        scene = {{},
                 {id_value("last-id")},
                 {{"parts", &parts}, {"script", only(stack)}},
                 {extended({"settings"}, settings_properties())}};
        images = only(
            {"image",
             {id_value("id"), {.key = "file", .type = ValueType::text}, {.key = "data", .type = ValueType::text}}});
    }

    std::vector<NodeRule> parts;
    std::vector<NodeRule> blocks;
    NodeRule scene;
    const std::vector<NodeRule>* images;

private:
    const std::vector<NodeRule>* only(NodeRule rule) { return &single_kinds_.emplace_back(1, std::move(rule)); }

    template <class Table>
    NodeRule extended(NodeRule rule, const Table& properties) {
        for (const PropertyInfo& property : properties) {
            if (property.type == ValueType::list)
                rule.lists.push_back({property.key, only(extended({property.items->key}, property.items->properties))});
            else
                rule.values.push_back(property);
        }
        return rule;
    }

    std::deque<std::vector<NodeRule>> single_kinds_;
};

const RuleBook& rule_book() {
    static const RuleBook book;
    return book;
}

template <class Item>
const Item* with_key(const std::vector<Item>& items, std::string_view key) {
    const auto found = std::ranges::find_if(items, [key](const Item& item) { return key == item.key; });
    return found != items.end() ? &*found : nullptr;
}

} // namespace

const PropertyInfo* NodeRule::value(std::string_view name) const {
    return with_key(values, name);
}

const NodeRule::List* NodeRule::list(std::string_view name) const {
    return with_key(lists, name);
}

const NodeRule* NodeRule::section(std::string_view name) const {
    return with_key(sections, name);
}

std::vector<std::string_view> NodeRule::names() const {
    std::vector<std::string_view> all = keys_of(sections);
    for (const PropertyInfo& property : values)
        if (property.stored)
            all.emplace_back(property.key);
    for (const List& items : lists)
        all.push_back(items.key);
    return all;
}

const NodeRule* find_rule(const std::vector<NodeRule>& rules, std::string_view key) {
    return with_key(rules, key);
}

std::vector<std::string_view> keys_of(const std::vector<NodeRule>& rules) {
    std::vector<std::string_view> keys;
    keys.reserve(rules.size());
    for (const NodeRule& rule : rules)
        keys.push_back(rule.key);
    return keys;
}

const std::vector<NodeRule>& part_rules() {
    return rule_book().parts;
}

const std::vector<NodeRule>& block_rules() {
    return rule_book().blocks;
}

NodeRule document_rule(Mode mode) {
    NodeRule document{
        root_kind, {{.key = "version"}, {.key = "mode", .type = ValueType::choice}}, {{"images", rule_book().images}}};
    for (const Mode scene : {mode, mode == Mode::l2d ? Mode::mechanism : Mode::l2d}) {
        document.values[1].choices.push_back({mode_key(scene), ""});
        document.sections.emplace_back(rule_book().scene).key = mode_key(scene);
    }
    document.sections.push_back({.key = "workspace", .is_opaque = true});
    return document;
}

} // namespace mw
