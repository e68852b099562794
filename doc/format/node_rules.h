// What each record of a document's tree may hold, gathered from the property tables.
#pragma once

#include "model/core/property.h"

namespace mw {

struct NodeRule {
    struct List {
        std::string_view key;
        /// With only one, an item need not name its kind.
        const std::vector<NodeRule>* kinds;
    };

    std::string_view key;
    std::vector<PropertyInfo> values;
    std::vector<List> lists;
    /// Records that it has at most one of.
    std::vector<NodeRule> sections;
    /// Its content is its reader's own business.
    bool is_opaque = false;

    const PropertyInfo* value(std::string_view name) const;
    const List* list(std::string_view name) const;
    const NodeRule* section(std::string_view name) const;
    /// Of its values, lists and sections.
    std::vector<std::string_view> names() const;
};

const NodeRule* find_rule(const std::vector<NodeRule>& rules, std::string_view key);
std::vector<std::string_view> keys_of(const std::vector<NodeRule>& rules);

const std::vector<NodeRule>& part_rules();
const std::vector<NodeRule>& block_rules();
/// The scene of `mode` is its first section.
NodeRule document_rule(Mode mode);

} // namespace mw
