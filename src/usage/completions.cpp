#include <fmt/format.h>

#include "usage/usage.h"

namespace kiln::usage {
namespace {

using cli::Option;

/// One word, for any of the three shells.
std::string in_quotes(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return word + "'";
}

std::string bash_case(std::string_view pattern, const Page& page) {
  std::string flags;
  std::string no_paths;
  for (const Option& flag : page.flags) {
    const std::string names = fmt::format("{} ", fmt::join(spellings(flag), " "));
    flags += names;
    if (!flag.value.empty() && !takes_path(flag)) no_paths += names;
  }
  return fmt::format("    {}) flags='{}' no_paths=' {}' ;;\n", pattern, flags, no_paths);
}

/// Arguments for `_arguments`.
std::string zsh_flags(const Page& page) {
  std::string specs;
  for (const Option& flag : page.flags) {
    const std::string value =
        flag.value.empty() ? "" : fmt::format(":{}:{}", escaped(flag.value, ":"), takes_path(flag) ? "_files" : " ");
    for (const std::string_view name : spellings(flag)) {
      specs += " \\\n    " + in_quotes(fmt::format("{}{}[{}]{}", flag.times == cli::Times::any_number ? "*" : "", name,
                                                   escaped(flag.help, "\\[]:"), value));
    }
  }
  return specs;
}

std::string fish_flags(const Page& page, std::string_view condition) {
  std::string lines;
  for (const Option& flag : page.flags) {
    lines += "complete -c spritekiln -n " + in_quotes(condition);
    for (const std::string_view name : spellings(flag)) {
      lines += name.starts_with("--") ? fmt::format(" -l {}", name.substr(2)) : fmt::format(" -s {}", name.substr(1));
    }
    if (!flag.value.empty()) lines += takes_path(flag) ? " -r" : " -x";
    lines += " -d " + in_quotes(flag.help) + "\n";
  }
  return lines;
}

}  // namespace

std::string bash_completions(const Usage& usage) {
  std::vector<std::string> names;
  std::string cases;
  for (const Page& command : usage.commands) {
    names.push_back(command.name);
    cases += bash_case(command.name, command);
  }
  return fmt::format(R"sh(_spritekiln() {{
  local commands='{}' chosen='' word flags no_paths
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    [[ -z $chosen && " $commands " == *" $word "* ]] && chosen=$word
  done
  case $chosen in
{}{}  esac
  COMPREPLY=()
  if [[ $no_paths == *" $3 "* ]]; then
    compopt +o default
  elif [[ $2 == -* ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$flags" -- "$2")
  elif [[ -z $chosen ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$2")
  fi
}}
complete -o default -F _spritekiln spritekiln
)sh",
                     fmt::join(names, " "), cases, bash_case("*", usage.top));
}

std::string zsh_completions(const Usage& usage) {
  std::string commands;
  std::string cases;
  for (const Page& command : usage.commands) {
    commands += "  " + in_quotes(command.name + ":" + command.summary) + "\n";
    cases += fmt::format("  args:{}) _arguments -S{} \\\n    '*:file:_files' ;;\n", command.name, zsh_flags(command));
  }
  return fmt::format(R"sh(#compdef spritekiln
local curcontext=$curcontext state state_descr line
local -A opt_args
local -a spritekiln_commands=(
{})
_arguments -C{} \
    '1:command:->command' '*::argument:->args' && return
case $state:$line[1] in
  command:*) _describe command spritekiln_commands ;;
{}esac
)sh",
                     commands, zsh_flags(usage.top), cases);
}

std::string fish_completions(const Usage& usage) {
  std::string text = fish_flags(usage.top, "__fish_use_subcommand");
  for (const Page& command : usage.commands) {
    text += fmt::format("complete -c spritekiln -n __fish_use_subcommand -f -a {} -d {}\n", command.name,
                        in_quotes(command.summary));
    text += fish_flags(command, "__fish_seen_subcommand_from " + command.name);
  }
  return text;
}

}  // namespace kiln::usage
