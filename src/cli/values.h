#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "cli/command.h"

/// Turns the text of arguments into values.
namespace kiln::cli {

/// `expected` completes "write ...".
[[nodiscard]] tl::unexpected<Diagnostic> fail_value(std::string_view text, std::string_view expected);

[[nodiscard]] Result<int> parse_integer(std::string_view text, int low, int high);
[[nodiscard]] Result<double> parse_real(std::string_view text, double low, double high);
[[nodiscard]] Result<std::filesystem::path> parse_path(std::string_view text);
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Stores what `parse` makes of the text and any further arguments.
template <class Target, class Parse, class... Extra>
[[nodiscard]] Setter store(Target& target, Parse parse, Extra... extra) {
  return [&target, parse, extra...](const std::string& text) {
    return parse(text, extra...).map([&](const auto& value) { target = value; });
  };
}

/// For a switch.
template <class Target>
[[nodiscard]] Setter set_to(Target& target, bool value) {
  return [&target, value](const std::string&) {
    target = value;
    return Result<void>();
  };
}

/// The flag for a member of an options struct: `max_size` gives `--max-size`.
[[nodiscard]] std::string flag_for(std::string member);

}  // namespace kiln::cli
