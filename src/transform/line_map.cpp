#include "transform/line_map.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/maths.h"
#include "transform/figure.h"

namespace kiln {
namespace {

/// A column may lie this far from its true place, in pixels.
constexpr double leeway = 0.75;
/// Doubling a line one pixel thick shows this many times more than widening one of two.
constexpr int thin_weight = 4;

/// How much doubling `here` would show, between these neighbours along one axis.
int fineness_between(std::uint32_t far_before, std::uint32_t before, std::uint32_t here, std::uint32_t after,
                     std::uint32_t far_after) {
  if (here == 0) return 0;
  if (here != before && here != after) return thin_weight;
  return (here != before && here != far_after) || (here != after && here != far_before) ? 1 : 0;
}

/// How many times each of the columns that have these `costs` is drawn: once or twice. `phase` is the first's middle.
std::vector<int> plan_repeats(std::span<const int> costs, double phase, double spacing) {
  // The state is how many were doubled so far, which is one of three counts round the even share.
  const auto even = [&](int column) { return maths::round_to_int((column + phase - 0.5) * (1 / spacing - 1)); };
  const int count = static_cast<int>(costs.size());
  constexpr double never = std::numeric_limits<double>::max();
  Grid<double> best(3, count + 1, never);
  Grid<std::uint8_t> doubled(3, count + 1);
  best.at(1 - even(0), 0) = 0;
  for (int column = 0; column < count; ++column) {
    for (int state = 0; state < 3; ++state) {
      // A column through the pivot is both sides' at once, and cannot be doubled evenly.
      for (int extra = 0; best.at(state, column) != never && extra <= (column + phase > 0 ? 1 : 0); ++extra) {
        const int before = even(column) + state - 1;
        const int next = before + extra - even(column + 1) + 1;
        const double stray = std::abs((column + phase + before + extra / 2.0) * spacing - (column + phase));
        const double cost = best.at(state, column) + extra * costs[column] + (stray > leeway ? 1e9 : stray);
        if (next < 0 || next > 2 || cost >= best.at(next, column + 1)) continue;
        best.at(next, column + 1) = cost;
        doubled.at(next, column + 1) = extra;
      }
    }
  }
  std::vector<int> repeats(count);
  auto state = static_cast<int>(std::min_element(best.row(count), best.row(count) + 3) - best.row(count));
  for (int column = count; column > 0; --column) {
    repeats[column - 1] = 1 + doubled.at(state, column);
    state += even(column) - even(column - 1) - doubled.at(state, column);
  }
  return repeats;
}

/// `length` times a `slope` of at most 1, in whole steps. Ties go towards 0, so that mirrored headings agree.
double stepped(double length, double slope, bool is_whole) {
  if (is_whole) return length;
  const double steps = std::ceil(std::abs(length) * slope - 0.5);
  return length < 0 ? -steps : steps;
}

}  // namespace

Fineness fineness_of(std::span<const Indices> frames) {
  const Size size = frames.front().size();
  Fineness fineness{std::vector<int>(size.w), std::vector<int>(size.h)};
  for (const Indices& frame : frames) {
    const auto at = [&](int x, int y) { return frame.bounds().contains(x, y) ? frame.at(x, y) : 0; };
    for (int y = 0; y < size.h; ++y) {
      for (int x = 0; x < size.w; ++x) {
        fineness.columns[x] += fineness_between(at(x - 2, y), at(x - 1, y), at(x, y), at(x + 1, y), at(x + 2, y));
        fineness.rows[y] += fineness_between(at(x, y - 2), at(x, y - 1), at(x, y), at(x, y + 1), at(x, y + 2));
      }
    }
  }
  return fineness;
}

LineMap::Axis::Axis(std::span<const int> fineness, int corner, double at, double spacing)
    : pivot(at), phase(at == std::floor(at) ? 0.5 : 0) {
  const double end = std::max(pivot + corner, static_cast<double>(fineness.size()) - pivot - corner);
  std::vector<int> costs(static_cast<std::size_t>(end) + Figure::margin + 2);
  for (int column = 0; column < std::ssize(fineness); ++column) {
    costs[static_cast<std::size_t>(std::abs(column + 0.5 - pivot - corner))] += fineness[column];
  }
  for (const int repeats : plan_repeats(costs, phase, spacing)) {
    shown.insert(shown.end(), repeats, static_cast<int>(place.size()));
    place.push_back(static_cast<double>(shown.size()) - 1 + phase - (repeats - 1) / 2.0);
  }
}

int LineMap::Axis::home(double line) const {
  const double distance = shown[std::min(static_cast<std::size_t>(std::abs(line)), shown.size() - 1)];
  return maths::round_to_int(pivot - 0.5 + (line < 0 ? -distance - phase : distance + phase));
}

double LineMap::Axis::line_of(double point) const {
  const double distance = std::abs(point - pivot) - phase;
  const auto column = static_cast<std::size_t>(std::max(0.0, distance));
  const double line = place[column] + (distance - static_cast<double>(column)) * (place[column + 1] - place[column]);
  return point < pivot ? -line : line;
}

LineMap::LineMap(const Fineness& fineness, Point corner, Position pivot, double degrees)
    : spacing_(maths::cos_degrees(std::min(degrees, 90 - degrees))),
      along_(degrees <= 45 ? 1 : maths::sin_degrees(90 - degrees) / spacing_),
      aside_(degrees >= 45 ? 1 : maths::sin_degrees(degrees) / spacing_),
      columns_(fineness.columns, corner.x, pivot.x, spacing_),
      rows_(fineness.rows, corner.y, pivot.y, spacing_) {}

Point LineMap::home(Point at) const {
  const double x = at.x + 0.5 - columns_.pivot;
  const double y = at.y + 0.5 - rows_.pivot;
  const bool upright = along_ == 1;
  return {columns_.home(stepped(x, along_, upright) + stepped(y, aside_, !upright)),
          rows_.home(stepped(y, along_, upright) - stepped(x, aside_, !upright))};
}

Position LineMap::landing(Position point) const {
  const double across = columns_.line_of(point.x);
  const double down = rows_.line_of(point.y);
  const double area = along_ * along_ + aside_ * aside_;
  return {columns_.pivot + (across * along_ - down * aside_) / area,
          rows_.pivot + (across * aside_ + down * along_) / area};
}

}  // namespace kiln
