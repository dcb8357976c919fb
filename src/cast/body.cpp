#include "cast/body.h"

#include <cmath>

#include "animate/animate.h"
#include "core/maths.h"
#include "sizing/sizing.h"
#include "transform/resample.h"

namespace kiln::cleaning {
namespace {

// A row with less than this share of a broad row's ink holds only tips: of ears, a hat or a blade.
constexpr int thin_percent = 30;
// Ears and hats end within this share of the height, and widen all the way down. A blade goes on, as thin as ever.
constexpr int longest_tip_percent = 14;
constexpr double tip_widening = 1.7;
constexpr double blade_slenderness = 1.5;
// Height and area tell the same size, within this, when the two poses are alike.
constexpr double same_pose_slack = 0.08;
// Two drawings that agree on this share show one pose, and the size at which they agree best is the true one.
constexpr double telling_match = 0.5;
constexpr double same_picture_match = 0.65;
constexpr int compared_height = 48;

/// The first row of the body itself, given each row's ink.
int body_top(const std::vector<int>& ink, int first, int foot) {
  const int broad = percentile(std::vector(ink.begin() + first, ink.begin() + foot), 75);
  int end = first;
  while (end < foot && ink[end] * 100 < broad * thin_percent) ++end;
  const int length = end - first;
  if (length * 100 <= (foot - first) * longest_tip_percent || length < 3) return first;
  // The crown of the head is thin too, and starts where the blade's even width gives way.
  const int blade = ink[first + length / 3];
  int crown = first + length / 3;
  while (crown < end && ink[crown] <= blade * tip_widening) ++crown;
  const bool slender = crown - first >= blade * blade_slenderness;
  return slender && (crown - first) * 100 > (foot - first) * longest_tip_percent ? crown : first;
}

Image resized(const Image& image, double factor) {
  return area_average(image, {std::max(1, maths::round_to_int(image.width() * factor)),
                              std::max(1, maths::round_to_int(image.height() * factor))});
}

/// The solid pixels of the largest piece, and of any fair piece over or under it, such as a head that floats.
Shape trunk_of(const Image& figure) {
  const std::vector<Shape> pieces = visible_shapes(figure, solid_alpha);
  Shape trunk;
  if (pieces.empty()) return trunk;
  const Shape& largest = *std::ranges::max_element(pieces, {}, &Shape::area);
  for (const Shape& piece : pieces) {
    const int middle = middle_of(piece.box).x;
    const bool stacked = middle >= largest.box.x && middle < largest.box.right();
    const bool close = gap_between(piece.box, largest.box) * 16 <= largest.box.h;
    if (stacked && (close || piece.area * 4 >= largest.area)) trunk.absorb(piece);
  }
  return trunk;
}

/// Midway between the feet. Each is where the most stands on it, so a cape that trails from it hardly counts, and nor
/// does a tail that only touches the ground.
int middle_of_feet(const Shape& trunk, int height) {
  std::vector<double> loads(trunk.box.w + 1);
  std::vector<bool> grounded(trunk.box.w + 1);
  const int ankles = trunk.box.bottom() - std::max(1, height / 7);
  trunk.each_pixel([&](int x, int y) {
    loads[x - trunk.box.x] += 1.0 / height;
    if (y >= ankles) grounded[x - trunk.box.x] = true;
  });
  double middles = 0;
  double feet = 0;
  for (int x = 0; x < trunk.box.w; ++x) {
    double moment = 0;
    double weight = 0;
    double heaviest = 0;
    for (; grounded[x]; ++x) {
      const double cubed = loads[x] * loads[x] * loads[x];
      moment += cubed * (x + 0.5);
      weight += cubed;
      heaviest = std::max(heaviest, loads[x]);
    }
    if (weight == 0) continue;
    const double share = 0.01 + ramp(heaviest, 0.15, 0.35);
    middles += share * moment / weight;
    feet += share;
  }
  return trunk.box.x + maths::round_to_int(middles / feet);
}

/// The figure's own body: an effect has colours that the model, at rest, has not.
Image body_in_colors_of(const Image& figure, const Image& model) {
  constexpr int levels = 8;
  const auto bin = [](Rgba color, Rgba nudge) {
    const auto level = [](int sample, int by) { return clamp_byte(sample + by - 16) * levels / 256; };
    return (level(color.r, nudge.r) * levels + level(color.g, nudge.g)) * levels + level(color.b, nudge.b);
  };
  std::array<bool, levels * levels * levels> known{};
  for (const Rgba color : model.pixels()) {
    for (int corner = 0; color.a >= solid_alpha && corner < 8; ++corner) {
      known[bin(color, {clamp_byte(corner % 2 * 32), clamp_byte(corner / 2 % 2 * 32), clamp_byte(corner / 4 * 32)})] =
          true;
    }
  }
  Image own = figure;
  for (Rgba& color : own.pixels()) color = known[bin(color, {16, 16, 16})] ? color : Rgba{};
  const Shape trunk = trunk_of(own);
  // A sheet in other colours altogether can be told only by its outline.
  const bool recolored = trunk.area * 6 < trunk_of(figure).area;
  return recolored || trunk.area == 0 ? figure : copy_drawing(own, trunk).pixels;
}

struct Estimate {
  double match = 0;
  double factor = 1;
  auto operator<=>(const Estimate&) const = default;
};

/// Both are small, and hold only a body.
Estimate estimate_size(const Image& figure, const Image& model) {
  const Body own = body_of(figure);
  const Body wanted = body_of(model);
  const double by_height = static_cast<double>(wanted.height()) / own.height();
  const double by_area = std::sqrt(static_cast<double>(wanted.area) / static_cast<double>(own.area));
  const double shrink = std::min(1.0, static_cast<double>(compared_height) / length_of(model.bounds()));
  const Image small_model = resized(model, shrink);
  const auto at = [&](double factor) -> Estimate {
    if (length_of(figure.bounds()) * factor * shrink > 4 * compared_height) return {0, factor};
    return {best_match(small_model, resized(figure, factor * shrink)).share, factor};
  };
  Estimate best = at(by_height);
  if (std::abs(by_height / by_area - 1) <= same_pose_slack && best.match >= same_picture_match) return best;
  // Crouching or lying changes the height but hardly the area, and a cape or a big weapon does the opposite.
  for (int percent = 88; percent <= 136; percent += percent < 112 ? 2 : 4)
    best = std::max(best, at(by_area * percent / 100));
  return best.match >= telling_match ? best : Estimate{0, by_area};
}

}  // namespace

Body body_of(const Image& figure) {
  const Shape trunk = trunk_of(figure);
  if (trunk.area == 0)
    return {0, std::max(1, figure.height()), figure.width() / 2, std::max<std::int64_t>(1, figure.size().area())};
  std::vector<int> ink(figure.height());
  for (const Run& run : trunk.runs) ink[run.y] += run.x1 - run.x0;
  Body body{body_top(ink, trunk.box.y, trunk.box.bottom()), trunk.box.bottom()};
  for (int y = body.top; y < body.foot; ++y) body.area += ink[y];
  body.middle = middle_of_feet(trunk, body.height());
  // The inner row of a soft edge is not quite solid, but is denser than a shadow.
  const auto is_dense = [&](int y) {
    return y >= 0 && y < figure.height() &&
           std::any_of(&figure.at(trunk.box.x, y), figure.row(y) + trunk.box.right(),
                       [](Rgba color) { return color.a >= 168; });
  };
  body.top -= body.top == trunk.box.y && is_dense(body.top - 1) ? 1 : 0;
  body.foot += is_dense(body.foot) ? 1 : 0;
  return body;
}

Proportion relative_size(std::span<const Image* const> figures, const Image& model) {
  constexpr double judged_length = 192;
  if (model.empty()) return {};
  const auto shrink_for = [&](const Image& image) { return std::min(1.0, judged_length / length_of(image.bounds())); };
  const Image whole_model = resized(model, shrink_for(model));
  const Image small_model = body_in_colors_of(whole_model, whole_model);
  std::vector<Estimate> estimates;
  for (const Image* figure : figures) {
    if (figure->empty()) continue;
    const Image body = body_in_colors_of(resized(*figure, shrink_for(*figure)), whole_model);
    estimates.push_back(estimate_size(body, small_model));
    estimates.back().factor *= shrink_for(*figure) / shrink_for(model);
  }
  if (estimates.empty()) return {};
  if (const Estimate best = std::ranges::max(estimates); best.match >= same_picture_match) return {best.factor, true};
  // The first is what follows the model when the action starts.
  if (estimates.front().match >= telling_match) return {estimates.front().factor};
  std::vector<double> factors(estimates.size());
  std::ranges::transform(estimates, factors.begin(), &Estimate::factor);
  return {median(factors)};
}

}  // namespace kiln::cleaning
