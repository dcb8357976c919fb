#include "bake/assemble.h"

#include <algorithm>
#include <utility>

#include "bake/art_limits.h"
#include "bake/lots.h"
#include "bake/markers.h"
#include "bake/team_art.h"
#include "core/fail.h"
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
    sprite.markers = art.markers;
    return sprite;
  }

  const Position pivot = snap_pivot(art.pivot);
  const int side = static_cast<int>(turning_side(sprite.size, pivot));
  sprite.size = {side, side};
  sprite.pivot = {side / 2.0, side / 2.0};
  if (art.mount) sprite.mounts = turned_mounts(*art.mount, pivot, art.headings);
  for (Position& mount : sprite.mounts) mount = {mount.x + sprite.pivot.x, mount.y + sprite.pivot.y};
  sprite.markers = turned_markers(art, sprite.pivot);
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

Result<Atlas> pack_lot(const Load& load, const Lot& lot, const ParallelFor& parallel_for, const PageStream& stream) {
  std::vector<Pictures> pictures(lot.size());
  std::vector<LooseSprite> sprites(lot.size());
  parallel_for(lot.size(), [&](std::size_t at) {
    sprites[at] = loose_sprite(load.arts[lot[at]], load.teams_of(lot[at]), pictures[at]);
  });
  return pack_sprites(std::move(sprites), load.options, parallel_for, stream);
}

Result<Atlas> assemble(std::span<const Art> arts, std::span<const Team> teams, const PackOptions& options,
                       const ParallelFor& parallel_for, const PageStream& stream) {
  std::vector<ArtFacts> facts(arts.size());
  parallel_for(arts.size(), [&](std::size_t at) { facts[at] = facts_of(arts[at], !teams.empty()); });
  const Load load{arts, facts, teams, options};
  if (const Result<void> within = check_limits(load); !within) return fail(within.error());
  if (may_need_lots(load)) parallel_for(arts.size(), [&](std::size_t at) { weigh(arts[at], facts[at]); });

  LotJoiner joiner(load);
  for (const Lot& lot : plan_lots(load)) {
    std::int64_t area = 0;
    const auto counted = [&](Size page, std::span<const Rgba> rows) {
      area += std::ssize(rows);
      stream(page, rows);
    };
    const Result<void> added =
        pack_lot(load, lot, parallel_for, stream ? PageStream(counted) : stream).and_then([&](Atlas packed) {
          for (const Image& page : packed.pages) area += page.size().area();
          return joiner.add(std::move(packed), area);
        });
    if (!added) return fail(added.error());
  }
  return std::move(joiner).finish();
}

}  // namespace kiln
