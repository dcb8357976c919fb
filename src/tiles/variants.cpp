// A variant keeps the tile's rim, and has another part of the tile spliced into its middle.
#include "spritekiln/random.h"
#include "tiles/lines.h"
#include "tiles/splice.h"
#include "tiles/tiles.h"

namespace kiln::tiles {
namespace {

/// How badly `patch` fits round the middle, for how much it changes there from the nearest of `earlier`.
double misfit(const Image& patch, std::span<const Image> earlier) {
  const int size = patch.width();
  const int stride = 1 + size / 48;
  const Rect middle = patch.bounds().grown(-size / 4);
  const auto mean_difference = [&](const Image& other, bool inside) {
    std::int64_t sum = 1;
    for (int y = 0; y < size; y += stride) {
      for (int x = 0; x < size; x += stride)
        sum += middle.contains(x, y) == inside ? difference(patch.at(x, y), other.at(x, y)) : 0;
    }
    return static_cast<double>(sum);
  };
  double change = mean_difference(earlier.front(), true);
  for (const Image& other : earlier.subspan(1)) change = std::min(change, mean_difference(other, true));
  return mean_difference(earlier.front(), false) / change;
}

Image with_middle_of(const Image& tile, const Image& patch, Toning toning) {
  const int size = tile.width();
  const int band = std::max(1, size / 4);
  const Image tile_turned = transposed(tile);
  const Image patch_turned = transposed(patch);
  const std::vector<int> left = cheapest_path(tile, patch, 1, band).columns;
  const std::vector<int> right = cheapest_path(tile, patch, size - band, size - 1).columns;
  const std::vector<int> top = cheapest_path(tile_turned, patch_turned, 1, band).columns;
  const std::vector<int> bottom = cheapest_path(tile_turned, patch_turned, size - band, size - 1).columns;
  Grid<std::uint8_t> chosen(tile.size());
  for (int y = 0; y < size; ++y) {
    for (int x = left[y]; x < right[y]; ++x) chosen.at(x, y) = y >= top[x] && y < bottom[x] ? 1 : 0;
  }
  return splice(tile, patch, chosen, toning);
}

}  // namespace

std::vector<Image> variants_of(const Image& tile, int count, bool crisp) {
  constexpr int tries = 64;
  const int zoom = zoom_of(tile);
  const Image art = rezoomed(tile, tile.width() / zoom);
  const int size = art.width();
  std::vector<Image> variants = {art};
  Random random(1);
  while (std::ssize(variants) < count) {
    Image best;
    double least = 0;
    for (int attempt = 0; attempt < tries; ++attempt) {
      Image patch = rolled(art, {random.integer(0, size - 1), random.integer(0, size - 1)});
      const double cost = misfit(patch, variants);
      if (!best.empty() && cost >= least) continue;
      least = cost;
      best = std::move(patch);
    }
    variants.push_back(size < 4 ? art : with_middle_of(art, best, crisp ? Toning::none : Toning::patch_only));
  }
  for (Image& variant : variants) variant = rezoomed(variant, tile.width());
  return variants;
}

}  // namespace kiln::tiles
