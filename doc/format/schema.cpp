#include "doc/format/schema.h"

#include "doc/format/project_tree.h"
#include "doc/format/workspace.h"
#include "model/core/text.h"
#include "model/scene/part_kinds.h"
#include "model/script/block_types.h"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <sstream>

namespace mw {
namespace {

/// A kind of record. Its values are attributes in XML; its lists and records are elements.
struct RecordType {
    std::string name;
    std::vector<PropertyInfo> values;
    /// By the name of the member and that of its type.
    std::vector<std::pair<std::string, std::string>> members;
    /// The kind that it has as a list's item.
    std::string kind;
};

struct Grammar {
    std::vector<RecordType> records;
    /// The names of the types of each list's items.
    std::map<std::string, std::vector<std::string>> lists;
};

/// Adds the stored ones of `properties`. A list of items that are each called "key" has the type "keys".
template <class Table>
RecordType with(RecordType record, const Table& properties) {
    for (const PropertyInfo& property : properties) {
        if (property.type == ValueType::list)
            record.members.emplace_back(property.key, std::string(property.items->key) + "s");
        else if (property.stored)
            record.values.push_back(property);
    }
    return record;
}

bool have_same_keys(const RecordType& a, const RecordType& b) {
    const auto key_of = [](const PropertyInfo& value) { return std::string_view(value.key); };
    return a.members == b.members && std::ranges::equal(a.values, b.values, {}, key_of, key_of);
}

/// Adds the types of the lists among `properties`, and of the lists in those. Lists may share a type.
template <class Table>
void add_lists(Grammar& grammar, const Table& properties) {
    for (const PropertyInfo& property : properties) {
        if (property.type != ValueType::list)
            continue;
        const std::string key = property.items->key;
        if (!grammar.lists.try_emplace(key + "s", std::vector{key}).second) {
            const auto known = std::ranges::find(grammar.records, key, &RecordType::name);
            if (known == grammar.records.end() || !have_same_keys(*known, with({}, property.items->properties)))
                throw std::logic_error("two different types of item are called " + key);
            continue;
        }
        grammar.records.push_back(with({key, {}, {}, key}, property.items->properties));
        add_lists(grammar, property.items->properties);
    }
}

Grammar grammar() {
    const PropertyInfo id{.key = "id", .type = ValueType::reference, .dependence = Dependence::required};
    const PropertyInfo version{.key = "version",
                               .type = ValueType::integer,
                               .limits = {1, format_version},
                               .dependence = Dependence::required};
    Grammar result{
        {
            {"document",
             {version, {.key = "mode", .type = ValueType::choice, .choices = {{"mechanism", ""}, {"l2d", ""}}}},
             {{"mechanism", "scene"}, {"l2d", "scene"}, {workspace_key, "workspace"}, {"images", "images"}},
             root_kind},
            {"scene",
             {{.key = "last-id", .type = ValueType::integer, .limits = {0, 2e9}}},
             {{"settings", "settings"}, {"parts", "parts"}, {"script", "script"}}},
            with({"settings"}, settings_properties()),
            with({"stack", {}, {{"blocks", "blocks"}}, "stack"}, stack_properties()),
            {"workspace", {}, {{"mechanism", "view"}, {"l2d", "view"}}},
            with({"view"}, view_state_properties()),
        },
        {{"images", {"image"}}, {"script", {"stack"}}}};
    for (const PartKind& kind : part_kinds())
        add_lists(result, kind.properties);
    add_lists(result, view_state_properties());
    result.records.push_back({"image",
                              {id, {.key = "file", .type = ValueType::text}, {.key = "data", .type = ValueType::text}},
                              {},
                              "image"});
    for (const PartKind& kind : part_kinds()) {
        if (kind.identity.flag != nullptr)
            continue;
        const std::string key = kind.identity.key;
        const std::string name = result.lists.contains(key) ? key + "-part" : key;
        result.records.push_back(with(with({name, {id}, {}, key}, common_properties()), kind.properties));
        result.lists["parts"].push_back(name);
    }
    for (const BlockType& type : block_types()) {
        RecordType& record =
            result.records.emplace_back(with({std::string(type.key) + "-block", {}, {}, type.key}, type.inputs));
        if (type.silhouette == BlockType::Silhouette::loop)
            record.members = {{"blocks", "blocks"}};
        result.lists["blocks"].push_back(record.name);
    }
    return result;
}

constexpr const char* colour_pattern = "#[0-9a-fA-F]{6}";

pugi::xml_node xs(pugi::xml_node parent, const std::string& name,
                  std::initializer_list<std::pair<const char*, std::string>> attributes = {}) {
    pugi::xml_node node = parent.append_child(("xs:" + name).c_str());
    for (const auto& [key, value] : attributes)
        node.append_attribute(key) = value.c_str();
    return node;
}

void add_attribute(pugi::xml_node parent, const PropertyInfo& value) {
    pugi::xml_node attribute =
        xs(parent, "attribute",
           {{"name", value.key}, {"use", value.dependence == Dependence::required ? "required" : "optional"}});
    const auto restricted = [&](const char* base) {
        return xs(xs(attribute, "simpleType"), "restriction", {{"base", base}});
    };
    if (value.type == ValueType::integer || value.type == ValueType::number) {
        const bool whole = value.type == ValueType::integer;
        const pugi::xml_node range = restricted(whole ? "xs:integer" : "xs:double");
        xs(range, "minInclusive",
           {{"value", whole ? rounded_text(value.limits.low, 0) : exact_text(value.limits.low)}});
        xs(range, "maxInclusive",
           {{"value", whole ? rounded_text(value.limits.high, 0) : exact_text(value.limits.high)}});
    } else if (value.type == ValueType::choice) {
        const pugi::xml_node list = restricted("xs:string");
        for (const Choice& choice : value.choices)
            xs(list, "enumeration", {{"value", choice.key}});
    } else if (value.type == ValueType::colour) {
        xs(restricted("xs:string"), "pattern", {{"value", colour_pattern}});
    } else if (value.type == ValueType::references) {
        xs(xs(attribute, "simpleType"), "list", {{"itemType", "xs:positiveInteger"}});
    } else {
        attribute.append_attribute("type") = value.type == ValueType::flag ? "xs:boolean"
                                             : value.type == ValueType::reference || value.type == ValueType::image
                                                 ? "xs:positiveInteger"
                                                 : "xs:string";
    }
}

nlohmann::ordered_json value_schema(const PropertyInfo& value) {
    nlohmann::ordered_json id{{"type", "integer"}, {"minimum", 1}};
    nlohmann::ordered_json keys;
    for (const Choice& choice : value.choices)
        keys.push_back(choice.key);
    switch (value.type) {
    case ValueType::flag:
        return {{"type", "boolean"}};
    case ValueType::integer:
    case ValueType::number:
        return {{"type", value.type == ValueType::integer ? "integer" : "number"},
                {"minimum", value.limits.low},
                {"maximum", value.limits.high}};
    case ValueType::choice:
        return {{"enum", keys}};
    case ValueType::colour:
        return {{"type", "string"}, {"pattern", std::string("^") + colour_pattern + "$"}};
    case ValueType::reference:
    case ValueType::image:
        return id;
    case ValueType::references:
        return {{"type", "array"}, {"items", id}};
    case ValueType::text:
    case ValueType::formula:
    case ValueType::list: // a member, not a value
        break;
    }
    return {{"type", "string"}};
}

} // namespace

std::string xml_schema() {
    const Grammar all = grammar();
    pugi::xml_document document;
    const pugi::xml_node schema = xs(document, "schema", {{"xmlns:xs", "http://www.w3.org/2001/XMLSchema"}});
    xs(schema, "element", {{"name", root_kind}, {"type", "document"}});
    for (const RecordType& record : all.records) {
        pugi::xml_node type = xs(schema, "complexType", {{"name", record.name}});
        if (record.name == "image")
            type = xs(xs(type, "simpleContent"), "extension", {{"base", "xs:base64Binary"}});
        const pugi::xml_node members = record.members.empty() ? pugi::xml_node() : xs(type, "all");
        for (const auto& [name, member_type] : record.members)
            xs(members, "element", {{"name", name}, {"type", member_type}, {"minOccurs", "0"}});
        for (const PropertyInfo& value : record.values)
            if (std::string_view(value.key) != "data")
                add_attribute(type, value);
    }
    for (const auto& [name, items] : all.lists) {
        const pugi::xml_node choice =
            xs(xs(schema, "complexType", {{"name", name}}), "choice", {{"minOccurs", "0"}, {"maxOccurs", "unbounded"}});
        for (const std::string& item : items)
            xs(choice, "element",
               {{"name", std::ranges::find(all.records, item, &RecordType::name)->kind}, {"type", item}});
    }
    std::ostringstream out;
    document.save(out, "  ");
    return out.str();
}

std::string json_schema() {
    const Grammar all = grammar();
    const auto reference = [](const std::string& name) { return nlohmann::ordered_json{{"$ref", "#/$defs/" + name}}; };
    nlohmann::ordered_json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                                  {"title", "Mechwright document"},
                                  {"$ref", "#/$defs/document"}};
    for (const RecordType& record : all.records) {
        nlohmann::ordered_json type{{"type", "object"}, {"additionalProperties", false}};
        if (!record.kind.empty()) {
            type["required"].push_back("kind");
            type["properties"]["kind"] = {{"const", record.kind}};
        }
        for (const PropertyInfo& value : record.values) {
            type["properties"][value.key] = value_schema(value);
            if (value.dependence == Dependence::required)
                type["required"].push_back(value.key);
        }
        for (const auto& [name, member_type] : record.members)
            type["properties"][name] = reference(member_type);
        schema["$defs"][record.name] = type;
    }
    for (const auto& [name, items] : all.lists) {
        schema["$defs"][name]["type"] = "array";
        for (const std::string& item : items)
            schema["$defs"][name]["items"]["anyOf"].push_back(reference(item));
    }
    return schema.dump(1) + "\n";
}

} // namespace mw
