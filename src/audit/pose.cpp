#include "audit/pose.h"

#include <cmath>

#include "core/maths.h"
#include "core/pixel.h"

namespace kiln::audit {

Stance stance_of(const Image& picture) {
  Stance stance;
  Position squares;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      const double weight = picture.at(x, y).a / 255.0;
      stance.mass += weight;
      stance.middle = {stance.middle.x + weight * x, stance.middle.y + weight * y};
      squares = {squares.x + weight * x * x, squares.y + weight * y * y};
    }
  }
  if (stance.mass == 0) return stance;
  stance.middle = {stance.middle.x / stance.mass, stance.middle.y / stance.mass};
  // A twelfth is the spread within one pixel.
  const auto spread = [&](double sum, double middle) {
    return std::sqrt(sum / stance.mass - middle * middle + 1.0 / 12);
  };
  stance.spread = {spread(squares.x, stance.middle.x), spread(squares.y, stance.middle.y)};
  return stance;
}

double sudden_growth(const Stance& before, const Stance& after) {
  constexpr double sudden = 1.1;
  const bool grows = after.mass > before.mass;
  const Stance& small = grows ? before : after;
  const Stance& large = grows ? after : before;
  const double growth =
      std::min({large.spread.x / small.spread.x, large.spread.y / small.spread.y, std::sqrt(large.mass / small.mass)});
  if (growth < sudden || (growth - 1) * small.size() < 2) return 1;
  return grows ? growth : 1 / growth;
}

std::vector<cleaning::Shape> pieces_of(const Image& picture, cleaning::Touch touch) {
  cleaning::Mask alpha(picture.size());
  std::ranges::transform(picture.pixels(), alpha.pixels().begin(), &Rgba::a);
  std::vector<cleaning::Shape> pieces = cleaning::find_shapes(alpha, solid_alpha, 255, touch);
  std::ranges::stable_sort(pieces, std::greater(), &cleaning::Shape::area);
  return pieces;
}

double mismatch(const Image& a, const Image& b, Point shift) {
  constexpr int wholly_different = 64;
  const Rect both = unite(a.bounds(), b.bounds().moved(-shift.x, -shift.y));
  // A large picture is sampled: its pose is in no one pixel.
  const int step = 1 + std::min(both.w, both.h) / 160;
  std::int64_t sum = 0;
  std::int64_t shown = 0;
  for (int y = both.y; y < both.bottom(); y += step) {
    for (int x = both.x; x < both.right(); x += step) {
      const Rgba one = pixel_at(a, x, y);
      const Rgba other = pixel_at(b, x + shift.x, y + shift.y);
      if (one.a == 0 && other.a == 0) continue;
      const int color = one.a == 0 || other.a == 0 ? 0 : channel_distance(one, other);
      sum += std::min(wholly_different, std::max(color, std::abs(one.a - other.a)));
      shown += wholly_different;
    }
  }
  return shown == 0 ? 0 : static_cast<double>(sum) / static_cast<double>(shown);
}

Overlay best_overlay(const Image& a, const Image& b) {
  const Position from = stance_of(a).middle;
  const Position to = stance_of(b).middle;
  Overlay best{{}, mismatch(a, b)};
  const auto consider = [&](Point shift) {
    if (const double there = mismatch(a, b, shift); there < best.mismatch) best = {shift, there};
  };
  const Point guess{maths::round_to_int(to.x - from.x), maths::round_to_int(to.y - from.y)};
  if (guess == Point{} && best.mismatch < 0.1) return best;
  consider(guess);
  for (const Point way : cleaning::eight_ways) consider({guess.x + way.x, guess.y + way.y});
  return best;
}

}  // namespace kiln::audit
