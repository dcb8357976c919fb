#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gallery/collection.h"

/// The page's markup. Users' text enters it only through `escaped` and `breakable`.
namespace kiln::gallery {

inline constexpr int largest_zoom = 8;

[[nodiscard]] std::string escaped(std::string_view text);
/// `escaped`, and a long key breaks between its words.
[[nodiscard]] std::string breakable(std::string_view key);

/// The longest side of a picture that was enlarged by `scale`, as it was before.
[[nodiscard]] int side_of(const Picture& picture, int scale);
/// Whole where it can be, which keeps pixels square.
[[nodiscard]] double zoom_for(int side, int room, int most);
[[nodiscard]] std::string image_tag(const Picture& picture, double zoom, int scale);

/// The items of each section's list.
[[nodiscard]] std::string sprite_cards(std::span<const Exhibit> exhibits, int scale);
[[nodiscard]] std::string species_cards(std::span<const SpeciesExhibit> exhibits, int scale);
[[nodiscard]] std::string map_cards(std::span<const MapExhibit> exhibits);
[[nodiscard]] std::string sound_cards(std::span<const SoundExhibit> exhibits);

}  // namespace kiln::gallery
