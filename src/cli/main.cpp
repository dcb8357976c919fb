#include <malloc.h>

#include <cstdio>
#include <exception>
#include <new>

#include "cli/arguments.h"
#include "cli/console.h"
#include "project/threads.h"

namespace kiln::cli {
namespace {

constexpr int exit_done = 0;
constexpr int exit_bad_input = 1;
constexpr int exit_wrong_call = 2;

Outcome run_command(const Call& call) try {
  return call.command->run(with_progress(project::make_parallel_for(call.threads)));
} catch (const std::bad_alloc&) {
  return {.errors = {{.cause = "out of memory", .mend = "use fewer threads, or fewer and smaller sprites"}}};
}

int run(std::span<const char* const> arguments) {
  const auto commands = make_commands();
  const Result<Call> call = parse_arguments(arguments, commands);
  if (call && call->command == nullptr) {
    std::fputs(call->text.c_str(), stdout);
    return exit_done;
  }
  const auto report = [&](const Outcome& outcome) {
    print_messages(outcome);
    if (asks_for_json(arguments)) std::puts(to_json(outcome).c_str());
    std::fflush(stdout);
    return outcome.errors.empty() ? exit_done : exit_bad_input;
  };
  if (!call) {
    report({.errors = {call.error()}});
    return exit_wrong_call;
  }
  int status = report(run_command(*call));
  while (call->command->await_rerun()) status = report(run_command(*call));
  return status;
}

}  // namespace
}  // namespace kiln::cli

int main(int count, char** arguments) try {
#ifdef __GLIBC__
  // Left to itself glibc keeps freed images for reuse, and the peak is half as high again.
  mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
  return kiln::cli::run({arguments, static_cast<std::size_t>(count)});
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return kiln::cli::exit_bad_input;
}
