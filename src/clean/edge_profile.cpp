#include <cmath>

#include "clean/compare_rows.h"
#include "clean/grid.h"

namespace kiln::cleaning {
namespace {

// Smaller changes are noise, or the block edges of a JPEG, which would pass for a grid of 8.
constexpr int faintest_edge = 12;
// A faint edge marks the grid as well as a bold one does.
constexpr int boldest_edge = 60;
// This many lines across a drawing show all its edges.
constexpr int enough_lines = 128;

/// Counts an edge at a peak of change, placed between pixels by the changes on either side.
void add_peak(EdgeProfile& profile, int at, int before, int here, int after) {
  const float lean = 0.5F * static_cast<float>(after - before) / static_cast<float>(2 * here - before - after);
  const float place = std::clamp((static_cast<float>(at) + lean) * EdgeProfile::steps, 0.0F,
                                 static_cast<float>(profile.weight.size()) - 1.001F);
  const int step = static_cast<int>(place);
  const auto weight = static_cast<float>(std::min(here, boldest_edge));
  const float beyond = place - static_cast<float>(step);
  profile.weight[step] += weight * (1 - beyond);
  profile.weight[step + 1] += weight * beyond;
}

/// Some of the lines across a drawing, each as a row, with one pixel more at each end where the sheet has one.
struct Lines {
  Image pixels;
  Mask distance;
};

Lines gather_lines(const Scene& scene, Rect box, bool across) {
  const int lines = across ? box.h : box.w;
  const int stride = lines < 32 ? 1 : std::max(2, lines / enough_lines);
  const Size size{(across ? box.w : box.h) + 2, (lines + stride - 1) / stride};
  Lines gathered{Image(size), Mask(size)};
  const Rect seen = intersect(box.grown(1), scene.sheet.bounds());
  if (across) {
    for (int line = 0; line < size.h; ++line) {
      const Rect row{seen.x, box.y + line * stride, seen.w, 1};
      gathered.pixels.paste(scene.sheet.crop(row), seen.x - box.x + 1, line);
      gathered.distance.paste(scene.distance.crop(row), seen.x - box.x + 1, line);
    }
    return gathered;
  }
  // The sheet is read row by row even for its columns, which the cache needs.
  for (int y = seen.y; y < seen.bottom(); ++y) {
    for (int line = 0; line < size.h; ++line) {
      gathered.pixels.at(y - box.y + 1, line) = scene.sheet.at(box.x + line * stride, y);
      gathered.distance.at(y - box.y + 1, line) = scene.distance.at(box.x + line * stride, y);
    }
  }
  return gathered;
}

EdgeProfile profile_along(const Scene& scene, Rect box, bool across) {
  const int length = across ? box.w : box.h;
  EdgeProfile profile{std::vector<float>(length * EdgeProfile::steps + 1)};
  const Lines lines = gather_lines(scene, box, across);
  // A checker's own edges show through glow and smoke, and would pass for the grid.
  const Background& background = scene.background;
  const std::vector<std::int8_t>& signs = across ? background.column_sign : background.row_sign;
  const int checker_step =
      signs.empty() ? 0 : channel_distance(background.colors[0], background.colors[1]) + background.tolerance;
  const auto on_checker_edge = [&](int at) { return signs[(across ? box.x : box.y) + std::min(at, length - 1)] == 0; };
  Bytes change(length + 3);
  std::vector<int> peaks(length + 2);
  for (int line = 0; line < lines.pixels.height(); ++line) {
    difference_row(lines.pixels.row(line), lines.pixels.row(line) + 1, length + 1, change.data() + 1);
    // Peaks are listed without a branch, because in detailed art no branch could be predicted.
    int count = 0;
    for (int at = 0; at <= length; ++at) {
      peaks[count] = at;
      const int least = std::max({faintest_edge, change[at] + 1, +change[at + 2]});
      count += change[at + 1] >= least ? 1 : 0;
    }
    const std::uint8_t* distance = lines.distance.row(line);
    for (const int at : std::span(peaks).first(count)) {
      if (std::max(distance[at], distance[at + 1]) <= scene.background.tolerance) continue;
      if (change[at + 1] <= checker_step && on_checker_edge(at)) continue;
      add_peak(profile, at, change[at], change[at + 1], change[at + 2]);
    }
  }
  return profile;
}

}  // namespace

Edges find_edges(const Scene& scene, Rect box) {
  return {profile_along(scene, box, true), profile_along(scene, box, false)};
}

bool has_plain_cells(ImageView image, const std::vector<int>& columns, const std::vector<int>& rows) {
  constexpr int lost_difference = 32;
  constexpr int most_lost_percent = 4;
  std::int64_t seen = 0;
  std::int64_t lost = 0;
  for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
    for (std::size_t column = 0; column + 1 < columns.size(); ++column) {
      const Rect cell{columns[column], rows[row], columns[column + 1] - columns[column], rows[row + 1] - rows[row]};
      // Blur reaches the outermost pixels.
      const Rect inner = intersect(cell.grown(-1), image.bounds());
      for (int y = inner.y; y < inner.bottom(); ++y) {
        const Rgba middle = image.at(inner.x + inner.w / 2, inner.y + inner.h / 2);
        for (int x = inner.x; x < inner.right(); ++x)
          lost += difference(image.at(x, y), middle) > lost_difference ? 1 : 0;
      }
      seen += inner.size().area();
    }
  }
  return lost * 100 <= seen * most_lost_percent;
}

bool has_single_pixels(ImageView drawing) {
  std::vector<bool> columns(drawing.width() + 1);
  std::vector<bool> rows(drawing.height() + 1);
  for (int y = 0; y <= drawing.height(); ++y) {
    for (int x = 0; x <= drawing.width(); ++x) {
      const Rgba here = pixel_at(drawing, x, y);
      if (difference(here, pixel_at(drawing, x - 1, y)) > 0) columns[x] = true;
      if (difference(here, pixel_at(drawing, x, y - 1)) > 0) rows[y] = true;
    }
  }
  const auto both = std::logical_and{};
  return std::ranges::adjacent_find(columns, both) != columns.end() ||
         std::ranges::adjacent_find(rows, both) != rows.end();
}

}  // namespace kiln::cleaning
