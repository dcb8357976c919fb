#include "bake/assemble.h"

#include <algorithm>
#include <utility>

#include "bake/art_limits.h"
#include "bake/lots.h"
#include "bake/markers.h"
#include "bake/sprite_pictures.h"
#include "core/fail.h"
#include "transform/headings.h"

namespace kiln {
namespace {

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
  const int margin = look_margin(art);
  if (art.turns() == 1) {
    const Affine move = Affine::move(margin, margin);
    sprite.size = {sprite.size.w + 2 * margin, sprite.size.h + 2 * margin};
    sprite.pivot = move(art.pivot);
    if (art.mount) sprite.mounts.assign(art.headings, move(*art.mount));
    sprite.markers = art.markers;
    for (Marker& marker : margin > 0 ? std::span(sprite.markers) : std::span<Marker>()) {
      for (Corners& place : marker.places) place = mapped(place, move);
    }
    return sprite;
  }

  const Position pivot = art.axis();
  const int side = static_cast<int>(turning_side(sprite.size, pivot)) + 2 * margin;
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

/// One team's cells, of the body or of its shadow alone.
void add_headings(LooseSprite& loose, const Art& art, const Pictures& pictures, const Palette& palette, bool shadow) {
  const Sprite& sprite = loose.sprite;
  const Point origin{maths::round_to_int(sprite.pivot.x - art.axis().x),
                     maths::round_to_int(sprite.pivot.y - art.axis().y)};
  const Point shift = shadow ? shadow_offset(art) : Point{};
  for (int heading = 0; heading < art.turns(); ++heading) {
    const Bearing bearing = bearing_of(heading, art.turns());
    for (const std::vector<Slanted>& frame : shadow ? pictures.shadows : pictures.bodies) {
      const Slanted& slanted = frame[pictures.by_heading && !shadow ? heading : bearing.slant];
      Tile tile(slanted.indices, palette.data());
      Point offset{origin.x + slanted.at.x, origin.y + slanted.at.y};
      for (int quarter = 0; quarter < bearing.quarters; ++quarter) {
        offset = {sprite.size.w - offset.y - tile.size().h, offset.x};
        tile = tile.turned();
      }
      add_cell(loose, tile, {offset.x + shift.x, offset.y + shift.y});
    }
  }
}

/// `teams` is empty for art with no team paint.
LooseSprite loose_sprite(const Art& art, std::span<const Team> teams, Pictures& pictures) {
  LooseSprite loose{.sprite = describe(art, teams), .file = art.file};
  const auto* images = std::get_if<std::vector<Image>>(&art.frames);
  const bool is_plain = !art.look.sunlit && !art.look.outer_outline && art.look.cast_shadow == CastShadow::none;
  if (images != nullptr && teams.empty() && art.turns() == 1 && is_plain) {
    for (const Image& frame : *images) {
      const Rect content = content_bounds(frame);
      add_cell(loose, Tile(frame.crop(content)), {content.x, content.y});
    }
    return loose;
  }

  pictures = pictures_of(art, teams);
  const std::size_t cells = pictures.palettes.size() * art.turns() * pictures.bodies.size();
  loose.tiles.reserve(cells);
  loose.sprite.cells.reserve(cells);
  for (const Palette& palette : pictures.palettes) add_headings(loose, art, pictures, palette, false);
  return loose;
}

/// It has the box, pivot and animations of its owner, so that a game draws both alike.
LooseSprite loose_shadow(const Art& art, const Pictures& pictures) {
  LooseSprite loose{.sprite = describe(art, {}), .file = art.file};
  loose.sprite.key = shadow_key(art.key);
  loose.sprite.mounts.clear();
  loose.sprite.markers.clear();
  add_headings(loose, art, pictures, pictures.palettes.front(), true);
  return loose;
}

}  // namespace

Result<Atlas> pack_lot(const Load& load, const Lot& lot, const ParallelFor& parallel_for, const PageStream& stream) {
  std::vector<Pictures> pictures(lot.size());
  std::vector<LooseSprite> sprites(lot.size());
  parallel_for(lot.size(), [&](std::size_t at) {
    sprites[at] = loose_sprite(load.arts[lot[at]], load.teams_of(lot[at]), pictures[at]);
  });
  for (std::size_t at = 0; at < lot.size(); ++at) {
    if (!pictures[at].shadows.empty()) sprites.push_back(loose_shadow(load.arts[lot[at]], pictures[at]));
  }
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
