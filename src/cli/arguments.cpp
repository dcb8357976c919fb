#include "cli/arguments.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <sstream>

#include "cli/values.h"
#include "core/fail.h"

namespace kiln::cli {
namespace {

constexpr int thread_limit = 256;

/// Carries a setter's error out through CLI11.
struct BadValue {
  Diagnostic error;
};

void apply(const Option& option, const std::string& text) {
  Result<void> set = option.set(text);
  if (set) return;
  set.error().field = split(option.names, ",").back();
  throw BadValue{set.error()};
}

void add_option(CLI::App& app, const Option& option) {
  if (option.value.empty() && option.names.starts_with('-')) {
    app.add_flag_callback(
           option.names, [option] { apply(option, ""); }, option.help)
        ->disable_flag_override();
    return;
  }
  const auto apply_all = [option](const CLI::results_t& texts) {
    for (const std::string& text : texts) apply(option, text);
    return true;
  };
  CLI::Option* added = app.add_option(option.names, apply_all, option.help);
  added->type_name(option.value)->required(option.times == Times::once || option.times == Times::at_least_once);
  if (option.times == Times::any_number) added->take_all();
  if (option.times == Times::at_least_once) added->expected(1, -1)->allow_extra_args();
}

void add_common_options(CLI::App& app, Call& call) {
  for (const Option& option : common_options(call)) add_option(app, option);
}

std::string help_mend(const CLI::App& app) {
  const auto chosen = app.get_subcommands();
  return fmt::format("see `spritekiln {}--help`", chosen.empty() ? "" : chosen.front()->get_name() + ' ');
}

/// A command that cmake/NativeOnly.cmake leaves out of this build says where to get it, whatever follows its name.
void add_absent_commands(CLI::App& app) {
  for (const char* name : std::initializer_list<const char*>{KILN_ABSENT_COMMANDS}) {
    app.add_subcommand(name, "Needs the native command")->group("Not here")->preparse_callback([name](std::size_t) {
      throw BadValue{{.cause = fmt::format("`{}` is not in the npm package", name),
                      .mend = "get the native command: the Debian package, the Windows ZIP, or a build from source, "
                              "as Spritekiln's README says"}};
    });
  }
}

}  // namespace

std::vector<Option> common_options(Call& call) {
  const auto ignore = [](const std::string&) { return Result<void>(); };  // `asks_for_json` looks for it.
  return {{"--json", "", "Print the result as one JSON object on standard output", ignore},
          {"--threads", "N", "Use N threads (default: one for each core)",
           store(call.threads, parse_integer, 1, thread_limit)}};
}

Result<Call> parse_arguments(std::span<const std::string> arguments,
                             std::span<const std::unique_ptr<Command>> commands) {
  Call call;
  CLI::App app(description, "spritekiln");
  app.set_version_flag(version_option.names, "spritekiln " KILN_VERSION, version_option.help);
  app.set_help_flag(help_option.names, help_option.help);
  app.allow_windows_style_options(false);  // or a path that starts with a slash would be one
  app.require_subcommand(0, 1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  add_common_options(app, call);
  for (const auto& command : commands) {
    CLI::App* part = app.add_subcommand(command->name(), command->summary())->group("Commands");
    for (const Option& option : command->options()) add_option(*part, option);
    add_common_options(*part, call);
    part->callback([&] { call.command = command.get(); });
  }
  add_absent_commands(app);

  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend() - 1));
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text, text);
    return Call{.text = text.str()};
  } catch (const CLI::ParseError& error) {
    std::string cause = error.what();
    if (cause.starts_with("The ")) cause[0] = 't';
    return fail(cause, help_mend(app));
  } catch (const BadValue& bad) {
    return fail(bad.error);
  }
  if (call.command == nullptr) return fail("no command was given", help_mend(app));
  if (auto checked = call.command->check(); !checked) return fail(checked.error());
  return call;
}

bool asks_for_json(std::span<const std::string> arguments) {
  for (const std::string_view argument : arguments) {
    if (argument == "--") break;
    if (argument == "--json") return true;
  }
  return false;
}

}  // namespace kiln::cli
