#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "spritekiln/result.h"

namespace kiln {

/// Runs some Lua inside the program that is running. Gives what that returns as text, or nothing for other values.
using Evaluate = std::function<Result<std::string>(std::string_view lua)>;

/// Code in another language, which draws through `evaluate`. False stops the program.
using Guest = std::function<bool(const Evaluate& evaluate)>;

/// Runs a program that may call `guest()`, so that another language shares Lua's calls, colours and messages. The
/// guest is the game's own code, which may wait in a debugger, so no clock applies.
[[nodiscard]] Result<void> run_guest(std::string_view name, std::string_view text, const Guest& guest);

}  // namespace kiln
