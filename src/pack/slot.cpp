#include "pack/slot.h"

#include "pack/bleed.h"

namespace kiln {
namespace {

void premultiply(GridView<Rgba> image) {
  for (int y = 0; y < image.height(); ++y) {
    for (Rgba& pixel : std::span(image.row(y), image.width())) {
      const auto scaled = [&](int sample) { return static_cast<std::uint8_t>((sample * pixel.a + 127) / 255); };
      pixel = {scaled(pixel.r), scaled(pixel.g), scaled(pixel.b), pixel.a};
    }
  }
}

/// Enlarges the top left corner of `image` to fill it. Working backwards, no pixel is overwritten before it is read.
void enlarge_corner(GridView<Rgba> image, int factor) {
  for (int y = image.height() / factor - 1; y >= 0; --y) {
    Rgba* wide = image.row(y * factor);
    for (int x = image.width() / factor - 1; x >= 0; --x) {
      const Rgba color = image.at(x, y);
      std::fill_n(wide + x * factor, factor, color);
    }
    for (int copy = 1; copy < factor; ++copy) std::copy_n(wide, image.width(), image.row(y * factor + copy));
  }
}

/// Fills the outer `margin` pixels of `slot` with the nearest pixel inside them.
void extrude_edges(GridView<Rgba> slot, int margin) {
  const Rect cell = slot.bounds().grown(-margin);
  for (int y = cell.y; y < cell.bottom(); ++y) {
    Rgba* row = slot.row(y);
    std::fill_n(row, margin, row[cell.x]);
    std::fill_n(row + cell.right(), margin, row[cell.right() - 1]);
  }
  for (int line = 0; line < margin; ++line) {
    std::copy_n(slot.row(cell.y), slot.width(), slot.row(line));
    std::copy_n(slot.row(cell.bottom() - 1), slot.width(), slot.row(cell.bottom() + line));
  }
}

}  // namespace

void paint_slot(const CellArt& art, const PackOptions& options, GridView<Rgba> slot) {
  if (art.tile.empty()) return;
  const GridView<Rgba> cell = slot.crop(slot.bounds().grown(-margin_of(options)));
  const Size size = art.tile.size();
  const int factor = options.upscale;
  const GridView<Rgba> enlarged = cell.crop({art.at.x * factor, art.at.y * factor, size.w * factor, size.h * factor});
  const GridView<Rgba> corner = enlarged.crop({0, 0, size.w, size.h});
  art.tile.paint(corner);
  if (options.premultiply) premultiply(corner);
  if (factor > 1) enlarge_corner(enlarged, factor);
  if (options.bleed) bleed_colors(options.extrude > 0 ? cell : slot);
  if (options.extrude > 0) extrude_edges(slot, options.extrude);
}

}  // namespace kiln
