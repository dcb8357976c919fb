#include "capi/baked.h"

#include <bit>

namespace kiln::capi {
namespace {

static_assert(static_cast<int>(Play::loop) == KILN_PLAY_LOOP && static_cast<int>(Play::once) == KILN_PLAY_ONCE &&
              static_cast<int>(Play::pingpong) == KILN_PLAY_PINGPONG);

kiln_animation view_animation(const Animation& animation) {
  return {animation.name.c_str(), animation.durations.size(), animation.durations.data(),
          static_cast<int>(animation.play)};
}

kiln_team view_team(const Team& team) { return {team.name.c_str(), std::bit_cast<kiln_rgba>(team.color)}; }

kiln_sound view_sound(const Sound& sound) {
  return {sound.key.c_str(), sound.rate, sound.loop, sound.samples.size(), sound.samples.data()};
}

kiln_terrain view_terrain(const Terrain& terrain) { return {terrain.name.c_str(), terrain.walkable}; }

kiln_map_object view_object(const MapObject& object) {
  return {object.type.c_str(), object.symbol.c_str(), {object.cell.x, object.cell.y}};
}

}  // namespace

SpriteView::SpriteView(const Sprite& sprite) : kiln_sprite{}, source_(&sprite) {
  key = sprite.key.c_str();
  size = {sprite.size.w, sprite.size.h};
  pivot = {sprite.pivot.x, sprite.pivot.y};
  scale = sprite.scale;
  headings = sprite.headings;
  for (const Position mount : sprite.mounts) mounts_.push_back({mount.x, mount.y});
  mounts = mounts_.empty() ? nullptr : mounts_.data();
  animations_.fill(animation_count, animations, sprite.animations, view_animation);
}

MapView::MapView(const Map& map) : kiln_map{} {
  key = map.key.c_str();
  size = {map.cells.width(), map.cells.height()};
  cells = map.cells.pixels().data();
  tiles = map.tiles.pixels().data();
  tile_size = {map.tile_size.w, map.tile_size.h};
  tileset = view_image(map.tileset);
  terrains_.fill(terrain_count, terrains, map.terrains, view_terrain);
  objects_.fill(object_count, objects, map.objects, view_object);
}

OwnedBaked::OwnedBaked(Baked baked) : kiln_baked{}, source_(std::move(baked)) {
  pages_.fill(page_count, pages, source_.atlas.pages, view_image);
  sprites_.fill(sprite_count, sprites, source_.atlas.sprites);
  teams_.fill(team_count, teams, source_.atlas.teams, view_team);
  sounds_.fill(sound_count, sounds, source_.sounds, view_sound);
  maps_.fill(map_count, maps, source_.maps);
  warnings_.fill(warning_count, warnings, source_.warnings);
}

}  // namespace kiln::capi
