#include "transform/shade_patches.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/pixel.h"

namespace kiln {
namespace {

/// A shade that is less of an area than one part in this many may be only an edge that two patches have in common.
constexpr int main_share = 5;
/// Likewise, less of a patch than this may be only the blurred edge between two surfaces.
constexpr int least_linking_share = 16;
/// Neighbouring pixels of one surface differ by no more, with its grain.
constexpr int smooth_step = 16;

using ShadeMap = Grid<std::int16_t>;
/// The pixels of each shade in one connected area.
using Area = std::map<int, std::int64_t>;

/// Wipes from `map` the area that holds `start`.
Area take_area(ShadeMap& map, Point start) {
  Area area;
  std::vector<Point> waiting;
  const auto take = [&](int x, int y) {
    if (!map.bounds().contains(x, y) || map.at(x, y) == MagentaShades::none) return;
    ++area[std::exchange(map.at(x, y), MagentaShades::none)];
    waiting.push_back({x, y});
  };
  for (take(start.x, start.y); !waiting.empty();) {
    const Point at = waiting.back();
    waiting.pop_back();
    for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) take(at.x + way.x, at.y + way.y);
  }
  return area;
}

class ShadePlacer {
 public:
  explicit ShadePlacer(const MagentaShades& shades)
      : shades_(shades), count_(static_cast<int>(shades.all().size())), homes_(count_), borders_(count_, count_) {
    for (int shade = 0; shade < count_; ++shade) places_.push_back({shade, shade});
  }

  void survey(const Image& frame) {
    ShadeMap map(frame.size());
    std::ranges::transform(frame.pixels(), map.row(0),
                           [&](Rgba color) { return static_cast<std::int16_t>(shades_.of(color)); });
    survey_neighbours(frame, map);
    for (int y = 0; y < map.height(); ++y) {
      for (int x = 0; x < map.width(); ++x) {
        if (map.at(x, y) != MagentaShades::none) add(take_area(map, {x, y}));
      }
    }
  }

  std::vector<ShadePlace> places() && {
    for (int shade = 0; shade < count_; ++shade) join(&ShadePlace::patch, shade, homes_[shade].main_shade);
    std::vector<std::int64_t> patch_weights(count_);
    for (int shade = 0; shade < count_; ++shade) patch_weights[places_[shade].patch] += weight(shade);
    for (int shade = 0; shade < count_; ++shade) join_surfaces(shade, patch_weights[places_[shade].patch]);
    for (const ShadePlace& place : places_) places_[place.patch].broad = true;
    return std::move(places_);
  }

 private:
  /// The area in which a shade has most pixels.
  struct Home {
    std::int64_t pixels = 0;
    int main_shade = 0;
  };
  /// Pairs of neighbouring pixels of two shades.
  struct Border {
    std::int64_t length = 0;
    std::int64_t smooth = 0;
  };

  [[nodiscard]] std::int64_t weight(int shade) const { return shades_.all()[shade].weight; }
  [[nodiscard]] bool is_commoner(int a, int b) const { return std::pair(-weight(a), a) < std::pair(-weight(b), b); }
  Border& border(int a, int b) { return borders_.at(std::min(a, b), std::max(a, b)); }

  void survey_neighbours(const Image& frame, const ShadeMap& map) {
    for (int y = 0; y < map.height(); ++y) {
      for (int x = 0; x < map.width(); ++x) {
        const int shade = map.at(x, y);
        if (shade == MagentaShades::none) continue;
        const auto is_same = [&](int i, int j) {
          const int other = i < 0 || j < 0 ? MagentaShades::none : map.at(i, j);
          if (other != shade && other != MagentaShades::none) {
            ++border(shade, other).length;
            border(shade, other).smooth += channel_distance(frame.at(x, y), frame.at(i, j)) <= smooth_step ? 1 : 0;
          }
          return other == shade;
        };
        const bool left = is_same(x - 1, y);
        const bool above = is_same(x, y - 1);
        places_[shade].broad |= left && above && map.at(x - 1, y - 1) == shade;
      }
    }
  }

  void add(const Area& area) {
    constexpr int speck = 3;
    const int main_shade = std::ranges::max_element(area, {}, &Area::value_type::second)->first;
    std::int64_t total = 0;
    for (const auto& [shade, pixels] : area) total += pixels;
    for (const auto& [shade, pixels] : area) {
      if (pixels > homes_[shade].pixels) homes_[shade] = {pixels, main_shade};
      if (pixels > speck && pixels * main_share >= total) join(&ShadePlace::patch, shade, main_shade);
    }
  }

  /// A rare shade joins only the one that it fades into most, and so never links two surfaces.
  void join_surfaces(int shade, std::int64_t patch_weight) {
    const bool links = weight(shade) * least_linking_share >= patch_weight;
    int closest = shade;
    for (int other = 0; other < count_; ++other) {
      const Border between = border(shade, other);
      const bool fades = 4 * between.smooth > between.length;
      if (!fades || !is_commoner(other, shade) || places_[other].patch != places_[shade].patch) continue;
      if (links) join(&ShadePlace::surface, shade, other);
      if (between.smooth > border(shade, closest).smooth) closest = other;
    }
    join(&ShadePlace::surface, shade, closest);
  }

  /// There are at most a few hundred shades, so renaming a group outright is quick enough.
  void join(int ShadePlace::*group, int a, int b) {
    int kept = places_[a].*group;
    int gone = places_[b].*group;
    if (kept == gone) return;
    if (is_commoner(gone, kept)) std::swap(kept, gone);
    for (ShadePlace& place : places_) {
      if (place.*group == gone) place.*group = kept;
    }
  }

  const MagentaShades& shades_;
  int count_;
  std::vector<ShadePlace> places_;
  std::vector<Home> homes_;
  Grid<Border> borders_;
};

}  // namespace

std::vector<ShadePlace> place_shades(std::span<const Image> frames, const MagentaShades& shades) {
  if (shades.all().empty()) return {};
  ShadePlacer placer(shades);
  for (const Image& frame : frames) placer.survey(frame);
  return std::move(placer).places();
}

}  // namespace kiln
