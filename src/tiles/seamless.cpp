// A texture is made to repeat at the distance where it best matches itself, so that bricks stay in step. What lies
// beyond that distance is spliced onto its start.
#include "core/maths.h"
#include "sizing/sizing.h"
#include "tiles/lines.h"
#include "tiles/splice.h"
#include "tiles/swatch.h"
#include "tiles/tiles.h"
#include "transform/resample.h"

namespace kiln::tiles {
namespace {

/// A seam whose step is within this many times the usual one does not show.
constexpr double quiet_seam = 1.2;
/// Lighting that is worth evening. In pixel art that moves whole shades, so it takes more.
constexpr double faint_light = 0.02;
constexpr double plain_light = 0.07;

/// Columns from `start` are like those from `start + length`, for `overlap` columns.
struct Repeat {
  int start = 0;
  int length = 0;
  int overlap = 0;
  double cost = 0;
};

/// The best for each length from about two thirds of the width.
std::vector<Repeat> repeats_in(const Image& image) {
  const int width = image.width();
  const int window = std::max(2, width / 10);
  std::vector<Repeat> repeats;
  for (int length = std::min(width * 5 / 8, width - window); length + window <= width; ++length) {
    std::vector<double> steps(width - length);
    for (int x = 0; x < width - length; ++x) steps[x] = column_step(image, x, x + length);
    Repeat best{.length = length, .cost = -1};
    for (int start = 0; start + window <= width - length; ++start) {
      double sum = 0;
      for (int x = start; x < start + window; ++x) sum += steps[x];
      if (best.cost < 0 || sum < best.cost) best = {start, length, window, sum};
    }
    // The cut may wander beyond the window, as far as there is room.
    const int end = std::min(width - length, best.start + 2 * window);
    best.start = std::max(0, best.start - window);
    best.overlap = end - best.start;
    // All else equal, more of the picture is better.
    best.cost = (best.cost / window + 1) * (2.0 - 1.0 * length / width);
    repeats.push_back(best);
  }
  return repeats;
}

/// The pair that costs least, of those that squeeze the texture little.
std::pair<Repeat, Repeat> best_repeats(const Image& image) {
  const std::vector<Repeat> downs = repeats_in(transposed(image));
  std::pair<Repeat, Repeat> best;
  double least = -1;
  for (const Repeat& across : repeats_in(image)) {
    for (const Repeat& down : downs) {
      const double squeeze = 1.0 * std::abs(across.length - down.length) / std::max(across.length, down.length);
      const double cost = (across.cost + down.cost) * (1 + 10 * squeeze * squeeze);
      if (least >= 0 && cost >= least) continue;
      least = cost;
      best = {across, down};
    }
  }
  return best;
}

/// The first `length` columns, begun with those that follow them.
Image wrap_columns(const Image& image, int length, Toning toning) {
  const int overlap = std::min(length, image.width() - length);
  const Image base(image.crop({0, 0, length, image.height()}));
  Image patch = base;
  patch.paste(image.crop({length, 0, overlap, image.height()}), 0, 0);
  const SeamPath path = cheapest_path(base, patch, 1, overlap - 1);
  Grid<std::uint8_t> chosen(base.size());
  for (int y = 0; y < base.height(); ++y) std::fill_n(chosen.row(y), path.columns[y], 1);
  return splice(base, patch, chosen, toning);
}

Image wrap(const Image& image, Size size, Toning toning) {
  return transposed(wrap_columns(transposed(wrap_columns(image, size.w, toning)), size.h, toning));
}

Image wrap_pixel_art(const Image& art) {
  const auto [across, down] = best_repeats(art);
  const Rect part{across.start, down.start, across.length + across.overlap, down.length + down.overlap};
  return wrap(Image(art.crop(part)), {across.length, down.length}, Toning::none);
}

/// It is scaled first, so that the cut is as sharp as the pixels round it.
Image wrap_painting(const Image& painting, int size) {
  constexpr int searched_side = 160;
  const int side = std::max(painting.width(), painting.height());
  const double shrink = std::min(1.0, 1.0 * searched_side / side);
  const Size few{maths::round_to_int(painting.width() * shrink), maths::round_to_int(painting.height() * shrink)};
  const auto [across, down] = best_repeats(area_average(painting, few));
  const Rect part{across.start * painting.width() / few.w, down.start * painting.height() / few.h,
                  (across.length + across.overlap) * painting.width() / few.w,
                  (down.length + down.overlap) * painting.height() / few.h};
  const auto scaled = [&](const Repeat& repeat) {
    return size + std::max(2, maths::round_to_int(1.0 * size * repeat.overlap / repeat.length));
  };
  return wrap(area_average(painting.crop(part), {scaled(across), scaled(down)}), {size, size}, Toning::both_sides);
}

/// The nearest column whose step from the one before is no more than usual. Variants and corner tiles meet there.
int calm_column(const Image& tile, int zoom) {
  const int width = tile.width();
  std::vector<double> steps(width);
  double sum = 0;
  for (int x = 0; x < width; ++x) sum += steps[x] = column_step(tile, wrapped(x - 1, width), x);
  if (steps[0] * (width - 1) <= quiet_seam * (sum - steps[0])) return 0;
  for (const int stride : {zoom, 1}) {
    for (int distance = stride; distance <= width / 2; distance += stride) {
      for (const int x : {distance, width - distance}) {
        if (steps[x] * (width - 1) <= quiet_seam * (sum - steps[x])) return x;
      }
    }
  }
  return 0;
}

}  // namespace

Image begun_calmly(const Image& tile) {
  // Enlarged pixels stay whole if they can.
  const int zoom = zoom_of(tile);
  return rolled(tile, {calm_column(tile, zoom), calm_column(transposed(tile), zoom)});
}

Image make_seamless(Swatch swatch, int size, bool even_light) {
  Image& pixels = swatch.pixels;
  even_light = even_light && !has_two_grounds(pixels) && !has_things_on_flat_ground(pixels);
  const auto repeats = [&] {
    const Position steps = seam_steps(pixels);
    return swatch.jointed || (swatch.whole && std::max(steps.x, steps.y) <= quiet_seam);
  };
  if (swatch.pixel_art) {
    if (repeats()) return scale_pixel_art(pixels, size);
    const Palette own = cleaning::fit_palette({&pixels, 1}, 256);
    if (even_light && even_lighting(pixels, plain_light)) cleaning::apply_palette({&pixels, 1}, own);
    return scale_pixel_art(wrap_pixel_art(pixels), size);
  }
  if (even_light) even_lighting(pixels, faint_light);
  if (repeats()) return area_average(pixels, {size, size});
  Image tile = wrap_painting(pixels, size);
  if (even_light) even_blotches(tile);
  return tile;
}

}  // namespace kiln::tiles
