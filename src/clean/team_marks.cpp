#include "clean/team_marks.h"

#include <fmt/core.h>

#include <numeric>

#include "clean/measures.h"
#include "clean/outline.h"
#include "core/fail.h"

namespace kiln::cleaning {
namespace {

/// Hues in degrees, within `reach` of the middle.
struct Hues {
  int middle = 0;
  int reach = 0;
};

constexpr std::array<Hues, hue_family_names.size()> family_hues = {
    {{352, 19}, {27, 15}, {55, 13}, {116, 48}, {180, 16}, {224, 28}, {292, 40}}};

// Each test of a colour scores this at its limit, and rises or falls from there, so that neighbours can tip a close
// call.
constexpr int pass = 64;
// With less colour than this, a hue is only noise.
constexpr int least_chroma = 10;
// In percent. Steel and stone are tinted about this much.
constexpr int least_saturation = 15;
// A colour whose brightest channel is under this reads as black, whatever its hue.
constexpr int least_value = 34;
// Pixels this alike are one surface, and are judged together.
constexpr int same_surface = 22;

int value_of(Rgba color) { return std::max({color.r, color.g, color.b}); }
int saturation_of(Rgba color) { return 100 * chroma_of(color) / std::max(1, value_of(color)); }

int hue_of(Rgba color) {
  const int chroma = std::max(1, chroma_of(color));
  if (color.r == value_of(color)) return (360 + 60 * (color.g - color.b) / chroma) % 360;
  if (color.g == value_of(color)) return 120 + 60 * (color.b - color.r) / chroma;
  return 240 + 60 * (color.r - color.g) / chroma;
}

/// From -180 to 179.
int hue_offset(int hue, int from) { return (hue - from + 540) % 360 - 180; }

/// A paint's shadows and highlights drift in hue. Warm hues get less room, as skin, wood and gold lie close together.
Hues shades_of(int hue) { return {hue, std::abs(hue_offset(hue, 25)) <= 45 ? 13 : 26}; }

bool is_skin(Rgba color) {
  const int saturation = saturation_of(color);
  return std::abs(hue_offset(hue_of(color), 22)) <= 18 && saturation >= 10 && saturation <= 58 &&
         value_of(color) >= 150;
}

/// Which colours are the paint.
struct Swatch {
  Hues hues;
  Hues more_hues;
  int saturation = 0;  ///< Of its typical shade.
  int grey_luma = -1;  ///< Set for white, grey or black paint, which has no hue to go by.
  bool spares_skin = true;
  std::optional<Rgba> outline;

  /// From 0 to twice `pass`.
  [[nodiscard]] int score(Rgba color) const {
    if (color.a == 0 || (spares_skin && is_skin(color))) return 0;
    if (outline && channel_distance(color, *outline) <= same_surface / 2) return 0;
    const int margin =
        std::min(4 * (value_of(color) - least_value), grey_luma < 0 ? hue_margin(color) : grey_margin(color));
    return std::clamp(pass + margin, 0, 2 * pass);
  }

 private:
  [[nodiscard]] int hue_margin(Rgba color) const {
    const auto within = [hue = hue_of(color)](Hues range) {
      return range.reach - std::abs(hue_offset(hue, range.middle));
    };
    const int palest = std::clamp(saturation * 9 / 20, least_saturation, 36);
    // A vivid lamp is not a shade of dull armour.
    const int richest = saturation + 45;
    return std::min({6 * std::max(within(hues), within(more_hues)), 6 * (saturation_of(color) - palest),
                     4 * (richest - saturation_of(color)), 8 * (chroma_of(color) - least_chroma)});
  }

  [[nodiscard]] int grey_margin(Rgba color) const {
    const int most_tint = least_chroma + value_of(color) * least_saturation / 100;
    return std::min(8 * (most_tint - chroma_of(color)), 2 * (24 + grey_luma / 4 - std::abs(luma(color) - grey_luma)));
  }
};

/// Counts of values from 0 to 359.
struct Tally {
  std::array<std::int64_t, 360> counts{};

  /// The mean of the middle half. A median would leap between two shades that are equally common.
  [[nodiscard]] int middle() const {
    const std::int64_t total = std::reduce(counts.begin(), counts.end());
    std::int64_t before = 0;
    std::int64_t sum = 0;
    for (int value = 0; value < std::ssize(counts); before += counts[value++]) {
      const auto quarters = [&](std::int64_t count) { return std::clamp(4 * count, total, 3 * total); };
      sum += value * (quarters(before + counts[value]) - quarters(before));
    }
    return total == 0 ? 0 : static_cast<int>((sum + total) / (2 * total));
  }
};

template <class Visit>
void each_solid_color(const Reading& sheet, Visit visit) {
  for (const Figure& figure : sheet.figures) {
    for (const Rgba color : figure.pixels.pixels()) {
      if (color.a >= solid_alpha) visit(color);
    }
  }
}

/// The whole family, and the shades of the sheet's own paint where they stray over its border.
Swatch swatch_of(HueFamily family, const Reading& sheet) {
  const Hues hues = family_hues[static_cast<int>(family)];
  Tally offsets;
  Tally saturations;
  each_solid_color(sheet, [&](Rgba color) {
    const int offset = hue_offset(hue_of(color), hues.middle);
    if (std::abs(offset) > hues.reach || saturation_of(color) < least_saturation || is_skin(color)) return;
    offsets.counts[offset + hues.reach] += chroma_of(color);
    saturations.counts[saturation_of(color)] += chroma_of(color);
  });
  Hues found = shades_of((hues.middle - hues.reach + offsets.middle()) % 360);
  found.reach = found.reach * 2 / 3;
  return {.hues = hues, .more_hues = found, .saturation = saturations.middle()};
}

Swatch swatch_of(Rgba color) {
  const Hues hues = shades_of(hue_of(color));
  const bool grey = chroma_of(color) < least_chroma || saturation_of(color) < least_saturation;
  return {hues, hues, saturation_of(color), grey ? luma(color) : -1, !is_skin(color)};
}

/// The sheet's outline colour, unless it is bright enough to be a shade of the paint.
std::optional<Rgba> outline_under(const Reading& sheet, int paint_luma) {
  std::vector<Rgba> inks;
  for (const Figure& figure : sheet.figures) {
    if (const std::optional<Rgba> ink = outline_of(figure.pixels)) inks.push_back(*ink);
  }
  if (inks.empty() || 5 * luma(median_color(inks)) > 3 * paint_luma) return std::nullopt;
  return median_color(inks);
}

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
void drop_specks(Mask& marks, const Mask& scores) {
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
      marks.at(x, y) = scores.at(x, y) > 0 && surface_score(image, scores, x, y, reach) >= pass ? 1 : 0;
    }
  }
  if (!sheet.exact && !sheet.pixel_art) drop_specks(marks, scores);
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
  const int room = step < 0 ? middle_luma + damping : std::min(middle_luma + 3 * damping, 255 - middle_luma + damping);
  const int level = 255 + 255 * step / room;
  if (level < darkest / 2) return std::nullopt;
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

int middle_luma_of(const Swatch& swatch, const Reading& sheet) {
  Tally lumas;
  // By chroma, so that the paint itself outweighs tinted outlines and shadows.
  each_solid_color(
      sheet, [&](Rgba color) { lumas.counts[luma(color)] += swatch.score(color) >= pass ? chroma_of(color) : 0; });
  return lumas.middle();
}

}  // namespace

std::optional<HueFamily> parse_hue_family(std::string_view name) {
  const auto index = std::ranges::find(hue_family_names, name) - hue_family_names.begin();
  return index < std::ssize(hue_family_names) ? std::optional(static_cast<HueFamily>(index)) : std::nullopt;
}

Result<bool> mark_team_paint(std::span<Figure> figures, const Reading& sheet, const TeamPaint& paint) {
  if (const Image* mask = std::get_if<Image>(&paint)) return mark_by_mask(figures, sheet, *mask);
  const Rgba* color = std::get_if<Rgba>(&paint);
  Swatch swatch = color != nullptr ? swatch_of(*color) : swatch_of(std::get<HueFamily>(paint), sheet);
  const int middle_luma = color != nullptr ? luma(*color) : middle_luma_of(swatch, sheet);
  swatch.outline = outline_under(sheet, middle_luma);
  bool any = false;
  for (Figure& figure : figures)
    any |= repaint(figure.pixels, marks_by_color(figure.pixels, swatch, sheet), middle_luma);
  return any;
}

}  // namespace kiln::cleaning
