#include "pack/paint_page.h"

#include <algorithm>
#include <cstring>
#include <memory>
#include <numeric>
#include <utility>

namespace kiln {
namespace {

/// A counting sort.
std::vector<Placement> from_top_down(const PageLayout& layout) {
  std::vector<int> above(layout.size.h + 1);
  for (const Placement& placement : layout.placements) ++above[placement.at.y + 1];
  std::partial_sum(above.begin(), above.end(), above.begin());
  std::vector<Placement> sorted(layout.placements.size());
  for (const Placement& placement : layout.placements) sorted[above[placement.at.y]++] = placement;
  return sorted;
}

/// `rows` starts at the row `top` of a page of this `width`.
void paint_at(const Placement& placement, const CellArt& art, const PackOptions& options, Rgba* rows, int top,
              int width) {
  const Size size = slot_size(art.size, options);
  paint_slot(art, options, {rows + Size{width, placement.at.y - top}.area() + placement.at.x, size.w, size.h, width});
}

}  // namespace

// Placements run down the page shelf by shelf, so rows are cleared only as they are reached, and are still in the
// cache when they are painted.
Image paint_page(const PageLayout& layout, std::span<const CellArt> arts, const PackOptions& options) {
  const int width = layout.size.w;
  std::vector<Rgba> pixels;
  pixels.reserve(layout.size.area());
  for (const Placement& placement : layout.placements) {
    const CellArt& art = arts[placement.item];
    const std::int64_t reached = Size{width, placement.at.y + slot_size(art.size, options).h}.area();
    if (reached > std::ssize(pixels)) pixels.resize(reached);
    paint_at(placement, art, options, pixels.data(), 0, width);
  }
  pixels.resize(layout.size.area());
  return {layout.size, std::move(pixels)};
}

void stream_page(const PageLayout& layout, std::span<const CellArt> arts, const PackOptions& options,
                 const PageStream& stream) {
  constexpr int band = 96;
  const auto [width, height] = layout.size;
  const auto bytes_in = [&](int rows) {
    return static_cast<std::size_t>(Size{layout.size.w, rows}.area()) * sizeof(Rgba);
  };
  const std::vector<Placement> placements = from_top_down(layout);
  int tallest = 0;
  for (const Placement& placement : placements)
    tallest = std::max(tallest, slot_size(arts[placement.item].size, options).h);

  // A band, and below it what its slots overhang. A browser clears bytes many times faster than it does pixels.
  const auto window = std::make_unique_for_overwrite<std::uint8_t[]>(bytes_in(band + tallest));
  auto* const rows = reinterpret_cast<Rgba*>(window.get());
  int overhang = 0;
  auto next = placements.begin();
  for (int top = 0; top < height; top += band) {
    int cleared = overhang;
    const auto clear_to = [&](int row) {
      if (row > cleared) std::memset(&window[bytes_in(cleared)], 0, bytes_in(row - cleared));
      cleared = std::max(cleared, row);
    };
    clear_to(band);
    for (; next != placements.end() && next->at.y < top + band; ++next) {
      clear_to(next->at.y - top + slot_size(arts[next->item].size, options).h);
      paint_at(*next, arts[next->item], options, rows, top, width);
    }
    stream(layout.size, {rows, bytes_in(std::min(band, height - top)) / sizeof(Rgba)});
    overhang = cleared - band;
    std::memmove(window.get(), window.get() + bytes_in(band), bytes_in(overhang));
  }
}

}  // namespace kiln
