#include "animate/animate.h"

#include <array>
#include <cstring>

#include "core/maths.h"
#include "shape/compare_rows.h"

namespace kiln::cleaning {
namespace {

// Pixels this near the median show the same paint, so their difference is drift.
constexpr int same_paint = 28;
// A fresh painting of one colour is within this of the last, once the frame's drift is out.
constexpr int shimmer = 14;

/// Sorts each column of `rows` by itself. Whole rows are compared at a time, which vectorises.
void sort_columns(Mask& rows) {
  const int width = rows.width();
  for (int round = 0; round < rows.height(); ++round) {
    for (int y = round % 2; y + 1 < rows.height(); y += 2) {
      std::uint8_t* low = rows.row(y);
      std::uint8_t* high = rows.row(y + 1);
      for (int x = 0; x < width; ++x) {
        const std::uint8_t a = low[x];
        const std::uint8_t b = high[x];
        low[x] = a < b ? a : b;
        high[x] = a < b ? b : a;
      }
    }
  }
}

/// Where the frames split evenly, or each channel's median comes from another, the result would be a patchwork of
/// poses. There the most typical frame decides.
void break_ties(std::span<const Image> frames, Image& median) {
  const auto disagreements = [&](const Image& frame) {
    Mask differences(median.size());
    difference_row(frame.row(0), median.row(0), static_cast<int>(median.size().area()), differences.row(0));
    Shape all;
    for (const Run& run : find_runs(differences, same_paint + 1, 255)) all.add(run);
    return all;
  };
  const Image* typical = &frames.front();
  Shape disputed = disagreements(*typical);
  for (const Image& frame : frames.subspan(1)) {
    if (Shape own = disagreements(frame); own.area < disputed.area) {
      disputed = std::move(own);
      typical = &frame;
    }
  }
  for (const Run& run : disputed.runs) {
    for (int x = run.x0; x < run.x1; ++x) {
      const auto votes_for = [&](Rgba color) {
        return std::ranges::count_if(
            frames, [&](const Image& frame) { return difference(frame.at(x, run.y), color) <= same_paint; });
      };
      const auto votes = votes_for(median.at(x, run.y));
      const bool tied = frames.size() % 2 == 0 && votes * 2 <= std::ssize(frames);
      if (votes == 0 || tied) median.at(x, run.y) = typical->at(x, run.y);
    }
  }
}

struct ToneCurve {
  double gain = 1;
  double offset = 0;
};

/// The least-squares line from one channel of a frame to the median's, held near no change where evidence is thin.
ToneCurve fit_channel(const std::vector<std::pair<Rgba, Rgba>>& pairs, std::uint8_t Rgba::*channel) {
  constexpr double prior_variance = 400;
  std::int64_t sum_x = 0;
  std::int64_t sum_d = 0;
  std::int64_t sum_xx = 0;
  std::int64_t sum_xd = 0;
  for (const auto& [own, wanted] : pairs) {
    const int change = wanted.*channel - own.*channel;
    sum_x += own.*channel;
    sum_d += change;
    sum_xx += own.*channel * own.*channel;
    sum_xd += own.*channel * change;
  }
  const auto mean = [&](std::int64_t sum) { return static_cast<double>(sum) / static_cast<double>(pairs.size()); };
  const double slope =
      (mean(sum_xd) - mean(sum_x) * mean(sum_d)) / (mean(sum_xx) - mean(sum_x) * mean(sum_x) + prior_variance);
  return {1 + slope, mean(sum_d) - slope * mean(sum_x)};
}

}  // namespace

Image median_frame(std::span<const Image> frames) {
  constexpr int most_voters = 31;
  const int count = std::min(most_voters, static_cast<int>(frames.size()));
  Image median(frames.front().size());
  const int width = median.width();
  Mask rows(width * 4, count);
  std::vector<int> hidden(width);
  for (int y = 0; y < median.height(); ++y) {
    std::ranges::fill(hidden, 0);
    for (int voter = 0; voter < count; ++voter) {
      const Rgba* row = frames[voter * frames.size() / count].row(y);
      std::uint8_t* out = rows.row(voter);
      for (int x = 0; x < width; ++x) {
        // A clear pixel has no colour; as zeros it sorts first, and is skipped below.
        const std::uint32_t bits = bits_of(row[x]);
        const std::uint32_t visible = row[x].a == 0 ? 0 : bits;
        std::memcpy(out + 4 * x, &visible, 4);
        hidden[x] += row[x].a == 0 ? 1 : 0;
      }
    }
    sort_columns(rows);
    for (int x = 0; x < width; ++x) {
      if (hidden[x] * 2 > count) continue;
      std::memcpy(&median.at(x, y), &rows.at(4 * x, (hidden[x] + count) / 2), 4);
      median.at(x, y).a = rows.at(4 * x + 3, count / 2);
    }
  }
  break_ties(frames, median);
  return median;
}

void level_shades(std::span<Image> frames, const Image& median) {
  constexpr std::size_t enough_pairs = 2048;
  constexpr std::size_t fewest_pairs = 24;
  const std::span<const Rgba> wanted = median.pixels();
  for (Image& frame : frames) {
    std::vector<std::pair<Rgba, Rgba>> pairs;
    std::size_t solid = 0;
    for (std::size_t at = 0; at < wanted.size(); at += wanted.size() / enough_pairs | 1) {
      const Rgba own = frame.pixels()[at];
      if (own.a != 255 || wanted[at].a != 255) continue;
      ++solid;
      if (channel_distance(own, wanted[at]) <= same_paint) pairs.emplace_back(own, wanted[at]);
    }
    // A frame that mostly differs is a flash or another pose, and is meant to.
    if (pairs.size() < fewest_pairs || pairs.size() * 3 < solid) continue;
    // Where most pixels are the same to the bit, nothing has drifted, and the rest differ on purpose.
    if (std::ranges::count_if(pairs, [](const auto& pair) { return pair.first == pair.second; }) * 2 >
        std::ssize(pairs))
      continue;
    std::array<std::array<std::uint8_t, 256>, 3> tables{};
    int index = 0;
    for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
      const ToneCurve line = fit_channel(pairs, channel);
      for (int value = 0; value < 256; ++value)
        tables[index][value] = clamp_byte(maths::round_to_int(line.gain * value + line.offset));
      ++index;
    }
    for (Rgba& color : frame.pixels()) {
      if (color.a != 0) color = {tables[0][color.r], tables[1][color.g], tables[2][color.b], color.a};
    }
  }
}

Mask region_mask(Size size, Region region) {
  Mask mask(size);
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) {
      const bool inside = x + 0.5 >= region.x0 * size.w && x + 0.5 <= region.x1 * size.w &&
                          y + 0.5 >= region.y0 * size.h && y + 0.5 <= region.y1 * size.h;
      mask.at(x, y) = inside ? 1 : 0;
    }
  }
  return mask;
}

void freeze(std::span<Image> frames, const Image& median, const Mask& motion) {
  const std::vector<Run> still = find_runs(motion, 0, 0);
  for (Image& frame : frames) {
    for (const Run& run : still) std::copy_n(&median.at(run.x0, run.y), run.x1 - run.x0, &frame.at(run.x0, run.y));
  }
}

void calm(std::span<Image> frames, const Image& median, const Mask& motion) {
  const std::vector<Run> moving = find_runs(motion, 1, 1);
  for (Image& frame : frames) {
    for (const Run& run : moving) {
      Rgba* own = &frame.at(run.x0, run.y);
      std::transform(own, own + (run.x1 - run.x0), &median.at(run.x0, run.y), own,
                     [](Rgba color, Rgba wanted) { return difference(color, wanted) <= shimmer ? wanted : color; });
    }
  }
}

}  // namespace kiln::cleaning
