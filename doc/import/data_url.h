// The bytes that a `data:` URL holds.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mw {

/// In Base64 or with percent escapes. Nothing for any other URL.
std::optional<std::string> data_url_bytes(std::string_view url);

} // namespace mw
