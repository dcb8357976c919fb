#include "pack/paint_page.h"

#include <algorithm>
#include <utility>

namespace kiln {
namespace {

/// For each placement, how many rows at the top no later one touches.
std::vector<int> settled_rows(const PageLayout& layout) {
  std::vector<int> rows(layout.placements.size(), layout.size.h);
  for (std::size_t next = rows.size(); next-- > 1;) rows[next - 1] = std::min(rows[next], layout.placements[next].at.y);
  return rows;
}

}  // namespace

// Placements run down the page shelf by shelf, so rows are cleared only as they are reached, and are still in the
// cache when they are painted.
Image paint_page(const PageLayout& layout, std::span<const CellArt> arts, const PackOptions& options,
                 const PageStream& stream) {
  constexpr int fewest_streamed = 16;
  const int width = layout.size.w;
  const std::vector<int> settled = stream ? settled_rows(layout) : std::vector<int>();
  std::vector<Rgba> pixels;
  int top = 0;
  const auto reach = [&](int bottom) {
    if (const auto count = Size{width, bottom - top}.area(); count > std::ssize(pixels)) pixels.resize(count);
  };
  if (!stream) pixels.reserve(layout.size.area());
  for (std::size_t index = 0; index < layout.placements.size(); ++index) {
    const auto& [item, at] = layout.placements[index];
    const Size size = slot_size(arts[item].size, options);
    reach(at.y + size.h);
    paint_slot(arts[item], options, {pixels.data() + Size{width, at.y - top}.area() + at.x, size.w, size.h, width});
    if (!stream || settled[index] < std::min(top + fewest_streamed, layout.size.h)) continue;
    reach(settled[index]);
    const std::int64_t count = Size{width, settled[index] - top}.area();
    top = settled[index];
    stream(layout.size, std::span(pixels).first(count));
    pixels.erase(pixels.begin(), pixels.begin() + count);
  }
  if (stream) return {};
  reach(layout.size.h);
  return {layout.size, std::move(pixels)};
}

}  // namespace kiln
