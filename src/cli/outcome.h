#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "check/finding.h"
#include "commands/atlas_files.h"
#include "commands/clean_files.h"
#include "commands/icon_files.h"
#include "commands/portrait_files.h"
#include "commands/tile_files.h"
#include "gallery/gallery.h"
#include "generate/generate.h"
#include "generate/review.h"
#include "import/import.h"
#include "spritekiln/printed.h"
#include "spritekiln/result.h"

namespace kiln::cli {

struct InitDetails {
  std::vector<Path> files;
};

struct CleanDetails {
  std::vector<commands::CleanedFile> files;
  bool into_folder = false;
};

struct StudioDetails {
  std::string url;
};

/// What a command did. It failed if there is any error.
struct Outcome {
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> warnings;
  std::vector<std::string> notes;  ///< Lines for a person to read.
  std::variant<std::monostate, InitDetails, CleanDetails, StudioDetails, commands::AtlasSummary,
               commands::PortraitSummary, std::vector<commands::IconSet>, check::Findings, generate::Report,
               std::vector<generate::OrderReview>, importer::ImportSummary, gallery::GallerySummary,
               commands::TileSummary>
      details;
  std::optional<std::vector<Printed>> printed;  ///< By Lua programs, from a command that may run them.
};

/// Adds to `printed`, which must outlive it.
[[nodiscard]] inline PrintListener gather_into(std::vector<Printed>& printed) {
  return [&printed](const Printed& each) { printed.push_back(each); };
}

/// The one object that `--json` prints (docs/commands.md).
[[nodiscard]] std::string to_json(const Outcome& outcome);

/// Such as `1 page` or `3 pages`.
[[nodiscard]] inline std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

}  // namespace kiln::cli
