// Maps in letters, as far as their tiles.
#include "codec/bytes.h"
#include "fuzz.h"
#include "map/ascii.h"
#include "map/tiling.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace kiln;
  mapping::Legend legend = mapping::usual_legend();
  if (size % 2 == 0) legend.insert({{" ", {}}, {"é", {mapping::road}}, {"🌲", {mapping::forest, "tree"}}});
  const Result<mapping::Layout> layout = mapping::parse_grid(codec::as_text({data, size}), legend);
  if (!fuzz::accepted(layout)) return 0;
  std::vector<std::vector<Image>> art;
  art.reserve(mapping::ground_count);
  for (int terrain = 0; terrain < mapping::ground_count; ++terrain) art.push_back({Image(4, 4, db32[terrain])});
  const Result<Map> map = mapping::tile_map(*layout, mapping::built_in_terrains(), art);
  if (fuzz::accepted(map)) fuzz::require(draw_map(*map).width() == 4 * layout->cells.width());
  return 0;
}
