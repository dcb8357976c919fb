#include <fmt/format.h>

#include <algorithm>

#include "usage/usage.h"

namespace kiln::usage {
namespace {

using cli::Option;
using cli::Times;

/// The `\&` keeps a leading full stop from being read as a request.
std::string roff(std::string_view text) { return "\\&" + escaped(text, "\\-"); }

std::string with_value(std::string_view names, const Option& flag) {
  return fmt::format("\\fB{}\\fR{}", roff(names), flag.value.empty() ? "" : " \\fI" + roff(flag.value) + "\\fR");
}

bool is_required(const Option& option) { return option.times == Times::once || option.times == Times::at_least_once; }

std::string synopsis(const Page& command) {
  std::string line = "\\fBspritekiln " + command.name + "\\fR";
  for (const Option& argument : command.arguments) {
    const std::string name = "\\fI" + roff(argument.names) + "\\fR";
    line += is_required(argument) ? " " + name : " [" + name + "]";
    if (argument.times == Times::at_least_once || argument.times == Times::any_number) line += "...";
  }
  for (const Option& flag : command.flags) {
    if (is_required(flag)) line += " " + with_value(spellings(flag).front(), flag);
  }
  return line + " [\\fIOPTIONS\\fR]\n.br\n";
}

std::string entry(const Option& flag) {
  const std::string names = fmt::format("{}", fmt::join(spellings(flag), ", "));
  return fmt::format(".TP\n{}\n{}\n", with_value(names, flag), roff(flag.help));
}

std::string section(const Page& command, const Page& top) {
  std::string text = fmt::format(".SS {}\n{}.\n", command.name, roff(command.summary));
  for (const Option& argument : command.arguments) {
    text += fmt::format(".TP\n\\fI{}\\fR\n{}\n", roff(argument.names), roff(argument.help));
  }
  for (const Option& flag : command.flags) {
    if (std::ranges::count(top.flags, flag.names, &Option::names) == 0) text += entry(flag);
  }
  return text;
}

}  // namespace

std::string manual_page(const Usage& usage) {
  std::string text = ".TH SPRITEKILN 1 \"\" \"spritekiln " KILN_VERSION
                     "\"\n.nh\n.ad l\n.SH NAME\nspritekiln \\- a sprite pipeline for games\n.SH SYNOPSIS\n";
  for (const Page& command : usage.commands) text += synopsis(command);
  text += ".SH DESCRIPTION\n" + roff(usage.top.summary) + "\n.SH OPTIONS\n";
  for (const Option& flag : usage.top.flags) text += entry(flag);
  text += ".SH COMMANDS\n";
  for (const Page& command : usage.commands) text += section(command, usage.top);
  return text + R"(.SH EXIT STATUS
0 when done, 1 for bad input and 2 for a wrong call.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns off the colour in messages.
.SH FILES
.TP
.I share/spritekiln/manifest.schema.json
The manifest's JSON Schema, under the prefix that the command is installed in.
)";
}

}  // namespace kiln::usage
