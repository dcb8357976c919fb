// Loaded into the command with LD_PRELOAD. Each write to a file, rename and removal is a step. At step $KILN_KILL_AT
// the process is killed, and from write $KILN_FULL_AT on the disk is full. A write that fails gets half done.
#include <dlfcn.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace {

std::atomic<long> steps = 0;
std::atomic<long> writes = 0;

bool has_reached(const char* setting, std::atomic<long>& count) {
  const char* at = std::getenv(setting);
  return at != nullptr && count++ >= std::strtol(at, nullptr, 10);
}

template <typename Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
extern "C" {

ssize_t write(int descriptor, const void* data, std::size_t size) {
  auto* really = original<ssize_t(int, const void*, std::size_t)>("write");
  if (descriptor <= STDERR_FILENO) return really(descriptor, data, size);
  const bool killed = has_reached("KILN_KILL_AT", steps);
  if (!killed && !has_reached("KILN_FULL_AT", writes)) return really(descriptor, data, size);
  really(descriptor, data, size / 2);
  if (killed) std::raise(SIGKILL);
  errno = ENOSPC;
  return -1;
}

int rename(const char* from, const char* to) noexcept {
  if (has_reached("KILN_KILL_AT", steps)) std::raise(SIGKILL);
  return original<int(const char*, const char*)>("rename")(from, to);
}

int remove(const char* path) noexcept {
  if (has_reached("KILN_KILL_AT", steps)) std::raise(SIGKILL);
  return original<int(const char*)>("remove")(path);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
