#include "tiles/splice.h"

#include <limits>

#include "core/maths.h"
#include "core/pixel.h"
#include "tiles/lines.h"

namespace kiln::tiles {
namespace {

using Costs = Grid<std::int64_t>;

SeamPath path_from(const Costs& costs, int start) {
  constexpr std::int64_t barred = std::numeric_limits<std::int64_t>::max() / 2;
  Costs totals(costs.size(), barred);
  totals.at(start, 0) = costs.at(start, 0);
  const auto best_near = [&](int x, int y) {
    const std::int64_t* const row = totals.row(y);
    int best = x;
    if (x > 0 && row[x - 1] < row[best]) best = x - 1;
    if (x + 1 < costs.width() && row[x + 1] < row[best]) best = x + 1;
    return best;
  };
  for (int y = 1; y < costs.height(); ++y) {
    for (int x = 0; x < costs.width(); ++x) totals.row(y)[x] = totals.row(y - 1)[best_near(x, y - 1)] + costs.row(y)[x];
  }
  SeamPath path{std::vector<int>(costs.height())};
  for (int y = costs.height() - 1, x = start; y >= 0; --y) x = path.columns[y] = best_near(x, y);
  path.cost = totals.at(path.columns.back(), costs.height() - 1);
  return path;
}

/// What to add to one channel so that the steps across the cut are those that the two pictures have there.
Grid<float> tone_change(const Image& base, const Image& patch, const Grid<std::uint8_t>& chosen,
                        std::uint8_t Rgba::*channel, Toning toning) {
  // A larger step is between two things, and spreading it would smudge them.
  constexpr int largest_step = 20;
  constexpr int sweeps = 48;
  constexpr float overshoot = 1.7F;
  const auto [w, h] = base.size();
  Grid<float> pull(w, h);
  const auto gap = [&](Point at) { return base.at(at.x, at.y).*channel - patch.at(at.x, at.y).*channel; };
  const auto weigh = [&](Point one, Point other) {
    const int side = chosen.at(one.x, one.y) - chosen.at(other.x, other.y);
    if (side == 0) return;
    const float step =
        static_cast<float>(side * std::clamp(gap(one) + gap(other), -2 * largest_step, 2 * largest_step)) / 2;
    pull.at(one.x, one.y) += step;
    pull.at(other.x, other.y) -= step;
  };
  for (int y = 0; y < h; ++y) {
    for (int x = 0; x < w; ++x) {
      if (x + 1 < w) weigh({x, y}, {x + 1, y});
      if (y + 1 < h) weigh({x, y}, {x, y + 1});
    }
  }
  const float reach = static_cast<float>(std::min(w, h)) / 8;
  const float share = 1 / (4 + 1 / (reach * reach));
  Grid<float> change(w, h);
  for (int sweep = 0; sweep < 2 * sweeps; ++sweep) {
    for (int y = 0; y < h; ++y) {
      float* const row = change.row(y);
      const float* const above = change.row(wrapped(y - 1, h));
      const float* const below = change.row(wrapped(y + 1, h));
      for (int x = (y + sweep) % 2; x < w; x += 2) {
        if (toning == Toning::patch_only && chosen.row(y)[x] == 0) continue;
        const float round = row[x > 0 ? x - 1 : w - 1] + row[x + 1 < w ? x + 1 : 0] + above[x] + below[x];
        row[x] += overshoot * ((round + pull.row(y)[x]) * share - row[x]);
      }
    }
  }
  return change;
}

}  // namespace

SeamPath cheapest_path(ImageView one, ImageView other, int first, int last) {
  constexpr int most_starts = 12;
  Costs costs(last - first + 1, one.height());
  for (int y = 0; y < costs.height(); ++y) {
    for (int x = first; x <= last; ++x) {
      const std::int64_t gap =
          difference(one.at(x - 1, y), other.at(x - 1, y)) + difference(one.at(x, y), other.at(x, y));
      costs.at(x - first, y) = gap * (gap + 64);  // one broken shape shows more than many faint steps
    }
  }
  SeamPath best = path_from(costs, 0);
  for (int start = 1; start < costs.width(); start += 1 + costs.width() / most_starts) {
    if (SeamPath path = path_from(costs, start); path.cost < best.cost) best = std::move(path);
  }
  for (int& column : best.columns) column += first;
  return best;
}

Image splice(const Image& base, const Image& patch, const Grid<std::uint8_t>& chosen, Toning toning) {
  Image joined = base;
  const std::span<Rgba> pixels = joined.pixels();
  for (std::size_t at = 0; at < pixels.size(); ++at) {
    if (chosen.pixels()[at] != 0) pixels[at] = patch.pixels()[at];
  }
  if (toning == Toning::none) return joined;
  for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
    const Grid<float> change = tone_change(base, patch, chosen, channel, toning);
    for (std::size_t at = 0; at < pixels.size(); ++at)
      pixels[at].*channel = clamp_byte(pixels[at].*channel + maths::round_to_int(change.pixels()[at]));
  }
  return joined;
}

}  // namespace kiln::tiles
