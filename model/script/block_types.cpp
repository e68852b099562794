#include "model/script/block_types.h"

#include "model/core/stored.h"
#include "model/core/text.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"

#include <set>

namespace mw {
namespace {

using Input = Property<Block>;

template <double Block::*Member>
Input number(const char* key, Quantity quantity, Range limits = {-1e6, 1e6}) {
    return stored<Member>(key).measures(quantity, limits, {});
}

Input target(Targets targets) {
    Input input = stored<&Block::target>("target");
    input.targets = targets;
    return input;
}

Input choice(const char* key, std::vector<Choice> choices) {
    Input input = stored<&Block::choice>(key).one_of(std::move(choices));
    input.type = ValueType::choice;
    return input;
}

Input seconds() {
    return number<&Block::seconds>("seconds", Quantity::time, {0, 1e6});
}

Input easing() {
    return stored<&Block::easing>("easing").one_of({{"linear", translatable("steadily")},
                                                    {"smooth", translatable("smoothly")},
                                                    {"in", translatable("speeding up")},
                                                    {"out", translatable("slowing down")}});
}

Input key() {
    std::vector<Choice> keys{
        {"up", "↑"}, {"down", "↓"}, {"left", "←"}, {"right", "→"}, {"space", translatable("Space")}};
    for (const char* name : {"a", "b", "c", "d", "e", "q", "s", "w", "x", "z", "1", "2", "3", "4", "5"})
        keys.push_back({name, name});
    return choice("key", std::move(keys));
}

Input formula_at(const char* key, size_t place) {
    Input input;
    input.key = key;
    input.type = ValueType::formula;
    input.get = [place](const Block& block) { return Value(block.formulas.at(place)); };
    input.set = [place](Block& block, const Value& text) { block.formulas.at(place) = std::get<std::string>(text); };
    return input;
}

Properties<Block> condition() {
    return {formula_at("left", 0), choice("is", {{"above", ">"}, {"below", "<"}, {"equal", "="}}),
            formula_at("right", 2)};
}

std::vector<BlockType> with_formula_inputs(std::vector<BlockType> types) {
    static std::set<std::string> keys; // the inputs point into it
    for (BlockType& type : types) {
        type.slots = type.inputs.size();
        for (size_t i = 0; i < type.slots; ++i)
            if (takes_number(type.inputs[i]))
                type.inputs.push_back(
                    formula_at(keys.insert(type.inputs[i].key + std::string("-formula")).first->c_str(), i)
                        .new_unless(std::string()));
    }
    return types;
}

std::vector<BlockType> make_block_types() {
    using enum Category;
    using enum BlockType::Silhouette;
    using Kind = BlockKind;
    constexpr auto first = &Block::first;
    constexpr auto second = &Block::second;
    return {
        {"when-run", events, hat, translatable("when run"), {Kind::when_run}},
        {"when-key", events, hat, translatable("when key {0} pressed"), {Kind::when_key}, {key()}},
        {"wait", control, plain, translatable("wait {0}"), {Kind::wait}, {seconds()}},
        {"repeat",
         control,
         loop,
         translatable("repeat {0} times"),
         {.kind = Kind::repeat, .count = 3},
         {stored<&Block::count>("count").measures(Quantity::plain, {0, 1e9}, {})}},
        {"forever", control, loop, translatable("forever"), {Kind::forever}},
        {"stop", control, plain, translatable("stop all scripts"), {Kind::stop}},
        {"display",
         looks,
         plain,
         translatable("display {0}"),
         {Kind::display},
         {choice("what", {{"all", translatable("All")},
                          {"parts", translatable("Parts only")},
                          {"images", translatable("Images only")}})}},
        {"show",
         looks,
         plain,
         translatable("{0} the part or image {1}"),
         {Kind::show},
         {choice("how", {{"show", translatable("show")}, {"hide", translatable("hide")}}),
          target({.traits = Trait::of_mechanism | Trait::placed})}},
        {"set-speed",
         mechanism,
         plain,
         translatable("set speed of {0} to {1}"),
         {.kind = Kind::set_speed, .first = pi},
         {target({.traits = Trait::turnable | Trait::slides | Trait::extends}),
          number<first>("speed", Quantity::angular_speed)}},
        {"turn-part",
         mechanism,
         plain,
         translatable("turn {0} by {1} in {2}"),
         {.kind = Kind::turn_part, .first = pi / 2},
         {target({.traits = Trait::turnable}), number<first>("angle", Quantity::angle), seconds()}},
        {"apply-force",
         mechanism,
         plain,
         translatable("push {0} with {1} towards {2}"),
         {.kind = Kind::apply_force, .first = 0.01},
         {target({.traits = Trait::pushable}), number<first>("magnitude", Quantity::force, {0, 1e12}),
          number<second>("direction", Quantity::angle)}},
        {"clear-traces", mechanism, plain, translatable("clear traces"), {Kind::clear_traces}},
        {"rotate-to",
         figure,
         plain,
         translatable("rotate to {0} in {1} {2}"),
         {.kind = Kind::rotate_to, .first = radians(15)},
         {number<first>("angle", Quantity::angle), seconds(), easing()}},
        {"scale-to",
         figure,
         plain,
         translatable("scale to {0} in {1} {2}"),
         {.kind = Kind::scale_to, .first = 1.2},
         {number<first>("scale", Quantity::share, {0.01, 100}), seconds(), easing()}},
        {"move-to",
         figure,
         plain,
         translatable("move to x {0} y {1} in {2} {3}"),
         {.kind = Kind::move_to, .first = 0.03},
         {number<first>("x", Quantity::length), number<second>("y", Quantity::length), seconds(), easing()}},
        {"turn-bone",
         figure,
         plain,
         translatable("turn bone {0} to {1} in {2} {3}"),
         {.kind = Kind::turn_bone, .first = radians(30)},
         {target({&typeid(Bone)}), number<first>("angle", Quantity::angle), seconds(), easing()}},
        {"set-sway",
         figure,
         plain,
         translatable("sway by {0} at {1}"),
         {.kind = Kind::set_sway, .first = radians(8), .second = 0.5},
         {number<first>("amplitude", Quantity::angle, {0, pi}), number<second>("speed", Quantity::frequency, {0, 20})}},
        {"reset-pose", figure, plain, translatable("reset pose"), {Kind::reset_pose}},
        {"play-clip",
         figure,
         plain,
         translatable("play clip {0} {1}"),
         {Kind::play_clip},
         {target({&typeid(Clip)}),
          choice("then", {{"wait", translatable("to its end")}, {"go-on", translatable("and go on")}})}},
        {"if",
         control,
         loop,
         translatable("if {0} {1} {2} then"),
         {.kind = Kind::if_then, .formulas = {"t", "", "1 s"}},
         condition(),
         2},
        {"else", control, loop, translatable("else"), {Kind::otherwise}, {}, 2},
        {"wait-until",
         control,
         plain,
         translatable("wait until {0} {1} {2}"),
         {.kind = Kind::wait_until, .formulas = {"t", "", "1 s"}},
         condition(),
         2},
        {"slide-part",
         mechanism,
         plain,
         translatable("slide {0} by {1} in {2}"),
         {.kind = Kind::slide_part, .first = 0.01},
         {target({.traits = Trait::slides | Trait::extends}), number<first>("distance", Quantity::length), seconds()},
         2},
        {"move-by",
         figure,
         plain,
         translatable("move by x {0} y {1} in {2} {3}"),
         {.kind = Kind::move_by, .first = 0.03, .easing = Easing::linear},
         {number<first>("x", Quantity::length), number<second>("y", Quantity::length), seconds(), easing()},
         2},
        {"face",
         figure,
         plain,
         translatable("face {0}"),
         {Kind::face},
         {choice("side", {{"left", translatable("left")}, {"right", translatable("right")}})},
         2},
        {"clip-speed",
         figure,
         plain,
         translatable("set speed of clip {0} to {1}"),
         {.kind = Kind::clip_speed, .first = 2},
         {target({&typeid(Clip)}), number<first>("speed", Quantity::share, {0.01, 100})},
         2},
        {"fade-to-clip",
         figure,
         plain,
         translatable("cross-fade to clip {0} in {1}"),
         {.kind = Kind::fade_to_clip, .seconds = 0.3},
         {target({&typeid(Clip)}), seconds()},
         2},
        {"play-on-top",
         figure,
         plain,
         translatable("play clip {0} on top, fading {1}"),
         {.kind = Kind::play_on_top, .seconds = 0.2},
         {target({&typeid(Clip)}), seconds()},
         2},
        {"stop-clip",
         figure,
         plain,
         translatable("stop clip {0}, fading {1}"),
         {.kind = Kind::stop_clip, .seconds = 0.2},
         {target({&typeid(Clip)}), seconds()},
         2},
        {"set-parameter",
         figure,
         plain,
         translatable("set {0} to {1} in {2} {3}"),
         {.kind = Kind::set_parameter, .first = 1, .seconds = 0.3},
         {target({&typeid(Parameter)}), number<first>("value", Quantity::share, {-1, 1}), seconds(), easing()},
         2},
        {"set-pad",
         figure,
         plain,
         translatable("set {0} to x {1} y {2} in {3} {4}"),
         {.kind = Kind::set_pad, .first = 1, .seconds = 0.3},
         {target({&typeid(Parameter)}), number<first>("x", Quantity::share, {-1, 1}),
          number<second>("y", Quantity::share, {-1, 1}), seconds(), easing()},
         2},
    };
}

} // namespace

std::span<const CategoryInfo> categories() {
    static constexpr CategoryInfo all[] = {
        {translatable("Events"), rgb(0xd99408), {}},        {translatable("Control"), rgb(0xe8743b), {}},
        {translatable("Looks"), rgb(0x9061e8), {}},         {translatable("Mechanism"), rgb(0x3b86e0), Mode::mechanism},
        {translatable("Figure"), rgb(0x17a07e), Mode::l2d},
    };
    return all;
}

const std::vector<BlockType>& block_types() {
    static const std::vector<BlockType> types = with_formula_inputs(make_block_types());
    return types;
}

const BlockType& type_of(const Block& block) {
    return block_types()[static_cast<size_t>(block.kind)];
}

const BlockType* find_block_type(std::string_view key) {
    const auto found = std::ranges::find_if(block_types(), [&](const BlockType& type) { return key == type.key; });
    return found != block_types().end() ? &*found : nullptr;
}

const Properties<Stack>& stack_properties() {
    static const Properties<Stack> properties{stored<&Stack::x>("x").measures(Quantity::plain, {0, 1e5}, {}),
                                              stored<&Stack::y>("y").measures(Quantity::plain, {0, 1e5}, {})};
    return properties;
}

bool accepts(const Block& block, const Object& object) {
    const auto* input = find_property(type_of(block).inputs, "target");
    return input != nullptr && may_refer_to(*input, object) && (!object.is<Clip>() || is_playable(object));
}

bool lacks_target(const Scene& scene, const Block& block) {
    const Object* object = scene.find(block.target);
    return find_property(type_of(block).inputs, "target") != nullptr && (object == nullptr || !accepts(block, *object));
}

Quantity quantity_of(const Scene& scene, const Block& block, const PropertyInfo& input) {
    const Object* object = scene.find(block.target);
    return input.quantity == Quantity::angular_speed && object != nullptr && has_travel(*object)
               ? Quantity::linear_speed
               : input.quantity;
}

} // namespace mw
