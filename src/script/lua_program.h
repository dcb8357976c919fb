#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/embedded.h"
#include "draw/drawing.h"
#include "script/allowance.h"
#include "script/printer.h"

namespace kiln {

/// Reads a file by its path from the project's folder, such as `parts/tread.lua`.
using PartLoader = std::function<Result<Bytes>(const std::string& path)>;

/// The parts under `kiln/`, which every program can require and no project can replace.
[[nodiscard]] std::span<const EmbeddedFile> built_in_parts();

/// Runs a stranger's Lua program, sandboxed and within its budget. `path` names it in errors, and `loader` serves its
/// `require`. Any number may run at once. `sunlit` overrules the declaration.
[[nodiscard]] Result<Drawing> run_lua(std::string_view path, std::string_view text, const PartLoader& loader,
                                      const Allowance& allowance = {}, Printer* printer = nullptr,
                                      std::optional<bool> sunlit = {});

/// What the program declares, apart from `draw`, which is never called.
[[nodiscard]] Result<Program> declare_lua(std::string_view path, std::string_view text, const PartLoader& loader);

}  // namespace kiln
