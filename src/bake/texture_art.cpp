#include "bake/texture_art.h"

#include <fmt/core.h>

#include "bake/sprite_art.h"
#include "bake/world.h"
#include "core/fail.h"
#include "spritekiln/random.h"
#include "tiles/tiles.h"

namespace kiln {
namespace {

Result<tiles::Ground> ground_of(const SheetJob& work, const std::string& path) {
  const SpriteEntry& entry = work.entry();
  const TextureEntry& texture = *entry.texture;
  const Result<CleanOptions> options = work.clean_options(entry.hints_for(entry.files.front()));
  if (!options) return fail(options.error());
  const auto blame = [&](Diagnostic fault) {
    if (fault.field.empty()) fault.field = "texture";
    return work.placed(std::move(fault), path);
  };
  const Result<Artwork> artwork = read_file(work.input, path).and_then(decode_artwork);
  if (!artwork) return fail(blame(artwork.error()));
  Result<tiles::Ground> ground = tiles::read_ground(artwork->clip.frames.front(), {.size = texture.size,
                                                                                   .usual_size = usual_tile.w,
                                                                                   .grid = texture.grid,
                                                                                   .pick = texture.pick,
                                                                                   .swap = texture.swap,
                                                                                   .even_light = texture.even_light,
                                                                                   .palette = options->palette,
                                                                                   .colors = options->colors});
  if (!ground) return fail(blame(std::move(ground.error())));
  if (!ground->wang && ground->tiles.size() > 1) {
    return fail(blame({.cause = fmt::format("this is a sheet of {} tiles", ground->tiles.size()),
                       .mend = R"(add "pick": 0 for the first of them, or "grid": [1, 1] if it is one texture)"}));
  }
  for (const auto& warnings : {artwork->warnings, ground->warnings}) {
    for (const Diagnostic& warning : warnings) work.warnings.push_back(blame(warning));
  }
  return ground;
}

}  // namespace

Result<Art> texture_art(const SheetJob& work) {
  const TextureEntry& texture = *work.entry().texture;
  const std::string& path = work.entry().files.front().path;
  const Result<tiles::Ground> ground = ground_of(work, path);
  if (!ground) return fail(ground.error());

  // A corner tile lies between the middles of four cells, and so half a tile from a plain one.
  const Image& source = texture.lower ? ground->tiles.back() : ground->tiles.front();
  const Size size = source.size();
  const int half = size.w / 2;
  const Image plain = ground->wang ? tiles::rolled(source, {-half, -half}) : source;
  const tiles::CornerSet corners =
      ground->wang && !texture.lower
          ? tiles::without_lower(*ground->wang)
          : tiles::natural_corners(tiles::rolled(plain, {half, half}), {hash_text(work.job.key), ground->palette});
  std::vector<Image> frames = tiles::variants_of(plain, texture.variants, ground->crisp);
  frames.insert(frames.end(), corners.begin() + 1, corners.end() - 1);
  Art art{.file = path, .frames = std::move(frames), .pivot = {size.w / 2.0, size.h / 2.0}};
  place_points(work.entry(), size, art);
  return art;
}

}  // namespace kiln
