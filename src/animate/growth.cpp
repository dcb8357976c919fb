// A video model's camera creeps. The figure then grows evenly, and the loop ends on its first pose at another size.
#include <cmath>

#include "animate/animate.h"
#include "core/maths.h"
#include "transform/resample.h"

namespace kiln::cleaning {
namespace {

// More than this over a loop is a thing that is meant to grow.
constexpr double most_creep = 0.3;
constexpr double least_creep = 0.035;

Size scaled(Size size, double factor) {
  return {std::max(1, maths::round_to_int(size.w * factor)), std::max(1, maths::round_to_int(size.h * factor))};
}

/// How much the straight line that fits the values gains from the first to the last, as a share of where it starts.
/// 0 unless they keep near it, and gain it little by little.
double even_growth(const std::vector<double>& values) {
  const double middle = static_cast<double>(values.size() - 1) / 2;
  double mean = 0;
  double moment = 0;
  double spread = 0;
  for (int at = 0; at < std::ssize(values); ++at) {
    mean += values[at] / static_cast<double>(values.size());
    moment += (at - middle) * values[at];
    spread += (at - middle) * (at - middle);
  }
  const double slope = moment / spread;
  for (int at = 0; at < std::ssize(values); ++at) {
    if (std::abs(values[at] - mean - slope * (at - middle)) > std::abs(slope) * middle * 2 / 3) return 0;
    if (at > 0 && std::abs(values[at] - values[at - 1]) > std::abs(slope) * middle * 3 / 2) return 0;
  }
  return 2 * middle * slope / (mean - slope * middle);
}

void resize(Figure& figure, double factor) {
  const Rect box = figure.box();
  const Size size = scaled(box.size(), factor);
  figure.pixels = area_average(figure.pixels, size);
  figure.place = {box.x + (box.w - size.w) / 2.0, 1.0 * box.bottom() - size.h};
  for (int x = 0; x <= size.w; ++x) figure.column_cuts.push_back(box.x + x * box.w / size.w);
  for (int y = 0; y <= size.h; ++y) figure.row_cuts.push_back(box.y + y * box.h / size.h);
}

bool hold_loop(std::span<Figure> figures) {
  if (figures.size() < 4 || std::ranges::any_of(figures, &Image::empty, &Figure::pixels)) return false;
  std::vector<double> heights;
  for (const Figure& figure : figures) heights.push_back(figure.pixels.height());
  const double growth = even_growth(heights);
  if (std::abs(growth) < least_creep || std::abs(growth) > most_creep) return false;
  if (!is_rescaled(figures.front().pixels, figures.back().pixels, 1 + growth)) return false;
  for (int at = 1; at < std::ssize(figures); ++at) {
    resize(figures[at], 1 / (1 + growth * at / static_cast<double>(figures.size() - 1)));
  }
  return true;
}

}  // namespace

bool is_rescaled(const Image& figure, const Image& other, double factor) {
  constexpr double compared_length = 96;
  constexpr double same_drawing = 0.6;
  constexpr double plainly_better = 0.06;
  const double shrunk = std::min(1.0, compared_length / length_of(figure.bounds()));
  const Image model = area_average(figure, scaled(figure.size(), shrunk));
  const auto share_at = [&](double scale) {
    return best_match(model, area_average(other, scaled(other.size(), scale))).share;
  };
  const double share = share_at(shrunk / factor);
  return share >= same_drawing && share >= share_at(shrunk) + plainly_better;
}

void hold_one_size(std::span<Figure> figures, const std::vector<int>& rows) {
  if (hold_loop(figures) || rows.size() == 1) return;
  for (const int count : rows) {
    hold_loop(figures.first(count));
    figures = figures.subspan(count);
  }
}

}  // namespace kiln::cleaning
