// A terrain lies wherever a field that is 1 at its corners and 0 at the others is over a half. The field is roughened
// by noise and by the texture's own relief, so that tufts and stones stick out whole. Both repeat with the tile, so
// the edge runs on unbroken into any neighbour.
#include <cmath>
#include <functional>

#include "core/maths.h"
#include "core/pixel.h"
#include "shape/shapes.h"
#include "sizing/sizing.h"
#include "spritekiln/random.h"
#include "tiles/lines.h"
#include "tiles/tiles.h"

namespace kiln::tiles {
namespace {

/// From a place in fractions of the tile.
using Field = std::function<double(double u, double v)>;

double mix(double from, double to, double share) { return from + (to - from) * share; }
double eased(double share) { return share * share * (3 - 2 * share); }

double corner_field(int corners, double u, double v) {
  // Half eased, which makes a lone corner round and not a diamond.
  u = mix(u, eased(u), 0.6);
  v = mix(v, eased(v), 0.6);
  return mix(mix(corners & 1, corners >> 1 & 1, u), mix(corners >> 2 & 1, corners >> 3 & 1, u), v);
}

/// The corners of one quarter of a blob tile. The one in the tile's middle is always set.
int quarter_corners(int neighbours, int quarter) {
  constexpr std::array<int, 9> bit_at = {7, 0, 1, 6, 8, 2, 5, 4, 3};
  int corners = 0;
  for (int corner = 0; corner < 4; ++corner)
    corners |= ((neighbours | 256) >> bit_at[(quarter / 2 + corner / 2) * 3 + quarter % 2 + corner % 2] & 1) << corner;
  return corners;
}

void add_noise(Grid<double>& roughness, int cells, double height, Random& random) {
  Grid<double> knots(cells, cells);
  for (double& knot : knots.pixels()) knot = random.real(-height, height);
  const int size = roughness.width();
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const auto along = [&](int row) {
        const int left = x * cells / size;
        return mix(knots.at(left, row % cells), knots.at((left + 1) % cells, row % cells),
                   eased(1.0 * (x * cells % size) / size));
      };
      roughness.at(x, y) +=
          mix(along(y * cells / size), along(y * cells / size + 1), eased(1.0 * (y * cells % size) / size));
    }
  }
}

/// Under a third either way, so that a side whose corners agree is never crossed.
Grid<double> roughness_of(const Image& tile, std::uint32_t seed) {
  constexpr double relief_height = 0.09;
  const int size = tile.width();
  const int stride = 1 + size / 96;
  Grid<double> roughness(tile.size());
  double mean = 0;
  for (int at = 0; at < size * size; ++at) {
    for (int near = 0; near < 9; ++near) {
      const Rgba color = tile.at(wrapped(at % size + (near % 3 - 1) * stride, size),
                                 wrapped(at / size + (near / 3 - 1) * stride, size));
      roughness.pixels()[at] += luma(color) / 9.0;
    }
    mean += roughness.pixels()[at] / size / size;
  }
  double spread = 2;
  for (const double level : roughness.pixels()) spread += std::abs(level - mean) / size / size;
  for (double& level : roughness.pixels()) level = relief_height * std::clamp((level - mean) / (2 * spread), -1.0, 1.0);
  Random random(seed);
  add_noise(roughness, 3, 0.13, random);
  add_noise(roughness, 7, 0.09, random);
  return roughness;
}

Rgba shaded(Rgba color, int percent) {
  return {clamp_byte(color.r * percent / 100), clamp_byte(color.g * percent / 100),
          clamp_byte(color.b * (percent + 6) / 100), color.a};
}

/// Fills pinholes and drops crumbs. Those on the rim stay, since they run on into the neighbour.
void drop_specks(cleaning::Mask& inside) {
  for (const int kind : {0, 1}) {
    for (const cleaning::Shape& speck : cleaning::find_shapes(inside, kind, kind, cleaning::Touch::sides)) {
      if (speck.area * 50 > inside.size().area() || cleaning::touches_edge(speck.box, inside.size())) continue;
      speck.each_pixel([&](int x, int y) { inside.at(x, y) = 1 - kind; });
    }
  }
}

/// Cuts one texture to any field.
class EdgeCutter {
 public:
  EdgeCutter(const Image& tile, const EdgeStyle& style)
      : size_(tile.width()),
        art_(rezoomed(tile, size_ / zoom_of(tile))),
        roughness_(roughness_of(art_, style.seed)),
        palette_(style.palette) {}

  /// The rim is darker, most of all below, where light from above does not reach.
  [[nodiscard]] Image cut(const Field& field) const {
    constexpr Rgba shadow{0, 0, 16, 56};
    const int size = art_.width();
    const int rim = 1 + size / 80;
    const auto reaches = [&](int x, int y) {
      const auto fraction = [&](int at) { return std::clamp((at + 0.5) / size, 0.0, 1.0); };
      return field(fraction(x), fraction(y)) + roughness_.at(wrapped(x, size), wrapped(y, size)) > 0.5;
    };
    cleaning::Mask within(art_.size());
    for (int at = 0; at < size * size; ++at) within.pixels()[at] = reaches(at % size, at / size) ? 1 : 0;
    drop_specks(within);
    const auto inside = [&](int x, int y) {
      return std::min(x, y) >= 0 && std::max(x, y) < size ? within.at(x, y) == 1 : reaches(x, y);
    };
    Image body(art_.size());
    Image edge(art_.size());
    for (int y = 0; y < size; ++y) {
      for (int x = 0; x < size; ++x) {
        if (!inside(x, y)) {
          if (palette_.empty() && (inside(x, y - rim) || inside(x, y - 1 - size / 20))) body.at(x, y) = shadow;
        } else if (!inside(x, y + rim)) {
          edge.at(x, y) = shaded(art_.at(x, y), 62);
        } else if (!inside(x - rim, y) || !inside(x + rim, y) || !inside(x, y - rim)) {
          edge.at(x, y) = shaded(art_.at(x, y), 80);
        } else {
          body.at(x, y) = art_.at(x, y);
        }
      }
    }
    if (!palette_.empty()) cleaning::apply_palette({&edge, 1}, palette_);
    return rezoomed(laid_over(edge, std::move(body)), size_);
  }

 private:
  int size_;
  Image art_;
  Grid<double> roughness_;
  Palette palette_;
};

}  // namespace

CornerSet natural_corners(const Image& tile, const EdgeStyle& style) {
  const EdgeCutter cutter(tile, style);
  CornerSet set;
  for (int corners = 0; corners <= all_corners; ++corners)
    set[corners] = cutter.cut([&](double u, double v) { return corner_field(corners, u, v); });
  return set;
}

std::vector<int> blob_neighbours() {
  std::vector<int> all;
  for (int neighbours = 0; neighbours < 256; ++neighbours) {
    // A diagonal counts only between two sides.
    const int sides = neighbours & 0x55;
    const int between = (sides << 1) & (sides >> 1 | sides << 7);
    if ((neighbours & 0xaa & ~between) == 0) all.push_back(neighbours);
  }
  return all;
}

std::vector<Image> natural_blob(const Image& tile, const EdgeStyle& style) {
  // A painted cell should be mostly its terrain.
  constexpr double swell = 0.14;
  const EdgeCutter cutter(tile, style);
  std::vector<Image> set;
  for (const int neighbours : blob_neighbours()) {
    set.push_back(cutter.cut([&](double u, double v) {
      const int right = u < 0.5 ? 0 : 1;
      const int down = v < 0.5 ? 0 : 1;
      return swell + corner_field(quarter_corners(neighbours, right + 2 * down), 2 * u - right, 2 * v - down);
    }));
  }
  return set;
}

std::vector<Image> blob_of(const CornerSet& set) {
  std::vector<Image> blob;
  for (const int neighbours : blob_neighbours()) {
    std::array<Image, 4> quarters;
    for (int quarter = 0; quarter < 4; ++quarter) quarters[quarter] = set[quarter_corners(neighbours, quarter)];
    blob.push_back(sheet_of(quarters, 2));
  }
  return blob;
}

}  // namespace kiln::tiles
