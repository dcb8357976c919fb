#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>

#include "core/fail.h"
#include "script/lua_program.h"
#include "support/pictures.h"

namespace kiln::test {

using Files = std::map<std::string, std::string>;

inline Result<Drawing> run(const std::string& text, const Files& files = {}, const Allowance& allowance = {}) {
  const PartLoader loader = [&](const std::string& path) -> Result<Bytes> {
    if (!files.contains(path)) return fail("there is no such file", "create it");
    return Bytes(files.at(path).begin(), files.at(path).end());
  };
  return run_lua("programs/a.lua", text, loader, allowance);
}

/// A program whose `draw` has `body` on line 2.
inline std::string drawing_with(const std::string& body, const std::string& fields = "size = {8, 8}") {
  return "return { " + fields + ", draw = function(c, frame, t)\n" + body + "\nend }";
}

/// Empty when there was no error.
inline std::string complaint(const Result<Drawing>& result) { return result ? "" : result.error().message(); }

}  // namespace kiln::test
