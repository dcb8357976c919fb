// Lighting is taken to be a quadratic in x and in y, which holds a slope, a vignette and a highlight. The fit gives
// little weight to what is far from it, so a dark stone does not brighten the ground round it.
#include <array>

#include "core/maths.h"
#include "core/pixel.h"
#include "tiles/lines.h"
#include "tiles/swatch.h"
#include "transform/resample.h"

namespace kiln::tiles {
namespace {

constexpr int terms = 9;
using Terms = std::array<double, terms>;
using Channel = std::uint8_t Rgba::*;
/// Each is evened apart, since light has a colour, and a darkened yellow is mud.
constexpr std::array<Channel, 3> channels = {&Rgba::r, &Rgba::g, &Rgba::b};

/// From a `level` of light to the `usual` one. The floor keeps a nearly empty channel's noise from growing.
double gain_for(double level, double usual) {
  constexpr double floor = 12;
  return std::clamp((std::max(0.0, usual) + floor) / (std::max(0.0, level) + floor), 0.4, 2.5);
}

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

Terms fit_light(const Image& image, Channel channel) {
  constexpr int rounds = 24;
  struct Sample {
    Terms place;
    double error = 0;
  };
  std::vector<Sample> samples;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x)
      samples.push_back({terms_at(x, y, image.size()), 1.0 * (image.at(x, y).*channel)});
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

/// Each row blurred round and round, and then laid as a column.
Grid<double> blurred_across(const Grid<double>& levels, int radius) {
  const int width = levels.width();
  Grid<double> turned(levels.height(), width);
  for (int y = 0; y < levels.height(); ++y) {
    const double* const row = levels.row(y);
    double sum = 0;
    for (int x = -radius; x <= radius; ++x) sum += row[wrapped(x, width)];
    for (int x = 0; x < width; ++x) {
      turned.at(y, x) = sum / (2 * radius + 1);
      sum += row[wrapped(x + radius + 1, width)] - row[wrapped(x - radius, width)];
    }
  }
  return turned;
}

/// A lone band is made of waves that grow weaker as they grow shorter. One that does not is a pattern, such as planks.
void even_columns(Image& tile, Channel channel) {
  constexpr int most_waves = 5;
  const int width = tile.width();
  std::vector<double> means(width);
  double mean = 0;
  for (int x = 0; x < width; ++x) {
    for (int y = 0; y < tile.height(); ++y) means[x] += 1.0 * (tile.at(x, y).*channel) / tile.height();
    mean += means[x] / width;
  }
  std::vector<double> bands(width, mean);
  double strongest = 0;
  for (int waves = 1; waves <= std::min(most_waves, width / 6); ++waves) {
    const auto wave = [&](int x) {
      return Position{maths::cos_degrees(360.0 * waves * x / width), maths::sin_degrees(360.0 * waves * x / width)};
    };
    Position share;
    for (int x = 0; x < width; ++x)
      share = {share.x + 2 * means[x] * wave(x).x / width, share.y + 2 * means[x] * wave(x).y / width};
    const double strength = share.x * share.x + share.y * share.y;
    if (waves > 2 && strength > strongest) break;
    strongest = std::max(strongest, strength);
    for (int x = 0; x < width; ++x) bands[x] += share.x * wave(x).x + share.y * wave(x).y;
  }
  for (int y = 0; y < tile.height(); ++y) {
    for (int x = 0; x < width; ++x)
      tile.at(x, y).*channel = clamp_byte(maths::round_to_int(tile.at(x, y).*channel * gain_for(bands[x], mean)));
  }
}

}  // namespace

bool has_two_grounds(const Image& image) {
  constexpr int strips = 8;
  constexpr double plain_change = 0.1;
  // The floor keeps a dark strip's noise from counting as a hue.
  const auto share = [](Rgba color, Channel channel) {
    return (color.*channel + 12.0) / (color.r + color.g + color.b + 36);
  };
  for (const Size size : {Size{std::min(strips, image.width()), 1}, Size{1, std::min(strips, image.height())}}) {
    const Image means = area_average(image, size);
    for (std::size_t at = 1; at < means.pixels().size(); ++at) {
      double change = 0;
      for (const Channel channel : channels)
        change += std::abs(share(means.pixels()[at], channel) - share(means.pixels()[at - 1], channel));
      if (change > plain_change) return true;
    }
  }
  return false;
}

bool has_things_on_flat_ground(const Image& image) {
  constexpr int same = 8;
  constexpr int other = 80;
  constexpr int side = 24;
  const Image few = rezoomed(image, side);
  const auto count_like = [&](Rgba ground, int within) {
    return std::ranges::count_if(few.pixels(), [&](Rgba color) { return channel_distance(color, ground) <= within; });
  };
  const Rgba ground = std::ranges::max(few.pixels(), {}, [&](Rgba color) { return count_like(color, same); });
  const std::int64_t area = few.size().area();
  if (count_like(ground, same) < area / 5 || count_like(ground, other) > area * 9 / 10) return false;
  // Under uneven light, the ground would have that colour in only a part of the picture.
  std::array<int, 4> in_quarter{};
  for (int at = 0; at < area; ++at)
    in_quarter[2 * (2 * at / side / side) + 2 * (at % side) / side] +=
        channel_distance(few.pixels()[at], ground) <= same ? 1 : 0;
  return std::ranges::min(in_quarter) > area / 40;
}

bool even_lighting(Image& image, double least) {
  constexpr int most_samples = 48;
  const Image few =
      area_average(image, {std::min(most_samples, image.width()), std::min(most_samples, image.height())});
  std::array<Terms, channels.size()> lights{};
  std::ranges::transform(channels, lights.begin(), [&](Channel channel) { return fit_light(few, channel); });
  double unevenness = 0;
  for (int at = 0; at < few.size().area(); ++at) {
    const Terms place = terms_at(at % few.width(), at / few.width(), few.size());
    for (const Terms& light : lights) unevenness += std::abs(gain_for(light_at(place, light), light[0]) - 1) / 3;
  }
  if (unevenness < least * few.width() * few.height()) return false;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const Terms place = terms_at(x, y, image.size());
      for (std::size_t at = 0; at < channels.size(); ++at) {
        std::uint8_t& level = image.at(x, y).*channels[at];
        level = clamp_byte(maths::round_to_int(level * gain_for(light_at(place, lights[at]), lights[at][0])));
      }
    }
  }
  return true;
}

void even_blotches(Image& tile) {
  for (int turn = 0; turn < 2; ++turn, tile = transposed(tile)) {
    for (const Channel channel : channels) even_columns(tile, channel);
  }
  const std::span<Rgba> pixels = tile.pixels();
  for (const Channel channel : channels) {
    Grid<double> levels(tile.size());
    double sum = 0;
    for (std::size_t at = 0; at < pixels.size(); ++at) sum += levels.pixels()[at] = pixels[at].*channel;
    for (int pass = 0; pass < 4; ++pass) levels = blurred_across(levels, std::max(1, tile.width() / 6));
    const double mean = sum / static_cast<double>(pixels.size());
    for (std::size_t at = 0; at < pixels.size(); ++at)
      pixels[at].*channel = clamp_byte(maths::round_to_int(pixels[at].*channel * gain_for(levels.pixels()[at], mean)));
  }
}

}  // namespace kiln::tiles
