#include "model/machine/notice_text.h"

#include "model/core/text.h"
#include "model/scene/names.h"

namespace mw {

std::string text_of(const Notice& notice, const Scene& scene) {
    using Kind = Notice::Kind;
    const std::string names = names_of(scene, notice.parts);
    switch (notice.kind) {
    case Kind::reversed:
        return tr("{0} reached a limit and reversed.", names);
    case Kind::stopped:
        return tr("{0} reached a limit and stopped.", names);
    case Kind::unassembled:
        return tr("These parts cannot be assembled together: {0}.", names);
    case Kind::drivers_fight:
        return tr("These drivers fight each other: {0}. Switch one off or match their speeds.", names);
    case Kind::locked:
        return tr("These parts lock each other, so nothing can move: {0}.", names);
    case Kind::speed_capped:
        return tr("The motion became too fast to follow and was slowed down.");
    case Kind::bad_formula:
        return tr("The formula of {0} has no finite value at this time, so it counts as zero.", names);
    case Kind::hasty_formula:
        return tr("The formula of {0} changes too fast to follow, so its motion is not exact.", names);
    case Kind::undetermined:
        return tr("Some forces of {0} are undetermined: redundant parts share the load, or the pose is a dead centre.",
                  names);
    case Kind::lost_source:
        return tr("What {0} followed is no longer in the mechanism.", names);
    case Kind::vibration_damped:
        return tr("{0} vibrated too fast to follow, so that vibration was damped out.", names);
    case Kind::halted:
        return tr("The motion could not be followed through a singular pose, so its speeds were changed.");
    case Kind::self_locking:
        return tr(
            "This drive is self-locking, so no force can move it: {0}. Lessen the friction or the pressure angle.",
            names);
    case Kind::lifted_off:
        return tr("{0} lifted off its cam. A stronger spring or a lower speed would keep it on.", names);
    case Kind::unworkable:
        return notice.reason;
    case Kind::runaway:
        break;
    }
    return tr("The motion ran away, so the mechanism was reset. Check the forces and gravity, or fix a joint.");
}

} // namespace mw
