// The star is an astroid, about half opaque, whose middle lies between two and three radii from each edge. It often
// touches the last frame, so it is found by its shape.
#include "matte/watermark.h"

#include <array>

#include "core/maths.h"
#include "shape/measures.h"
#include "shape/shapes.h"

namespace kiln::cleaning {
namespace {

constexpr Rgba white = rgb(0xffffff);
constexpr int least_radius = 10;
constexpr int most_radius = 72;
constexpr int same_color = 20;
constexpr int probes = 16;
constexpr int least_agreeing = 11;

struct Star {
  Point middle;
  int radius = 0;

  /// How far its edge may be from a true astroid's, blur included.
  [[nodiscard]] int slack() const { return 2 + radius / 16; }

  [[nodiscard]] bool holds(Point at, int grown) const {
    const auto part = [&](int offset) {
      const double along = std::max(0.0, std::abs(offset) - 0.7 * grown) / radius;
      return along == 0 ? 0 : maths::pow(along, 2.0 / 3);
    };
    return part(at.x - middle.x) + part(at.y - middle.y) <= 1;
  }

  /// Beside one of several places on its edge: outside it, or for a negative `away` inside.
  [[nodiscard]] Point probe(int number, int away) const {
    // On a unit astroid, with the direction straight out from there.
    constexpr std::array<std::array<double, 4>, 4> places = {
        {{0.65, 0.125, 0.5, 0.87}, {0.45, 0.27, 0.64, 0.77}, {0.27, 0.45, 0.77, 0.64}, {0.125, 0.65, 0.87, 0.5}}};
    const auto [x, y, across, down] = places[number % 4];
    return {middle.x + (number / 4 % 2 * 2 - 1) * maths::round_to_int(x * radius + across * away),
            middle.y + (number / 8 * 2 - 1) * maths::round_to_int(y * radius + down * away)};
  }
};

/// The alpha of the white at each probe that shows some, `away` pixels to either side of the edge.
std::vector<int> alphas_of(const Image& sheet, const Star& star, int away) {
  std::vector<int> alphas;
  for (int number = 0; number < probes && number - std::ssize(alphas) <= probes - least_agreeing; ++number) {
    const Rgba in = pixel_at(sheet, star.probe(number, -away).x, star.probe(number, -away).y);
    const Rgba out = pixel_at(sheet, star.probe(number, away).x, star.probe(number, away).y);
    if (channel_distance(in, out) < same_color) continue;
    const int alpha = share_of(in, out, white);
    if (alpha > whole / 5 && alpha < whole * 2 / 3 && channel_distance(in, mix(out, white, alpha)) <= same_color)
      alphas.push_back(alpha);
  }
  return alphas;
}

Rgba without_white(Rgba seen, int alpha) {
  const auto under = [alpha](int sample) { return clamp_byte(255 - (255 - sample) * whole / (whole - alpha)); };
  return {under(seen.r), under(seen.g), under(seen.b), 255};
}

/// A texture passes the probes by chance. But under a star the white is as dense at each, and no channel is dark.
bool is_whitened(const Image& sheet, const Star& star) {
  const std::vector<int> alphas = alphas_of(sheet, star, star.slack());
  if (percentile(alphas, 80) - percentile(alphas, 20) > whole / 5) return false;
  const int floor = median(alphas) - same_color;
  int inside = 0;
  int dark = 0;
  for (int y = star.middle.y - star.radius; y <= star.middle.y + star.radius; y += 2) {
    for (int x = star.middle.x - star.radius; x <= star.middle.x + star.radius; x += 2) {
      if (!star.holds({x, y}, -star.slack())) continue;
      const Rgba color = sheet.at(x, y);
      ++inside;
      dark += std::min({color.r, color.g, color.b}) < floor ? 1 : 0;
    }
  }
  return dark * 50 <= inside;
}

std::optional<Star> find_star(const Image& sheet) {
  std::optional<Star> best;
  std::size_t best_score = 0;
  const int most = std::min(most_radius, std::min(sheet.width(), sheet.height()) / 16);
  for (int radius = least_radius; radius <= most; radius += 1 + radius / 24) {
    for (int up = 2 * radius; up <= 3 * radius; up += 1 + radius / 24) {
      for (int left = up - radius / 6; left <= up + radius / 6; left += 1 + radius / 24) {
        const Star star{{sheet.width() - left, sheet.height() - up}, radius};
        const std::size_t agreeing = alphas_of(sheet, star, star.slack()).size();
        if (agreeing < least_agreeing) continue;
        const std::size_t score = agreeing + alphas_of(sheet, star, 1).size();
        if (score > best_score && is_whitened(sheet, star)) std::tie(best_score, best) = std::pair{score, star};
      }
    }
  }
  return best;
}

}  // namespace

std::optional<Watermark> lift_watermark(Image& sheet, const ShadeField& backdrop) {
  const std::optional<Star> star = find_star(sheet);
  if (!star) return std::nullopt;
  const int alpha = median(alphas_of(sheet, *star, star->slack()));
  const Rect box =
      intersect(Rect{star->middle.x, star->middle.y, 1, 1}.grown(star->radius + 2 * star->slack()), sheet.bounds());
  int over_art = 0;
  for (int y = box.y; y < box.bottom(); ++y) {
    for (int x = box.x; x < box.right(); ++x) {
      if (!star->holds({x, y}, star->slack() + 1)) continue;
      Rgba& color = sheet.at(x, y);
      const Rgba ground = backdrop.at(x, y).dark;
      if (distance_from_mixes(color, ground, mix(ground, white, alpha + whole / 16)) <= same_color) {
        color = ground;
        continue;
      }
      const bool inside = star->holds({x, y}, -star->slack());
      over_art += inside ? 1 : 0;
      // Along its edge the white may be whole, half or absent. The art just outside tells which.
      const Point out{x < star->middle.x ? -1 : 1, y < star->middle.y ? -1 : 1};
      const Rgba beside = pixel_at(sheet, x + 2 * star->slack() * out.x, y + 2 * star->slack() * out.y);
      const auto unlikeness = [&](Rgba each) { return channel_distance(each, beside); };
      const Rgba lifted = without_white(color, alpha);
      color = inside ? lifted : std::ranges::min({color, without_white(color, alpha / 2), lifted}, {}, unlikeness);
    }
  }
  return Watermark{box, over_art * 16 > star->radius * star->radius};
}

}  // namespace kiln::cleaning
