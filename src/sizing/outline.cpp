#include "sizing/sizing.h"

#include "shape/measures.h"
#include "shape/shapes.h"

namespace kiln::cleaning {
namespace {

// An outline is darker than this, and rings this share of the silhouette.
constexpr int outline_luma = 72;
constexpr int outlined_percent = 55;

}  // namespace

bool on_rim(const Image& image, int x, int y) {
  const auto open = [&](Point way) { return pixel_at(image, x + way.x, y + way.y).a < solid_alpha; };
  return image.at(x, y).a >= solid_alpha && std::ranges::any_of(four_ways, open);
}

bool is_outline_dark(Rgba color) { return luma(color) <= outline_luma; }

std::optional<Rgba> outline_of(const Image& image) {
  int rim = 0;
  std::vector<Rgba> dark;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (!on_rim(image, x, y)) continue;
      ++rim;
      if (is_outline_dark(image.at(x, y))) dark.push_back(image.at(x, y));
    }
  }
  if (dark.empty() || std::ssize(dark) * 100 < rim * outlined_percent) return std::nullopt;
  return median_color(dark);
}

void ink_rim(Image& image, Rgba ink) {
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      // A spark is all rim, and would become a black dot.
      const auto open = [&](Point way) { return pixel_at(image, x + way.x, y + way.y).a < solid_alpha; };
      const bool spark = !is_outline_dark(image.at(x, y)) && std::ranges::count_if(eight_ways, open) >= 6;
      if (on_rim(image, x, y) && !spark) image.at(x, y) = {ink.r, ink.g, ink.b, 255};
    }
  }
}

void ring(Image& image, Rgba ink) {
  const Image before = image;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const auto solid = [&](Point way) { return pixel_at(before, x + way.x, y + way.y).a >= solid_alpha; };
      if (!solid({0, 0}) && std::ranges::any_of(four_ways, solid)) image.at(x, y) = {ink.r, ink.g, ink.b, 255};
    }
  }
}

}  // namespace kiln::cleaning
