#include "tiles/swatch.h"

#include "grid/grid.h"
#include "sizing/sizing.h"
#include "tiles/lines.h"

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
  const int side_length = std::min(image.width(), image.height());
  const CommonColors middle(image.crop(image.bounds().grown(-side_length / 5)));
  const auto is_foreign = [&](Rgba color) { return !middle.has(color); };
  Rect box = image.bounds();
  for (int side = 0; side < 4; ++side) {
    Rect rest = box;
    for (int depth = 0; depth < side_length / 7; ++depth) {
      const bool foreign = share_of(image.crop(side_of(rest, side)), is_foreign) > 0.6;
      rest = without_side(rest, side);
      if (foreign) box = rest;
    }
  }
  return box;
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
  if (content_bounds(picture).empty()) return std::nullopt;
  const std::optional<Image> cells = true_pixels(picture, size * 3 / 2);
  const ImageView source = cells ? cells->view() : picture;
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
  int zoom = 1;
  for (int each = 2; each <= size; ++each) {
    const bool nearer = std::abs(size / each - own) < std::abs(size / zoom - own);
    if (size % each == 0 && nearer) zoom = each;
  }
  const Size cells{size / zoom, size / zoom};
  const Image fitted =
      art.size() == cells ? art : cleaning::scale_crisply(art, cleaning::plan_scaling({&art, 1}, cells));
  return rezoomed(fitted, size);
}

}  // namespace kiln::tiles
