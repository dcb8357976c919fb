// Sheets that come with transparency. A model's is hazy, and a careless key leaves a fringe.
#include "matte/cutting.h"

namespace kiln::cleaning {
namespace {

// Models write "clear" as a haze of a few levels.
constexpr int alpha_haze = 16;
// One pixel in this many must be see-through before alpha counts as meant.
constexpr int stray_alpha_ratio = 1000;
// An edge goes from clear to solid within this many pixels either way. A glow takes longer.
constexpr int edge_reach = 4;
// In a fringe, the faint half of an edge is this far from the art's colour.
constexpr int fringe_distance = 40;

/// For a pixel of a soft edge, the nearest solid one. From a sharp tip that is further than the edge is wide.
std::optional<Rgba> inside_of(ImageView image, int x, int y) {
  std::optional<Rgba> solid;
  bool clear_nearby = false;
  for (int reach = 1; reach <= (solid ? 1 : 3) * edge_reach; ++reach) {
    for (const Point way : eight_ways) {
      const Rgba there = pixel_at(image, x + reach * way.x, y + reach * way.y);
      if (!solid && there.a >= nearly_opaque) solid = there;
      clear_nearby = clear_nearby || (reach <= edge_reach && there.a <= alpha_haze);
    }
  }
  return clear_nearby ? solid : std::nullopt;
}

}  // namespace

bool has_real_alpha(ImageView image) {
  std::int64_t see_through = 0;
  for (int y = 0; y < image.height() && see_through * stray_alpha_ratio <= image.size().area(); ++y) {
    see_through +=
        std::count_if(image.row(y), image.row(y) + image.width(), [](Rgba color) { return color.a < nearly_opaque; });
  }
  return see_through * stray_alpha_ratio > image.size().area();
}

bool has_fringe(ImageView image) {
  constexpr std::size_t least_samples = 24;
  std::vector<int> distances;
  for (int y = 0; y < image.height(); y += 1 + image.height() / 256) {
    for (int x = 0; x < image.width(); ++x) {
      const Rgba color = image.at(x, y);
      if (color.a <= 2 * alpha_haze || color.a > 128) continue;
      if (const std::optional<Rgba> inside = inside_of(image, x, y))
        distances.push_back(channel_distance(color, *inside));
    }
  }
  return distances.size() >= least_samples && percentile(std::move(distances), 25) > fringe_distance;
}

void tidy_alpha(Image& sheet) {
  const bool fringed = has_fringe(sheet);
  for (int y = 0; y < sheet.height(); ++y) {
    for (int x = 0; x < sheet.width(); ++x) {
      Rgba& color = sheet.at(x, y);
      if (color.a <= alpha_haze) {
        color = {};
      } else if (color.a >= nearly_opaque) {
        color.a = 255;
      } else if (const std::optional<Rgba> inside = fringed ? inside_of(sheet, x, y) : std::nullopt) {
        color = {inside->r, inside->g, inside->b, color.a};
      }
    }
  }
}

}  // namespace kiln::cleaning
