#include "os/process.h"

#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/ascii.h"
#include "os/posix/errors.h"

namespace kiln::os {

std::vector<std::string> start_program(int count, char** arguments) {
#ifdef __GLIBC__
  // Left to itself glibc keeps freed images for reuse, and the peak is half as high again.
  mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
  return {arguments, arguments + count};
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string line_that_sets(std::string_view variable, std::string_view value) {
  return fmt::format("export {}={}", variable, value);
}

bool is_terminal(Stream stream) {
  if (stream == Stream::input) return isatty(STDIN_FILENO) != 0;
  return isatty(stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO) != 0 && environment("TERM") != "dumb";
}

void print(Stream stream, std::string_view text) {
  std::FILE* file = stream == Stream::output ? stdout : stderr;
  std::fwrite(text.data(), 1, text.size(), file);
  std::fflush(file);
}

void catch_interrupts(std::atomic<bool>& interrupted) {
  static std::atomic<bool>* flag = nullptr;
  flag = &interrupted;
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { *flag = true; };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
}

bool has_own_window() { return false; }

Path documents_folder() { return environment("HOME"); }

bool open_in_browser(const std::string& /*address*/) { return false; }

void claim_port_alone(std::uintptr_t socket) {
  const int yes = 1;
  setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

std::string why_not_listening() { return lower_case(last_error().message()); }

}  // namespace kiln::os
