#include "clean/background.h"

#include "clean/distance_row.h"

namespace kiln::cleaning {
namespace {

// Models write "clear" as a haze of a few levels.
constexpr int alpha_haze = 16;
// One pixel in this many must be see-through before alpha counts as meant.
constexpr int stray_alpha_ratio = 1000;
// A key colour is this far from grey.
constexpr int key_chroma = 120;
// Models miss the colour that they were asked for by up to this much: #00ff00 comes back as (8, 162, 24).
constexpr int key_drift = 100;
// Under this, rounding and ringing alone would stop the flood.
constexpr int least_tolerance = 7;
// Lossy codecs smear a saturated colour further, and little art lies so near a key.
constexpr int least_key_tolerance = 22;
// Past this a pixel is art, however noisy the sheet.
constexpr int most_tolerance = 40;

bool has_real_alpha(ImageView sheet) {
  std::int64_t see_through = 0;
  for (int y = 0; y < sheet.height(); ++y) {
    const Rgba* row = sheet.row(y);
    int in_row = 0;
    for (int x = 0; x < sheet.width(); ++x) in_row += row[x].a < nearly_opaque ? 1 : 0;
    see_through += in_row;
    if (see_through * stray_alpha_ratio > sheet.size().area()) return true;
  }
  return false;
}

/// Visits a few thousand pixels in the sheet's outer sixteenth.
template <class Visit>
void sample_margin(ImageView sheet, Visit visit) {
  constexpr int samples_along = 200;
  const int step_x = std::max(1, sheet.width() / samples_along) | 1;
  const int step_y = std::max(1, sheet.height() / samples_along) | 1;
  const Rect inner = sheet.bounds().grown(-std::max(1, std::min(sheet.width(), sheet.height()) / 16));
  for (int y = 0; y < sheet.height(); y += step_y) {
    for (int x = 0; x < sheet.width(); x += step_x) {
      if (!inner.contains(x, y)) visit(x, y, sheet.at(x, y));
    }
  }
}

void measure_noise(ImageView sheet, Background& background) {
  std::vector<int> distances;
  std::vector<int> from_shade;
  sample_margin(sheet, [&](int x, int y, Rgba color) {
    const int distance = channel_distance(color, background.behind(x, y, color));
    if (distance > most_tolerance) return;
    distances.push_back(distance);
    from_shade.push_back(channel_distance(color, background.colors.front()));
  });
  background.noise = percentile(distances, 68);
  // The model follows broad mottling exactly, but cannot see it beside the art.
  const bool one_shade = background.kind == BackgroundKind::flat || background.kind == BackgroundKind::chroma;
  if (one_shade && percentile(from_shade, 68) > 0) background.noise = std::max(background.noise, 1);
  // Nine samples in ten lie within 1.6 standard deviations, so this is about 4.
  const int reach = percentile(distances, 90) * 2 + 3;
  background.tolerance = std::clamp(reach, background.keyed() ? least_key_tolerance : least_tolerance, most_tolerance);
}

Background flat_key(ImageView sheet, Rgba key) {
  std::vector<Rgba> near;
  sample_margin(sheet, [&](int /*x*/, int /*y*/, Rgba color) {
    if (channel_distance(color, key) <= most_tolerance) near.push_back(color);
  });
  const Rgba color = near.empty() ? key : median_color(near);
  return {.kind = BackgroundKind::flat,
          .colors = {color},
          .tile = std::max(sheet.width(), sheet.height()),
          .field = Grid<Shades>(1, 1, {color, color})};
}

}  // namespace

std::string_view name_of(BackgroundKind kind) {
  constexpr std::string_view names[] = {"none", "alpha", "flat", "chroma", "shades", "checker", "gradient"};
  return names[static_cast<int>(kind)];
}

bool Background::keyed() const { return painted() && chroma_of(colors.front()) >= key_chroma; }

Background find_background(ImageView sheet, std::optional<Rgba> key, bool insist) {
  if (!key && has_real_alpha(sheet)) return {.kind = BackgroundKind::alpha, .tolerance = alpha_haze};
  std::optional<Background> checker = find_checker(sheet);
  Background background = checker ? std::move(*checker) : find_smooth_backdrop(sheet, insist || key);
  const auto is_key = [&](Rgba color) { return channel_distance(color, *key) <= key_drift; };
  if (key && std::ranges::none_of(background.colors, is_key)) background = flat_key(sheet, *key);
  if (key || insist) background.doubtful = false;
  if (!background.painted()) return background;
  if (background.kind == BackgroundKind::flat && background.keyed()) background.kind = BackgroundKind::chroma;
  measure_noise(sheet, background);
  return background;
}

Mask distance_map(ImageView sheet, const Background& background) {
  const int width = sheet.width();
  Mask distance(sheet.size());
  std::vector<Rgba> dark(width);
  std::vector<Rgba> light(width);
  for (int y = 0; y < sheet.height(); ++y) {
    const Rgba* row = sheet.row(y);
    std::uint8_t* out = distance.row(y);
    if (!background.painted()) {
      for (int x = 0; x < width; ++x) out[x] = row[x].a;
      continue;
    }
    const bool checkered = !background.row_sign.empty();
    if (y % background.tile == 0 || (checkered && background.row_sign[y] != background.row_sign[y - 1])) {
      const int stretch = checkered ? 1 : background.tile;
      for (int x = 0; x < width; x += stretch) {
        const Shades shades = background.shades_at(x, y);
        std::fill_n(&dark[x], std::min(stretch, width - x), shades.dark);
        std::fill_n(&light[x], std::min(stretch, width - x), shades.light);
      }
    }
    distance_row(row, dark.data(), light.data(), width, out);
  }
  return distance;
}

void flood_outside(Mask& distance, int tolerance) {
  const std::vector<Shape> patches = find_shapes(distance, 0, tolerance, Touch::sides);
  for (std::uint8_t& value : distance.pixels()) value = std::max<std::uint8_t>(value, 1);
  for (const Shape& patch : patches) {
    if (touches_edge(patch.box, distance.size())) paint(distance, patch, 0);
  }
}

}  // namespace kiln::cleaning
