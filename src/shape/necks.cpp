#include "shape/necks.h"

#include <bit>
#include <deque>

#include "core/pixel.h"

namespace kiln::cleaning {
namespace {

constexpr int outline_luma = 72;
constexpr int dark_levels = 9;

/// Meyer's watershed: each label spreads to the deepest pixel that any has beside it.
void flood_downwards(const Depths& depths, Depths& labels) {
  std::vector<std::deque<Point>> waiting(std::ranges::max(depths.pixels()) + 1);
  int level = 0;
  const auto claim = [&](Point at, int label) {
    labels.at(at.x, at.y) = static_cast<std::uint16_t>(label);
    waiting[depths.at(at.x, at.y)].push_back(at);
    level = std::max<int>(level, depths.at(at.x, at.y));
  };
  for (int y = 0; y < labels.height(); ++y) {
    for (int x = 0; x < labels.width(); ++x) {
      if (labels.at(x, y) != 0) claim({x, y}, labels.at(x, y));
    }
  }
  while (level >= 0) {
    if (waiting[level].empty()) {
      --level;
      continue;
    }
    const Point from = waiting[level].front();
    waiting[level].pop_front();
    for (const Point way : eight_ways) {
      const Point to{from.x + way.x, from.y + way.y};
      if (!depths.bounds().contains(to.x, to.y) || depths.at(to.x, to.y) == 0 || labels.at(to.x, to.y) != 0) continue;
      claim(to, labels.at(from.x, from.y));
    }
  }
}

/// Each seed starts with most of the largest disc round it. A mere point could be walled in by the drawing's own lines.
Depths label_cores(const Depths& depths, std::span<const Point> seeds, Point origin) {
  Depths labels(depths.size());
  for (int seed = 0; seed < std::ssize(seeds); ++seed) {
    const Point at{seeds[seed].x - origin.x, seeds[seed].y - origin.y};
    const int radius = depths.at(at.x, at.y) / 4;
    const Rect square = intersect(Rect{at.x, at.y, 1, 1}.grown(radius), depths.bounds());
    for (int y = square.y; y < square.bottom(); ++y) {
      for (int x = square.x; x < square.right(); ++x) {
        if ((x - at.x) * (x - at.x) + (y - at.y) * (y - at.y) <= radius * radius)
          labels.at(x, y) = static_cast<std::uint16_t>(seed + 1);
      }
    }
  }
  return labels;
}

}  // namespace

Depths depths_of(const Mask& mask) {
  constexpr int straight = 3;
  constexpr int slanted = 4;
  Depths padded(mask.width() + 2, mask.height() + 2);
  const auto sweep = [&](int x, int y, int way) {
    const std::uint16_t* before = &padded.at(x, y - way);
    return std::min(
        {padded.at(x - way, y) + straight, before[0] + straight, before[-1] + slanted, before[1] + slanted});
  };
  for (int y = 1; y <= mask.height(); ++y) {
    for (int x = 1; x <= mask.width(); ++x) {
      if (mask.at(x - 1, y - 1) != 0) padded.at(x, y) = static_cast<std::uint16_t>(sweep(x, y, 1));
    }
  }
  for (int y = mask.height(); y > 0; --y) {
    for (int x = mask.width(); x > 0; --x) {
      padded.at(x, y) = static_cast<std::uint16_t>(std::min<int>(padded.at(x, y), sweep(x, y, -1)));
    }
  }
  return Depths(padded.crop(mask.bounds().moved(1, 1)));
}

std::vector<Shape> part_at_necks(const Shape& shape, std::span<const Point> seeds, ImageView sheet) {
  const Rect box = shape.box;
  Depths depths = depths_of(shape.raster());
  Depths labels = label_cores(depths, seeds, {box.x, box.y});
  shape.each_pixel([&](int x, int y) {
    std::uint16_t& depth = depths.at(x - box.x, y - box.y);
    // Dark pixels are flooded last and in coarse steps, so two outlines that lie together are parted between them.
    const bool dark = sheet.bounds().contains(x, y) && luma(sheet.at(x, y)) < outline_luma;
    depth = static_cast<std::uint16_t>(dark ? 1 + std::bit_width(depth) / 2 : depth + dark_levels);
  });
  flood_downwards(depths, labels);

  std::vector<Shape> pieces(seeds.size());
  for (const Run& run : shape.runs) {
    const std::uint16_t* row = labels.row(run.y - box.y);
    for (int start = run.x0, x = start + 1; start < run.x1; ++x) {
      if (x < run.x1 && row[x - box.x] == row[start - box.x]) continue;
      pieces[std::max(1, int{row[start - box.x]}) - 1].add({run.y, start, x});
      start = x;
    }
  }
  return pieces;
}

}  // namespace kiln::cleaning
