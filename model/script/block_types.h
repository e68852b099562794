// The table of kinds of block: for each, its words, shape and inputs. Files, validation and the editor all read it.
#pragma once

#include "model/scene/scene.h"

namespace mw {

enum class Category { events, control, looks, mechanism, figure };

struct CategoryInfo {
    const char* label;
    Colour colour;
    /// The only mode whose palette has it.
    std::optional<Mode> mode;
};

/// In the order of Category.
std::span<const CategoryInfo> categories();

struct BlockType {
    enum class Silhouette { plain, hat, loop };

    const char* key;
    Category category;
    Silhouette silhouette;
    /// Untranslated, with {0}, {1}… where the inputs go.
    const char* words;
    /// Holds the default of every input.
    Block prototype;
    /// Those that its words show, and then one for the formula of each number among those.
    Properties<Block> inputs;
    /// The first version of the format that has it.
    int version = 1;
    /// How many inputs its words show.
    size_t slots = 0;
};

/// In the order of BlockKind.
const std::vector<BlockType>& block_types();
const BlockType& type_of(const Block& block);
const BlockType* find_block_type(std::string_view key);

const Properties<Stack>& stack_properties();

inline bool takes_number(const PropertyInfo& input) {
    return input.type == ValueType::number || input.type == ValueType::integer;
}
/// Its inputs are two formulas, with a Relation between them.
inline bool has_condition(const Block& block) {
    return block.kind == BlockKind::if_then || block.kind == BlockKind::wait_until;
}

/// Whether a block of this kind can act on the object.
bool accepts(const Block& block, const Object& object);
/// It acts on a part and has none, so it is marked and skipped.
bool lacks_target(const Scene& scene, const Block& block);
/// A speed is linear if the block's part slides.
Quantity quantity_of(const Scene& scene, const Block& block, const PropertyInfo& input);

} // namespace mw
