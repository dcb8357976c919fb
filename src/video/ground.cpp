// The ground is a quadratic surface in each channel, which holds a gradient and a vignette. It is fitted to the rim,
// and then to all that agrees with it.
#include "video/ground.h"

#include <functional>

#include "core/maths.h"
#include "shape/measures.h"
#include "video/fitting.h"

namespace kiln::video {
namespace {

constexpr int net_side = 24;
constexpr std::array fitting_slack{64, 32, 16, 12};
constexpr int least_plain_percent = 70;

using Surface = std::array<Fit<6>::Row, 3>;

struct Sample {
  double x;
  double y;
  Rgba color;
  bool on_rim;
};

Fit<6>::Row terms_at(double x, double y) { return {1, x, y, x * x, x * y, y * y}; }

Rgba color_at(const Surface& surface, double x, double y) {
  const auto channel = [&](const Fit<6>::Row& w) {
    const double value = w[0] + y * (w[2] + y * w[5]) + x * (w[1] + y * w[4] + x * w[3]);
    return static_cast<std::uint8_t>(maths::round_to_int(std::clamp(value, 0.0, 255.0)));
  };
  return {channel(surface[0]), channel(surface[1]), channel(surface[2]), 255};
}

std::vector<Sample> net_over(ImageView picture) {
  constexpr int last = net_side - 1;
  std::vector<Sample> samples;
  for (int j = 0; j <= last; ++j) {
    for (int i = 0; i <= last; ++i) {
      samples.push_back({1.0 * i / last, 1.0 * j / last,
                         picture.at(i * (picture.width() - 1) / last, j * (picture.height() - 1) / last),
                         std::min({i, j, last - i, last - j}) <= 1});
    }
  }
  return samples;
}

Surface fit_surface(const std::vector<Sample>& samples, Rgba usual) {
  Surface surface{{{1.0 * usual.r}, {1.0 * usual.g}, {1.0 * usual.b}}};
  for (const int slack : fitting_slack) {
    std::array<Fit<6>, 3> fits;
    for (const auto& [x, y, color, on_rim] : samples) {
      if ((!on_rim && slack > fitting_slack[2]) || channel_distance(color, color_at(surface, x, y)) > slack) continue;
      fits[0].add(terms_at(x, y), color.r);
      fits[1].add(terms_at(x, y), color.g);
      fits[2].add(terms_at(x, y), color.b);
    }
    std::ranges::transform(fits, surface.begin(), &Fit<6>::solve);
  }
  return surface;
}

}  // namespace

std::optional<cleaning::Mask> distance_from_ground(ImageView picture) {
  const std::vector<Sample> samples = net_over(picture);
  std::vector<Rgba> rim;
  for (const Sample& sample : samples) {
    if (sample.on_rim) rim.push_back(sample.color);
  }
  cleaning::Mask distance(picture.size());
  if (std::ranges::count_if(rim, [](Rgba color) { return color.a < 128; }) * 2 > std::ssize(rim)) {
    for (int y = 0; y < picture.height(); ++y)
      std::transform(picture.row(y), picture.row(y) + picture.width(), distance.row(y), std::mem_fn(&Rgba::a));
    return distance;
  }
  const Surface surface = fit_surface(samples, cleaning::median_color(rim));
  const auto plain = std::ranges::count_if(samples, [&](const Sample& sample) {
    return sample.on_rim && channel_distance(sample.color, color_at(surface, sample.x, sample.y)) <= fitting_slack[2];
  });
  if (plain * 100 < std::ssize(rim) * least_plain_percent) return std::nullopt;
  // The surface changes little in a few pixels.
  constexpr int stride = 4;
  for (int y = 0; y < picture.height(); ++y) {
    Rgba ground;
    for (int x = 0; x < picture.width(); ++x) {
      if (x % stride == 0)
        ground = color_at(surface, (x + stride / 2.0) / picture.width(), (y + 0.5) / picture.height());
      distance.row(y)[x] = static_cast<std::uint8_t>(channel_distance(picture.row(y)[x], ground));
    }
  }
  return distance;
}

}  // namespace kiln::video
