#include "bake/painted_light.h"

#include <algorithm>
#include <cmath>

#include "core/affine.h"
#include "core/pixel.h"
#include "draw/relief.h"
#include "sizing/sizing.h"

namespace kiln {
namespace {

/// How much brighter an edge is that faces the sun squarely.
constexpr double sun_gain = 0.5;
/// A pale nose looks like light too, so no more than this is taken out.
constexpr double most_painted_gain = 0.35;
constexpr double gain_step = 0.25;
/// The cushion's edge is this share of the figure's mean side.
constexpr double edge_share = 0.1;
constexpr int widest_edge = 64;

int edge_radius(std::span<const Image> frames) {
  std::int64_t area = 0;
  for (const Image& frame : frames)
    area += std::ranges::count_if(frame.pixels(), [](Rgba color) { return color.a >= 128; });
  const double side = std::sqrt(static_cast<double>(area) / static_cast<double>(frames.size()));
  return std::clamp(maths::round_to_int(side * edge_share), 1, widest_edge);
}

/// A painted shadow is no part of the body.
bool takes_light(Rgba color) { return color.a >= 128 || (color.a > 0 && (color.r | color.g | color.b) != 0); }

Grid<Position> slopes_in(const Image& picture, int radius) {
  Grid<std::uint8_t> cover(picture.size());
  std::ranges::transform(picture.pixels(), cover.row(0), [](Rgba color) { return takes_light(color) ? color.a : 0; });
  return outward_slopes(cover, radius);
}

bool is_outline(const Image& picture, int x, int y) {
  return cleaning::is_outline_dark(picture.at(x, y)) && cleaning::on_rim(picture, x, y);
}

/// Team paint must stay on its ramp to be known for paint.
Rgba along_ramp(Rgba paint, double gain) {
  const auto level = [](Rgba color) { return (color.r + color.b) / 2 + color.g; };
  const int wanted = std::clamp(maths::round_to_int(level(paint) * (1 + gain)), level(painted_ramp.front()),
                                level(painted_ramp.back()));
  return {clamp_byte(wanted), clamp_byte(wanted - 255), clamp_byte(wanted), paint.a};
}

}  // namespace

PaintedLight::PaintedLight(std::span<const Image> frames, TeamRule rule, bool stepped)
    : patches_(frames), rule_(rule), stepped_(stepped), radius_(edge_radius(frames)), painted_(painted_light(frames)) {}

/// The least-squares fit of brightness to the slope.
Position PaintedLight::painted_light(std::span<const Image> frames) const {
  double count = 0;
  double brightness = 0;
  double steepness = 0;
  Position slope_sum;
  Position product;
  for (const Image& frame : frames) {
    const Grid<Position> slopes = slopes_in(frame, radius_);
    for (int y = 0; y < frame.height(); ++y) {
      for (int x = 0; x < frame.width(); ++x) {
        if (frame.at(x, y).a < cleaning::solid_alpha || is_outline(frame, x, y)) continue;
        const Position slope = slopes.at(x, y);
        const int own = luma(frame.at(x, y));
        count += 1;
        brightness += own;
        steepness += (slope.x * slope.x + slope.y * slope.y) / 2;
        slope_sum = {slope_sum.x + slope.x, slope_sum.y + slope.y};
        product = {product.x + own * slope.x, product.y + own * slope.y};
      }
    }
  }
  if (brightness == 0 || steepness == 0) return {};
  const double mean = brightness / count;
  const Position gain{(product.x / mean - slope_sum.x) / steepness, (product.y / mean - slope_sum.y) / steepness};
  const double kept = most_painted_gain / std::max(most_painted_gain, std::sqrt(gain.x * gain.x + gain.y * gain.y));
  return {gain.x * kept, gain.y * kept};
}

/// Light leans to yellow and shade to blue, as a team's ramp does.
Rgba PaintedLight::shaded(Rgba color, double gain) const {
  const bool is_paint = rule_ == TeamRule::steel_tide ? is_steel_tide_paint(color) : patches_.is_paint(color);
  if (rule_ != TeamRule::none && is_paint) return along_ramp(color, gain);
  const auto channel = [&](int value, double lean) {
    // Near white there is little room left, and clipping would change the hue.
    const double room = gain > 0 ? std::min(value + 24, 2 * (255 - value)) : value;
    return clamp_byte(maths::round_to_int(value + room * gain * lean));
  };
  const Rgba result{channel(color.r, 1.05), channel(color.g, 1), channel(color.b, 0.8), color.a};
  return rule_ == TeamRule::steel_tide && is_steel_tide_paint(result) ? color : result;
}

Image PaintedLight::lit(Image picture, double degrees, Point sun) const {
  const Position painted = Affine::turn(degrees, {}, {})(painted_);
  const Position light{unit_of(sun).x * sun_gain - painted.x, unit_of(sun).y * sun_gain - painted.y};
  const Grid<Position> slopes = slopes_in(picture, radius_);
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (!takes_light(picture.at(x, y)) || is_outline(picture, x, y)) continue;
      double gain = std::clamp(slopes.at(x, y).x * light.x + slopes.at(x, y).y * light.y, -sun_gain, sun_gain);
      if (stepped_) gain = maths::round_to_int(gain / gain_step) * gain_step;
      if (gain != 0) picture.at(x, y) = shaded(picture.at(x, y), gain);
    }
  }
  return picture;
}

}  // namespace kiln
