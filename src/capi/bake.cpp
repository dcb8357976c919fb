#include "capi/baked.h"
#include "capi/boundary.h"
#include "capi/input.h"
#include "project/read_project.h"

using namespace kiln;
using namespace kiln::capi;

namespace {

PackOptions read_pack_options(const kiln_pack_options* given) {
  const kiln_pack_options options = read_sized(given, "options");
  PackOptions pack;
  pack.padding = options.padding == KILN_NO ? 0 : unless_zero(options.padding).value_or(pack.padding);
  pack.max_size = unless_zero(options.max_size).value_or(pack.max_size);
  pack.extrude = options.extrude;
  pack.upscale = unless_zero(options.upscale).value_or(pack.upscale);
  pack.power_of_two = read_switch(options.power_of_two).value_or(pack.power_of_two);
  pack.premultiply = read_switch(options.premultiply).value_or(pack.premultiply);
  pack.bleed = read_switch(options.bleed).value_or(pack.bleed);
  pack.trim = read_switch(options.trim).value_or(pack.trim);
  unwrap(check_pack_options(pack));
  return pack;
}

std::string_view or_empty(const char* text) { return text == nullptr ? "" : text; }

const Sprite& source_of(const kiln_sprite* sprite) { return static_cast<const SpriteView*>(sprite)->source(); }

}  // namespace

const kiln_baked* kiln_bake(const kiln_bake_input* input, const kiln_pack_options* options,
                            const kiln_diagnostic** error) {
  return guarded(error, [&] {
    const ProjectSource source = read_input(input);
    const BakeOptions settings{.pack = read_pack_options(options)};
    return new OwnedBaked(
        unwrap(source.path ? project::read_baked(*source.path, settings) : bake(source.in_memory, settings)));
  });
}

void kiln_baked_free(const kiln_baked* baked) { delete static_cast<const OwnedBaked*>(baked); }

const kiln_sprite* kiln_baked_find(const kiln_baked* baked, const char* key) {
  if (baked == nullptr) return nullptr;
  const Atlas& atlas = static_cast<const OwnedBaked*>(baked)->atlas();
  const Sprite* sprite = atlas.find(or_empty(key));
  return sprite == nullptr ? nullptr : baked->sprites[sprite - atlas.sprites.data()];
}

kiln_cell kiln_sprite_cell(const kiln_sprite* sprite, const char* animation, const char* team, double angle,
                           int64_t time_ms) {
  if (sprite == nullptr) return {};
  const Cell& cell = source_of(sprite).cell({or_empty(animation), or_empty(team), angle, time_ms});
  return {cell.page, {cell.rect.x, cell.rect.y, cell.rect.w, cell.rect.h}, {cell.offset.x, cell.offset.y}};
}

int kiln_sprite_point(const kiln_sprite* sprite, const char* name, const char* animation, double angle, int64_t time_ms,
                      kiln_position* place) {
  if (sprite == nullptr) return 0;
  const std::optional<Position> point =
      source_of(sprite).point(or_empty(name), {or_empty(animation), {}, angle, time_ms});
  if (point && place != nullptr) *place = {point->x, point->y};
  return point ? 1 : 0;
}

size_t kiln_sprite_hitbox(const kiln_sprite* sprite, const char* name, const char* animation, double angle,
                          int64_t time_ms, const kiln_position** corners) {
  if (sprite == nullptr) return 0;
  static_assert(sizeof(kiln_position) == sizeof(Position));
  const auto place = source_of(sprite).hitbox(or_empty(name), {or_empty(animation), {}, angle, time_ms});
  if (corners != nullptr) *corners = reinterpret_cast<const kiln_position*>(place.data());
  return place.size();
}

int kiln_sprite_heading_at(const kiln_sprite* sprite, double angle) {
  return sprite == nullptr ? 0 : source_of(sprite).heading_at(angle);
}
