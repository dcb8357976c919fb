// What the command needs from threads, where there is only one.
#include "project/threads.h"

kiln::ParallelFor kiln::project::make_parallel_for(int /*threads*/) { return serial_for; }

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

#include <ctime>

// Emscripten's own spins, which would take a whole core during `bake --watch`. js/src/cli.js supplies `sleep`.
extern "C" int nanosleep(const timespec* time, timespec* /*left*/) {
  EM_ASM(Module["sleep"]($0), static_cast<double>(time->tv_sec) * 1e3 + static_cast<double>(time->tv_nsec) / 1e6);
  return 0;
}
#endif
