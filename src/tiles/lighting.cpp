// Lighting is taken to be a quadratic in x and in y, which holds a slope, a vignette and a highlight. The fit gives
// little weight to what is far from it, so a dark stone does not brighten the ground round it.
#include <array>

#include "core/maths.h"
#include "core/pixel.h"
#include "tiles/swatch.h"
#include "transform/resample.h"

namespace kiln::tiles {
namespace {

constexpr int terms = 9;
using Terms = std::array<double, terms>;

/// Products of Legendre's polynomials, which are nearly independent and so can be fitted one at a time.
Terms terms_at(int x, int y, Size size) {
  const double u = (2.0 * x + 1) / size.w - 1;
  const double v = (2.0 * y + 1) / size.h - 1;
  const double uu = 1.5 * u * u - 0.5;
  const double vv = 1.5 * v * v - 0.5;
  return {1, u, v, uu, vv, u * v, uu * v, u * vv, uu * vv};
}

double light_at(const Terms& place, const Terms& light) {
  double sum = 0;
  for (int term = 0; term < terms; ++term) sum += place[term] * light[term];
  return sum;
}

Terms fit_light(const Image& image) {
  constexpr int rounds = 24;
  struct Sample {
    Terms place;
    double error = 0;
  };
  std::vector<Sample> samples;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x)
      samples.push_back({terms_at(x, y, image.size()), 1.0 * luma(image.at(x, y))});
  }
  Terms light{};
  std::vector<double> errors(samples.size());
  for (int round = 0; round < rounds; ++round) {
    std::ranges::transform(samples, errors.begin(), [](const Sample& sample) { return std::abs(sample.error); });
    std::ranges::sort(errors);
    const double usual = 1 + 2 * errors[errors.size() / 2];
    for (int term = 0; term < terms; ++term) {
      double along = 0;
      double total = 0;
      for (const auto& [place, error] : samples) {
        const double weight = place[term] / (usual * usual + error * error);
        along += weight * error;
        total += weight * place[term];
      }
      const double change = total > 0 ? along / total : 0;
      light[term] += change;
      for (Sample& sample : samples) sample.error -= change * sample.place[term];
    }
  }
  return light;
}

}  // namespace

bool even_lighting(Image& image) {
  constexpr int most_samples = 48;
  constexpr double unnoticed = 0.02;
  const Size few{std::min(most_samples, image.width()), std::min(most_samples, image.height())};
  const Terms light = fit_light(area_average(image, few));
  const auto gain_at = [&](int x, int y, Size size) {
    return std::clamp((light[0] + 1) / std::max(1.0, light_at(terms_at(x, y, size), light) + 1), 0.4, 2.5);
  };
  double unevenness = 0;
  for (int at = 0; at < few.area(); ++at) unevenness += std::abs(gain_at(at % few.w, at / few.w, few) - 1);
  if (unevenness < unnoticed * few.w * few.h) return false;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const double gain = gain_at(x, y, image.size());
      Rgba& color = image.at(x, y);
      for (std::uint8_t* channel : {&color.r, &color.g, &color.b})
        *channel = clamp_byte(maths::round_to_int(*channel * gain));
    }
  }
  return true;
}

}  // namespace kiln::tiles
