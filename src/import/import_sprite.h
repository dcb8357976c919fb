#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "import/pixellab_export.h"
#include "spritekiln/codec.h"

/// What the files of an input amount to. Paths are those of its tree.
namespace kiln::importer {

/// What one `file` of a manifest names.
struct ImportClip {
  std::string animation;  ///< Empty for the sprite's own `file`.
  std::optional<int> facing;
  std::vector<std::string> files;
  bool is_folder = false;  ///< `files` are frames. Otherwise there is one.
  bool one_frame = false;  ///< That one is not to be cut up.
};

struct ImportSprite {
  std::string key;
  std::vector<ImportClip> clips;  ///< Those of an animation lie together.
  bool finished = false;          ///< Its source says so. Any other is left to the bake to judge.
  std::optional<int> height;
};

struct ImageFacts {
  std::size_t frames = 1;
  bool blank = false;
};

using ImageCatalog = std::map<std::string, ImageFacts>;

/// Tells frames, facings and animations from separate images by their names (docs/importing.md), or if `separate`
/// does not try. `paths` are sorted. A key is a path with no extension, and is empty when the whole tree is one sprite.
[[nodiscard]] std::vector<ImportSprite> sprites_of_images(std::span<const std::string> paths,
                                                          const ImageCatalog& catalog, bool separate);

/// One sprite, with each of `parts` as an animation that is named for it. `parts` is not empty. The key is what their
/// names have in common, and may be empty.
[[nodiscard]] ImportSprite character_of(std::vector<ImportSprite> parts);

/// The first state has `key`, and each other has its own name after that.
[[nodiscard]] std::vector<ImportSprite> sprites_of_states(std::span<const PixelLabState> states, const std::string& key,
                                                          std::vector<Diagnostic>& warnings);

}  // namespace kiln::importer
