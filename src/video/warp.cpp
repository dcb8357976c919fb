// Catmull-Rom, because a straight blend would blur each frame by another amount, and so flicker.
#include "video/warp.h"

#include <array>
#include <cmath>

#include "core/maths.h"

namespace kiln::video {
namespace {

constexpr int unit = 1 << 10;

struct Taps {
  std::array<int, 4> at{};
  std::array<int, 4> weight{};
};

std::vector<Taps> taps_along(int start, int count, double scale, double shift, int length) {
  std::vector<Taps> all(count);
  for (int index = 0; index < count; ++index) {
    const double place = (start + index + 0.5) * scale + shift - 0.5;
    const double whole = std::floor(place);
    const double t = place - whole;
    const auto fixed = [](double weight) { return maths::round_to_int(weight * unit / 2); };
    Taps& taps = all[index];
    taps.weight = {fixed(t * (t * (2 - t) - 1)), 0, fixed(t * (t * (4 - 3 * t) + 1)), fixed(t * t * (t - 1))};
    taps.weight[1] = unit - taps.weight[0] - taps.weight[2] - taps.weight[3];
    for (int tap = 0; tap < 4; ++tap) taps.at[tap] = std::clamp(static_cast<int>(whole) + tap - 1, 0, length - 1);
  }
  return all;
}

}  // namespace

Image warped(ImageView frame, Warp warp, Rect area) {
  const std::vector<Taps> columns = taps_along(area.x, area.w, warp.scale, warp.shift.x, frame.width());
  const std::vector<Taps> rows = taps_along(area.y, area.h, warp.scale, warp.shift.y, frame.height());
  Image pose(area.size());
  for (int y = 0; y < area.h; ++y) {
    for (int x = 0; x < area.w; ++x) {
      std::array<std::int64_t, 4> sum{};
      for (int j = 0; j < 4; ++j) {
        for (int i = 0; i < 4; ++i) {
          const Rgba color = frame.row(rows[y].at[j])[columns[x].at[i]];
          const std::int64_t weight = std::int64_t{rows[y].weight[j]} * columns[x].weight[i] * color.a;
          sum = {sum[0] + weight * color.r, sum[1] + weight * color.g, sum[2] + weight * color.b, sum[3] + weight};
        }
      }
      const auto share = [](std::int64_t part, std::int64_t all) {
        return static_cast<std::uint8_t>(std::clamp<std::int64_t>((part + all / 2) / all, 0, 255));
      };
      if (const std::uint8_t alpha = share(sum[3], std::int64_t{unit} * unit); alpha > 0)
        pose.at(x, y) = {share(sum[0], sum[3]), share(sum[1], sum[3]), share(sum[2], sum[3]), alpha};
    }
  }
  return pose;
}

}  // namespace kiln::video
