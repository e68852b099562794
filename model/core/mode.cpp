#include "model/core/mode.h"

namespace mw {

const char* mode_key(Mode mode) {
    return mode == Mode::mechanism ? "mechanism" : "l2d";
}

std::optional<Mode> parse_mode(std::string_view key) {
    for (const Mode mode : {Mode::mechanism, Mode::l2d})
        if (key == mode_key(mode))
            return mode;
    return std::nullopt;
}

} // namespace mw
