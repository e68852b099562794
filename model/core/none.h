// How a kind of part says that a function which it is asked for does not apply to it.
#pragma once

#include <cstddef>

namespace mw {

using None = std::nullptr_t;

} // namespace mw
