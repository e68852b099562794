#include "model/edit/block_typing.h"

#include "model/edit/numbers.h"
#include "model/script/block_formulas.h"
#include "model/script/block_types.h"

namespace mw {
namespace {

void type_block_number(const Scene& scene, Block& block, size_t input, const std::string& typed) {
    Property<Block> property = type_of(block).inputs[input];
    property.quantity = quantity_of(scene, block, property);
    const WorkedOut result = worked_out_for_block(scene, typed, property.quantity);
    block.formulas.at(input) = result.formula;
    if (!result.formula.empty())
        return;
    check_number(property, result.value, scene.settings.length_unit);
    property.set(block, number_as_value(property, result.value));
}

void type_condition_side(const Scene& scene, Block& block, size_t side, const std::string& typed) {
    const LengthUnit lengths = scene.settings.length_unit;
    const Quantity before = compared_quantity(scene, block);
    const Quantity quantity = side == left_side ? quantity_of_formula(scene, typed) : before;
    const WorkedOut result = worked_out_for_block(scene, typed, quantity);
    block.formulas.at(side) = result.formula.empty() ? spelled_value(result.value, quantity, lengths) : result.formula;
    if (quantity != before)
        block.formulas[right_side] = spelled_value(0, quantity, lengths);
}

} // namespace

void type_into_block(const Scene& scene, Block& block, size_t input, const std::string& typed) {
    Block changed = block;
    if (takes_number(type_of(block).inputs.at(input)))
        type_block_number(scene, changed, input, typed);
    else
        type_condition_side(scene, changed, input, typed);
    check_formulas(scene, changed);
    block = std::move(changed);
}

} // namespace mw
