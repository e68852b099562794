// What a running mechanism has to tell its user.
#pragma once

#include "model/core/id.h"

#include <string>
#include <vector>

namespace mw {

struct Notice {
    enum class Kind {
        reversed,
        stopped,
        unassembled,
        drivers_fight,
        locked,
        speed_capped,
        bad_formula,
        runaway,
        undetermined,
        lost_source,
        vibration_damped,
        halted,
        hasty_formula,
        self_locking,
        unworkable,
        lifted_off
    };

    Kind kind = Kind::reversed;
    std::vector<Id> parts;
    /// Of a design that is unworkable: a translated sentence that names the parts.
    std::string reason;

    bool operator==(const Notice&) const = default;
    /// Something is wrong with the design, as opposed to something that happened.
    bool is_fault() const {
        return kind != Kind::reversed && kind != Kind::stopped && kind != Kind::undetermined &&
               kind != Kind::vibration_damped && kind != Kind::lifted_off;
    }
};

using Notices = std::vector<Notice>;

/// Adds `notice` unless it is there already.
void report(Notices& notices, Notice notice);
/// The value of a formula of `owner`'s, or zero and a notice if that is not finite.
double finite_or_zero(double value, Id owner, Notices& notices);

} // namespace mw
