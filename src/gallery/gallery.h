#pragma once

#include <string>
#include <utility>
#include <vector>

#include "os/path.h"
#include "spritekiln/parallel.h"
#include "spritekiln/printed.h"
#include "spritekiln/result.h"

namespace kiln::gallery {

inline constexpr int largest_scale = 16;

struct GalleryJob {
  Path project = ".";
  Path output;
  std::string team;                  ///< Empty gives `blue`, or else the first.
  std::string title;                 ///< Empty gives the name of the project's folder.
  int scale = 1;                     ///< Each pixel becomes a square of this side.
  bool force = false;                ///< Replaces files that `gallery` did not write.
  std::vector<std::string> turrets;  ///< Each is `HULL=TURRET`, or `HULL=` for none, and overrules a guess.
  PrintListener print;
};

struct GallerySummary {
  Path index;
  std::string team;  ///< Empty when the project has none.
  std::size_t sprites = 0;
  std::size_t species = 0;
  std::size_t maps = 0;
  std::size_t sounds = 0;
  std::vector<std::pair<std::string, std::string>> turrets;  ///< The keys of each hull and of what it carries.
  std::size_t files = 0;
  std::vector<Path> removed;
};

/// Bakes a project in memory and writes a static site of it. An error leaves the previous site as it was.
/// Adds to `warnings` whether or not it succeeds.
[[nodiscard]] Result<GallerySummary> write_gallery(const GalleryJob& job, const ParallelFor& parallel_for,
                                                   std::vector<Diagnostic>& warnings);

}  // namespace kiln::gallery
