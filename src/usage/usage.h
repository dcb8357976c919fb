#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.h"

/// The command's own option tables, as a manual page and as shell completions.
namespace kiln::usage {

struct Page {
  std::string name;  ///< Empty for what comes before any command.
  std::string summary;
  std::vector<cli::Option> arguments;  ///< Those that go by position.
  std::vector<cli::Option> flags;
};

struct Usage {
  Page top;
  std::vector<Page> commands;
};

/// Its options have no setters.
[[nodiscard]] Usage describe_command();

/// `-o` and `--output`.
[[nodiscard]] std::vector<std::string_view> spellings(const cli::Option& flag);
/// Whether the help calls its value a file or a folder.
[[nodiscard]] bool takes_path(const cli::Option& flag);
/// `text` with `escape` before each of the characters in `special`.
[[nodiscard]] std::string escaped(std::string_view text, std::string_view special, std::string_view escape = "\\");

[[nodiscard]] std::string manual_page(const Usage& usage);
[[nodiscard]] std::string bash_completions(const Usage& usage);
[[nodiscard]] std::string zsh_completions(const Usage& usage);
[[nodiscard]] std::string fish_completions(const Usage& usage);

}  // namespace kiln::usage
