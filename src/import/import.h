#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/files.h"
#include "spritekiln/parallel.h"

namespace kiln::importer {

struct ImportJob {
  std::vector<Path> inputs;   ///< ZIPs, folders or images.
  Path project = ".";         ///< A manifest, or a folder, which gets one if it has none.
  std::string key;            ///< Names an input that is one sprite, or else starts each key. May be empty.
  std::optional<int> height;  ///< Makes a folder, or several images, one character that stands this tall.
  bool separate = false;      ///< Outside PixelLab's exports, each image is a sprite of its own.
  bool dry_run = false;
};

struct ImportSummary {
  Path manifest;
  std::vector<std::string> added;      ///< Keys, as are the next two.
  std::vector<std::string> extended;   ///< These gained animations or facings.
  std::vector<std::string> unchanged;  ///< These had nothing new, or nothing that could be added.
  std::vector<Path> files;             ///< The copies that were made.
};

/// Copies what is new into the project and adds it to the manifest, last. It replaces no file and no value.
/// Any fault in the inputs means that nothing is written. Adds to `warnings` whether or not it succeeds.
[[nodiscard]] tl::expected<ImportSummary, std::vector<Diagnostic>> import_art(const ImportJob& job,
                                                                              const ParallelFor& parallel_for,
                                                                              std::vector<Diagnostic>& warnings);

}  // namespace kiln::importer
