// What differs from the backdrop is art, unless the network doubts it and its colour and shape agree.
#include "matte/judging.h"

namespace kiln::cleaning {
namespace {

// Anything loose and no taller than this share of a figure may be a letter.
constexpr int letter_percent = 22;
// A shadow or a veil needs odds of solid art under this, and one that does not fade out under the second.
constexpr int doubted = certain / 3;
constexpr int much_doubted = certain / 8;

bool is_bold(const Judging& sheet, const Shape& shape) {
  return std::ranges::any_of(shape.runs, [&](const Run& run) {
    return sheet.cutting.distance.at((run.x0 + run.x1) / 2, run.y) > sheet.bold_distance();
  });
}

/// Whether the pixel is the backdrop with less light on it. Painters warm or cool a shadow a little.
bool is_dimmed(const Judging& sheet, int x, int y) {
  constexpr int tint = 44;
  constexpr int least_light = whole * 36 / 100;
  const Rgba color = sheet.cutting.matte.pixels.at(x, y);
  const Rgba behind = sheet.cutting.field.at(x, y).light;
  const int light = luma(color) * whole / std::max(1, luma(behind));
  return light > least_light && light <= whole && channel_distance(color, mix(rgb(0), behind, light)) <= tint;
}

enum class Doubted : std::uint8_t { nothing, shadow, veil, furniture, haze };

/// What a part that the network doubts could be instead of art. Its colour and shape must bear that out.
Doubted what_else(const Judging& sheet, const Shape& part, bool alone) {
  std::int64_t veil = 0;
  std::int64_t shadow = 0;
  std::int64_t faint = 0;
  std::int64_t dimmed = 0;
  std::int64_t rough = 0;
  Rect bold;
  part.each_pixel([&](int x, int y) {
    veil += sheet.cutting.look.at(Network::veil, x, y);
    shadow += sheet.cutting.look.at(Network::shadow, x, y);
    const bool is_faint = sheet.cutting.distance.at(x, y) <= sheet.bold_distance();
    faint += is_faint ? 1 : 0;
    // The blur round a figure is doubted too, and joins up whatever else is.
    if (!is_faint && sheet.odds.at(x, y) <= certain - sure && !bold.contains(x, y)) bold = unite(bold, {x, y, 1, 1});
    dimmed += is_dimmed(sheet, x, y) ? 1 : 0;
    const ImageView pixels = sheet.cutting.matte.pixels;
    const Rgba between = mix(pixel_at(pixels, x - sheet.step, y), pixel_at(pixels, x + sheet.step, y), whole / 2);
    rough += channel_distance(pixels.at(x, y), between) > gap_slack ? 1 : 0;
  });
  const int odds = opinion_of(sheet, part).mean;
  const int length = length_of(part.box);
  if (shadow > veil && shadow > part.area * even_odds) {
    const bool wide = part.box.w * 6 > sheet.cutting.figure;
    return wide && dimmed * 3 > part.area * 2 && rough * 2 < part.area && odds < doubted ? Doubted::shadow
                                                                                         : Doubted::nothing;
  }
  // Glow and smoke fade out, and are broad and smooth. Glass need not fade, so it must be beyond doubt.
  const bool smooth = rough * 4 < part.area || sheet.cutting.matte.backdrop.kind == BackdropKind::checker;
  const bool broad = smooth && part.area >= std::int64_t{3} * sheet.step *
                                                std::max<std::int64_t>(length, std::ssize(part.runs) * 3 / 2);
  if (veil > part.area * even_odds && broad && odds < (faint * 8 > part.area ? doubted : much_doubted))
    return Doubted::veil;
  // A ground line runs on past the feet. A pole is upright, and no longer than its bearer.
  const bool runs_on = bold.w * 3 > sheet.cutting.figure || bold.h > sheet.cutting.figure;
  if (odds > certain - sure) return Doubted::nothing;
  return runs_on || alone ? Doubted::furniture : faint * 2 > part.area ? Doubted::haze : Doubted::nothing;
}

/// Whether a faint pixel is the blur beside bold art or, on black, its outline.
bool is_edge_of_art(const Judging& sheet, int x, int y) {
  const Cutting& cutting = sheet.cutting;
  const bool outline = cutting.distance.at(x, y) > 3 * sheet.tolerance / 2 && luma(cutting.matte.pixels.at(x, y)) < 48;
  const int reach = outline ? 1 + cutting.figure / 48 : 1;
  return std::ranges::any_of(eight_ways, [&](Point way) {
    const Point to{x + reach * way.x, y + reach * way.y};
    return cutting.distance.bounds().contains(to.x, to.y) && cutting.distance.at(to.x, to.y) > sheet.bold_distance();
  });
}

/// Whether the pixel lies on the way from the open backdrop to art that is not muddied.
bool is_blur(const Judging& sheet, int x, int y) {
  const Mask& distance = sheet.cutting.distance;
  return distance.bounds().grown(-1).contains(x, y) && std::ranges::any_of(four_ways, [&](Point way) {
           return distance.at(x - way.x, y - way.y) <= sheet.tolerance &&
                  distance.at(x + way.x, y + way.y) > 2 * distance.at(x, y);
         });
}

/// A smooth ball inside its own glow looks like more of it, but has a sharp edge and does not fade.
void keep_cores(const Judging& sheet, const Shape& veil) {
  constexpr int sharp = 24;
  const ImageView pixels = sheet.cutting.matte.pixels;
  std::vector<Run> smooth;
  veil.each_pixel([&](int x, int y) {
    const auto across = [&](int dx, int dy) {
      return channel_distance(pixel_at(pixels, x - dx, y - dy), pixel_at(pixels, x + dx, y + dy));
    };
    if (std::max(across(sheet.step, 0), across(0, sheet.step)) > sharp) return;
    if (smooth.empty() || smooth.back().y != y || smooth.back().x1 != x) smooth.push_back({y, x, x});
    ++smooth.back().x1;
  });
  for (const Shape& cell : connect(smooth, Touch::sides)) {
    if (cell.area < 64 * sheet.step * sheet.step || opinion_of(sheet, cell).mean <= much_doubted) continue;
    std::int64_t faint = 0;
    cell.each_pixel([&](int x, int y) { faint += sheet.cutting.distance.at(x, y) <= sheet.bold_distance() ? 1 : 0; });
    if (faint * 50 < cell.area) paint(sheet.cutting.labels, cell, art);
  }
}

/// Bold colour is given up only where the network is sure, and faint colour kept only where it is likely.
void label_large(const Judging& sheet, const Shape& shape) {
  const bool exact = sheet.cutting.exact && sheet.cutting.matte.backdrop.kind != BackdropKind::gradient;
  paint(sheet.cutting.labels, shape, art);
  for (const Shape& part : parts_with_odds(sheet, shape, 0, even_odds)) {
    const Doubted kind = part.area > 4 * sheet.step * sheet.step
                             ? what_else(sheet, part, part.area * 10 > shape.area * 9)
                             : Doubted::nothing;
    // The blur along an edge is always in doubt, so only what is broad counts.
    if (part.area > std::int64_t{2} * sheet.step * (part.box.w + part.box.h)) {
      note_doubt(sheet, part, kind == Doubted::nothing,
                 kind == Doubted::nothing ? even_odds + opinion_of(sheet, part).mean : opinion_of(sheet, part).mean);
    }
    const bool mark = kind == Doubted::furniture && part.area * 2 > shape.area && is_bold(sheet, shape);
    sheet.cutting.matte.marks += mark && length_of(shape.box) < sheet.cutting.figure / 2 ? 1 : 0;
    part.each_pixel([&](int x, int y) {
      const bool faint = sheet.cutting.distance.at(x, y) <= sheet.bold_distance() && !exact;
      const bool explained =
          kind == Doubted::shadow ? is_dimmed(sheet, x, y) : kind == Doubted::veil || kind == Doubted::furniture;
      const bool unlikely = kind == Doubted::haze || sheet.odds.at(x, y) < certain / 4;
      const bool of_its_kind = kind != Doubted::nothing && kind != Doubted::haze;
      if ((faint && (of_its_kind || (unlikely && !is_edge_of_art(sheet, x, y)))) || explained ||
          (is_muddied(sheet, x, y) && !is_blur(sheet, x, y))) {
        sheet.cutting.labels.at(x, y) = clear;
      }
    });
    if (kind == Doubted::veil && sheet.cutting.matte.backdrop.kind != BackdropKind::checker) keep_cores(sheet, part);
  }
}

}  // namespace

void label_what_stands_out(const Judging& sheet) {
  const int letter_height = sheet.cutting.figure * letter_percent / 100;
  std::vector<Shape> loose;
  for (Shape& shape : find_shapes(sheet.cutting.distance, sheet.tolerance + 1, 255, Touch::corners)) {
    if (shape.box.h > letter_height || shape.box.w > 8 * letter_height) {
      label_large(sheet, shape);
    } else if (is_bold(sheet, shape)) {
      loose.push_back(std::move(shape));
    } else if (opinion_of(sheet, shape).mean >= sure) {
      paint(sheet.cutting.labels, shape, art);
    }
  }
  label_loose(sheet, std::move(loose));
}

}  // namespace kiln::cleaning
