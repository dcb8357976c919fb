#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "manifest/description.h"
#include "manifest/json.h"

namespace kiln {

/// A member of one of the manifest's objects, and how it is read into a `T`.
template <class T>
struct Field {
  std::string_view name;
  void (*read)(Json value, T& into);
  std::string_view hint;  ///< The member of CleanOptions that it sets, if any.
};

/// The tables that the parser reads by. schema/manifest.schema.json lists the same names.
[[nodiscard]] std::span<const Field<ManifestData>> manifest_fields();
[[nodiscard]] std::span<const Field<Team>> team_fields();
[[nodiscard]] std::span<const Field<SpriteEntry>> sprite_fields();
[[nodiscard]] std::span<const Field<AnimEntry>> anim_fields();
[[nodiscard]] std::span<const Field<SpeciesEntry>> species_fields();
[[nodiscard]] std::span<const Field<Variation>> variation_fields();
[[nodiscard]] std::span<const Field<sound::Voice>> voice_fields();
[[nodiscard]] std::span<const Field<mapping::Wishes>> map_fields();
[[nodiscard]] std::span<const Field<OrderEntry>> order_fields();
[[nodiscard]] std::span<const Field<OrderEntry>> order_default_fields();
/// Those that a sound has besides a voice's.
[[nodiscard]] std::span<const std::string_view> sound_field_names();
[[nodiscard]] std::span<const std::string_view> terrain_field_names();
/// Those that come after this many are for a texture.
inline constexpr std::size_t fields_of_any_terrain = 4;
/// The sprite fields that `defaults` takes.
[[nodiscard]] std::span<const std::string_view> default_field_names();

/// Warns of `member`, and suggests the nearest of the `known` names.
void warn_of_unknown(Json member, std::span<const std::string_view> known);

/// A name that the game will ask for. It is kept as written, with a warning if it has a space that is easy to miss.
[[nodiscard]] std::string_view read_name(Json value);

/// Reads each member of `object` over what `into` already holds.
template <class T>
void read_fields(Json object, std::span<const Field<T>> fields, T& into) {
  for (const Json member : object.members()) {
    if (object.document().error) return;
    const auto field = std::ranges::find(fields, member.name(), &Field<T>::name);
    if (field != fields.end()) {
      field->read(member, into);
      continue;
    }
    std::vector<std::string_view> known(fields.size());
    std::ranges::transform(fields, known.begin(), &Field<T>::name);
    warn_of_unknown(member, known);
  }
}

/// The items of `keys`.
[[nodiscard]] std::vector<Json> key_list(Json value);

[[nodiscard]] Region read_region(Json value);

/// Appends what `points` or `hitboxes` says. `owner` is how the name of that field begins.
void read_marks(Json value, MarkKind kind, const std::string& owner, std::vector<MarkEntry>& marks);

void read_anims(Json value, SpriteEntry& entry);

void read_species(Json list, ManifestData& data);
void read_sounds(Json list, ManifestData& data);
void read_maps(Json list, ManifestData& data);
void read_orders(Json list, ManifestData& data);
[[nodiscard]] Terrains read_terrains(Json list);
/// Once all else is read, gives each of the terrains that has a `texture` its sprite.
void add_texture_sprites(Json list, ManifestData& data);

/// A whole number, or any text.
[[nodiscard]] std::uint32_t read_seed(Json value);

[[nodiscard]] SpriteEntry read_defaults(Json object);

/// Reads one of `sprites` over `defaults`, and checks its fields against each other.
[[nodiscard]] SpriteEntry read_sprite(Json object, const SpriteEntry& defaults);

/// Refuses fields that contradict each other, and warns of those that have no effect.
void check_sprite(Json object, const SpriteEntry& entry);

}  // namespace kiln
