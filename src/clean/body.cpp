#include "clean/body.h"

#include <cmath>

#include "clean/outline.h"
#include "clean/registration.h"
#include "core/maths.h"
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

}  // namespace

Body body_of(const Image& figure) {
  std::vector<int> ink(figure.height());
  for (int y = 0; y < figure.height(); ++y) {
    ink[y] = static_cast<int>(std::count_if(figure.row(y), figure.row(y) + figure.width(),
                                            [](Rgba color) { return color.a >= solid_alpha; }));
  }
  const auto inked = [](int count) { return count > 0; };
  const auto first = static_cast<int>(std::ranges::find_if(ink, inked) - ink.begin());
  if (first == figure.height())
    return {0, std::max(1, figure.height()), figure.width() / 2, std::max<std::int64_t>(1, figure.size().area())};
  Body body{.foot = static_cast<int>(std::find_if(ink.rbegin(), ink.rend(), inked).base() - ink.begin())};
  body.top = body_top(ink, first, body.foot);

  // The middle of the lower half's ink, which a tail or a held shield barely moves.
  std::vector<int> columns;
  for (int y = body.top; y < body.foot; ++y) {
    body.area += ink[y];
    for (int x = 0; x < figure.width() && 2 * y >= body.top + body.foot - 1; ++x) {
      if (figure.at(x, y).a >= solid_alpha) columns.push_back(x);
    }
  }
  body.middle = (percentile(columns, 20) + percentile(columns, 80) + 1) / 2;
  return body;
}

double relative_size(const Image& figure, const Image& model) {
  if (figure.empty() || model.empty()) return 1;
  const Body own = body_of(figure);
  const Body wanted = body_of(model);
  const double by_height = static_cast<double>(wanted.height()) / own.height();
  const double by_area = std::sqrt(static_cast<double>(wanted.area) / static_cast<double>(own.area));
  if (std::abs(by_height / by_area - 1) <= same_pose_slack) return by_height;

  // Crouching or lying changes the height but hardly the area, and a cape or a big weapon does the opposite.
  const double shrink = std::min(1.0, static_cast<double>(compared_height) / std::max(model.width(), model.height()));
  const Image small_model = resized(model, shrink);
  const auto share_at = [&](double factor) {
    const bool sane = std::max(figure.width(), figure.height()) * factor * shrink <= 4 * compared_height;
    return sane ? best_match(small_model, resized(figure, factor * shrink)).share : 0;
  };
  std::pair<double, double> best{share_at(by_height), by_height};
  for (int percent = 88; percent <= 112; percent += 2) {
    const double factor = by_area * percent / 100;
    best = std::max(best, {share_at(factor), factor});
  }
  return best.first >= telling_match ? best.second : by_area;
}

}  // namespace kiln::cleaning
