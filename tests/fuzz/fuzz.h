#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "spritekiln/result.h"

/// Each file in this folder defines it. libFuzzer calls it, or else `replay/main.cpp` does.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace kiln::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// Whether there is a value. A refusal must say what is wrong and what to do.
template <typename T>
bool accepted(const Result<T>& result) {
  require(result || (!result.error().cause.empty() && !result.error().mend.empty()));
  return result.has_value();
}

}  // namespace kiln::fuzz
