#include "model/solver/notice.h"

#include <algorithm>
#include <cmath>

namespace mw {

void report(Notices& notices, Notice notice) {
    if (std::ranges::find(notices, notice) == notices.end())
        notices.push_back(std::move(notice));
}

double finite_or_zero(double value, Id owner, Notices& notices) {
    if (std::isfinite(value))
        return value;
    report(notices, {Notice::Kind::bad_formula, {owner}});
    return 0;
}

} // namespace mw
