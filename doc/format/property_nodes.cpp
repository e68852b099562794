#include "doc/format/property_nodes.h"

#include "model/core/text.h"

namespace mw {
namespace {

/// A JSON list, or an XML attribute with blanks between the ids.
std::vector<Id> read_ids(const Node& node) {
    std::vector<Id> ids;
    ids.reserve(node.children.size());
    for (const Node& item : node.children)
        ids.push_back(read_id({node.key, item.type, item.text}));
    for (std::string_view rest = trimmed(node.text); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n"));
        ids.push_back(read_id({node.key, Node::Type::text, std::string(word)}));
        rest = trimmed(rest.substr(word.size()));
    }
    return ids;
}

int read_choice(const PropertyInfo& property, const Node& node) {
    std::vector<std::string> keys;
    for (const Choice& choice : property.choices) {
        if (lowered(trimmed(node.as_text())) == choice.key)
            return static_cast<int>(keys.size());
        keys.emplace_back(choice.key);
    }
    throw Error(tr("“{0}” is “{1}”, which is not one of {2}", node.key, shortened(node.text), listed(keys)));
}

Records read_records(const PropertyInfo& list, const Node& node, const ImagesById& images) {
    if (node.is_plain())
        throw LocatedError(node.line, tr("“{0}” should be a list", list.key));
    const std::vector<PropertyInfo>& properties = list.items->properties;
    Records records(node.children.size(), list.items->prototype);
    for (size_t item = 0; item < records.size(); ++item) {
        located(node.children[item], [&] {
            for (size_t i = 0; i < properties.size(); ++i)
                if (const Node* value = node.children[item].find(properties[i].key))
                    records[item].values[i] = read_value(properties[i], *value, images);
        });
    }
    return records;
}

void write_records(const RecordTable& table, const Records& records, Node& list, ImageNumbers& images) {
    for (const Record& record : records) {
        Node& item = list.add(table.key, Node::Type::record);
        for (size_t i = 0; i < table.properties.size(); ++i)
            if (const PropertyInfo& property = table.properties[i];
                !property.unwritten || *property.unwritten != record.values[i])
                write_value(property, record.values[i], item, images);
    }
}

} // namespace

size_t ImageNumbers::number_of(const Image& image) {
    size_t& known = by_address_[image.shared().get()];
    if (known == 0)
        known = by_bytes_.try_emplace(image->bytes, images_.size() + 1).first->second;
    if (known > images_.size())
        images_.push_back(image);
    return known;
}

Id read_id(const Node& node) {
    const int value = node.as_integer();
    if (value < 0)
        throw Error(tr("“{0}” is {1}, but ids are positive", node.key, value));
    return {static_cast<uint32_t>(value)};
}

void located(const Node& node, const std::function<void()>& read) {
    locating(
        node, [&] { return node.find("name") != nullptr ? node.find("name")->text : ""; }, read);
}

Value read_value(const PropertyInfo& property, const Node& node, const ImagesById& images) {
    switch (property.type) {
    case ValueType::flag:
        return node.as_flag();
    case ValueType::integer:
        return node.as_integer();
    case ValueType::number:
        return node.as_number();
    case ValueType::choice:
        return read_choice(property, node);
    case ValueType::reference:
        return read_id(node);
    case ValueType::references:
        return read_ids(node);
    case ValueType::colour:
        check_value(property, node.as_text());
        break; // setting it would drop a bad one
    case ValueType::image:
        if (const auto image = images.find(read_id(node)); image != images.end())
            return image->second;
        throw Error(tr("“{0}” refers to id {1}, which does not exist", node.key, shortened(node.text)));
    case ValueType::list:
        return read_records(property, node, images);
    case ValueType::text:
    case ValueType::formula:
        break;
    }
    return node.as_text();
}

void write_value(const PropertyInfo& property, const Value& value, Node& node, ImageNumbers& images) {
    using Type = Node::Type;
    const auto literal = [&](std::string text) { node.add(property.key, Type::literal, std::move(text)); };
    switch (property.type) {
    case ValueType::flag:
        literal(std::get<bool>(value) ? "true" : "false");
        break;
    case ValueType::integer:
        literal(std::to_string(std::get<int>(value)));
        break;
    case ValueType::number:
        literal(exact_text(std::get<double>(value)));
        break;
    case ValueType::choice:
        node.add(property.key, Type::text, property.choices[static_cast<size_t>(std::get<int>(value))].key);
        break;
    case ValueType::image:
        literal(std::to_string(images.number_of(std::get<Image>(value))));
        break;
    case ValueType::text:
    case ValueType::formula:
    case ValueType::colour:
        if (const auto& text = std::get<std::string>(value); !text.empty())
            node.add(property.key, Type::text, text);
        break;
    case ValueType::reference:
        if (const Id id = std::get<Id>(value))
            literal(std::to_string(id.value));
        break;
    case ValueType::list:
        write_records(*property.items, std::get<Records>(value), node.add(property.key, Type::list), images);
        break;
    case ValueType::references:
        if (const auto& ids = std::get<std::vector<Id>>(value); !ids.empty()) {
            Node& list = node.add(property.key, Type::list);
            for (const Id id : ids)
                list.add("", Type::literal, std::to_string(id.value));
        }
        break;
    }
}

} // namespace mw
