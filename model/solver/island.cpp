// An island's set-up, and everything done to it by hand. island_step.cpp advances it in time.
#include "model/solver/island.h"

namespace mw {

Island::Island(Blueprint blueprint, Notices& notices)
    : layout_(std::make_shared<Layout>(std::move(blueprint.layout))), system_(std::move(blueprint.equations)),
      windings_(std::move(blueprint.windings)), drives_(std::move(blueprint.drives)),
      applied_(std::move(blueprint.applied)), substeps_(blueprint.substeps), v_(system_.q.size()) {
    assemble(notices);
    if (assembled_)
        classify();
    if (is_free_)
        launch(blueprint.start_velocities);
}

/// Finds the least motion that gives the joints their start velocities, by setting those and projecting in turn.
void Island::launch(std::span<const StartVelocity> given) {
    if (given.empty())
        return;
    system_.linearise(System::Metric::uniform);
    finish_drivers(0);
    for (int i = 0; i < 2000; ++i) {
        v_before_ = v_;
        for (const auto& [point, velocity] : given)
            point.set(v_, velocity);
        system_.project_velocity(v_);
        if (largest_change(v_before_, v_) <= 1e-14 * norm(given[0].velocity))
            break;
    }
}

void Island::assemble(Notices& notices) {
    const Vector start = system_.q;
    // Driven parts keep their angles if they can. A chain that is straight needs a nudge to buckle.
    for (int attempt = 0; attempt < 3 && !assembled_; ++attempt) {
        system_.q = start;
        if (attempt == 1)
            engage_drivers(false);
        if (attempt == 2)
            nudge(system_, 1e-3 * system_.size());
        assembled_ = settle(system_);
    }
    if (!assembled_) {
        report(notices, {Notice::Kind::unassembled, system_.blame()});
        system_.q = start;
    }
    system_.release_limits();
    engage_drivers(true);
    accept();
}

void Island::classify() {
    is_free_ = generic_nullity(system_) > 0;
    jammed_ = false;
    restart();
}

int Island::degrees_of_freedom() const {
    System system = system_;
    system.release_limits();
    for (const Drive& drive : drives_)
        system.sums[drive.row].active = false;
    return generic_nullity(system);
}

void Island::engage_drivers(bool engaged) {
    for (const Drive& drive : drives_) {
        SumRow& row = system_.sums[drive.row];
        row.active = engaged && drive.enabled;
        row.target = row.value(system_.q);
    }
}

void Island::restart() {
    fresh_ = false;
    watch_.forget();
    guess_.forget();
    next_step_ = 0;
    recent_turn_rate_ = 0;
    steps_to_singular_ = infinity;
}

void Island::accept() {
    system_.accept();
    for (Winding& winding : windings_)
        winding.update(system_.q);
}

Vec2 Island::grab(const Handle& handle) {
    hand_ = handle;
    aim_ = handle.position(system_.q);
    return aim_;
}

void Island::pull_now() {
    if (!hand_)
        return;
    engage_drivers(false);
    pull(system_, *hand_, aim_, [this] { accept(); });
    jammed_ = false;
    engage_drivers(true);
    for (Drive& drive : drives_) {
        drive.blocked = 0;
        drive.since_limit = infinity;
    }
    std::ranges::fill(v_, 0.0);
    restart();
}

void Island::let_go() {
    if (!hand_)
        return;
    hand_.reset();
    std::ranges::fill(v_, 0.0); // nothing is thrown
    restart();
}

void Island::steer(double duration) {
    // The hand closes a fixed share of the gap each moment, at a bounded speed. What swings about it is calmed.
    constexpr double eagerness = 20;
    constexpr double calming = 6;
    for (double& speed : v_)
        speed *= std::exp(-calming * duration);
    system_.project_velocity(v_);
    const Mobility mobility(system_, *hand_);
    const double size = system_.size();
    const Vec2 wanted = capped((aim_ - hand_->position(system_.q)) * eagerness, std::max(10 * size, 1.0));
    Vector change = mobility.motion(wanted - mobility.velocity(v_), 0.01 * mobility.ease());
    const double share = std::min(1.0, 2000 * duration / std::max(system_.turn_of(change), 1e-300));
    // Where the drivers hold the handle, its ease is only that of the regularisation.
    if (mobility.ease() * system_.heaviest() < 1e-6)
        return;
    for (size_t i = 0; i < v_.size(); ++i)
        v_[i] += share * change[i];
}

double Island::turn_driver(Id driver, double travel) {
    if (!assembled_)
        return travel;
    // The other drivers stand still, or give way if they are geared to this one.
    for (const bool others_hold : {true, false}) {
        Island hand = *this;
        hand.applied_ = {.weight = Vector(v_.size()), .damping = applied_.damping};
        std::ranges::fill(hand.v_, 0.0);
        const Drive* turned = nullptr;
        for (Drive& drive : hand.drives_) {
            const bool is_it = drive.id == driver;
            const bool engaged = is_it || (others_hold && drive.enabled);
            drive = drive.at_steady_speed(is_it ? travel : 0);
            drive.reverses = false;
            drive.enabled = engaged;
            if (is_it)
                turned = &drive;
        }
        if (turned == nullptr)
            break;
        hand.engage_drivers(true);
        hand.classify();
        Notices notices;
        bool sound = true;
        for (int i = 0; i < 60 && sound; ++i)
            sound = hand.advance(i / 60.0, 1 / 60.0, notices);
        const double done =
            (hand.system_.sums[turned->row].value(hand.system_.q) - system_.sums[turned->row].value(system_.q)) /
            turned->lever;
        if (!sound || std::abs(done) < 1e-6 * std::abs(travel))
            continue;
        system_.q = hand.system_.q;
        windings_ = hand.windings_;
        engage_drivers(true);
        restart();
        return travel - done;
    }
    return travel;
}

void Island::set_speed(Id driver, double speed) {
    Drive& drive = *std::ranges::find(drives_, driver, &Drive::id);
    if (drive.commanded == speed)
        return; // a loop that sets it again and again must not undo a reversal
    const bool was_enabled = drive.enabled;
    drive = drive.at_steady_speed(speed);
    drive.commanded = speed;
    jammed_ = fresh_ = false;
    if (was_enabled || !assembled_)
        return;
    engage_drivers(true);
    classify();
}

void Island::set_force(Id force, Vec2 value) {
    for (auto& load : applied_.loads)
        if (auto changed = load->owner() == force ? load->commanded(value) : nullptr)
            load = std::move(changed);
}

void Island::continue_from(const Island& other) {
    for (const auto& [id, point] : layout_->joints)
        if (const auto old = other.layout_->joints.find(id);
            old != other.layout_->joints.end() && !system_.equations().known[point.x])
            point.set(v_, old->second.in(other.v_));
    for (const auto& [id, rotor] : layout_->rotors)
        if (const auto old = other.layout_->rotors.find(id);
            old != other.layout_->rotors.end() && !system_.equations().known[rotor.arc])
            v_[rotor.arc] = other.v_[old->second.arc] * rotor.radius / old->second.radius;
    for (Winding& winding : windings_)
        if (const auto old = std::ranges::lower_bound(other.windings_, winding.part, {}, &Winding::part);
            old != other.windings_.end() && old->part == winding.part)
            winding.turns += std::round((old->angle() - winding.angle()) / (2 * pi));
    for (Drive& drive : drives_)
        if (const auto old = std::ranges::find(other.drives_, drive.id, &Drive::id); old != other.drives_.end())
            drive.sense = old->sense;
}

} // namespace mw
