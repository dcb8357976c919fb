#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "manifest/description.h"
#include "spritekiln/bake.h"

namespace kiln {

class Printer;

/// One sprite to bake, and what it is made from: a sheet, a program or both. It points into its BakeInput.
struct Job {
  std::string key;
  const SpriteEntry* entry = nullptr;  ///< Never null: a program that bakes by itself has one that says nothing.
  std::string lua_file;                ///< Empty unless its program is in Lua.
  const Program* program = nullptr;    ///< Null unless its program is in C++.
  int thing = 0;                       ///< Its place among the entry's keys.
  Printer* printer = nullptr;          ///< Null when nobody hears its program.

  [[nodiscard]] bool has_program() const { return program != nullptr || !lua_file.empty(); }
  [[nodiscard]] bool has_sheet() const { return entry->has_sheet(); }
};

/// Pairs the manifest's entries with the programs. The jobs are sorted by key.
[[nodiscard]] Result<std::vector<Job>> plan_jobs(const BakeInput& input);

/// The input less all but one of its manifest's entries, and the programs that its `jobs` have for that.
[[nodiscard]] BakeInput narrowed(const BakeInput& input, const SpriteEntry& entry, std::span<const Job> jobs);

/// `input.read`, with the file named in its errors.
[[nodiscard]] Result<Bytes> read_file(const BakeInput& input, const std::string& path);

/// `fault` with the sprite's key, and with its entry's `field` when the sprite is in the manifest.
/// A fault that names no file is placed on the entry's line.
[[nodiscard]] Diagnostic about(const BakeInput& input, const Job& job, std::string_view field, Diagnostic fault);

/// What is the same in the warnings that several jobs give of one sheet or one entry.
[[nodiscard]] std::string gist_of(const Job& job, const Diagnostic& warning);

}  // namespace kiln
