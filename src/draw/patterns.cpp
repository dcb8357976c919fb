#include <cassert>

#include "core/maths.h"
#include "draw/clip.h"
#include "spritekiln/canvas.h"

namespace kiln {
namespace {

constexpr int bayer[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};

}  // namespace

Canvas& Canvas::stripes(Rect box, const Stripes& pattern) {
  assert(!pattern.inks.empty() && pattern.width >= 1);
  const Rect area = clip(box, pixels_.size());
  const std::int64_t per_column = pattern.run == Run::horizontal ? 0 : pattern.run == Run::falling ? -1 : 1;
  const std::int64_t per_row = pattern.run == Run::vertical ? 0 : 1;
  const std::int64_t period = pattern.width * std::ssize(pattern.inks);
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::int64_t start =
        (std::int64_t{area.x} - box.x) * per_column + (std::int64_t{y} - box.y) * per_row - pattern.offset;
    std::int64_t place = start - maths::floor_div(start, period) * period;
    // One span for each stripe that the row crosses.
    for (std::int64_t x = area.x; x < area.right();) {
      const std::int64_t into = place % pattern.width;
      const std::int64_t length = per_column == 0 ? area.w : per_column > 0 ? pattern.width - into : into + 1;
      span(y, x, std::min<std::int64_t>(x + length, area.right()), pattern.inks[place / pattern.width]);
      x += length;
      place = (place + length * per_column + period) % period;
    }
  }
  return *this;
}

Canvas& Canvas::dither(Rect box, Ink ink, double amount) {
  const Rect area = clip(box, pixels_.size());
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (bayer[y % 4][x % 4] + 0.5 < amount * 16) put(pixels_.at(x, y), ink);
    }
  }
  return *this;
}

}  // namespace kiln
