#pragma once

#include <span>
#include <string>
#include <vector>

namespace kiln::importer {

struct ActionNames {
  std::string character;             ///< Empty when the names have no beginning in common.
  std::vector<std::string> actions;  ///< One for each file, and no two alike.
};

/// `tabby-sad.png` and `tabby-typing.png` are the actions `sad` and `typing` of `tabby`.
[[nodiscard]] ActionNames action_names(std::span<const std::string> file_names);

}  // namespace kiln::importer
