#include "gallery/world.h"

#include <algorithm>

#include "spritekiln/codec.h"
#include "transform/resample.h"

namespace kiln::gallery {

MapExhibit exhibit_map(const Map& map) {
  constexpr int largest_preview = 1536;
  const Image whole = draw_map(map);
  const std::string name = stem_for(map.key) + ".png";
  MapExhibit exhibit{.map = &map, .whole = {"maps/" + name, whole.size()}};
  exhibit.files.push_back({exhibit.whole.path, encode_png(whole)});
  exhibit.preview = exhibit.whole;
  const int shrink = (std::max(whole.width(), whole.height()) + largest_preview - 1) / largest_preview;
  if (shrink == 1) return exhibit;
  const Size size{std::max(1, whole.width() / shrink), std::max(1, whole.height() / shrink)};
  exhibit.preview = {"maps/previews/" + name, size};
  exhibit.files.push_back({exhibit.preview.path, encode_png(area_average(whole, size))});
  return exhibit;
}

}  // namespace kiln::gallery
