#include "tiles/wang.h"

#include <bit>
#include <bitset>

#include "tiles/lines.h"
#include "transform/resample.h"

namespace kiln::tiles {
namespace {

constexpr int set_size = all_corners + 1;
constexpr int corner_count = 4 * set_size;

/// A mean colour and its alpha.
using Look = std::array<double, 4>;

Look look_of(ImageView patch) {
  const Rgba mean = area_average(patch, {1, 1}).at(0, 0);
  const double cover = mean.a / 255.0;
  return {mean.r * cover, mean.g * cover, mean.b * cover, 2.0 * mean.a};
}

double squared_distance(const Look& a, const Look& b) {
  double sum = 0;
  for (int part = 0; part < 4; ++part) sum += (a[part] - b[part]) * (a[part] - b[part]);
  return sum;
}

/// For each corner, from -1 where it is just like one terrain to 1 for the other. The terrains are the two corners that
/// the rest are nearest to, which a cliff or a flower cannot pull aside as it would a mean.
std::vector<double> leanings_of(const std::vector<Look>& looks) {
  std::pair<Look, Look> terrains;
  double least = -1;
  for (int one = 0; one < corner_count; ++one) {
    for (int other = 0; other < one; ++other) {
      double cost = 0;
      for (const Look& look : looks)
        cost += std::min(squared_distance(look, looks[one]), squared_distance(look, looks[other]));
      if (least >= 0 && cost >= least) continue;
      least = cost;
      terrains = {looks[one], looks[other]};
    }
  }
  std::vector<double> leanings(corner_count);
  // Any texture has lighter and darker corners, but not in two tight groups.
  if (squared_distance(terrains.first, terrains.second) <= 12 * least / corner_count) return leanings;
  std::ranges::transform(looks, leanings.begin(), [&](const Look& look) {
    const double first = squared_distance(look, terrains.first);
    const double second = squared_distance(look, terrains.second);
    return (first - second) / (first + second);
  });
  return leanings;
}

int plain_reading(const std::vector<double>& leanings, int tile) {
  int corners = 0;
  for (int corner = 0; corner < 4; ++corner) corners |= (leanings[4 * tile + corner] > 0 ? 1 : 0) << corner;
  return corners;
}

/// The best way to give each tile its own corners, by the best for each subset of those given to the first tiles.
std::vector<int> assign_corners(const std::vector<double>& leanings) {
  constexpr unsigned subsets = 1U << set_size;
  std::vector<double> scores(subsets, -2.0 * corner_count);
  std::vector<std::uint8_t> last(subsets);
  scores[0] = 0;
  for (unsigned given = 0; given + 1 < subsets; ++given) {
    const int tile = std::popcount(given);
    for (unsigned corners = 0; corners < set_size; ++corners) {
      const unsigned next = given | 1U << corners;
      if (next == given) continue;
      double score = scores[given];
      for (int corner = 0; corner < 4; ++corner) score += (corners >> corner & 1) * leanings[4 * tile + corner];
      if (score <= scores[next]) continue;
      scores[next] = score;
      last[next] = static_cast<std::uint8_t>(corners);
    }
  }
  std::vector<int> assigned(set_size);
  for (unsigned given = subsets - 1; given != 0; given ^= 1U << last[given])
    assigned[std::popcount(given) - 1] = last[given];
  return assigned;
}

}  // namespace

std::optional<WangReading> read_wang(ImageView sheet, std::span<const Rect> boxes) {
  constexpr std::size_t fewest_distinct = 13;
  if (boxes.size() != set_size) return std::nullopt;
  std::vector<Look> looks;
  for (const Rect box : boxes) {
    const int side = std::max(1, std::min(box.w, box.h) / 8);
    for (int corner = 0; corner < 4; ++corner)
      looks.push_back(
          look_of(sheet.crop({box.x + corner % 2 * (box.w - side), box.y + corner / 2 * (box.h - side), side, side})));
  }
  const std::vector<double> leanings = leanings_of(looks);
  std::bitset<set_size> seen;
  for (int tile = 0; tile < set_size; ++tile) seen.set(plain_reading(leanings, tile));
  if (seen.count() < fewest_distinct) return std::nullopt;

  WangReading reading{assign_corners(leanings)};
  for (int tile = 0; tile < set_size; ++tile) {
    if (reading.corners[tile] != plain_reading(leanings, tile)) reading.doubtful.push_back(boxes[tile]);
  }
  const auto lower = std::ranges::find(reading.corners, 0) - reading.corners.begin();
  const auto upper = std::ranges::find(reading.corners, all_corners) - reading.corners.begin();
  const Look lower_look = look_of(sheet.crop(boxes[lower]));
  const Look upper_look = look_of(sheet.crop(boxes[upper]));
  // The corners of a two-tone texture may differ in every way by chance, but its tiles are alike as a whole.
  if (3 * squared_distance(lower_look, upper_look) < squared_distance(looks[4 * lower], looks[4 * upper]))
    return std::nullopt;
  if (std::pair(lower_look[3] > 255, lower) > std::pair(upper_look[3] > 255, upper)) {
    for (int& corners : reading.corners) corners ^= all_corners;
  }
  return reading;
}

CornerSet without_lower(CornerSet set) {
  const CommonColors lower(set.front());
  const CommonColors upper(set.back());
  const int last = set.front().width() - 1;
  for (int corners = 0; corners < all_corners; ++corners) {
    Image& tile = set[corners];
    std::vector<Point> open;
    for (int corner = 0; corner < 4; ++corner) {
      if ((corners >> corner & 1) == 0) open.push_back({corner % 2 * last, corner / 2 * last});
    }
    while (!open.empty()) {
      const auto [x, y] = open.back();
      open.pop_back();
      if (!tile.bounds().contains(x, y)) continue;
      Rgba& color = tile.at(x, y);
      if (color.a == 0 || !lower.has(color) || upper.has(color)) continue;
      color = {};
      open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
    }
  }
  return set;
}

}  // namespace kiln::tiles
