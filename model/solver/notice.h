// What a running mechanism has to tell its user.
#pragma once

#include "model/scene/scene.h"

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
        lost_source
    };

    Kind kind = Kind::reversed;
    std::vector<Id> parts;

    bool operator==(const Notice&) const = default;
    /// Something is wrong with the design, as opposed to something that happened.
    bool is_fault() const { return kind != Kind::reversed && kind != Kind::stopped && kind != Kind::undetermined; }
    std::string text(const Scene& scene) const;
};

using Notices = std::vector<Notice>;

/// Adds `notice` unless it is there already.
void report(Notices& notices, Notice notice);

} // namespace mw
