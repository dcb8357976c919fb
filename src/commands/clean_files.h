#pragma once

#include <vector>

#include "core/video_name.h"
#include "project/files.h"
#include "spritekiln/clean.h"
#include "spritekiln/parallel.h"

namespace kiln::commands {

struct CleanJob {
  std::vector<Path> inputs;  ///< Files, or trees of them. A folder that is to give one file holds its frames.
  Path output;               ///< See `CleanTarget`.
  Path explain_folder;       ///< For the pictures of the stages. May be empty.
  Path matte_file;           ///< For the only sheet's matte. May be empty.
  Path palette_file;         ///< Replaces `options.palette`. May be empty.
  CleanOptions options;
  std::optional<VideoSpan> span;  ///< The part of each video to take, in place of the cycle that would be found.
  std::optional<double> fps;      ///< Unset keeps an animation's own times.
  bool force = false;             ///< Replaces files beside the inputs that `clean` did not write.
  bool split = false;             ///< One file for each object. The output is a folder.
  bool grid = false;              ///< A PNG keeps the sheet's rows, and has a JSON file beside it.
};

enum class CleanTarget : std::uint8_t { png, gif, aseprite, folder, unwritten_format };

/// What an output path asks for.
[[nodiscard]] CleanTarget clean_target(const Path& output);

/// One object of a sheet that was split.
struct ObjectFile {
  int number = 0;
  int row = 0;
  Rect box;  ///< On the sheet.
  Size size;
  Path path;
};

/// A `Cleaned` without its pixels.
struct CleanSummary {
  int frames = 0;
  Size frame_size;
  std::vector<int> rows;
  CleanReport report;
  std::vector<Diagnostic> warnings;
  std::vector<int> durations;       ///< Empty unless the input times its frames.
  std::vector<ObjectFile> objects;  ///< Empty unless the sheet was split.
  std::string movement;             ///< In a video: `cycle`, `action` or `still`.
};

struct CleanedFile {
  Path input;
  Path output;  ///< For a sheet that was split, the folder.
  Result<CleanSummary> result;
  Path name;  ///< Its path under an output folder, with no extension.
};

/// Cleans each sheet and writes it, in the order given. One that fails does not stop the others; an error from the
/// job as a whole means that nothing was written. Adds to `warnings` what it leaves out of a folder.
[[nodiscard]] Result<std::vector<CleanedFile>> clean_files(const CleanJob& job, const ParallelFor& parallel_for,
                                                           std::vector<Diagnostic>& warnings);

}  // namespace kiln::commands
