#include "model/script/script_edits.h"

#include "model/core/text.h"
#include "model/scene/queries.h"
#include "model/script/block_formulas.h"
#include "model/script/block_types.h"

#include <tuple>
#include <utility>

namespace mw {
namespace {

/// The list that holds the path's last index.
template <class AnyScript>
auto list_at(AnyScript& script, const BlockPath& path) -> decltype(&script[0].blocks) {
    if (path.size() < 2 || path[0] >= script.size())
        return nullptr;
    auto* list = &script[path[0]].blocks;
    for (size_t i = 1; i + 1 < path.size() && list != nullptr; ++i)
        list = path[i] < list->size() ? &(*list)[path[i]].body : nullptr;
    return list;
}

} // namespace

const Block* block_at(const Script& script, const BlockPath& path) {
    const auto* list = list_at(script, path);
    return list != nullptr && path.back() < list->size() ? &(*list)[path.back()] : nullptr;
}

Block* block_at(Script& script, const BlockPath& path) {
    return const_cast<Block*>(block_at(std::as_const(script), path));
}

std::vector<Block> take_blocks(Script& script, const BlockPath& path, bool and_below) {
    if (block_at(script, path) == nullptr)
        return {};
    auto& list = *list_at(script, path);
    const auto first = list.begin() + static_cast<std::ptrdiff_t>(path.back());
    const auto last = and_below ? list.end() : first + 1;
    std::vector<Block> taken(first, last);
    list.erase(first, last);
    return taken;
}

void put_blocks(Script& script, const BlockPath& path, const std::vector<Block>& blocks) {
    auto& list = *list_at(script, path);
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(std::min(path.back(), list.size())), blocks.begin(),
                blocks.end());
}

void tidy(Script& script) {
    std::erase_if(script, [](const Stack& stack) { return stack.blocks.empty(); });
}

Block new_block(const Scene& scene, BlockKind kind, Id preferred) {
    Block block = block_types()[static_cast<size_t>(kind)].prototype;
    if (has_condition(block))
        suggest_condition(scene, block, preferred);
    const auto rank = [&](const Object& object) {
        return !accepts(block, object)                 ? 0
               : object.id == preferred                ? 4
               : attached_to<Driver>(scene, object.id) ? 3
               : object.is<Joint>()                    ? 1
                                                       : 2;
    };
    int best = 0;
    for (const Object& object : scene.objects()) {
        if (best == 3 && object.id != preferred)
            continue;
        if (const int own = rank(object); own > best)
            std::tie(best, block.target) = std::pair(own, object.id);
    }
    if (const Object* part = scene.find(block.target); part != nullptr && has_travel(*part))
        if (kind == BlockKind::set_speed || kind == BlockKind::slide_part)
            block.first = round_step(2 * scene.settings.part_size);
    return block;
}

Stack example_script(const Scene& scene, Mode mode) {
    using enum BlockKind;
    const auto make = [&](BlockKind kind, double first, double seconds = 1, Id preferred = {}) {
        Block block = new_block(scene, kind, preferred);
        if (kind != wait)
            block.first = first;
        if (kind != set_speed)
            block.seconds = seconds;
        return block;
    };
    const auto three_times = [](std::vector<Block> body) {
        return Block{.kind = repeat, .count = 3, .body = std::move(body)};
    };
    Block loop{forever};
    if (mode == Mode::mechanism) {
        loop.body = {make(set_speed, pi),
                     make(wait, 0, 2),
                     three_times({make(turn_part, -2 * pi / 3, 0.4), make(wait, 0, 0.3)}),
                     {clear_traces}};
    } else {
        const Object* named = scene.find_named(tr("Left upper arm"));
        const Id arm = named != nullptr ? named->id : Id{};
        Block jump = make(move_to, 0, 0.3);
        jump.second = 6 * scene.settings.part_size;
        jump.easing = Easing::out;
        Block land = make(move_to, 0, 0.3);
        land.easing = Easing::in;
        loop.body = {three_times({make(turn_bone, radians(95), 0.3, arm), make(turn_bone, radians(60), 0.3, arm)}),
                     make(turn_bone, 0, 0.4, arm), jump, land, make(wait, 0, 0.4)};
    }
    return {12, 14, {{when_run}, loop}};
}

} // namespace mw
