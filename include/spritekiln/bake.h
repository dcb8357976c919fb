#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "spritekiln/atlas.h"
#include "spritekiln/manifest.h"
#include "spritekiln/map.h"
#include "spritekiln/pack.h"
#include "spritekiln/parallel.h"
#include "spritekiln/portrait.h"
#include "spritekiln/printed.h"
#include "spritekiln/program.h"
#include "spritekiln/result.h"
#include "spritekiln/sound.h"

namespace kiln {

/// Everything that a bake is made from.
struct BakeInput {
  Manifest manifest;
  /// Gives a file of the project, and may be called from several threads at once. The path is relative to the
  /// project's folder, with `/` between its parts and no `.` or `..` among them. Unset, there are no files.
  std::function<Result<Bytes>(const std::string& path)> read;
  /// The Lua files directly in the `programs` folder, such as `programs/tank.lua`, in any order. Each bakes by itself,
  /// keyed by its name without the extension, unless a manifest entry has that key or names it as its `program`.
  std::vector<std::string> program_files;
  /// Programs written in C++, by key. Each bakes by itself, or for the manifest entry with its key.
  std::map<std::string, Program> programs;
  /// Gives the paths that `read` takes for the files directly in a folder, in any order, or an error when `path` is no
  /// folder. It is asked only about a sheet that `read` refused, from any thread. Unset, there are no folders of
  /// frames.
  std::function<Result<std::vector<std::string>>(const std::string& path)> list;
};

struct BakeOptions {
  PackOptions pack;
  ParallelFor parallel = serial_for;
  /// Hears what Lua programs print, by key and then in the order printed, whatever `parallel` does. It is called on the
  /// caller's thread before `bake` returns, and on a failure too, up to the sprite that failed.
  PrintListener print;
};

struct Baked {
  Atlas atlas;
  std::vector<Sound> sounds;  ///< Sorted by key.
  std::vector<Map> maps;      ///< Likewise.
  /// The manifest's own, then each sprite's, in the order of their keys, then each species'.
  std::vector<Diagnostic> warnings;
};

/// Draws or cleans every sprite, gives it its headings and teams, and packs it; makes the sounds and maps. A sheet
/// overrides the program with the same key. One that is missing or broken leaves that program's drawing in place with a
/// warning, and is an error when there is no program. Of several errors, that of the first key is returned.
[[nodiscard]] Result<Baked> bake(const BakeInput& input, const BakeOptions& options = {});

/// One of the manifest's `species`, ready to give faces. `bake` only checks that each of them loads.
[[nodiscard]] Result<Species> load_species(const BakeInput& input, std::string_view key);

}  // namespace kiln
