#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/disk.h"

/// Running another program.
namespace kiln::os {

/// Looks in the folders of PATH. It skips those that are relative, since the current folder may be a stranger's.
[[nodiscard]] std::optional<Path> find_program(std::string_view name);

struct Ending {
  int status = 0;          ///< Not 0 when it failed, or crashed.
  std::string complaints;  ///< The start of its standard error.
};

inline constexpr std::size_t most_complaints = 64 << 10;

/// Is handed each piece of a program's output as it comes, and gives false to have the program stopped.
using OutputReader = std::function<bool(std::string_view piece)>;

/// Runs it to its end, with no shell and no input. One that writes nothing for as long as `patience` is stopped, with
/// the error `timed_out`, and one that `take` stops gives `operation_canceled`. In a browser the error is
/// `function_not_supported`.
[[nodiscard]] Answer<Ending> run_program(const Path& program, const std::vector<std::string>& arguments,
                                         std::chrono::milliseconds patience, const OutputReader& take);

/// Where files may be put for a moment.
[[nodiscard]] Path temporary_folder();

}  // namespace kiln::os
