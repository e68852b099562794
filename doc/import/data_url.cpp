#include "doc/import/data_url.h"

#include "doc/format/tree.h"
#include "model/core/text.h"

#include <charconv>

namespace mw {
namespace {

/// As in a browser, a percent sign that starts no escape stands for itself.
std::string unescaped(std::string_view text) {
    std::string bytes;
    for (size_t i = 0; i < text.size(); ++i) {
        unsigned char code = 0;
        const char* digits = text.data() + i + 1;
        if (text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2) {
            bytes += static_cast<char>(code);
            i += 2;
        } else {
            bytes += text[i];
        }
    }
    return bytes;
}

} // namespace

std::optional<std::string> data_url_bytes(std::string_view url) {
    const size_t comma = url.find(',');
    if (!url.starts_with("data:") || comma == std::string_view::npos)
        return std::nullopt;
    std::string bytes = unescaped(url.substr(comma + 1));
    if (lowered(url.substr(0, comma)).ends_with(";base64"))
        return from_base64(bytes);
    return bytes;
}

} // namespace mw
