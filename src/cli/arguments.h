#pragma once

#include <memory>
#include <span>
#include <string>

#include "cli/command.h"

namespace kiln::cli {

struct Call {
  const Command* command = nullptr;  ///< Null when the call asked only for `text`.
  std::string text;                  ///< The help or the version.
  int threads = 0;
};

inline constexpr const char* description =
    "Bakes sprites that are drawn in code, or painted by an image model, into a game's atlas.";
inline const Option help_option{"-h,--help", "", "Print this help"};
inline const Option version_option{"--version", "", "Print the version"};

/// The options of every command, but for the help.
[[nodiscard]] std::vector<Option> common_options(Call& call);

/// Picks one of `commands` and hands it its options. An error is a wrong call.
[[nodiscard]] Result<Call> parse_arguments(std::span<const std::string> arguments,
                                           std::span<const std::unique_ptr<Command>> commands);

/// Told apart from the rest, because a wrong call is reported as JSON too.
[[nodiscard]] bool asks_for_json(std::span<const std::string> arguments);

}  // namespace kiln::cli
