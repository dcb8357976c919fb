#include "portrait/anatomy.h"

#include <cmath>
#include <numeric>

#include "core/maths.h"
#include "core/pixel.h"
#include "portrait/eyes.h"
#include "portrait/icon.h"

namespace kiln::faces {
namespace {

constexpr int longest_sketch = 96;
// Coarser than this, it is a drawing of large blocks and not of large pixels.
constexpr int fewest_true_pixels = 16;
// In a painting, over this share of neighbours differ, but by no more than a slight step.
constexpr int slight_step = 10;
constexpr int painted_percent = 25;
// In art that is all trim, over this share of neighbours are of different stuff.
constexpr int busy_percent = 24;
// How far two shades of one material may differ: in hue, and as the darker's share of the brighter.
constexpr int most_hue_drift = 42;
constexpr int least_shade_percent = 58;

int pitch_of(ImageView body) {
  int pitch = std::gcd(body.width(), body.height());
  for (int y = 0; y < body.height() && pitch > 1; ++y) {
    for (int x = 0; x < body.width(); ++x) {
      if (x > 0 && body.at(x, y) != body.at(x - 1, y)) pitch = std::gcd(pitch, x);
      if (y > 0 && body.at(x, y) != body.at(x, y - 1)) pitch = std::gcd(pitch, y);
    }
  }
  return std::max(body.width(), body.height()) >= fewest_true_pixels * pitch ? pitch : 1;
}

bool is_busy(const Image& sketch) {
  int pairs = 0;
  int borders = 0;
  for (int y = 0; y < sketch.height(); ++y) {
    for (int x = 1; x < sketch.width(); ++x) {
      const auto inside = [&](int at) { return is_body(sketch, at, y) && !on_silhouette(sketch, at, y); };
      if (!inside(x - 1) || !inside(x)) continue;
      ++pairs;
      borders += same_material(sketch.at(x - 1, y), sketch.at(x, y)) ? 0 : 1;
    }
  }
  return borders * 100 > pairs * busy_percent;
}

/// Rounded outwards, but not for the slip of a fraction that stands for a whole pixel.
Rect pixels_of(Region region, Size size) {
  constexpr double slip = 1e-6;
  const auto down = [](double edge) { return static_cast<int>(std::floor(edge + slip)); };
  const int x = down(region.x0 * size.w);
  const int y = down(region.y0 * size.h);
  return {x, y, -down(-region.x1 * size.w) - x, -down(-region.y1 * size.h) - y};
}

}  // namespace

bool same_material(Rgba a, Rgba b) {
  // The constants keep noise in the dark from counting as a hue.
  const int sum_a = a.r + a.g + a.b + 90;
  const int sum_b = b.r + b.g + b.b + 90;
  const auto drift = [&](int own, int other) {
    return std::abs((own + 30) * 256 / sum_a - (other + 30) * 256 / sum_b);
  };
  return drift(a.r, b.r) + drift(a.g, b.g) + drift(a.b, b.b) <= most_hue_drift &&
         std::min(sum_a, sum_b) * 100 >= std::max(sum_a, sum_b) * least_shade_percent;
}

Rect carried_box(Rect box, Rect from, Size to) {
  const auto down = [](std::int64_t offset, int source, int result) {
    return static_cast<int>(maths::floor_div<std::int64_t>(offset * result, source));
  };
  const int x = down(box.x - from.x, from.w, to.w);
  const int y = down(box.y - from.y, from.h, to.h);
  return {x, y, -down(from.x - box.right(), from.w, to.w) - x, -down(from.y - box.bottom(), from.h, to.h) - y};
}

Anatomy study(const Image& base, const std::optional<std::vector<Region>>& keep_clear) {
  Anatomy anatomy{.body = body_bounds(base)};
  const Rect body = anatomy.body;
  const ImageView figure = base.crop(body);
  anatomy.pitch = pitch_of(figure);
  const int length = std::max(body.w, body.h);
  const int sketched = std::min(length / anatomy.pitch, longest_sketch);
  anatomy.sketch =
      scale_icon(figure, {std::max(1, body.w * sketched / length), std::max(1, body.h * sketched / length)});

  std::int64_t area = 0;
  std::int64_t slight = 0;
  for (int y = 0; y < body.h; ++y) {
    for (int x = 0; x < body.w; ++x) {
      if (!is_body(figure, x, y)) continue;
      ++area;
      const int step = x > 0 ? channel_distance(figure.at(x, y), figure.at(x - 1, y)) : 0;
      slight += step > 0 && step <= slight_step ? 1 : 0;
    }
  }
  anatomy.girth = static_cast<int>(std::sqrt(static_cast<double>(area)));
  anatomy.painted = slight * 100 > area * painted_percent;

  anatomy.busy = is_busy(anatomy.sketch);

  anatomy.eye_level = body.y + body.h / 4;
  for (const Rect eye : find_eyes(anatomy.sketch)) {
    const Rect box = carried_box(eye, anatomy.sketch.bounds(), body.size()).moved(body.x, body.y);
    if (anatomy.clear.empty()) anatomy.eye_level = box.y + box.h / 2;
    anatomy.clear.push_back(box);
  }
  if (keep_clear) {
    anatomy.clear.clear();
    for (const Region region : *keep_clear) anatomy.clear.push_back(pixels_of(region, base.size()));
  }
  return anatomy;
}

}  // namespace kiln::faces
