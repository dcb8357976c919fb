#pragma once

#include <cstdint>

#include "core/size_limits.h"

namespace kiln {

/// What one program may spend on all its frames together. Work is counted, so a program passes or fails alike on
/// every machine; each count takes about a second to spend.
struct Allowance {
  std::int64_t instructions = 100'000'000;  ///< Lua's own, and their worth of work inside library calls.
  std::int64_t pixels = 400 * limits::megapixel;
  std::int64_t memory_bytes = limits::program_memory_bytes;
  std::int64_t string_bytes = 16 * limits::mebibyte;  ///< Bounds the time that one instruction can take.
  /// Of the thread's own processor time. It is a last resort for work that Lua hides from any count, such as a table
  /// whose keys were chosen to collide. Growing that table is one step as long as all before it, hence under half of 5.
  double seconds = 2.25;
};

}  // namespace kiln
