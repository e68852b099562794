// Finds the start pose in a file of the web workbench, whose nodes are wherever playing left them.
#pragma once

#include "doc/format/tree.h"

#include <unordered_map>

namespace mw {

/// `initial` is the pose that Reset restores there. Edits do not keep it up to date, so it counts only in a file that
/// has been played, and only if it has every node.
class WebStart {
public:
    explicit WebStart(const Node& root);

    /// The record that has the node's `x` and `y` at the start.
    const Node& of_node(const Node& node) const { return among(nodes_, node); }
    /// The record that has the gear's `angle` at the start.
    const Node& of_gear(const Node& gear) const { return among(gears_, gear); }

private:
    using ById = std::unordered_map<std::string_view, const Node*>;

    static const Node& among(const ById& records, const Node& own);

    ById nodes_;
    ById gears_;
};

} // namespace mw
