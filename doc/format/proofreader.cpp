#include "doc/format/proofreader.h"

#include "doc/format/node_rules.h"
#include "doc/format/property_nodes.h"
#include "doc/format/spelling.h"

#include <map>
#include <utility>

namespace mw {
namespace {

/// Other programs' notes, such as `$schema`, `xsi:schemaLocation` and `_comment`.
bool is_annotation(std::string_view key) {
    return key.starts_with('$') || key.starts_with('_') || key.find(':') != std::string_view::npos;
}

/// The list or section of `rule` that is the place for `node`, or leads to it. Empty if there is none.
std::string_view home_of(const Node& node, const NodeRule& rule) {
    for (const NodeRule::List& list : rule.lists)
        if (node.type == Node::Type::record && find_rule(*list.kinds, node.key) != nullptr)
            return list.key;
    for (const NodeRule& section : rule.sections) {
        const bool is_member = node.is_plain()
                                   ? section.value(node.key) != nullptr
                                   : section.list(node.key) != nullptr || section.section(node.key) != nullptr;
        if (is_member || !home_of(node, section).empty())
            return section.key;
    }
    return {};
}

/// "true" or "false", if the property is a flag and `text` is an everyday word for either. Otherwise empty.
std::string_view flag_meant(const PropertyInfo& property, std::string_view text) {
    if (property.type != ValueType::flag)
        return {};
    const std::string word = lowered(trimmed(text));
    return word == "yes" || word == "on" ? "true" : word == "no" || word == "off" ? "false" : "";
}

/// Whether the content of `node` would do for the member called `name`.
bool would_suit(const Node& node, std::string_view name, const NodeRule& rule) {
    const PropertyInfo* property = rule.value(name);
    if (property == nullptr)
        return !node.is_plain();
    try {
        if (property->type != ValueType::image && flag_meant(*property, node.text).empty())
            check_value(*property, read_value(*property, node, {}));
        return node.type != Node::Type::record;
    } catch (const Error&) {
        return false;
    }
}

std::vector<std::string_view> words_for(const PropertyInfo& property) {
    if (property.type == ValueType::flag)
        return {"true", "false"};
    std::vector<std::string_view> words;
    words.reserve(property.choices.size());
    for (const Choice& choice : property.choices)
        words.emplace_back(choice.key);
    return words;
}

/// Copies what is known from a tree. Unless it is mending, it makes no guess and keeps no item of a list.
class Proofreader {
public:
    Proofreader(Warnings& warnings, bool mending) : warnings_(warnings), mending_(mending) {}

    Node copy_of(const Node& root) {
        const Node* mode = root.find("mode");
        const NodeRule rule =
            document_rule(parse_mode(mode != nullptr ? lowered(trimmed(mode->text)) : "").value_or(Mode::mechanism));
        Node copy{.key = root.key, .line = root.line};
        take_members(root, {rule, root, copy});
        return copy;
    }

    bool is_mendable() const { return is_mendable_; }

private:
    /// A record that is being copied.
    struct Place {
        const NodeRule& rule;
        const Node& original;
        Node& copy;
    };

    void warn(const Node& about, const std::string& text) { warnings_.add(about.line, title_, text); }

    /// Returns whether to make a change that is possible.
    bool mends() {
        is_mendable_ = true;
        return mending_;
    }

    void take_members(const Node& record, const Place& place) {
        for (const Node& member : record.children) {
            if (member.type != Node::Type::null) {
                if (member.key != "kind" || !record.key.empty())
                    take(member, member.key, place);
            } else if (const auto* property = place.rule.value(member.key);
                       property != nullptr && property->type == ValueType::number) { // as JavaScript writes NaN
                warn(member, tr("“{0}” is null, and was ignored.", member.key));
            }
        }
    }

    void take(const Node& member, std::string_view name, const Place& place) {
        if (const PropertyInfo* property = place.rule.value(name))
            take_value(member, *property, place.copy);
        else if (const NodeRule::List* list = place.rule.list(name))
            take_list(member, *list, place.copy);
        else if (const NodeRule* section = place.rule.section(name))
            take_section(member, *section, place.copy);
        else if (!is_annotation(name))
            take_unknown(member, place);
    }

    void take_value(const Node& member, const PropertyInfo& property, Node& copy) {
        if (!property.stored) {
            warn(member, tr("“{0}” follows from other values, and was ignored.", member.key));
            return;
        }
        if (copy.find(property.key) != nullptr) {
            warn(member, tr("a second “{0}” was ignored.", property.key));
            return;
        }
        Node& value = copy.children.emplace_back(member);
        value.key = property.key;
        const std::vector<std::string_view> words = words_for(property);
        if (words.empty() || std::ranges::count(words, lowered(trimmed(value.text))) > 0)
            return;
        std::string_view meant = flag_meant(property, value.text);
        if (const NearestName nearest = nearest_name(value.text, words); meant.empty() && nearest.is_sure)
            meant = nearest.name;
        if (!meant.empty() && mends()) {
            warn(member, tr("“{0}” is not known, and was read as “{1}”.", shortened(value.text), meant));
            value.text = meant;
        }
    }

    /// The child of `copy` called `name`, which is added if it is not there. It has no line until the file names it.
    static Node& container(Node& copy, std::string_view name) {
        for (Node& child : copy.children)
            if (child.key == name)
                return child;
        return copy.children.emplace_back(Node{.key = std::string(name)});
    }

    /// Where the content of a list or section goes. Null if it is ignored.
    Node* container_for(const Node& member, std::string_view name, Node& copy) {
        Node& content = container(copy, name);
        if (content.line > 0) {
            if (!mends()) {
                warn(member, tr("a second “{0}” was ignored.", name));
                return nullptr;
            }
            warn(member, tr("there is more than one “{0}”, and they were read as one.", name));
        }
        content.line = member.line;
        return &content;
    }

    void take_list(const Node& member, const NodeRule::List& list, Node& copy) {
        if (member.is_plain()) {
            copy.children.emplace_back(member); // for the reader to refuse
            return;
        }
        if (Node* items = container_for(member, list.key, copy))
            for (const Node& item : member.children)
                take_item(item, *list.kinds, *items);
    }

    void take_section(const Node& member, const NodeRule& rule, Node& copy) {
        if (rule.is_opaque) {
            if (mending_)
                copy.children.emplace_back(member).key = rule.key;
        } else if (member.type != Node::Type::record) {
            warn(member, tr("“{0}” should hold named values, and was ignored.", rule.key));
        } else if (Node* section = container_for(member, rule.key, copy)) {
            take_members(member, {rule, member, *section});
        }
    }

    void take_item(const Node& item, const std::vector<NodeRule>& kinds, Node& items) {
        if (item.is_plain() && !item.key.empty() && mends()) { // an attribute or the text of a list's element
            warn(item, tr("“{0}” was ignored, since only items belong in a list.",
                          shortened(trimmed(item.key == "data" ? item.text : item.key))));
            return;
        }
        const Node* name = item.find("name");
        const std::string_view outer_title =
            std::exchange(title_, name != nullptr ? std::string_view(name->text) : title_);
        if (const NodeRule* rule = item.type == Node::Type::record ? rule_of(item, kinds) : nullptr) {
            Node copy{.key = std::string(rule->key), .line = item.line};
            take_members(item, {*rule, item, copy});
            if (mending_)
                items.children.push_back(std::move(copy));
        } else if (mending_) {
            items.children.push_back(item); // for the reader to refuse
        }
        title_ = outer_title;
    }

    const NodeRule* rule_of(const Node& item, const std::vector<NodeRule>& kinds) {
        const Node* named = item.key.empty() ? item.find("kind") : nullptr;
        const std::string& kind = named != nullptr ? named->text : item.key;
        if (const NodeRule* rule = find_rule(kinds, kind))
            return rule;
        const NodeRule* meant = kinds.size() == 1 ? kinds.data() : nullptr;
        if (meant == nullptr && may_guess())
            if (const NearestName nearest = nearest_name(kind, keys_of(kinds)); nearest.is_sure && mends())
                meant = find_rule(kinds, nearest.name);
        if (meant != nullptr && !kind.empty())
            warn(item, tr("“{0}” is not known, and was read as “{1}”.", shortened(kind), meant->key));
        return meant;
    }

    void take_unknown(const Node& member, const Place& place) {
        if (member.key == "data" && member.is_plain()) {
            if (!trimmed(member.text).empty())
                warn(member, tr("the text “{0}” was ignored.", shortened(trimmed(member.text))));
            return;
        }
        if (const std::string_view home = home_of(member, place.rule); !home.empty()) {
            take_stray(member, home, place);
            return;
        }
        const Advice& advice = advice_for(member.key, place.rule);
        if (!advice.meant.empty() && would_suit(member, advice.meant, place.rule) &&
            (place.rule.value(advice.meant) == nullptr ||
             (place.copy.find(advice.meant) == nullptr && place.original.find(advice.meant) == nullptr)) &&
            mends()) {
            warn(member, tr("“{0}” is not known, and was read as “{1}”.", shortened(member.key), advice.meant));
            take(member, advice.meant, place);
        } else {
            warn(member, tr("“{0}” is not known, and was ignored. {1}", shortened(member.key), advice.sentence));
        }
    }

    void take_stray(const Node& member, std::string_view home, const Place& place) {
        if (!mends()) {
            warn(member, tr("“{0}” belongs in “{1}”, and was ignored.", member.key, home));
            return;
        }
        Node& inner = container(place.copy, home);
        const NodeRule* section = place.rule.section(home);
        if (section == nullptr || home_of(member, *section).empty()) // or else the next step down warns
            warn(member, tr("“{0}” belongs in “{1}”, and was read as if it were there.", member.key, home));
        if (section != nullptr)
            take(member, member.key, {*section, place.original, inner});
        else
            take_item(member, *place.rule.list(home)->kinds, inner);
    }

    struct Advice {
        /// Empty unless it is sure.
        std::string_view meant;
        std::string sentence;
    };

    /// Comparing spellings is slow, and a file can have millions of names.
    bool may_guess() { return ++guesses_ <= 10'000; }

    const Advice& advice_for(const std::string& name, const NodeRule& rule) {
        static const Advice none;
        if (const auto known = advice_.find({&rule, name}); known != advice_.end())
            return known->second;
        if (!may_guess())
            return none;
        const std::vector<std::string_view> names = rule.names();
        const NearestName nearest = nearest_name(name, names);
        return advice_[{&rule, name}] = {nearest.is_sure ? nearest.name : "", advice_on(name, names)};
    }

    Warnings& warnings_;
    bool mending_;
    bool is_mendable_ = false;
    /// The name of the object that is being read.
    std::string_view title_;
    size_t guesses_ = 0;
    std::map<std::pair<const NodeRule*, std::string>, Advice> advice_;
};

} // namespace

bool proofread(const Node& root, Warnings& warnings) {
    Proofreader reader(warnings, false);
    reader.copy_of(root);
    return reader.is_mendable();
}

Node mended(const Node& root, Warnings& warnings) {
    return Proofreader(warnings, true).copy_of(root);
}

} // namespace mw
