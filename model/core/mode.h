// The two sides of a document: its mechanism and its figure.
#pragma once

#include <optional>
#include <string_view>

namespace mw {

enum class Mode { mechanism, l2d };

/// As files and the command line spell it.
const char* mode_key(Mode mode);
std::optional<Mode> parse_mode(std::string_view key);

} // namespace mw
