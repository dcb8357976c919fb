#include "clean/scale.h"

#include "clean/measures.h"
#include "clean/shapes.h"
#include "transform/resample.h"
#include "transform/team_paint.h"

namespace kiln::cleaning {
namespace {

// Team markings are thin stripes, and must show: a third of a pixel is enough to claim it.
constexpr int team_claim = 3;
constexpr int solid_alpha = 200;
// A pixel is drawn when solid art covers this much of it; under a half, so that thin limbs survive.
constexpr int least_coverage = 108;
// An outline is darker than this, and rings this share of the silhouette.
constexpr int outline_luma = 72;
constexpr int outlined_percent = 60;

/// The source pixels under a result pixel.
Rect footprint(int x, int y, Size from, Size to) {
  const auto start = [](int at, int source, int result) {
    return static_cast<int>((std::int64_t{at} * 8 + 1) * source / (8 * result));
  };
  const auto end = [](int at, int source, int result) {
    return static_cast<int>((std::int64_t{at} * 8 + 7) * source / (8 * result)) + 1;
  };
  const Point corner{start(x, from.w, to.w), start(y, from.h, to.h)};
  return {corner.x, corner.y, end(x, from.w, to.w) - corner.x, end(y, from.h, to.h) - corner.y};
}

bool on_rim(const Image& image, int x, int y) {
  const auto open = [&](Point way) { return pixel_at(image, x + way.x, y + way.y).a < solid_alpha; };
  return image.at(x, y).a >= solid_alpha && std::ranges::any_of(four_ways, open);
}

/// The solid pixel of `area` that passes `allowed` and is nearest to `wanted`; transparent if there is none.
template <class Allowed>
Rgba nearest_in(const Image& source, Rect area, Rgba wanted, Allowed allowed) {
  area = intersect(area, source.bounds());
  Rgba best;
  int least = 256;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Rgba color = source.at(x, y);
      const int distance = channel_distance(color, wanted);
      if (color.a >= solid_alpha && distance < least && allowed(x, y))
        std::tie(least, best) = std::pair{distance, color};
    }
  }
  best.a = best.a == 0 ? 0 : 255;
  return best;
}

void restore_outline(const Image& source, Image& scaled) {
  int rim = 0;
  std::vector<Rgba> dark;
  for (int y = 0; y < source.height(); ++y) {
    for (int x = 0; x < source.width(); ++x) {
      if (!on_rim(source, x, y)) continue;
      ++rim;
      if (luma(source.at(x, y)) <= outline_luma) dark.push_back(source.at(x, y));
    }
  }
  if (dark.empty() || std::ssize(dark) * 100 < rim * outlined_percent) return;
  const Rgba usual = median_color(dark);
  const Image before = scaled;
  const auto is_outline = [&](int x, int y) { return luma(source.at(x, y)) <= outline_luma && on_rim(source, x, y); };
  const int reach = std::max(1, source.height() / scaled.height() / 2 + 1);
  for (int y = 0; y < scaled.height(); ++y) {
    for (int x = 0; x < scaled.width(); ++x) {
      if (!on_rim(before, x, y)) continue;
      const Rgba ink =
          nearest_in(source, footprint(x, y, source.size(), scaled.size()).grown(reach), usual, is_outline);
      if (ink.a != 0) scaled.at(x, y) = ink;
    }
  }
}

}  // namespace

Image scale_painting(const Image& source, Size size) {
  Image scaled = area_average(source, size);
  if (std::ranges::none_of(source.pixels(), is_team_paint)) return scaled;
  const auto average_where = [&](bool team) {
    Image part = source;
    for (Rgba& color : part.pixels()) color = is_team_paint(color) == team ? color : Rgba{};
    return area_average(part, size);
  };
  const Image team = average_where(true);
  const Image other = average_where(false);
  for (std::size_t at = 0; at < scaled.pixels().size(); ++at) {
    Rgba& color = scaled.pixels()[at];
    if (team.pixels()[at].a == 0) continue;
    const Rgba chosen = team.pixels()[at].a * team_claim >= color.a ? team.pixels()[at] : other.pixels()[at];
    color = {chosen.r, chosen.g, chosen.b, color.a};
  }
  return scaled;
}

Image scale_crisply(const Image& source, Size size) {
  Image solid = source;
  Image veils = source;
  for (std::size_t at = 0; at < source.pixels().size(); ++at)
    (source.pixels()[at].a >= solid_alpha ? veils : solid).pixels()[at] = {};
  Image scaled = scale_painting(solid, size);
  const Image scaled_veils = area_average(veils, size);
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) {
      const Rect area = footprint(x, y, source.size(), size);
      const Rgba mean = scaled.at(x, y);
      Rgba color = mean.a >= least_coverage ? nearest_in(source, area, mean, [](int, int) { return true; }) : Rgba{};
      if (color.a == 0) {
        // Shadow and glow keep their own alpha, where they cover the middle of the pixel and most of the rest.
        const Rgba middle = veils.at(area.x + area.w / 2, area.y + area.h / 2);
        if (scaled_veils.at(x, y).a * 2 > middle.a) color = middle;
      }
      scaled.at(x, y) = color;
    }
  }
  if (size.h < source.height()) restore_outline(source, scaled);
  return scaled;
}

}  // namespace kiln::cleaning
