#include <fmt/core.h>

#include "audit/pose.h"
#include "check/rules.h"

namespace kiln::check {
namespace {

using audit::best_overlay;
using audit::percent;
using audit::pieces_of;
using audit::Stance;
using audit::stance_of;

constexpr double dissolved_mass = 0.35;
constexpr double lying_height = 0.62;
constexpr double kneeling_height = 0.8;

Image transposed(const Image& picture) {
  Image result(picture.height(), picture.width());
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) result.at(y, x) = picture.at(x, y);
  }
  return result;
}

Image mirrored(Image picture) {
  for (int y = 0; y < picture.height(); ++y) std::reverse(picture.row(y), picture.row(y) + picture.width());
  return picture;
}

/// A squat creature is no lower on its side or its back, but then it is more like itself turned than upright.
bool has_keeled_over(const Image& standing, const Image& last) {
  const Image end(last.crop(content_bounds(last)));
  const auto unlikeness = [&](const Image& pose) {
    return std::min(best_overlay(pose, end).mismatch, best_overlay(mirrored(pose), end).mismatch);
  };
  const Image upright(standing.crop(content_bounds(standing)));
  const Image side = transposed(upright);
  const double turned = std::min(unlikeness(side), unlikeness(transposed(mirrored(upright))));
  return std::min(turned, unlikeness(transposed(mirrored(side)))) < 0.6 * unlikeness(upright);
}

std::int64_t largest_piece(const Image& picture) {
  const std::vector<cleaning::Shape> pieces = pieces_of(picture, cleaning::Touch::sides);
  return pieces.empty() ? 0 : pieces.front().area;
}

}  // namespace

void check_death(const Image& standing, Reel reel, Findings& findings) {
  const Image& last = *reel.back();
  const Stance before = stance_of(standing);
  const Stance after = stance_of(last);
  if (before.mass == 0 || after.mass < dissolved_mass * before.mass) return;
  if (largest_piece(last) < dissolved_mass * largest_piece(standing)) return;
  const double height = after.spread.y / before.spread.y;
  const double sprawl = after.spread.x / before.spread.x;
  if (height <= lying_height || (height <= kneeling_height && sprawl >= 1.3) || has_keeled_over(standing, last)) return;
  // Seen from above, a body that lies along the line of sight is hardly lower than one that kneels.
  const bool doubtful = height <= kneeling_height || (height <= 0.9 && sprawl >= 1.5);
  findings.push_back({Rule::death_ends_standing, doubtful ? Severity::warning : Severity::error,
                      static_cast<int>(reel.size()) - 1,
                      fmt::format("the body ends {} and whole, at {}% of its standing height",
                                  doubtful ? "lower but not flat," : "upright", percent(height)),
                      "drop the frames after the fall, or make the clip again"});
}

}  // namespace kiln::check
