#include "model/sim/run_state.h"

#include "model/core/overloaded.h"
#include "model/core/stored.h"
#include "model/scene/part_kinds.h"

#include <bit>

namespace mw {
namespace {

template <auto... Path>
auto state_number(const char* key) {
    return stored<Path...>(key).measures(Quantity::plain, {-1e18, 1e18}, {});
}

const Properties<PartState>& part_state_properties() {
    static const Properties<PartState> properties{
        stored<&PartState::part>("part"),
        state_number<&PartState::position, &Vec2::x>("x"),
        state_number<&PartState::position, &Vec2::y>("y"),
        state_number<&PartState::angle>("angle"),
        state_number<&PartState::velocity, &Vec2::x>("vx"),
        state_number<&PartState::velocity, &Vec2::y>("vy"),
        state_number<&PartState::spin>("spin"),
        state_number<&PartState::bend>("bend"),
        stored<&PartState::reversed>("reversed"),
    };
    return properties;
}

const Properties<LevelState>& level_properties() {
    static const Properties<LevelState> properties{
        stored<&LevelState::next>("next"),
        stored<&LevelState::rounds_left>("rounds-left"),
        stored<&LevelState::round_began>("round-began"),
    };
    return properties;
}

const Properties<ThreadState>& thread_properties() {
    static const Properties<ThreadState> properties{
        stored<&ThreadState::stack>("stack"),
        state_number<&ThreadState::clock>("clock"),
        stored<&ThreadState::is_timed>("timed"),
        stored<&ThreadState::from, &Vec2::x>("from-x"),
        stored<&ThreadState::from, &Vec2::y>("from-y"),
        stored_list<&ThreadState::levels, level_properties>("levels", "level"),
    };
    return properties;
}

const Properties<Command>& command_properties() {
    static const Properties<Command> properties{
        stored<&Command::kind>("sets").one_of({{"speed", ""},
                                               {"force", ""},
                                               {"visible", ""},
                                               {"display", ""},
                                               {"bend", ""},
                                               {"angle", ""},
                                               {"scale", ""},
                                               {"shift", ""},
                                               {"sway", ""},
                                               {"clip", ""},
                                               {"clip-on-top", ""},
                                               {"fade-in", ""},
                                               {"fade-out", ""},
                                               {"clip-speed", ""},
                                               {"carried", ""},
                                               {"walked", ""},
                                               {"faces-left", ""},
                                               {"parameter", ""}}),
        stored<&Command::target>("target"),
        state_number<&Command::value, &Vec2::x>("x"),
        state_number<&Command::value, &Vec2::y>("y"),
    };
    return properties;
}

const Properties<GoalState>& goal_properties() {
    static const Properties<GoalState> properties{
        stored<&GoalState::stack>("stack"),
        state_number<&GoalState::to, &Vec2::x>("x"),
        state_number<&GoalState::to, &Vec2::y>("y"),
        state_number<&GoalState::seconds>("seconds"),
    };
    return properties;
}

Property<RunState> of_script(const Property<ScriptState>& property) {
    return {property, property.get, property.set};
}

/// FNV-1a, which unlike std::hash is the same on every system.
class Checksum {
public:
    void add_word(uint64_t word) {
        for (unsigned shift = 0; shift < 64; shift += 8)
            sum_ = (sum_ ^ ((word >> shift) & 0xFFU)) * 0x100000001B3U;
    }

    /// Texts and pictures do not count.
    void add(const Value& value) {
        std::visit(Overloaded{[&](bool flag) { add_word(flag ? 1 : 0); },
                              [&](int whole) { add_word(static_cast<uint64_t>(whole)); },
                              [&](double number) { add_word(number == 0 ? 0 : std::bit_cast<uint64_t>(number)); },
                              [&](Id id) { add_word(id.value); },
                              [&](const std::vector<Id>& ids) {
                                  for (const Id id : ids)
                                      add_word(id.value);
                              },
                              [&](const Records& records) {
                                  for (const Record& record : records)
                                      for (const Value& inner : record.values)
                                          add(inner);
                              },
                              [](const std::string&) {}, [](const Image&) {}},
                   value);
    }

    std::string text() const { return std::to_string(sum_); }

private:
    uint64_t sum_ = 0xCBF29CE484222325U;
};

} // namespace

const Properties<RunState>& run_state_properties() {
    static const Properties<RunState> properties{
        stored<&RunState::time>("time").measures(Quantity::time, range::not_negative, {}),
        state_number<&RunState::sway_offset>("sway-offset"),
        of_script(stored<&ScriptState::stopped>("stopped")),
        stored<&RunState::seal>("seal"),
        stored_list<&RunState::parts, part_state_properties>("states", "state"),
        of_script(stored_list<&ScriptState::threads, thread_properties>("threads", "thread")),
        of_script(stored_list<&ScriptState::commands, command_properties>("commands", "command")),
        of_script(stored_list<&ScriptState::goals, goal_properties>("goals", "goal").new_unless(Records())),
    };
    return properties;
}

std::string seal_of(const RunState& state, const Scene& scene, Ref<Clip> clip) {
    Checksum sum;
    for (const auto& property : run_state_properties())
        sum.add(property.get(state));
    sum.add_word(clip.value);
    for (const Object& object : scene.objects()) {
        sum.add_word(object.id.value);
        for (const auto& property : kind_of(object.part).properties)
            if (property.stored && property.geometric)
                sum.add(property.get(object));
    }
    for (const Stack& stack : scene.script) {
        for_each_block(stack.blocks, [&](const Block& block, size_t depth) {
            sum.add_word(static_cast<uint64_t>(block.kind));
            sum.add_word(block.target.value);
            sum.add_word(depth);
        });
    }
    return sum.text();
}

} // namespace mw
