// A bar is told from a plain ground of its colour by its inner edge, which runs straight across the picture.
#include "video/bars.h"

#include "shape/measures.h"

namespace kiln::video {
namespace {

constexpr int bar_noise = 24;
constexpr int darkest_ground = 24;
// A logo may lie on a bar, and the subject may touch one.
constexpr double least_bar_share = 0.7;
constexpr double most_picture_share = 0.3;
// The lines in which a bar's edge is blurred.
constexpr int blurred_lines = 2;

double share_in_color(ImageView line, Rgba color) {
  std::int64_t alike = 0;
  for (int y = 0; y < line.height(); ++y) {
    alike += std::count_if(line.row(y), line.row(y) + line.width(),
                           [&](Rgba each) { return cleaning::difference(each, color) <= bar_noise; });
  }
  return static_cast<double>(alike) / static_cast<double>(line.size().area());
}

Rect line_of(Rect area, bool row, int at) {
  return row ? Rect{area.x, area.y + at, area.w, 1} : Rect{area.x + at, area.y, 1, area.h};
}

/// `area` without the rows, or the columns, of the colour at its two ends. Empty if it has no others.
Rect without_lines(ImageView frame, Rect area, bool rows, Rgba color) {
  const auto is_bar = [&](int at) {
    return share_in_color(frame.crop(line_of(area, rows, at)), color) >= least_bar_share;
  };
  int first = 0;
  int end = rows ? area.h : area.w;
  while (first < end && is_bar(first)) ++first;
  while (first < end && is_bar(end - 1)) --end;
  return first < end ? unite(line_of(area, rows, first), line_of(area, rows, end - 1)) : Rect{};
}

}  // namespace

Rect find_picture(ImageView frame) {
  const Rect all = frame.bounds();
  const Rgba color = cleaning::median_color(
      std::array{frame.at(0, 0), frame.at(all.w - 1, 0), frame.at(0, all.h - 1), frame.at(all.w - 1, all.h - 1)});
  if (color.a < cleaning::nearly_opaque) return all;
  // An upright picture in a wide frame leaves its rows mostly bar, so the order matters.
  for (const bool rows_first : {false, true}) {
    Rect inner = without_lines(frame, all, rows_first, color);
    if (!inner.empty()) inner = without_lines(frame, inner, !rows_first, color);
    const Rect sharp = inner.grown(-blurred_lines);
    if (inner == all || sharp.w * 5 < all.w || sharp.h * 5 < all.h) continue;
    const auto is_picture = [&](Rect line) { return share_in_color(frame.crop(line), color) <= most_picture_share; };
    const std::array rim{line_of(sharp, true, 0), line_of(sharp, true, sharp.h - 1), line_of(sharp, false, 0),
                         line_of(sharp, false, sharp.w - 1)};
    if (!std::ranges::all_of(rim, is_picture)) continue;
    // With bars all round, it might as well be a crate on a plain ground.
    const bool centred =
        std::abs(inner.x + inner.right() - all.w) <= 4 && std::abs(inner.y + inner.bottom() - all.h) <= 4;
    const bool framed = centred && luma(color) < darkest_ground && inner.size().area() * 3 >= all.size().area();
    if (inner.w == all.w) return {0, sharp.y, all.w, sharp.h};
    if (inner.h == all.h) return {sharp.x, 0, sharp.w, all.h};
    if (framed) return sharp;
  }
  return all;
}

}  // namespace kiln::video
