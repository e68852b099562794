// What the program inherits from whoever starts it: open descriptors, limits and signals.
#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>

namespace mw {

/// A binary stream on a copy of one of the program's descriptors. Null, with the cause in errno, if it is not open.
std::FILE* open_descriptor(int descriptor, const char* mode);

/// In bytes, as `ulimit -f` sets it.
std::optional<uint64_t> file_size_limit();
/// Makes a write past that limit fail like any other, where it would end the program.
void survive_file_size_limit();

/// Calls `last_act` on another thread when the program is interrupted, hung up on or told to end, and then lets that
/// signal end it. Not on Windows.
void before_interruption(void (*last_act)());

} // namespace mw
