#include "os/clock.h"

#include <bit>

#include "os/windows/system.h"

namespace kiln::os {

double thread_seconds() {
  FILETIME started{};
  FILETIME ended{};
  FILETIME in_kernel{};
  FILETIME in_program{};
  GetThreadTimes(GetCurrentThread(), &started, &ended, &in_kernel, &in_program);
  return (std::bit_cast<std::int64_t>(in_kernel) + std::bit_cast<std::int64_t>(in_program)) * 1e-7;
}

}  // namespace kiln::os
