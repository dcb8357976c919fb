#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/files.h"
#include "spritekiln/parallel.h"
#include "spritekiln/portrait.h"

namespace kiln::commands {

struct PortraitJob {
  Path base;                ///< A picture, or with a `species_key` or a `roster_file` a project.
  std::string species_key;  ///< Replaces `species` and `decals_file`. May be empty.
  Path output;              ///< A `.png`, which for a list is a contact sheet, or a folder.
  std::string id;           ///< Used when there is neither an `ids_file` nor a `roster_file`.
  Path ids_file;
  Path roster_file;
  Path accents_file;  ///< Gives champions distinct accents, and keeps them. May be empty.
  Path decals_file;   ///< Replaces `species.decals`. May be empty.
  Path clip_file;     ///< Recoloured in place of the face. May be empty.
  Individual traits;  ///< What all the ids share, or what a roster leaves empty. Its own id is unused.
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
  std::string species;       ///< Its key, in a project's roster.
  int accent = 0;            ///< Where a champion was given one.
};

struct PortraitSummary {
  struct Sheet {
    int columns = 0;
    int rows = 0;
  };

  Path output;
  bool listed = false;          ///< The ids came from a file.
  std::optional<bool> cleaned;  ///< The base had a fake background, which was removed. Unknown for a project's.
  Size size;                    ///< Of each face, or enough for any where species differ.
  std::optional<Sheet> sheet;
  std::vector<Face> faces;
  Path accents_file;                              ///< Empty unless it holds any of these faces' accents.
  std::optional<std::vector<Region>> kept_clear;  ///< For one species with wounds.
};

/// Whether `base` names a project and not a picture.
[[nodiscard]] bool is_project(const Path& base);

/// Writes a face for each id, and stops at a file that cannot be written. Adds to `warnings` whether or not it
/// succeeds. A diagnostic's `field` names a member of the job's options, a manifest's field or a roster's column.
[[nodiscard]] Result<PortraitSummary> write_portraits(const PortraitJob& job, const ParallelFor& parallel_for,
                                                      std::vector<Diagnostic>& warnings);

}  // namespace kiln::commands
