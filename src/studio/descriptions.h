#pragma once

#include "check/finding.h"
#include "manifest/json_writer.h"
#include "spritekiln/atlas.h"
#include "studio/snapshot.h"

/// What several routes say in the same way.
namespace kiln::studio {

/// Round all that these draw in their sprite's box, and never empty.
[[nodiscard]] Rect bounds_of(std::span<const Cell> cells);

/// All that the page needs to play the sprite from its `frames_picture`.
[[nodiscard]] JsonText describe(const Sprite& sprite);

/// The sprite's frames for one team and heading, each in its box, in a grid that is as near to square as can be.
[[nodiscard]] Image frames_picture(const Atlas& atlas, const Sprite& sprite, int team, int heading);

/// Frames that are in no atlas: at least one, all of one size, each with its milliseconds.
struct Flipbook {
  std::vector<Image> frames;
  std::vector<int> durations;
  Play play = Play::loop;
};

/// One picture of several flipbooks, and all that the page needs to play each from it.
struct ContactSheet {
  Image picture;
  std::vector<JsonText> reels;
};

[[nodiscard]] ContactSheet contact_sheet(std::span<const Flipbook> books);

[[nodiscard]] JsonText describe(std::optional<check::Severity> severity);
[[nodiscard]] JsonText describe(const check::Finding& finding);
[[nodiscard]] JsonText describe(const Doubt& doubt);

}  // namespace kiln::studio
