#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/files.h"
#include "spritekiln/parallel.h"
#include "spritekiln/portrait.h"

namespace kiln::commands {

struct PortraitJob {
  Path base;                ///< A picture, or with a `species_key` a project.
  std::string species_key;  ///< Replaces `species` and `decals_file`. May be empty.
  Path output;              ///< A `.png`, which for a list is a contact sheet, or a folder.
  std::string id;           ///< Used when there is no `ids_file`.
  Path ids_file;
  Path decals_file;   ///< Replaces `species.decals`. May be empty.
  Path clip_file;     ///< Recoloured in place of the face. May be empty.
  Individual traits;  ///< What all the ids share. Its own id is unused.
  SpeciesOptions species;
  std::optional<int> size;
  std::optional<bool> finished;
  bool force = false;  ///< Replaces files beside the inputs that `portrait` did not write.
};

struct Face {
  std::string id;
  Recipe recipe;
  Path output;
  std::optional<Rect> cell;  ///< On a contact sheet.
};

struct PortraitSummary {
  struct Sheet {
    int columns = 0;
    int rows = 0;
  };

  Path output;
  bool listed = false;          ///< The ids came from a file.
  std::optional<bool> cleaned;  ///< The base had a fake background, which was removed. Unknown for a project's.
  Size size;                    ///< Of each face.
  std::optional<Sheet> sheet;
  std::vector<Face> faces;
};

/// Writes a face for each id, and stops at a file that cannot be written. Adds to `warnings` whether or not it
/// succeeds. A diagnostic's `field` names a member of the job's options, or with a `species_key` a manifest's field.
[[nodiscard]] Result<PortraitSummary> write_portraits(const PortraitJob& job, const ParallelFor& parallel_for,
                                                      std::vector<Diagnostic>& warnings);

}  // namespace kiln::commands
