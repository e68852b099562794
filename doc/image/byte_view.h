// Reads integers out of a file's bytes, never past their end.
#pragma once

#include "model/core/error.h"
#include "model/core/text.h"

#include <cstdint>

namespace mw {

struct ByteView {
    std::string_view bytes;
    bool big_endian = true;

    std::string_view slice(size_t at, size_t size) const {
        if (at > bytes.size() || size > bytes.size() - at)
            throw Error(tr("the file ends too soon; it may have been cut short"));
        return bytes.substr(at, size);
    }
    uint32_t number(size_t at, size_t size) const {
        const std::string_view field = slice(at, size);
        uint32_t value = 0;
        for (size_t i = 0; i < size; ++i)
            value = value << 8U | static_cast<unsigned char>(field[big_endian ? i : size - 1 - i]);
        return value;
    }
};

} // namespace mw
