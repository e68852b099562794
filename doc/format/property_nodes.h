// The values of any table of properties, into and out of a file's tree.
#pragma once

#include "doc/format/tree.h"
#include "model/core/property.h"

#include <unordered_map>

namespace mw {

using ImagesById = std::unordered_map<Id, Image>;

/// Numbers the images of a document from 1. Equal bytes get one number, so each image is stored once.
class ImageNumbers {
public:
    size_t number_of(const Image& image);
    const std::vector<Image>& images() const { return images_; }

private:
    std::vector<Image> images_;
    std::unordered_map<std::string_view, size_t> by_bytes_;
    std::unordered_map<const ImageData*, size_t> by_address_;
};

Id read_id(const Node& node);
/// Gives any Error from `read` the line and the name of `node`.
void located(const Node& node, const std::function<void()>& read);

Value read_value(const PropertyInfo& property, const Node& node, const ImagesById& images);
/// Adds the value to `node`, unless it is an empty text or refers to nothing.
void write_value(const PropertyInfo& property, const Value& value, Node& node, ImageNumbers& images);

/// Those that `node` lacks stay as they are.
template <class Owner>
void read_properties(const Properties<Owner>& properties, const Node& node, Owner& owner, const ImagesById& images) {
    for (const auto& property : properties)
        if (const Node* value = node.find(property.key); value != nullptr && property.stored)
            property.set(owner, read_value(property, *value, images));
}

/// Values equal to their defaults are written too, so that a later change of default changes no file. The
/// exceptions are those that version 1 lacks.
template <class Owner>
void write_properties(const Properties<Owner>& properties, const Owner& owner, Node& node, ImageNumbers& images) {
    for (const auto& property : properties)
        if (property.stored && (!property.unwritten || *property.unwritten != property.get(owner)))
            write_value(property, property.get(owner), node, images);
}

} // namespace mw
