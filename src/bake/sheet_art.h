#pragma once

#include <span>
#include <string>
#include <vector>

#include "bake/assemble.h"
#include "bake/sheet_shelf.h"

namespace kiln {

/// One for each of an art's frames, or none.
using Masters = std::vector<cleaning::Master>;

/// What turning one job's sheets into art works with.
struct SheetJob {
  const BakeInput& input;
  const Job& job;
  const Drawing* overridden;  ///< Gives whatever the entry does not say. Null without a program.
  SheetShelf& shelf;
  std::vector<Diagnostic>& warnings;

  [[nodiscard]] const SpriteEntry& entry() const { return *job.entry; }
  /// The entry's, unless that is only the default and there is a program to go by.
  [[nodiscard]] SpriteSize size() const;
  [[nodiscard]] std::span<const Animation> own_animations() const;
  /// A fault whose `field` is one of the entry's, in the sheet at `path` if that is not empty.
  [[nodiscard]] Diagnostic placed(Diagnostic fault, const std::string& path = {}) const;
  /// Likewise for one from the cleaner, which names its own options.
  [[nodiscard]] Diagnostic from_cleaner(Diagnostic fault, const SheetFile& file) const;

  /// A sheet's hints with their palette, and the entry's frame size.
  [[nodiscard]] Result<CleanOptions> clean_options(const SheetHints& hints) const;
  /// Whether a sheet with these hints is flipped, so that it faces right.
  [[nodiscard]] bool flips(const SheetFile& file, const SheetHints& hints) const;
  /// Whether its headings are made by turning one picture.
  [[nodiscard]] bool is_turned() const;
  /// Asks for the program's size, for art that was painted this tall and has no size from its entry.
  void take_program_size(double painted_height, CleanOptions& options) const;
  /// For an entry with no `anims`.
  [[nodiscard]] Result<std::vector<Animation>> unnamed_animations(int frames, const Recording& recording) const;

  /// Turns `paint` into team magenta, if the sprite has teams. False when it was looked for and is not there.
  [[nodiscard]] Result<bool> mark_paint(std::span<cleaning::Figure> figures, const cleaning::Reading& sheet,
                                        const PaintEntry& paint, const std::string& field) const;
  void warn_of_no_paint() const;
};

/// `choose_art`, with the job's sheets cleaned from `shelf`.
[[nodiscard]] Result<Art> make_art(const BakeInput& input, const Job& job, SheetShelf& shelf,
                                   std::vector<Diagnostic>& warnings);

/// Whether its sheets are cast as one body, with the pivot at the feet.
[[nodiscard]] bool is_character(const SheetJob& work);

/// For `make_art`: one character from its takes, with its pivot at the feet. One that is turned has `masters`.
[[nodiscard]] Result<Art> cast_art(const SheetJob& work, Masters& masters);

}  // namespace kiln
