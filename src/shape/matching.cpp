#include <array>
#include <map>

#include "shape/compare_rows.h"
#include "shape/matching.h"
#include "shape/measures.h"
#include "shape/shapes.h"

namespace kiln::cleaning {
namespace {

// The coarse search runs on copies about this long.
constexpr int search_length = 24;
constexpr int refine_length = 96;

int agreement(const Image& fixed, const Image& moving, Point offset, int stride) {
  const Rect shared = intersect(fixed.bounds(), moving.bounds().moved(offset.x, offset.y));
  std::int64_t total = 0;
  for (int y = shared.y + (stride - shared.y % stride) % stride; y < shared.bottom(); y += stride) {
    total += agreement_row(fixed.row(y) + shared.x, moving.row(y - offset.y) + (shared.x - offset.x), shared.w);
  }
  return static_cast<int>(total * stride / 8);
}

Point search(const Image& fixed, const Image& moving, Point centre, Size reach) {
  Point best = centre;
  std::pair<int, int> best_score{-1, 0};
  for (int dy = -reach.h; dy <= reach.h; ++dy) {
    for (int dx = -reach.w; dx <= reach.w; ++dx) {
      const Point offset{centre.x + dx, centre.y + dy};
      const std::pair score{agreement(fixed, moving, offset, 1), -std::abs(dx) - std::abs(dy)};
      if (score > best_score) std::tie(best_score, best) = std::pair{score, offset};
    }
  }
  return best;
}

/// Steps to the best neighbour until none is better.
Point climb(const Image& fixed, const Image& moving, Point at) {
  const int stride = proxy_factor(fixed.size(), refine_length);
  std::map<std::pair<int, int>, int> tried;
  const auto score = [&](Point offset) {
    const auto [entry, fresh] = tried.try_emplace({offset.x, offset.y});
    if (fresh) entry->second = agreement(fixed, moving, offset, stride);
    return entry->second;
  };
  for (Point from{at.x + 1, at.y}; from != at;) {
    from = at;
    for (const Point way : eight_ways) {
      if (score({from.x + way.x, from.y + way.y}) > score(at)) at = {from.x + way.x, from.y + way.y};
    }
  }
  return at;
}

std::int64_t solid_pixels(const Image& image) {
  return std::ranges::count_if(image.pixels(), [](Rgba color) { return color.a >= 128; });
}

/// Each pixel is shared between the nearest levels, so that a slight drift changes little.
template <std::size_t levels>
std::array<double, levels * levels * levels> shares_of(std::span<const Rgba> pixels, std::size_t samples) {
  constexpr int step = 255 / (levels - 1);
  std::array<double, levels * levels * levels> shares{};
  double total = 0;
  for (std::size_t at = 0; at < pixels.size(); at += pixels.size() / samples | 1) {
    const Rgba color = pixels[at];
    if (color.a < 128) continue;
    for (const int nudge : {step / 4, step / 2, step * 3 / 4}) {
      shares[((color.r + nudge) / step * levels + (color.g + nudge) / step) * levels + (color.b + nudge) / step] += 1;
    }
    total += 3;
  }
  for (double& share : shares) share /= std::max(1.0, total);
  return shares;
}

double overlap(std::span<const double> a, std::span<const double> b) {
  double shared = 0;
  for (std::size_t bin = 0; bin < a.size(); ++bin) shared += std::min(a[bin], b[bin]);
  return shared;
}

}  // namespace

int proxy_factor(Size size, int length) { return std::max(1, (std::max(size.w, size.h) + length / 2) / length); }

Image proxy_of(const Image& image, int factor) {
  if (factor == 1) return image;
  const int samples = std::min(factor, 3);
  Image proxy((image.width() + factor - 1) / factor, (image.height() + factor - 1) / factor);
  for (int y = 0; y < proxy.height(); ++y) {
    for (int x = 0; x < proxy.width(); ++x) {
      ColorSum sum;
      for (int j = 0; j < samples; ++j) {
        for (int i = 0; i < samples; ++i) {
          const Rgba color = pixel_at(image, x * factor + (2 * i + 1) * factor / (2 * samples),
                                      y * factor + (2 * j + 1) * factor / (2 * samples));
          sum.add(color, color.a);
        }
      }
      if (sum.count == 0) continue;
      proxy.at(x, y) = sum.mean();
      proxy.at(x, y).a = static_cast<std::uint8_t>(sum.count / (samples * samples));
    }
  }
  return proxy;
}

Match best_match(const Image& fixed, const Image& moving) {
  if (fixed.empty() || moving.empty()) return {};
  const Size larger{std::max(fixed.width(), moving.width()), std::max(fixed.height(), moving.height())};
  const int factor = proxy_factor(larger, search_length);
  const Image small_fixed = proxy_of(fixed, factor);
  const Image small_moving = proxy_of(moving, factor);
  // Whatever holds still, one drawing's box nearly contains the other's.
  constexpr int slack = 3;
  const Size extra{small_fixed.width() - small_moving.width(), small_fixed.height() - small_moving.height()};
  Point offset = search(small_fixed, small_moving, {extra.w / 2, extra.h / 2},
                        {std::abs(extra.w) / 2 + slack, std::abs(extra.h) / 2 + slack});
  offset = {offset.x * factor, offset.y * factor};
  if (factor > 1 && proxy_factor(larger, refine_length) == 1) {
    // Pixel art agrees sharply at one shift and gives no slope to climb.
    offset = search(fixed, moving, offset, {factor / 2 + 1, factor / 2 + 1});
  }
  offset = climb(fixed, moving, offset);
  const double agreed = 8.0 * agreement(fixed, moving, offset, proxy_factor(larger, refine_length)) / full_agreement;
  return {offset,
          2 * agreed / static_cast<double>(std::max<std::int64_t>(1, solid_pixels(fixed) + solid_pixels(moving)))};
}

ColorShares color_shares(std::span<const Rgba> pixels) { return shares_of<4>(pixels, 1024); }

double paint_likeness(const Image& a, const Image& b) {
  return overlap(shares_of<10>(a.pixels(), 4096), shares_of<10>(b.pixels(), 4096));
}

double color_likeness(const ColorShares& a, const ColorShares& b) { return overlap(a, b); }

double color_likeness(const Image& a, const Image& b) {
  return color_likeness(color_shares(a.pixels()), color_shares(b.pixels()));
}

}  // namespace kiln::cleaning
