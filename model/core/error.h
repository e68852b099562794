// The one exception whose message is meant for users.
#pragma once

#include <stdexcept>

namespace mw {

/// Bad input or a refused edit. `what()` is translated UTF-8 and names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace mw
