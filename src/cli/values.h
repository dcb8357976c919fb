#pragma once

#include <string_view>
#include <vector>

#include "cli/command.h"
#include "core/split.h"
#include "os/path.h"

/// Turns the text of arguments into values.
namespace kiln::cli {

/// `expected` completes "write ...".
[[nodiscard]] tl::unexpected<Diagnostic> fail_value(std::string_view text, std::string_view expected);

[[nodiscard]] Result<int> parse_integer(std::string_view text, int low, int high);
[[nodiscard]] Result<double> parse_real(std::string_view text, double low, double high);
[[nodiscard]] Result<Path> parse_path(std::string_view text);
[[nodiscard]] Result<std::string> parse_key(std::string_view text);
/// The parts between commas, without the spaces after a comma.
[[nodiscard]] std::vector<std::string_view> split_list(std::string_view text);
[[nodiscard]] Result<Region> parse_region(std::string_view text);
[[nodiscard]] Result<Point> parse_point(std::string_view text);
[[nodiscard]] Result<Rect> parse_box(std::string_view text);

/// Stores what `parse` makes of the text and any further arguments.
template <class Target, class Parse, class... Extra>
[[nodiscard]] Setter store(Target& target, Parse parse, Extra... extra) {
  return [&target, parse, extra...](const std::string& text) {
    return parse(text, extra...).map([&](const auto& value) { target = value; });
  };
}

/// As `store`, but adds each part of a list with commas to `items`.
template <class Item, class Parse, class... Extra>
[[nodiscard]] Setter append(std::vector<Item>& items, Parse parse, Extra... extra) {
  return [&items, parse, extra...](const std::string& text) {
    for (const std::string_view part : split_list(text)) {
      if (auto stored = store(items.emplace_back(), parse, extra...)(std::string(part)); !stored) return stored;
    }
    return Result<void>();
  };
}

/// As `store`, but adds an item each time that the option is given.
template <class Item, class Parse>
[[nodiscard]] Setter collect(std::vector<Item>& items, Parse parse) {
  return [&items, parse](const std::string& text) { return store(items.emplace_back(), parse)(text); };
}

/// Adds the path, or the files that its wildcards stand for.
[[nodiscard]] Setter collect_inputs(std::vector<Path>& inputs);

/// For a switch.
template <class Target>
[[nodiscard]] Setter set_to(Target& target, bool value) {
  return [&target, value](const std::string&) {
    target = value;
    return Result<void>();
  };
}

/// `--force`, which means the same to each command that has it.
[[nodiscard]] inline Option force_option(bool& force) {
  return {"--force", "", "Replace files that this command did not write, or that were changed since",
          set_to(force, true)};
}

/// The flag for a member of an options struct: `max_size` gives `--max-size`.
[[nodiscard]] std::string flag_for(std::string member);

/// The cleaner writes a mend as a manifest's members. This makes `"keep": [[1, 2]]` into `--keep 1,2`.
[[nodiscard]] std::string with_flags(const std::string& mend);

}  // namespace kiln::cli
