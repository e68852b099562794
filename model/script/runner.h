// Runs a script on simulation time.
//
// Each stack keeps its own clock, which a wait moves on by exactly its length, and the machine is advanced to each
// such moment. So nothing depends on where frames fall, and waits do not drift.
#pragma once

#include "model/machine/live_formula.h"
#include "model/rig/figure.h"
#include "model/script/script_state.h"

namespace mw {

/// The scene with an idle driver or force added for each part that its script may drive or push.
Scene with_script_parts(Scene scene);

class Runner {
public:
    /// The machine's scene must be `with_script_parts`.
    struct Stage {
        Machine& machine;
        Figure& figure;
    };

    explicit Runner(const Script& script) : script_(std::make_shared<const Script>(script)) {}

    /// Starts the "when run" stacks, and says so, the first time only.
    bool start(Stage stage);
    /// Starts or restarts the stacks for a key, and says whether there are any.
    bool press_key(std::string_view key, double time, Stage stage);
    void stop(Stage stage);

    /// Runs every block that is due by `time`, and brings tweens up to it.
    void run(double time, Stage stage);
    /// When a block is next due.
    double next_time() const;
    /// Whether a stack waits for a condition, and whether one such holds for this machine, which has got to `time`.
    bool is_watching() const;
    bool would_wake(const Machine& machine, double time) const;
    /// The block that each running stack is at.
    std::vector<BlockPath> running() const;

    /// Those that it has applied, by the part that they act on.
    const std::map<Id, Vec2>& forces() const { return forces_; }
    /// Gives a newly compiled machine the speeds and forces that have been set so far, and reads it from now on.
    void restore(Machine& machine);
    ScriptState state(const Figure& figure) const;
    /// In place of `start`. Throws Error if the state cannot be one of this script at that time.
    void resume(const ScriptState& state, double time, Stage stage);

    std::optional<Display> display;
    std::map<Id, bool> visible;
    /// Counts the "clear traces" blocks that have run.
    int trace_clears = 0;

private:
    struct Level {
        const std::vector<Block>* blocks;
        size_t index = 0;
        /// Negative for "forever".
        int64_t rounds_left = 0;
        double round_began = 0;
    };

    struct Thread {
        size_t stack = 0;
        std::vector<Level> levels;
        double clock = 0;
        /// The timed block in hand, which ends at `clock`, and the values that it started from. A "move by" has there
        /// how far it has got.
        const Block* timed = nullptr;
        Vec2 from;
        int64_t budget_frame = -1;
        int budget = 0;
        /// The timed block's numbers, as its formulas gave them.
        Vec2 to;
        double seconds = 0;

        bool is_watching() const { return timed != nullptr && timed->kind == BlockKind::wait_until; }
    };

    Thread thread_from(const ThreadState& state) const;
    void obey(const Command& command, FigureOverrides& figure);
    void launch(size_t stack, double time);
    void step(Thread& thread, Stage stage);
    void execute(Thread& thread, const Block& written, Stage stage);
    static void tween(Thread& thread, double time, Figure& figure);
    void set_speed(Id part, double speed, Machine& machine);

    // runner_formulas.cpp has these.
    void compile_formulas(const Machine& machine);
    /// Without its body, and with the numbers that its formulas give now.
    Block worked_out(const Block& block, const Machine& machine, double time) const;
    /// The left side of its condition less the right, which is zero if that is rounding error.
    double difference(const Block& block, const Machine& machine, double time) const;
    /// `earlier` is the sign of the difference that a wait began with, since two sides may pass each other between two
    /// looks.
    bool holds(const Block& block, const Machine& machine, double time, double earlier = 0) const;
    /// Ends the waits whose conditions hold, and says whether there were any.
    bool wake(const Machine& machine, double time);

    std::shared_ptr<const Script> script_;
    /// By their text.
    std::shared_ptr<const std::map<std::string, LiveFormula>> formulas_;
    std::vector<Thread> threads_;
    bool started_ = false;
    bool stopped_ = false;
    std::map<Id, double> speeds_;
    std::map<Id, Vec2> forces_;
};

} // namespace mw
