#pragma once

#include <string>
#include <vector>

#include "os/path.h"
#include "spritekiln/parallel.h"
#include "spritekiln/result.h"

namespace kiln::gallery {

inline constexpr int largest_scale = 16;

struct GalleryJob {
  Path project = ".";
  Path output;
  std::string team;    ///< Empty gives `blue`, or else the first.
  std::string title;   ///< Empty gives the name of the project's folder.
  int scale = 1;       ///< Each pixel becomes a square of this side.
  bool force = false;  ///< Replaces files that `gallery` did not write.
};

struct GallerySummary {
  Path index;
  std::string team;  ///< Empty when the project has none.
  std::size_t sprites = 0;
  std::size_t files = 0;
  std::vector<Path> removed;
};

/// Bakes a project in memory and writes a static site of its sprites. An error leaves the previous site as it was.
/// Adds to `warnings` whether or not it succeeds.
[[nodiscard]] Result<GallerySummary> write_gallery(const GalleryJob& job, const ParallelFor& parallel_for,
                                                   std::vector<Diagnostic>& warnings);

}  // namespace kiln::gallery
