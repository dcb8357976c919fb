#include "clean/cutout.h"

namespace kiln::cleaning {

Figure copy_drawing(const Scene& scene, const Shape& drawing) {
  const Rect box = drawing.box;
  Figure figure{Image(box.size()), {static_cast<double>(box.x), static_cast<double>(box.y)}};
  const int haze = scene.background.tolerance;
  for (const Run& run : drawing.runs) {
    std::transform(&scene.sheet.at(run.x0, run.y), scene.sheet.row(run.y) + run.x1,
                   &figure.pixels.at(run.x0 - box.x, run.y - box.y), [&](Rgba color) {
                     if (color.a >= nearly_opaque) color.a = 255;
                     return color.a <= haze ? Rgba{} : color;
                   });
  }
  return figure;
}

void Figure::trim() {
  const Rect content = content_bounds(pixels);
  if (content == pixels.bounds()) return;
  pixels = Image(pixels.crop(content));
  place = {place.x + content.x, place.y + content.y};
  if (column_cuts.empty()) return;
  column_cuts = std::vector(column_cuts.begin() + content.x, column_cuts.begin() + content.right() + 1);
  row_cuts = std::vector(row_cuts.begin() + content.y, row_cuts.begin() + content.bottom() + 1);
}

Rect Figure::source_of(int x, int y) const {
  if (column_cuts.empty()) return {static_cast<int>(place.x) + x, static_cast<int>(place.y) + y, 1, 1};
  return {column_cuts[x], row_cuts[y], column_cuts[x + 1] - column_cuts[x], row_cuts[y + 1] - row_cuts[y]};
}

Cutout cut_out(Matte matte, const CleanOptions& options, double pitch, bool hard_edged) {
  Cutout cutout;
  cutout.shadow = lift_shadow(matte, options.shadow);
  cutout.pockets = clear_pockets(matte, pitch, options.pockets);
  if (!hard_edged) {
    if (matte.background.kind != BackgroundKind::checker) {
      lift_veils(matte);
    } else if (pitch == 1) {
      // Pixel art has steps of every size, and some would line up with the checker's.
      lift_smoke_off_checker(matte);
    }
    if (options.despeckle) sweep_crumbs(matte);
    unmix_edges(matte);
  }
  const std::span<Rgba> pixels = matte.pixels.pixels();
  const std::span<const std::uint8_t> labels = matte.labels.pixels();
  for (std::size_t at = 0; at < pixels.size(); ++at) {
    pixels[at] = labels[at] == clear || pixels[at].a == 0 ? Rgba{} : pixels[at];
  }
  cutout.figure = {std::move(matte.pixels), {static_cast<double>(matte.box.x), static_cast<double>(matte.box.y)}};
  return cutout;
}

}  // namespace kiln::cleaning
