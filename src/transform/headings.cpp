#include "transform/headings.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "core/maths.h"
#include "transform/figure.h"
#include "transform/rotate.h"

namespace kiln {
namespace {

/// The nearest of `phase` plus a whole number. Ties go towards 0, so that mirrored headings agree.
double round_to_phase(double value, double phase) {
  const double distance = std::max(0.0, std::ceil(std::abs(value) - phase - 0.5)) + phase;
  return value < 0 ? -distance : distance;
}

}  // namespace

Position snap_pivot(Position pivot) {
  const Position corner{std::floor(pivot.x + 0.5), std::floor(pivot.y + 0.5)};
  const bool corner_is_nearer = std::abs(pivot.x - corner.x) + std::abs(pivot.y - corner.y) <= 0.5;
  return corner_is_nearer ? corner : Position{std::floor(pivot.x) + 0.5, std::floor(pivot.y) + 0.5};
}

double turning_side(Size frame, Position pivot) {
  const double across = std::max(pivot.x, frame.w - pivot.x);
  const double down = std::max(pivot.y, frame.h - pivot.y);
  const double phase = pivot.x - std::floor(pivot.x);
  return 2 * (std::ceil(std::sqrt(across * across + down * down) - phase) + phase);
}

int slant_count(int headings) { return headings / std::gcd(headings, 4); }

Bearing bearing_of(int heading, int headings) {
  return {.slant = 4 * heading % headings / std::gcd(headings, 4), .quarters = 4 * heading / headings};
}

std::vector<Position> turned_mounts(Position mount, Position pivot, int headings) {
  const Position snapped = snap_pivot(mount);
  const Position arm{snapped.x - pivot.x, snapped.y - pivot.y};
  const double phase = arm.x - std::floor(arm.x);
  std::vector<Position> mounts;
  for (int heading = 0; heading < headings; ++heading) {
    const Bearing bearing = bearing_of(heading, headings);
    const double degrees = 90.0 * bearing.slant / slant_count(headings);
    const double sine = maths::sin_degrees(degrees);
    const double cosine = maths::cos_degrees(degrees);
    Position turned{round_to_phase(arm.x * cosine - arm.y * sine, phase),
                    round_to_phase(arm.x * sine + arm.y * cosine, phase)};
    for (int quarter = 0; quarter < bearing.quarters; ++quarter) turned = {-turned.y, turned.x};
    mounts.push_back(turned);
  }
  return mounts;
}

Slanted trimmed(const Indices& indices, Point at) {
  const Rect box = index_bounds(indices);
  return {Indices(indices.crop(box)), {at.x + box.x, at.y + box.y}};
}

std::vector<Slanted> slants_of(const Indices& frame, std::span<const Rgba> palette, Position pivot, int count,
                               const Fineness* fineness) {
  std::vector<Slanted> slants(count);
  slants[0] = trimmed(frame, {});
  const Slanted& upright = slants[0];
  if (count == 1 || upright.indices.empty()) return slants;

  const Point origin{upright.at.x - Figure::margin, upright.at.y - Figure::margin};
  const Figure figure = (fineness != nullptr ? study_in_detail : study_figure)(upright.indices, palette);
  const Position axis{pivot.x - origin.x, pivot.y - origin.y};
  for (int slant = 1; slant < count; ++slant) {
    const double degrees = 90.0 * slant / count;
    std::optional<LineMap> lines;
    if (fineness != nullptr) lines.emplace(*fineness, origin, axis, degrees);
    const Slanted turned = rotate(figure, axis, degrees, lines ? &*lines : nullptr);
    slants[slant] = trimmed(turned.indices, {turned.at.x + origin.x, turned.at.y + origin.y});
  }
  return slants;
}

}  // namespace kiln
