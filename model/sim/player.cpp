#include "model/sim/player.h"

#include "model/core/error.h"
#include "model/sim/run_state.h"

#include <chrono>

namespace mw {

Player::Player(const Setup& setup)
    : scene_(setup.scene), mechanism_(setup.mechanism), clip_(setup.clip), now_{Simulation(setup), {}} {
    now_.traces.record(shown());
}

void Player::restart(const Setup& setup) {
    Player fresh(setup);
    fresh.playing = playing;
    fresh.speed = speed;
    *this = std::move(fresh);
}

void Player::carry_on(const Setup& setup, const Scene* posed) {
    const bool stays_between = between_ && (posed == nullptr || clip_);
    const double shown_time = time();
    if (now_.simulation.frame() == 0 && posed == nullptr)
        now_.simulation = Simulation(setup);
    else
        now_.simulation = Simulation({posed != nullptr ? *posed : setup.scene, setup.mechanism, setup.clip},
                                     now_.simulation, posed != nullptr);
    scene_ = setup.scene;
    mechanism_ = setup.mechanism;
    between_.reset();
    if (posed != nullptr)
        now_.traces.clear();
    now_.traces.record(shown());
    checkpoints_.assign(1, std::make_shared<const Checkpoint>(now_));
    if (stays_between)
        look_ahead(shown_time);
}

std::vector<RunState> Player::states() const {
    return now_.simulation.frame() > 0 ? now_.simulation.states({scene_, mechanism_, clip_}) : std::vector<RunState>();
}

bool Player::resume(std::span<const RunState> states, double t, Traces traces) {
    if (!states.empty()) {
        if (states.size() != (mechanism_ ? 2U : 1U) || states[0].seal != seal_of(states[0], scene_, clip_) ||
            (mechanism_ && states[1].seal != seal_of(states[1], *mechanism_, {})))
            return false;
        try {
            now_.simulation = Simulation({scene_, mechanism_, clip_}, states);
        } catch (const Error&) {
            return false;
        }
    }
    now_.traces = std::move(traces);
    now_.traces.record(shown());
    if (!states.empty())
        checkpoints_.assign(1, std::make_shared<const Checkpoint>(now_));
    if (const double beyond = (t - now_.simulation.time()) * frames_a_second; beyond > 1e-6 && beyond < 1)
        look_ahead(t);
    furthest_ = time();
    return true;
}

void Player::hold(const ChannelValues& values) {
    now_.simulation.hold(values);
    if (between_)
        between_->hold(values);
}

void Player::step() {
    constexpr size_t most_checkpoints = 32;
    between_.reset();
    now_.traces.step(now_.simulation);
    furthest_ = std::max(furthest_, time());
    if (now_.simulation.frame() <
        (checkpoints_.empty() ? 0 : checkpoints_.back()->simulation.frame()) + checkpoint_gap_)
        return;
    checkpoints_.push_back(std::make_shared<const Checkpoint>(now_));
    if (checkpoints_.size() <= most_checkpoints)
        return;
    size_t count = 0;
    std::erase_if(checkpoints_, [&](const auto&) { return count++ % 2 == 1; });
    checkpoint_gap_ *= 2;
}

void Player::elapse(double real_seconds) {
    using Clock = std::chrono::steady_clock;
    // A scene too heavy for the clock plays slower, so that the window still answers.
    const auto deadline = Clock::now() + std::chrono::milliseconds(40);
    owed_ += std::min(real_seconds, 0.25) * speed * frames_a_second;
    // At a whole speed, rounding keeps the timer's jitter from showing as skipped frames. At any other, whole frames
    // would come unevenly, so the moment between them is shown.
    const bool is_whole = speed == std::round(speed);
    const double due = is_whole ? 0.5 : 1;
    while (owed_ >= due) {
        step();
        owed_ = Clock::now() < deadline ? owed_ - 1 : 0;
    }
    between_.reset();
    if (!is_whole && owed_ > 0)
        look_ahead(time() + owed_ / frames_a_second);
}

void Player::look_ahead(double t) {
    now_.simulation.sample(t, [&](const Simulation& then) {
        if (&then == &now_.simulation)
            return;
        between_ = then;
        traces_between_.emplace(now_.traces).record_between(now_.simulation, then);
    });
}

void Player::seek_exactly(double t, const Progress& progress) {
    seek(std::floor(t * frames_a_second + 1e-7) / frames_a_second, progress);
    look_ahead(t);
}

void Player::seek(double t, const Progress& progress) {
    const int64_t frame = std::max<int64_t>(0, std::llround(t * frames_a_second));
    if (now_.simulation.can_jump()) {
        now_.simulation.jump_to(frame);
        furthest_ = std::max(furthest_, now_.simulation.time());
    } else if (frame < now_.simulation.frame()) {
        std::erase_if(checkpoints_, [&](const auto& moment) { return moment->simulation.frame() > frame; });
        now_ = checkpoints_.empty() ? Player({scene_, mechanism_, clip_}).now_ : *checkpoints_.back();
    }
    const int64_t first = now_.simulation.frame();
    while (now_.simulation.frame() < frame) {
        reached(progress, static_cast<double>(now_.simulation.frame() - first) / static_cast<double>(frame - first));
        step();
    }
    between_.reset();
    owed_ = 0;
}

} // namespace mw
