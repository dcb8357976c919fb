#pragma once

#include <vector>

#include "project/files.h"
#include "spritekiln/clean.h"
#include "spritekiln/parallel.h"

namespace kiln::project {

struct CleanJob {
  std::vector<fs::path> inputs;  ///< Sheets, or folders of them.
  fs::path output;               ///< See `CleanTarget`.
  fs::path explain_folder;       ///< For the pictures of the stages. May be empty.
  fs::path palette_file;         ///< Replaces `options.palette`. May be empty.
  CleanOptions options;
  double gif_fps = 8;
};

enum class CleanTarget : std::uint8_t { png, gif, folder, unwritten_format };

/// What an output path asks for.
[[nodiscard]] CleanTarget clean_target(const fs::path& output);

/// A `Cleaned` without its pixels.
struct CleanSummary {
  int frames = 0;
  Size frame_size;
  std::vector<int> rows;
  CleanReport report;
  std::vector<Diagnostic> warnings;
};

struct CleanedFile {
  fs::path input;
  fs::path output;
  Result<CleanSummary> result;
};

/// Cleans each sheet and writes it, in the order given. One that fails does not stop the others; an error from the
/// job as a whole means that nothing was written.
[[nodiscard]] Result<std::vector<CleanedFile>> clean_files(const CleanJob& job, const ParallelFor& parallel_for);

}  // namespace kiln::project
