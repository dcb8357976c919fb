#include "transform/details.h"

#include <algorithm>
#include <utility>

#include "transform/figure.h"

namespace kiln {
namespace {

/// A square any larger shows which way it lies. Something round does not.
constexpr int largest_square_detail = 3;
constexpr int largest_detail = 5;
/// The flat side of a circle is shorter than this, at the sizes of a sprite's parts.
constexpr int least_sure_run = 7;
constexpr int least_run = 2;

std::uint32_t index_at(const Indices& picture, Point at) {
  return picture.bounds().contains(at.x, at.y) ? picture.row(at.y)[at.x] : 0;
}

struct Patch {
  std::vector<Point> pixels;
  Rect box;
};

/// Visits each area of equal `values` but 0, whose pixels touch at a side or a corner.
template <class Visit>
void for_each_patch(Indices values, Visit visit) {
  Patch patch;
  for (int y = 0; y < values.height(); ++y) {
    for (int x = 0; x < values.width(); ++x) {
      const std::uint32_t value = std::exchange(values.row(y)[x], 0);
      if (value == 0) continue;
      patch.pixels.assign(1, {x, y});
      patch.box = {x, y, 1, 1};
      for (std::size_t next = 0; next < patch.pixels.size(); ++next) {
        const Rect around = intersect(Rect{patch.pixels[next].x - 1, patch.pixels[next].y - 1, 3, 3}, values.bounds());
        for (int row = around.y; row < around.bottom(); ++row) {
          for (int column = around.x; column < around.right(); ++column) {
            if (values.row(row)[column] != value) continue;
            values.row(row)[column] = 0;
            patch.pixels.push_back({column, row});
            patch.box = unite(patch.box, {column, row, 1, 1});
          }
        }
      }
      visit(patch);
    }
  }
}

bool is_detail(const Patch& patch, const Indices& small) {
  const Rect box = patch.box;
  if (box.w != box.h || box.w > largest_detail) return false;
  if (box.w <= largest_square_detail) return true;
  return small.at(box.x, box.y) + small.at(box.right() - 1, box.y) + small.at(box.x, box.bottom() - 1) +
             small.at(box.right() - 1, box.bottom() - 1) ==
         0;
}

/// The commonest index beside the patch; 0 where it reaches the silhouette's edge.
std::uint32_t ground_of(const Patch& patch, const Indices& picture, const Indices& small,
                        std::span<const Rgba> palette) {
  std::vector<std::uint32_t> beside;
  for (const Point at : patch.pixels) {
    for (const Point step : sides) {
      const Point there{at.x + step.x, at.y + step.y};
      if (palette[index_at(picture, there)].a < Figure::least_solid_alpha) return 0;
      if (index_at(small, there) == 0) beside.push_back(index_at(picture, there));
    }
  }
  return std::ranges::max(beside, {}, [&](std::uint32_t index) { return std::ranges::count(beside, index); });
}

/// Marks the straight edges that run the way of `along`.
void mark_straight(const Indices& picture, Point along, Grid<std::uint8_t>& straight) {
  const auto place = [&](int line, int step) {
    return Point{along.x * step + along.y * line, along.y * step + along.x * line};
  };
  // Between `line` and the one before it.
  const auto pair_at = [&](int line, int step) {
    return std::pair(index_at(picture, place(line - 1, step)), index_at(picture, place(line, step)));
  };
  const int lines = along.x != 0 ? picture.height() : picture.width();
  const int length = along.x != 0 ? picture.width() : picture.height();
  for (int line = 0; line <= lines; ++line) {
    for (int first = 0, last = 0; first < length; first = ++last) {
      const auto pair = pair_at(line, first);
      if (pair.first == pair.second) continue;
      while (last + 1 < length && pair_at(line, last + 1) == pair) ++last;
      const auto carries_on = [&](int step) {
        return pair_at(line - 1, step) == pair || pair_at(line + 1, step) == pair;
      };
      const int run = last - first + 1;
      if (run < least_run || (run < least_sure_run && (carries_on(first - 1) || carries_on(last + 1)))) continue;
      for (int step = first; step <= last; ++step) {
        for (const Point at : {place(line - 1, step), place(line, step)}) {
          if (straight.bounds().contains(at.x, at.y)) straight.at(at.x, at.y) = 1;
        }
      }
    }
  }
}

}  // namespace

std::vector<Detail> lift_details(Indices& picture, std::span<const Rgba> palette) {
  Indices small(picture.size());
  for_each_patch(picture, [&](const Patch& patch) {
    if (std::max(patch.box.w, patch.box.h) > largest_detail) return;
    for (const Point at : patch.pixels) small.at(at.x, at.y) = 1;
  });
  std::vector<Detail> details;
  for_each_patch(small, [&](const Patch& patch) {
    const std::uint32_t ground = is_detail(patch, small) ? ground_of(patch, picture, small, palette) : 0;
    if (ground == 0) return;
    Detail& detail = details.emplace_back(Detail{Indices(patch.box.size()), {patch.box.x, patch.box.y}});
    for (const Point at : patch.pixels) {
      detail.indices.at(at.x - detail.at.x, at.y - detail.at.y) = std::exchange(picture.at(at.x, at.y), ground);
    }
  });
  return details;
}

Grid<std::uint8_t> straight_parts(const Indices& picture) {
  Grid<std::uint8_t> straight(picture.size());
  mark_straight(picture, {1, 0}, straight);
  mark_straight(picture, {0, 1}, straight);
  return straight;
}

}  // namespace kiln
