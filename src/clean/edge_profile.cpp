#include <cmath>

#include "clean/grid.h"

namespace kiln::cleaning {
namespace {

// Smaller changes are noise, or the block edges of a JPEG, which would pass for a grid of 8.
constexpr int faintest_edge = 12;
// A faint edge marks the grid as well as a bold one does.
constexpr int boldest_edge = 60;
// This many lines across a drawing show all its edges.
constexpr int enough_lines = 160;

/// Counts an edge where the change `here` is a peak, placed between pixels by the changes on either side.
void add_peak(EdgeProfile& profile, int at, int before, int here, int after) {
  if (here < faintest_edge || here <= before || here < after) return;
  const float lean = 0.5F * static_cast<float>(after - before) / static_cast<float>(2 * here - before - after);
  const float place = std::clamp((static_cast<float>(at) + lean) * EdgeProfile::steps, 0.0F,
                                 static_cast<float>(profile.weight.size()) - 1.001F);
  const int step = static_cast<int>(place);
  const auto weight = static_cast<float>(std::min(here, boldest_edge));
  const float beyond = place - static_cast<float>(step);
  profile.weight[step] += weight * (1 - beyond);
  profile.weight[step + 1] += weight * beyond;
}

void measure_changes(const Rgba* line, const std::uint8_t* inked, int count, std::uint8_t* change) {
  for (int at = 0; at < count; ++at) change[at] = difference(line[at], line[at + 1]) & (inked[at] | inked[at + 1]);
}

EdgeProfile profile_along(const Scene& scene, Rect box, bool across) {
  const int length = across ? box.w : box.h;
  const int lines = across ? box.h : box.w;
  EdgeProfile profile{std::vector<float>(length * EdgeProfile::steps + 1)};
  // A line has one pixel more at each end, where the sheet has one.
  const Rect seen = intersect(box.grown(1), scene.sheet.bounds());
  const int first = across ? seen.x - box.x + 1 : seen.y - box.y + 1;
  const int count = across ? seen.w : seen.h;
  const std::ptrdiff_t step = across ? 1 : scene.sheet.stride();
  std::vector<Rgba> line(length + 2);
  Bytes inked(length + 2);
  Bytes change(length + 3);
  const int tolerance = scene.background.tolerance;
  const int stride = lines < 32 ? 1 : std::max(2, lines / enough_lines);
  for (int index = 0; index < lines; index += stride) {
    const Point start = across ? Point{seen.x, box.y + index} : Point{box.x + index, seen.y};
    const Rgba* pixels = &scene.sheet.at(start.x, start.y);
    const std::uint8_t* distances = &scene.distance.at(start.x, start.y);
    for (int at = 0; at < count; ++at) {
      line[first + at] = pixels[at * step];
      inked[first + at] = distances[at * step] > tolerance ? 255 : 0;
    }
    measure_changes(line.data(), inked.data(), length + 1, change.data() + 1);
    for (int at = 0; at <= length; ++at) add_peak(profile, at, change[at], change[at + 1], change[at + 2]);
  }
  return profile;
}

}  // namespace

Edges find_edges(const Scene& scene, Rect box) {
  return {profile_along(scene, box, true), profile_along(scene, box, false)};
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
