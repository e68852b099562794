#include "model/core/easing.h"

namespace mw {

double eased(Easing easing, double progress) {
    switch (easing) {
    case Easing::linear:
        break;
    case Easing::smooth:
        return progress * progress * (3 - 2 * progress);
    case Easing::in:
        return progress * progress;
    case Easing::out:
        return progress * (2 - progress);
    }
    return progress;
}

} // namespace mw
