#include "sizing/sizing.h"

#include <climits>
#include <cmath>
#include <unordered_map>

#include "shape/measures.h"
#include "transform/paint_patches.h"

namespace kiln::cleaning {
namespace {

// Noise and repainting scatter one shade this far; an artist's neighbouring shades are further apart.
constexpr int same_swatch = 11;
// A shade with under this share of the pixels, and near a commoner one, is that one blurred.
constexpr int rare_ratio = 400;
constexpr int blurred_shade = 26;
// More shades than this would make the merging slow, and are merged coarsely first.
constexpr std::size_t most_shades = 768;
constexpr int most_team_shades = 8;

/// Squared distance, weighted roughly as the eye weighs the channels.
int contrast(Rgba a, Rgba b) {
  const int r = a.r - b.r;
  const int g = a.g - b.g;
  const int blue = a.b - b.b;
  return (3 * r * r + 4 * g * g + 2 * blue * blue) / 9;
}

struct Shade {
  Rgba color;
  ColorSum sum;

  void absorb(const Shade& other) {
    sum = {sum.r + other.sum.r, sum.g + other.sum.g, sum.b + other.sum.b, sum.count + other.sum.count};
  }
};

/// The visible colours in bins of 4 levels a channel, the commonest first.
std::vector<Shade> histogram(std::span<const Image> frames) {
  std::vector<Shade> bins;
  std::unordered_map<int, int> bin_of;
  for (const Image& frame : frames) {
    for (const Rgba color : frame.pixels()) {
      if (color.a == 0) continue;
      int& bin = bin_of[(color.r >> 2) << 12 | (color.g >> 2) << 6 | color.b >> 2];
      if (bin == 0) {
        bins.emplace_back();
        bin = static_cast<int>(bins.size());
      }
      bins[bin - 1].sum.add(color);
    }
  }
  for (Shade& bin : bins) bin.color = bin.sum.mean();
  std::ranges::stable_sort(bins, std::greater{}, [](const Shade& bin) { return bin.sum.count; });
  return bins;
}

/// Colours laid out so that the search for the nearest vectorises.
class Nearest {
 public:
  void add(Rgba color) {
    r_.push_back(color.r);
    g_.push_back(color.g);
    b_.push_back(color.b);
  }
  [[nodiscard]] bool empty() const { return r_.empty(); }
  /// The first of the nearest. There are fewer than 2048 colours.
  [[nodiscard]] int find(Rgba color) const {
    std::int32_t best = INT32_MAX;
    const int count = static_cast<int>(r_.size());
    for (int at = 0; at < count; ++at) {
      const auto r = static_cast<std::int16_t>(r_[at] - color.r);
      const auto g = static_cast<std::int16_t>(g_[at] - color.g);
      const auto b = static_cast<std::int16_t>(b_[at] - color.b);
      best = std::min(best, (3 * r * r + 4 * g * g + 2 * b * b) << 11 | at);
    }
    return best & 2047;
  }

 private:
  std::vector<std::int16_t> r_;
  std::vector<std::int16_t> g_;
  std::vector<std::int16_t> b_;
};

/// Each bin joins the nearest commoner shade within `radius`, or starts its own. Empty if that makes too many.
std::vector<Shade> gather(const std::vector<Shade>& bins, int radius) {
  std::vector<Shade> shades;
  Nearest nearest;
  for (const Shade& bin : bins) {
    const int at = nearest.empty() ? -1 : nearest.find(bin.color);
    if (at >= 0 && channel_distance(shades[at].color, bin.color) <= radius) {
      shades[at].absorb(bin);
      continue;
    }
    if (shades.size() == most_shades) return {};
    shades.push_back(bin);
    nearest.add(bin.color);
  }
  for (Shade& shade : shades) shade.color = shade.sum.mean();
  return shades;
}

void drop_blurred(std::vector<Shade>& shades) {
  std::int64_t total = 0;
  for (const Shade& shade : shades) total += shade.sum.count;
  std::ranges::stable_sort(shades, std::greater{}, [](const Shade& shade) { return shade.sum.count; });
  std::vector<Shade> kept;
  for (const Shade& shade : shades) {
    const auto explains = [&](const Shade& other) {
      return channel_distance(other.color, shade.color) <= blurred_shade;
    };
    if (shade.sum.count * rare_ratio >= total || std::ranges::none_of(kept, explains)) kept.push_back(shade);
  }
  shades = std::move(kept);
}

/// Ward's method: merges the pair that adds least error, until `most` are left. Counts enter by their square root,
/// so that a rare accent, such as an eye, outlasts a common colour's third shade.
void merge_down(std::vector<Shade>& shades, int most) {
  const auto price = [](const Shade& a, const Shade& b) {
    const double weight_a = std::sqrt(static_cast<double>(a.sum.count));
    const double weight_b = std::sqrt(static_cast<double>(b.sum.count));
    return contrast(a.color, b.color) * weight_a * weight_b / (weight_a + weight_b);
  };
  const auto partner_of = [&](int at) {
    std::pair<double, int> best{1e300, -1};
    for (int other = 0; other < std::ssize(shades); ++other) {
      if (other != at && shades[other].sum.count > 0) best = std::min(best, {price(shades[at], shades[other]), other});
    }
    return best;
  };
  if (std::ssize(shades) <= most) return;
  std::vector<std::pair<double, int>> partners;
  partners.reserve(shades.size());
  for (int at = 0; at < std::ssize(shades); ++at) partners.push_back(partner_of(at));
  for (auto left = std::ssize(shades); left > most; --left) {
    const auto keeper = static_cast<int>(std::ranges::min_element(partners) - partners.begin());
    const int merged = partners[keeper].second;
    shades[keeper].absorb(shades[merged]);
    shades[keeper].color = shades[keeper].sum.mean();
    shades[merged].sum = {};
    partners[merged] = {1e300, -1};
    for (int at = 0; at < std::ssize(shades); ++at) {
      if (at == keeper || partners[at].second == keeper || partners[at].second == merged) partners[at] = partner_of(at);
    }
  }
  std::erase_if(shades, [](const Shade& shade) { return shade.sum.count == 0; });
}

Palette cluster(const std::vector<Shade>& bins, int most) {
  std::vector<Shade> shades;
  for (int radius = same_swatch; shades.empty() && !bins.empty(); radius += radius / 2) shades = gather(bins, radius);
  drop_blurred(shades);
  merge_down(shades, most);
  Palette palette;
  for (const Shade& shade : shades) palette.push_back(shade.color);
  return palette;
}

struct FittedShades {
  Palette plain;
  Palette paint;
};

FittedShades fit_shades(std::span<const Image> frames, int most) {
  const PaintPatches patches(frames);
  std::vector<Shade> bins = histogram(frames);
  const auto team = std::ranges::stable_partition(bins, [&](const Shade& bin) { return !patches.is_paint(bin.color); });
  Palette paint = cluster({team.begin(), team.end()}, most_team_shades);
  std::erase_if(paint, [&](Rgba color) { return !patches.is_paint(color); });
  bins.erase(team.begin(), team.end());
  return {cluster(bins, most), std::move(paint)};
}

}  // namespace

Palette fit_palette(std::span<const Image> frames, int most) {
  auto [palette, paint] = fit_shades(frames, most);
  palette.insert(palette.end(), paint.begin(), paint.end());
  return palette;
}

Palette narrow_palette(std::span<const Image> frames, const Palette& palette, int most) {
  Palette narrowed = fit_shades(frames, most).plain;
  for (Rgba& wanted : narrowed)
    wanted = std::ranges::min(palette, {}, [&](Rgba color) { return contrast(color, wanted); });
  return narrowed;
}

void apply_palette(std::span<Image> frames, const Palette& palette) {
  const PaintPatches patches(frames);
  Palette choices[2];
  for (const Rgba color : palette) {
    if (color.a != 0 && choices[0].size() + choices[1].size() < 2000)
      choices[patches.is_paint(color) ? 1 : 0].push_back(color);
  }
  if (choices[1].empty()) choices[1].assign(team_magenta.begin(), team_magenta.end());
  if (choices[0].empty()) choices[0] = choices[1];
  Nearest nearest[2];
  for (const int kind : {0, 1}) {
    for (const Rgba color : choices[kind]) nearest[kind].add(color);
  }
  // Art repeats its colours, so the last answer for each slot is remembered.
  std::vector<std::pair<Rgba, Rgba>> answers(1 << 12);
  for (Image& frame : frames) {
    for (Rgba& color : frame.pixels()) {
      if (color.a == 0) continue;
      auto& [asked, answer] = answers[bits_of(color) * 0x9E3779B1U >> 20];
      if (asked != color) {
        const int kind = patches.is_paint(color) ? 1 : 0;
        asked = color;
        answer = choices[kind][nearest[kind].find(color)];
        answer.a = color.a;
      }
      color = answer;
    }
  }
}

}  // namespace kiln::cleaning
