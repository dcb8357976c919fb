#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "spritekiln/export.h"

/// Small atlases to export. Their pages are blank, as only the description is under test.
namespace kiln::test {

/// A box of 4x4 with one frame for each of `pages`, all in the default animation. A page of -1 is an empty frame.
inline Sprite sprite_on(std::string key, const std::vector<int>& pages = {0}) {
  Sprite sprite{.key = std::move(key), .size = {4, 4}, .pivot = {1, 3}, .frames = static_cast<int>(pages.size())};
  Animation& animation = sprite.animations.emplace_back(Animation{.name = "default"});
  for (int frame = 0; frame < sprite.frames; ++frame) {
    sprite.cells.push_back(pages[frame] < 0 ? Cell{} : Cell{pages[frame], {3 * frame, 0, 2, 3}, {1, 0}});
    animation.frames.push_back(frame);
    animation.durations.push_back(10 * (frame + 1));
  }
  return sprite;
}

/// Has two pages.
inline Atlas atlas_of(std::vector<Sprite> sprites) {
  std::ranges::sort(sprites, {}, &Sprite::key);
  return {.pages = {Image(16, 4), Image(16, 4)}, .sprites = std::move(sprites)};
}

/// The text of one of a format's files. Fails the test when there is none.
inline std::string exported(const Atlas& atlas, std::string_view format, std::string_view file) {
  const Result<Export> made = export_atlas(atlas, format);
  if (!made) {
    ADD_FAILURE() << made.error().message();
    return {};
  }
  const auto found = std::ranges::find(made->files, file, &ExportFile::name);
  if (found != made->files.end()) return {found->bytes.begin(), found->bytes.end()};
  ADD_FAILURE() << format << " has no file " << file;
  return {};
}

/// Why the format refuses the atlas. Empty when it does not.
inline std::string refusal(const Atlas& atlas, std::string_view format) {
  const Result<Export> made = export_atlas(atlas, format);
  return made ? "" : made.error().message();
}

}  // namespace kiln::test
