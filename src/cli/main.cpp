#include <exception>
#include <new>

#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/own_window.h"
#include "os/process.h"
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

int run(std::vector<std::string> arguments) {
  const bool clicked = was_opened_by_click(arguments);
  if (clicked) arguments = studio_call_for_click(arguments);
  const auto commands = make_commands();
  const Result<Call> call = parse_arguments(arguments, commands);
  if (call && call->command == nullptr) {
    os::print(os::Stream::output, call->text);
    return exit_done;
  }
  const auto report = [&](const Outcome& outcome) {
    print_messages(outcome);
    if (asks_for_json(arguments)) os::print(os::Stream::output, to_json(outcome) + '\n');
    if (clicked) answer_click(outcome);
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
  return kiln::cli::run(kiln::os::start_program(count, arguments));
} catch (const std::exception& error) {
  for (const char* text : {"error: ", error.what(), "\n"}) kiln::os::print(kiln::os::Stream::error, text);
  return kiln::cli::exit_bad_input;
}
