#include <cmath>

#include "grid/grid.h"
#include "shape/compare_rows.h"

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

/// Some of the lines across a drawing, each as a row, with a clear pixel more at each end.
Image gather_lines(ImageView drawing, bool across) {
  const int count = across ? drawing.height() : drawing.width();
  const int stride = count < 32 ? 1 : std::max(2, count / enough_lines);
  Image lines((across ? drawing.width() : drawing.height()) + 2, (count + stride - 1) / stride);
  for (int line = 0; across && line < lines.height(); ++line) {
    lines.paste(drawing.crop({0, line * stride, drawing.width(), 1}), 1, line);
  }
  // The drawing is read row by row even for its columns, which the cache needs.
  for (int y = 0; !across && y < drawing.height(); ++y) {
    for (int line = 0; line < lines.height(); ++line) lines.at(y + 1, line) = drawing.at(line * stride, y);
  }
  return lines;
}

EdgeProfile profile_along(ImageView drawing, bool across) {
  const int length = across ? drawing.width() : drawing.height();
  EdgeProfile profile{std::vector<float>(length * EdgeProfile::steps + 1)};
  const Image lines = gather_lines(drawing, across);
  Bytes change(length + 3);
  std::vector<int> peaks(length + 2);
  for (int line = 0; line < lines.height(); ++line) {
    difference_row(lines.row(line), lines.row(line) + 1, length + 1, change.data() + 1);
    // Peaks are listed without a branch, because in detailed art no branch could be predicted.
    int count = 0;
    for (int at = 0; at <= length; ++at) {
      peaks[count] = at;
      const int least = std::max({faintest_edge, change[at] + 1, +change[at + 2]});
      count += change[at + 1] >= least ? 1 : 0;
    }
    for (const int at : std::span(peaks).first(count)) {
      add_peak(profile, at, change[at], change[at + 1], change[at + 2]);
    }
  }
  return profile;
}

}  // namespace

Edges find_edges(ImageView drawing) { return {profile_along(drawing, true), profile_along(drawing, false)}; }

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
