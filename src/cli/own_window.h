#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/outcome.h"

/// A double click on the program, or something dropped on it, opens the studio.
namespace kiln::cli {

[[nodiscard]] bool was_opened_by_click(std::span<const std::string> arguments);

/// For the folder or manifest that was dropped, or else for a folder among the user's documents, which it makes.
[[nodiscard]] std::vector<std::string> studio_call_for_click(std::span<const std::string> arguments);

/// Shows the studio in a browser, or keeps the window open until its error has been read.
void answer_click(const Outcome& outcome);

}  // namespace kiln::cli
