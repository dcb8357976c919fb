#include "tiles/lines.h"

#include "core/pixel.h"
#include "tiles/tiles.h"

namespace kiln::tiles {
namespace {

constexpr int bin_width = 8;
constexpr int bins = 256 / bin_width + 2;  // one to spare at each end

int bin_of(Rgba color) {
  return ((color.r / bin_width + 1) * bins + color.g / bin_width + 1) * bins + color.b / bin_width + 1;
}

double seam_step(const Image& tile) {
  const int last = tile.width() - 1;
  double inner = 0;
  for (int x = 0; x < last; ++x) inner += column_step(tile, x, x + 1);
  return inner > 0 ? column_step(tile, last, 0) * last / inner : 0;
}

}  // namespace

Image transposed(ImageView image) {
  Image turned(image.height(), image.width());
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) turned.row(x)[y] = image.row(y)[x];
  }
  return turned;
}

int zoom_of(const Image& tile) {
  constexpr int fewest_blocks = 8;
  const int size = tile.width();
  if (share_near(tile.pixels(), tile.at(0, 0), 0) == 1) return 1;
  for (int zoom = size / fewest_blocks; zoom > 1; --zoom) {
    if (size % zoom == 0 && rezoomed(rezoomed(tile, size / zoom), size) == tile) return zoom;
  }
  return 1;
}

Image rezoomed(const Image& tile, int size) {
  Image zoomed(size, size);
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) zoomed.at(x, y) = tile.at(x * tile.width() / size, y * tile.height() / size);
  }
  return zoomed;
}

double column_step(ImageView image, int left, int right) {
  int sum = 0;
  for (int y = 0; y < image.height(); ++y) sum += difference(image.row(y)[left], image.row(y)[right]);
  return 1.0 * sum / image.height();
}

Rgba median_color(std::span<const Rgba> colors) {
  Rgba median;
  for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a}) {
    std::array<std::size_t, 256> counts{};
    for (const Rgba color : colors) ++counts[color.*channel];
    int level = 0;
    for (std::size_t seen = counts[0]; 2 * seen < colors.size();) seen += counts[++level];
    median.*channel = clamp_byte(level);
  }
  return median;
}

double share_near(std::span<const Rgba> colors, Rgba color, int slack) {
  const auto near = std::ranges::count_if(colors, [&](Rgba each) { return channel_distance(each, color) <= slack; });
  return static_cast<double>(near) / static_cast<double>(colors.size());
}

CommonColors::CommonColors(ImageView image)
    : counts_(std::size_t{bins} * bins * bins), plenty_(image.size().area() / 200) {
  for (int y = 0; y < image.height(); ++y) {
    for (const Rgba color : std::span(image.row(y), image.width())) counts_[bin_of(color)] += color.a > 0 ? 1 : 0;
  }
}

bool CommonColors::has(Rgba color) const {
  std::int64_t count = 0;
  for (int near = 0; near < 27; ++near)
    count += counts_[bin_of(color) + ((near / 9 - 1) * bins + near / 3 % 3 - 1) * bins + near % 3 - 1];
  return count > plenty_;
}

Image laid_over(const Image& top, Image under) {
  std::ranges::transform(top.pixels(), under.pixels(), under.pixels().begin(), blend_over);
  return under;
}

Image rolled(const Image& tile, Point origin) {
  Image moved(tile.size());
  for (int y = 0; y < tile.height(); ++y) {
    const Rgba* const row = tile.row(wrapped(y + origin.y, tile.height()));
    std::rotate_copy(row, row + wrapped(origin.x, tile.width()), row + tile.width(), moved.row(y));
  }
  return moved;
}

Image sheet_of(std::span<const Image> tiles, int columns) {
  const auto [w, h] = tiles.front().size();
  const int count = static_cast<int>(tiles.size());
  Image sheet(columns * w, (count + columns - 1) / columns * h);
  for (int at = 0; at < count; ++at) sheet.paste(tiles[at], at % columns * w, at / columns * h);
  return sheet;
}

Position seam_steps(const Image& tile) { return {seam_step(tile), seam_step(transposed(tile))}; }

}  // namespace kiln::tiles
