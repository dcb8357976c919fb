#include "tiles/swatch.h"

#include "core/pixel.h"
#include "grid/grid.h"
#include "sizing/sizing.h"
#include "tiles/lines.h"
#include "tiles/tiles.h"
#include "transform/resample.h"

namespace kiln::tiles {
namespace {

/// The outermost line on the top, bottom, left or right.
Rect side_of(Rect box, int side) {
  if (side < 2) return {box.x, side == 0 ? box.y : box.bottom() - 1, box.w, 1};
  return {side == 2 ? box.x : box.right() - 1, box.y, 1, box.h};
}

Rect without_side(Rect box, int side) {
  if (side < 2) return {box.x, box.y + (side == 0 ? 1 : 0), box.w, box.h - 1};
  return {box.x + (side == 2 ? 1 : 0), box.y, box.w - 1, box.h};
}

double share_of(ImageView line, const auto& counts) {
  std::ptrdiff_t count = 0;
  for (int y = 0; y < line.height(); ++y) count += std::count_if(line.row(y), line.row(y) + line.width(), counts);
  return static_cast<double>(count) / static_cast<double>(line.size().area());
}

bool is_see_through(Rgba color) { return color.a < 128; }

/// Gives up the clearest side until each is solid.
Rect solid_part(ImageView picture) {
  Rect box = content_bounds(picture);
  while (!box.empty()) {
    std::array<double, 4> clear{};
    for (int side = 0; side < 4; ++side) clear[side] = share_of(picture.crop(side_of(box, side)), is_see_through);
    const int worst = static_cast<int>(std::ranges::max_element(clear) - clear.begin());
    if (clear[worst] == 0) break;
    box = without_side(box, worst);
  }
  return box;
}

/// An outline, a border or a shaded side has colours that the middle lacks. Mortar does not, and stays.
Rect without_outline(const Image& image) {
  const int deepest = std::min(image.width(), image.height()) / 7;
  const CommonColors middle(image.crop(image.bounds().grown(-deepest)));
  const auto is_foreign = [&](Rgba color) { return !middle.has(color); };
  Rect box = image.bounds();
  for (int side = 0; side < 4; ++side) {
    for (int depth = 0; depth < deepest && share_of(image.crop(side_of(box, side)), is_foreign) > 0.6; ++depth)
      box = without_side(box, side);
  }
  return box;
}

/// How many lines on this side are ruled in one shade that is not the face's: a joint if darker, or else a bevel.
int ruled_width(const Image& image, int side, int face, bool only_dark) {
  constexpr int slack = 24;
  constexpr int other_shade = 10;
  const int deepest = std::max(1, std::min(image.width(), image.height()) / 10);
  Rect rest = image.bounds();
  for (int depth = 0; depth < deepest; ++depth, rest = without_side(rest, side)) {
    const Image line(image.crop(side_of(rest, side)));
    const Rgba color = median_color(line.pixels());
    const int darker = face - luma(color);
    if ((only_dark ? darker / 2 : std::abs(darker)) < other_shade || share_near(line.pixels(), color, slack) < 0.7)
      return depth;
  }
  return deepest;
}

/// Whether some strong edge runs straight down much of the image.
bool has_upright_joint(const Image& image) {
  constexpr double strong = 40;
  const Image few = area_average(image, {std::min(48, image.width()), std::min(48, image.height())});
  double most = 0;
  double sum = 0;
  for (int x = 1; x < few.width(); ++x) {
    const double step = column_step(few, x - 1, x);
    most = std::max(most, step);
    sum += step;
  }
  return most >= strong && most * few.width() >= 1.4 * sum;
}

/// A block of masonry is whole as it is. It meets the next at a joint, which only one of them needs to have.
std::optional<Rect> masonry_in(const Image& image) {
  const Image middle(image.crop(image.bounds().grown(-std::min(image.width(), image.height()) / 10)));
  if (!has_upright_joint(middle) || !has_upright_joint(transposed(middle))) return std::nullopt;
  const int face = luma(median_color(middle.pixels()));
  Rect block = image.bounds();
  for (const int side : {0, 2}) {
    if (ruled_width(image, side, face, false) == 0 || ruled_width(image, side + 1, face, false) == 0)
      return std::nullopt;
    const int near = ruled_width(image, side, face, true);
    const int far = ruled_width(image, side + 1, face, true);
    if (near == 0 || far == 0) continue;
    for (int line = 0; line < std::max(near, far); ++line) block = without_side(block, near > far ? side : side + 1);
  }
  return block;
}

/// A block that was painted on a flat colour or a pale checker, with that made clear. Empty for any other picture.
Image without_backdrop(ImageView picture) {
  const int side = std::min(picture.width(), picture.height());
  const Rect inside = picture.bounds().grown(-side / 24);
  std::vector<Rgba> margin;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (!inside.contains(x, y)) margin.push_back(picture.at(x, y));
    }
  }
  if (margin.empty()) return {};
  const Rgba usual = median_color(margin);
  const auto is_pale_grey = [](Rgba color) {
    return luma(color) >= 176 && std::abs(color.r - color.g) + std::abs(color.g - color.b) <= 12;
  };
  const auto is_backdrop = [&](Rgba color) {
    return channel_distance(color, usual) <= 16 || (is_pale_grey(usual) && is_pale_grey(color));
  };
  if (is_see_through(usual) || 20 * std::ranges::count_if(margin, is_backdrop) < 19 * std::ssize(margin) ||
      share_of(picture.crop(picture.bounds().grown(-side / 3)), is_backdrop) > 0.15)
    return {};
  Image block(picture);
  for (int y = 0; y < block.height(); ++y) {
    const std::span row(block.row(y), block.width());
    std::fill(row.begin(), std::ranges::find_if_not(row, is_backdrop), Rgba{});
    std::fill(row.rbegin(), std::find_if_not(row.rbegin(), row.rend(), is_backdrop), Rgba{});
  }
  return block;
}

/// The art with its round corners filled in with its outline. Empty unless it is nearly a square.
Image squared_off(ImageView picture) {
  Image block(picture.crop(content_bounds(picture)));
  if (block.width() < 2 * smallest_swatch || !is_about_square(block.size()) || share_of(block, is_see_through) > 0.02)
    return {};
  const Rgba outline = median_color(Image(block.crop(side_of(block.bounds(), 0))).pixels());
  for (Rgba& color : block.pixels()) {
    if (is_see_through(color)) color = outline;
    color.a = 255;
  }
  return block;
}

/// The picture at one pixel for each cell, if it is pixel art with at most `most` cells a side.
std::optional<Image> true_pixels(ImageView picture, int most) {
  constexpr int drawn_colors = 64;
  constexpr int fewest_cells = 8;
  const Image art(picture.crop(content_bounds(picture)));
  const int side = std::min(art.width(), art.height());
  const bool exact = cleaning::count_colors(art, drawn_colors) <= drawn_colors;
  if (exact && cleaning::has_single_pixels(art)) return side <= most ? std::optional(art) : std::nullopt;
  const cleaning::Edges edges = cleaning::find_edges(art);
  const cleaning::Pitch pitch =
      cleaning::find_pitch({&edges, 1}, exact ? cleaning::GridEvidence::exact : cleaning::GridEvidence::painted);
  if (pitch.size == 1 || side > most * pitch.size || side < fewest_cells * pitch.size) return std::nullopt;
  Image cells = cleaning::snap_to_grid({art, {}}, edges, pitch, exact).pixels;
  if (!exact) cleaning::apply_palette({&cells, 1}, cleaning::fit_palette({&cells, 1}, drawn_colors));
  return cells;
}

}  // namespace

std::optional<Swatch> find_swatch(ImageView picture, int size) {
  const Image block_alone = without_backdrop(picture);
  if (!block_alone.empty()) picture = block_alone;
  if (content_bounds(picture).empty()) return std::nullopt;
  const std::optional<Image> cells = true_pixels(picture, size * 3 / 2);
  const ImageView source = cells ? cells->view() : picture;
  if (const Image block = squared_off(source); !block.empty()) {
    if (const std::optional<Rect> box = masonry_in(block))
      return Swatch{Image(block.crop(*box)), cells.has_value(), true, true};
  }
  const Rect solid = solid_part(source);
  if (std::min(solid.w, solid.h) < smallest_swatch || share_of(source.crop(solid), is_see_through) > 0.01)
    return std::nullopt;
  Image opaque(source.crop(solid));
  for (Rgba& color : opaque.pixels()) color.a = 255;
  Rect box = without_outline(opaque);
  const int longest = std::min(box.w, box.h) * 9 / 8;
  box = intersect(box, {box.x + (box.w - longest) / 2, box.y + (box.h - longest) / 2, longest, longest});
  return Swatch{Image(opaque.crop(box)), cells.has_value(), box == source.bounds()};
}

Image scale_pixel_art(const Image& art, int size) {
  const int own = std::max(art.width(), art.height());
  // Doubling a line loses less than dropping one.
  const auto harm = [&](int zoom) {
    const double ratio = 1.0 * size / zoom / own;
    return ratio >= 1 ? ratio : 1 / (ratio * ratio);
  };
  int zoom = 1;
  for (int each = 2; each <= size; ++each) {
    if (size % each == 0 && harm(each) < harm(zoom)) zoom = each;
  }
  const int cells = size / zoom;
  if (cells >= own) return rezoomed(rezoomed(art, cells), size);
  // Among copies of itself, or its rim would be kept as an outline.
  const Image repeated = sheet_of(std::vector(9, art), 3);
  const std::array<cleaning::Anchor, 2> corners = {
      {{{art.width(), art.height()}, {cells, cells}}, {{2 * art.width(), 2 * art.height()}, {2 * cells, 2 * cells}}}};
  const Image scaled =
      cleaning::scale_crisply(repeated, cleaning::plan_scaling({&repeated, 1}, {3 * cells, 3 * cells}, corners));
  return rezoomed(Image(scaled.crop({cells, cells, cells, cells})), size);
}

}  // namespace kiln::tiles
