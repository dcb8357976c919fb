#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "bake/jobs.h"
#include "bake/sheet_uses.h"
#include "check/finding.h"
#include "project/manifest_edit.h"
#include "project/open_project.h"

namespace kiln::studio {

[[nodiscard]] bool is_terrain(const Terrains& terrains, const std::string& key);

/// A warning about a sprite's sheet, which the user can mend or accept.
struct Doubt {
  std::string key;
  Diagnostic warning;
};

/// The manifest's own words.
struct Wording {
  std::string revision;
  std::vector<std::string> entries;  ///< The text of each of `sprites`.
  std::optional<std::string> defaults;
  std::optional<std::string> waive;

  [[nodiscard]] static Wording of(const project::ManifestEdit& manifest);
};

/// One good bake of a project or of one entry, which never changes. Its paths are relative to the project.
struct Snapshot {
  project::InputFiles inputs;
  project::Project project;
  BakeInput input;  ///< The project's, or part of it.
  Inspection inspection;
  std::vector<Job> jobs;  ///< Like the arts, one for each of the atlas's sprites.
  Wording wording;
  std::vector<Doubt> doubts;
  check::Findings findings;          ///< Those that are not among `doubts`.
  std::vector<Diagnostic> warnings;  ///< Those that are in neither.
  std::vector<Printed> printed;      ///< By its programs, even if the bake failed.

  /// A sprite as a person looks for it.
  struct Listing {
    std::size_t sprite = 0;
    std::wstring words;                    ///< Its key and file, folded.
    std::optional<check::Severity> worst;  ///< Of its findings and doubts.
  };
  std::vector<Listing> listings;  ///< In natural order.

  [[nodiscard]] const Atlas& atlas() const { return inspection.baked.atlas; }
  [[nodiscard]] const ManifestData& manifest() const { return input.manifest.data(); }
  [[nodiscard]] const std::shared_ptr<SheetMemory>& memory() const { return memory_; }
  /// The sprite's place among the atlas's, the arts and the jobs.
  [[nodiscard]] std::optional<std::size_t> index_of(std::string_view key) const;
  /// The atlas may have shadows too, so its indices are not those of the arts and jobs.
  [[nodiscard]] const Sprite& sprite_at(std::size_t index) const { return *atlas().find(inspection.arts[index].key); }
  /// Its entry's place in the manifest, unless it is a program that has none.
  [[nodiscard]] std::optional<std::size_t> entry_of(std::string_view key) const;
  /// How the sprite's sheets were read. The last answer is kept, as the page comes back for each matte.
  [[nodiscard]] Result<std::vector<SheetUse>> uses_of(const std::string& key) const;

  /// Leaves in `input` only the entry of this `key`, if no change to it since the `last` bake can bear on anything
  /// else.
  [[nodiscard]] bool narrow_to(const std::string& key, const Snapshot& last);
  /// Bakes and checks `input`. `images` are all that the project's folder holds.
  [[nodiscard]] Result<void> bake(std::span<const std::string> images, const ParallelFor& parallel_for,
                                  std::shared_ptr<SheetMemory> memory);

 private:
  void find_doubts();
  void list_sprites();

  std::shared_ptr<SheetMemory> memory_;
  mutable std::mutex mutex_;
  mutable std::string used_key_;
  mutable Result<std::vector<SheetUse>> uses_;
};

}  // namespace kiln::studio
