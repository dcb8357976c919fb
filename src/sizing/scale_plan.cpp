#include <climits>

#include "shape/compare_rows.h"
#include "sizing/sizing.h"

namespace kiln::cleaning {
namespace {

// Past this ratio, down or up, one line more or less no longer shows, and the lines are spread evenly.
constexpr int largest_planned_shrink = 3;
constexpr int largest_planned_growth = 2;
// Straying a line from the even spread costs this share of an ordinary edge, which keeps the proportions.
constexpr int stray_percent = 20;

/// How much the frames change at each boundary between columns, and between rows.
struct Contrast {
  std::vector<std::int64_t> columns;
  std::vector<std::int64_t> rows;
};

Contrast contrast_of(std::span<const Image> frames) {
  const Size size = frames.front().size();
  Contrast contrast{std::vector<std::int64_t>(size.w + 2), std::vector<std::int64_t>(size.h + 2)};
  Bytes change(size.w);
  for (const Image& frame : frames) {
    for (int y = 0; y < size.h; ++y) {
      difference_row(frame.row(y), frame.row(y) + 1, size.w - 1, change.data());
      for (int x = 1; x < size.w; ++x) contrast.columns[x] += change[x - 1];
      if (y == 0) continue;
      difference_row(frame.row(y - 1), frame.row(y), size.w, change.data());
      for (const int amount : change) contrast.rows[y] += amount;
    }
  }
  return contrast;
}

/// Appends the starts of `count` lines that cover the source from `first` to `end`.
void plan_stretch(const std::vector<std::int64_t>& contrast, int first, int end, int count, std::vector<int>& starts) {
  const int length = end - first;
  const auto even = [&](int line) {
    const std::int64_t rounding = line < count ? std::min(length, count) / 2 : 0;
    return first + static_cast<int>((std::int64_t{line} * length + rounding) / count);
  };
  const std::size_t base = starts.size();
  for (int line = 0; line < count; ++line) starts.push_back(even(line));
  if (count == 0 || length % count == 0 || length > count * largest_planned_shrink ||
      count >= length * largest_planned_growth)
    return;

  std::int64_t total = 0;
  for (int at = first; at < end; ++at) total += contrast[at];
  const std::int64_t stray_cost = total / length * stray_percent / 100 + 1;
  Grid<std::int64_t> best(3, count + 1, LLONG_MIN);
  Grid<int> before(3, count + 1, 1);
  best.at(1, 0) = 0;
  for (int line = 1; line <= count; ++line) {
    for (int choice = 0; choice < 3; ++choice) {
      const int at = even(line) + choice - 1;
      for (int from = 0; from < 3; ++from) {
        const int step = at - (even(line - 1) + from - 1);
        if (best.at(from, line - 1) == LLONG_MIN || step < length / count || step > length / count + 1) continue;
        if (at > end || (at == end && line < count)) continue;
        // A cut on an edge keeps it. A doubled line shows most when it is a line of its own, unlike both neighbours.
        const std::int64_t worth = step > 0 ? contrast[at] : -std::min(contrast[at], contrast[at + 1]);
        const std::int64_t score = best.at(from, line - 1) + worth - (choice == 1 ? 0 : stray_cost);
        if (score <= best.at(choice, line)) continue;
        best.at(choice, line) = score;
        before.at(choice, line) = from;
      }
    }
  }
  for (int line = count, choice = 1; line > 0; --line) {
    choice = before.at(choice, line);
    starts[base + line - 1] = even(line - 1) + choice - 1;
  }
}

std::vector<int> plan_axis(const std::vector<std::int64_t>& contrast, int from, int to, std::span<const Anchor> anchors,
                           int Point::*axis) {
  std::vector<int> starts;
  int done = 0;
  for (const Anchor& anchor : anchors) {
    const int count = anchor.to.*axis - static_cast<int>(starts.size());
    if (anchor.from.*axis <= done || anchor.from.*axis >= from || count <= 0 || anchor.to.*axis >= to) continue;
    plan_stretch(contrast, done, anchor.from.*axis, count, starts);
    done = anchor.from.*axis;
  }
  plan_stretch(contrast, done, from, to - static_cast<int>(starts.size()), starts);
  starts.push_back(from);
  return starts;
}

}  // namespace

Scaling plan_scaling(std::span<const Image> frames, Size size, std::span<const Anchor> anchors) {
  const Size source = frames.front().size();
  const Contrast contrast = contrast_of(frames);
  return {plan_axis(contrast.columns, source.w, size.w, anchors, &Point::x),
          plan_axis(contrast.rows, source.h, size.h, anchors, &Point::y)};
}

}  // namespace kiln::cleaning
