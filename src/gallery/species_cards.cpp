#include <fmt/format.h>

#include <algorithm>

#include "gallery/html.h"

namespace kiln::gallery {
namespace {

// The room for a face in CSS pixels, on a wide page and on a phone. gallery.css leaves at least this much.
constexpr int face_room = 144;
constexpr int narrow_face_room = 96;

std::string face_card(const Picture& picture, std::string_view name, std::string_view facts, int scale) {
  const double zoom = zoom_for(side_of(picture, scale), face_room, largest_zoom);
  return fmt::format(R"(<li><a href="{}"><span class="stage">{}</span><b>{}</b> <small>{}</small></a></li>)",
                     picture.path, image_tag(picture, zoom, scale), name, facts);
}

std::string scars_of(const FaceExhibit& face) {
  std::vector<std::string_view> kinds;
  kinds.reserve(face.scars.size());
  for (const Scar& scar : face.scars) kinds.push_back(to_string(scar.kind));
  return kinds.empty() ? "no scars" : fmt::format("{}", fmt::join(kinds, ", "));
}

}  // namespace

std::string species_cards(std::span<const SpeciesExhibit> exhibits, int scale) {
  std::string html;
  for (const SpeciesExhibit& species : exhibits) {
    const Size size{species.base.size.w / scale, species.base.size.h / scale};
    std::string cards = face_card(species.base, "base", fmt::format("{}×{}", size.w, size.h), scale);
    for (const FaceExhibit& face : species.faces)
      cards += face_card(face.picture, face.champion ? "champion" : "regular", scars_of(face), scale);
    const double narrow_zoom = zoom_for(side_of(species.base, scale), narrow_face_room, largest_zoom);
    html += fmt::format(R"(<li data-key="{}"><h3>{}</h3><ul class="cards{}" style="--narrow: {}px">{}</ul></li>)"
                        "\n",
                        escaped(species.key), breakable(species.key), narrow_zoom < 1 ? " large" : "",
                        std::max(1, static_cast<int>(size.w * narrow_zoom)), cards);
  }
  return html;
}

}  // namespace kiln::gallery
