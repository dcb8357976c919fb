#include "spritekiln/pack.h"

#include <fmt/core.h>

#include <utility>
#include <vector>

#include "core/fail.h"
#include "core/size_limits.h"
#include "pack/pages.h"

namespace kiln {
namespace {

LooseSprite still_sprite(const NamedImage& named) {
  const Image& image = named.image;
  const Rect content = content_bounds(image);
  return {.sprite = {.key = named.key,
                     .size = image.size(),
                     .pivot = {image.width() / 2.0, image.height() / 2.0},
                     .animations = {default_animation(1)},
                     .cells = {{.offset = {content.x, content.y}}}},
          .tiles = {Tile(image.crop(content))},
          .file = named.file};
}

}  // namespace

Result<Atlas> pack(std::span<const NamedImage> images, const PackOptions& options, const ParallelFor& parallel_for) {
  if (std::ssize(images) > limits::bake_cells) {
    return fail(fmt::format("there are {} images, past the limit of 2 million cells", images.size()),
                "split them between several atlases");
  }
  std::vector<LooseSprite> sprites(images.size());
  parallel_for(images.size(), [&](std::size_t index) { sprites[index] = still_sprite(images[index]); });
  return pack_sprites(std::move(sprites), options, parallel_for);
}

}  // namespace kiln
