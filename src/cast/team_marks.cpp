#include "cast/cast.h"

#include <fmt/core.h>

#include "cast/team_swatch.h"
#include "core/fail.h"
#include "shape/measures.h"
#include "sizing/sizing.h"

namespace kiln::cleaning {
namespace {

using namespace paints;

/// The mean score of the pixels round (x, y) that are of its surface.
int surface_score(const Image& image, const Mask& scores, int x, int y, int reach) {
  const Rect window = intersect(Rect{x, y, 1, 1}.grown(reach), image.bounds());
  const Rgba color = image.at(x, y);
  int sum = 0;
  int count = 0;
  for (int j = window.y; j < window.bottom(); ++j) {
    for (int i = window.x; i < window.right(); ++i) {
      const Rgba other = image.row(j)[i];
      if (other.a == 0 || channel_distance(color, other) > same_surface) continue;
      sum += scores.row(j)[i];
      ++count;
    }
  }
  return sum / count;
}

/// Flips the flecks of paint, and the pinholes in it, that are too small to be anything but a painting's grain.
void drop_stray_marks(Mask& marks, const Mask& scores) {
  const std::int64_t speck = std::min<std::int64_t>(marks.size().area() / 2000, 64);
  for (const Shape& fleck : find_shapes(marks, 1, 1, Touch::corners)) {
    if (fleck.area <= speck) paint(marks, fleck, 0);
  }
  for (const Shape& hole : find_shapes(marks, 0, 0, Touch::corners)) {
    if (hole.area <= speck) hole.each_pixel([&](int x, int y) { marks.at(x, y) = scores.at(x, y) > 0 ? 1 : 0; });
  }
}

Mask marks_by_color(const Image& image, const Swatch& swatch, const Reading& sheet) {
  Mask scores(image.size());
  std::ranges::transform(image.pixels(), scores.pixels().begin(),
                         [&](Rgba color) { return clamp_byte(swatch.score(color)); });
  // The artist's own colours have no noise to average out.
  const int reach = sheet.exact ? 0 : sheet.pixel_art ? 1 : std::clamp(image.height() / 64, 1, 4);
  Mask marks(image.size());
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (swatch.is_outline(image.at(x, y)) && on_rim(image, x, y)) continue;
      marks.at(x, y) = scores.at(x, y) > 0 && surface_score(image, scores, x, y, reach) >= pass ? 1 : 0;
    }
  }
  if (!sheet.exact && !sheet.pixel_art) drop_stray_marks(marks, scores);
  return marks;
}

/// Where a mask image marks paint. One that is white and black on clear means its white.
Mask read_mask(const Image& image) {
  const auto opaque = [](Rgba color) { return color.a >= 128; };
  const auto white = [&](Rgba color) { return opaque(color) && luma(color) >= 128; };
  const auto black = [&](Rgba color) { return opaque(color) && value_of(color) < least_value; };
  const auto pixels = image.pixels();
  const bool by_white =
      std::ranges::all_of(pixels, opaque) || (std::ranges::any_of(pixels, white) && std::ranges::any_of(pixels, black));
  Mask mask(image.size());
  std::ranges::transform(pixels, mask.pixels().begin(),
                         [&](Rgba color) { return by_white ? white(color) : opaque(color); });
  return mask;
}

Mask marks_by_mask(const Figure& figure, const Mask& mask) {
  Mask marks(figure.pixels.size());
  for (int y = 0; y < marks.height(); ++y) {
    for (int x = 0; x < marks.width(); ++x) {
      const MaskView cell = mask.crop(intersect(figure.source_of(x, y), mask.bounds()));
      std::int64_t marked = 0;
      for (int line = 0; line < cell.height(); ++line)
        marked += std::count(cell.row(line), cell.row(line) + cell.width(), 1);
      marks.at(x, y) = figure.pixels.at(x, y).a > 0 && 2 * marked > cell.size().area() ? 1 : 0;
    }
  }
  return marks;
}

/// The magenta that stands to #ff00ff as `color` does to the paint's middle shade. Empty if that is all but black.
std::optional<Rgba> magenta_for(Rgba color, int middle_luma) {
  // The ends of what `is_team_paint` takes.
  constexpr int darkest = 60;
  constexpr int palest = 184;
  // Keeps the noise in a very dark or very pale paint from being stretched into blotches.
  constexpr int damping = 16;
  const int step = luma(color) - middle_luma;
  // A team's shadows keep some light, so ours must fall faster to show the same contrast.
  const int room =
      step < 0 ? (middle_luma + damping) * 4 / 5 : std::min(middle_luma + 3 * damping, 255 - middle_luma + damping);
  const int level = 255 + 255 * step / room;
  if (level < darkest && value_of(color) < least_value + damping) return std::nullopt;
  const std::uint8_t strength = clamp_byte(std::max(level, darkest));
  return Rgba{strength, clamp_byte(std::min(level - 255, palest)), strength, color.a};
}

bool repaint(Image& image, const Mask& marks, int middle_luma) {
  bool any = false;
  for (std::size_t at = 0; at < image.pixels().size(); ++at) {
    if (marks.pixels()[at] == 0) continue;
    const std::optional<Rgba> magenta = magenta_for(image.pixels()[at], middle_luma);
    image.pixels()[at] = magenta.value_or(image.pixels()[at]);
    any = any || magenta;
  }
  return any;
}

Result<bool> mark_by_mask(std::span<Figure> figures, const Reading& sheet, const Image& image) {
  if (image.size() != sheet.sheet_size) {
    return fail(fmt::format("the mask is {}x{}, but its sheet is {}x{}", image.width(), image.height(),
                            sheet.sheet_size.w, sheet.sheet_size.h),
                "paint the mask over the sheet, at the sheet's own size");
  }
  const Mask mask = read_mask(image);
  Tally lumas;
  for (const Figure& figure : sheet.figures) {
    const Mask marks = marks_by_mask(figure, mask);
    for (std::size_t at = 0; at < marks.pixels().size(); ++at)
      lumas.counts[luma(figure.pixels.pixels()[at])] += marks.pixels()[at];
  }
  bool any = false;
  for (Figure& figure : figures) any |= repaint(figure.pixels, marks_by_mask(figure, mask), lumas.middle());
  return any;
}

}  // namespace

std::optional<HueFamily> parse_hue_family(std::string_view name) {
  const auto index = std::ranges::find(hue_family_names, name) - hue_family_names.begin();
  return index < std::ssize(hue_family_names) ? std::optional(static_cast<HueFamily>(index)) : std::nullopt;
}

Result<bool> mark_team_paint(std::span<Figure> figures, const Reading& sheet, const TeamPaint& paint) {
  if (const Image* mask = std::get_if<Image>(&paint)) return mark_by_mask(figures, sheet, *mask);
  const Rgba* color = std::get_if<Rgba>(&paint);
  const std::optional<Swatch> swatch =
      color != nullptr ? find_swatch(*color, sheet) : find_swatch(std::get<HueFamily>(paint), sheet);
  if (!swatch) return false;
  bool any = false;
  for (Figure& figure : figures) {
    any |= repaint(figure.pixels, marks_by_color(figure.pixels, *swatch, sheet), swatch->middle_luma);
  }
  return any;
}

}  // namespace kiln::cleaning
