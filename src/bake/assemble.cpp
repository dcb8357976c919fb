#include "bake/assemble.h"

#include <algorithm>
#include <utility>

#include "bake/art_limits.h"
#include "bake/team_art.h"
#include "core/fail.h"
#include "pack/pages.h"
#include "transform/headings.h"

namespace kiln {
namespace {

/// The pixels that one sprite's tiles point into.
struct Pictures {
  TeamArt art;
  std::vector<std::vector<Slanted>> slants;  ///< By frame.
};

/// The sprite without its cells.
Sprite describe(const Art& art, std::span<const Team> teams) {
  Sprite sprite{.key = art.key,
                .source = art.source,
                .size = frame_size(art),
                .pivot = art.pivot,
                .scale = art.scale,
                .frames = frame_count(art),
                .headings = art.headings,
                .animations = art.animations};
  if (sprite.animations.empty()) sprite.animations = {default_animation(sprite.frames)};
  for (const Team& team : teams) sprite.teams.push_back(team.name);
  if (art.turns() == 1) {
    if (art.mount) sprite.mounts.assign(art.headings, *art.mount);
    return sprite;
  }

  const Position pivot = snap_pivot(art.pivot);
  const int side = static_cast<int>(turning_side(sprite.size, pivot));
  sprite.size = {side, side};
  sprite.pivot = {side / 2.0, side / 2.0};
  if (art.mount) sprite.mounts = turned_mounts(*art.mount, pivot, art.headings);
  for (Position& mount : sprite.mounts) mount = {mount.x + sprite.pivot.x, mount.y + sprite.pivot.y};
  return sprite;
}

void add_cell(LooseSprite& loose, const Tile& tile, Point offset) {
  loose.tiles.push_back(tile);
  loose.sprite.cells.push_back({.offset = offset});
}

/// One team's cells. `origin` is where the frame's corner lies in the sprite's box.
void add_headings(LooseSprite& loose, const Pictures& pictures, const Palette& palette, int turns, Point origin) {
  const Sprite& sprite = loose.sprite;
  for (int heading = 0; heading < turns; ++heading) {
    const Bearing bearing = bearing_of(heading, turns);
    for (const std::vector<Slanted>& slants : pictures.slants) {
      const Slanted& slanted = slants[bearing.slant];
      Tile tile(slanted.indices, palette.data());
      Point offset{origin.x + slanted.at.x, origin.y + slanted.at.y};
      for (int quarter = 0; quarter < bearing.quarters; ++quarter) {
        offset = {sprite.size.w - offset.y - tile.size().h, offset.x};
        tile = tile.turned();
      }
      add_cell(loose, tile, offset);
    }
  }
}

/// `teams` is empty for art with no team paint.
LooseSprite loose_sprite(const Art& art, std::span<const Team> teams, Pictures& pictures) {
  LooseSprite loose{.sprite = describe(art, teams), .file = art.file};
  const auto* images = std::get_if<std::vector<Image>>(&art.frames);
  if (images != nullptr && teams.empty() && art.turns() == 1) {
    for (const Image& frame : *images) {
      const Rect content = content_bounds(frame);
      add_cell(loose, Tile(frame.crop(content)), {content.x, content.y});
    }
    return loose;
  }

  const Position pivot = art.turns() > 1 ? snap_pivot(art.pivot) : art.pivot;
  pictures.art = team_art(art, teams);
  for (const Indices& frame : std::exchange(pictures.art.frames, {})) {
    pictures.slants.push_back(slants_of(frame, pictures.art.palettes.front(), pivot, slant_count(art.turns())));
  }
  const Point origin{static_cast<int>(loose.sprite.pivot.x - pivot.x),
                     static_cast<int>(loose.sprite.pivot.y - pivot.y)};
  const std::size_t cells = pictures.art.palettes.size() * art.turns() * pictures.slants.size();
  loose.tiles.reserve(cells);
  loose.sprite.cells.reserve(cells);
  for (const Palette& palette : pictures.art.palettes) add_headings(loose, pictures, palette, art.turns(), origin);
  return loose;
}

}  // namespace

Result<Atlas> assemble(std::span<const Art> arts, std::span<const Team> teams, const PackOptions& options,
                       const ParallelFor& parallel_for) {
  std::vector<int> team_counts(arts.size());
  parallel_for(arts.size(), [&](std::size_t index) {
    team_counts[index] = !teams.empty() && has_team_paint(arts[index]) ? static_cast<int>(teams.size()) : 0;
  });
  if (const Result<void> within = check_limits(arts, team_counts); !within) return fail(within.error());

  std::vector<Pictures> pictures(arts.size());
  std::vector<LooseSprite> sprites(arts.size());
  parallel_for(arts.size(), [&](std::size_t index) {
    sprites[index] = loose_sprite(arts[index], teams.first(team_counts[index]), pictures[index]);
  });
  Result<Atlas> atlas = pack_sprites(std::move(sprites), options, parallel_for);
  if (atlas) atlas->teams.assign(teams.begin(), teams.end());
  return atlas;
}

}  // namespace kiln
