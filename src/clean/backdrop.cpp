// Flat, shaded and graded backdrops. The sheet is cut into tiles; smooth patches of them that reach the edge are
// the backdrop, and their colours are carried on under the art.
#include <cmath>
#include <utility>

#include "clean/background.h"
#include "clean/field.h"

namespace kiln::cleaning {
namespace {

constexpr int tiles_across = 150;
// The most that a backdrop changes from one tile to the next; an edge of the art changes more.
constexpr int smooth_step = 5;
// Within this, two colours are one shade, mottled.
constexpr int same_backdrop_shade = 14;
// The shades of one backdrop are this near each other; sky and ground are not.
constexpr int sister_shade = 64;
// Share of the edge that a further shade must hold; less is art that touches the edge.
constexpr int sister_percent = 5;
// Scenery leaves about half of the edge to its sky, and a bust leaves three quarters to its backdrop.
constexpr int least_edge_percent = 62;
constexpr int sure_edge_percent = 72;
// Tiles this near the edge count as on it, which looks past a drawn border.
constexpr int edge_depth = 3;

struct Tiles {
  int side = 1;
  Image color;  // alpha 0 where the tile is not smooth
};

Tiles measure_tiles(ImageView sheet) {
  constexpr int most_samples = 4;
  constexpr int smallest_noisy_sheet = 96;
  const int mean_side = static_cast<int>(std::sqrt(static_cast<double>(sheet.size().area())));
  const int side = std::max(mean_side < smallest_noisy_sheet ? 1 : 3, mean_side / tiles_across);
  const int samples = std::min(side, most_samples);
  Tiles tiles{side, Image((sheet.width() + side - 1) / side, (sheet.height() + side - 1) / side)};
  std::vector<int> roughness;
  for (int row = 0; row < tiles.color.height(); ++row) {
    for (int column = 0; column < tiles.color.width(); ++column) {
      Rgba taken[most_samples * most_samples];
      ColorSum sum;
      for (int j = 0; j < samples; ++j) {
        const Rgba* line = sheet.row(std::min(sheet.height() - 1, row * side + j * side / samples));
        for (int i = 0; i < samples; ++i) {
          taken[sum.count] = line[std::min(sheet.width() - 1, column * side + i * side / samples)];
          sum.add(taken[sum.count]);
        }
      }
      const Rgba mean = tiles.color.at(column, row) = sum.mean();
      int deviation = 0;
      for (int at = 0; at < sum.count; ++at) deviation += channel_distance(taken[at], mean);
      roughness.push_back(deviation / (samples * samples));
    }
  }
  constexpr int roughest_backdrop = 14;
  const int limit = std::min(roughest_backdrop, 3 + 2 * percentile(roughness, 20));
  for (std::size_t at = 0; at < roughness.size(); ++at) tiles.color.pixels()[at].a = roughness[at] <= limit ? 255 : 0;
  return tiles;
}

struct Patch {
  std::vector<Point> tiles;
  Rgba least{255, 255, 255, 255};
  Rgba most{0, 0, 0, 255};
  int on_edge = 0;  // each side counts alike, however long, so that a band across a wide strip matters
  int corners = 0;
  int inner = 0;  // tiles with the patch on all sides
  bool accepted = false;

  [[nodiscard]] int distance_to(const Patch& other) const {
    return std::max({0, least.r - other.most.r, least.g - other.most.g, least.b - other.most.b, other.least.r - most.r,
                     other.least.g - most.g, other.least.b - most.b});
  }
};

int edge_depth_for(Size size) { return std::clamp(std::min(size.w, size.h) / 16, 1, edge_depth); }

/// Patches of smooth tiles, the one with most of the edge first.
std::vector<Patch> find_patches(const Image& tiles) {
  const Size size = tiles.size();
  const int depth = edge_depth_for(size);
  std::vector<Patch> patches;
  Mask seen(size);
  for (int start = 0; start < size.area(); ++start) {
    if (seen.pixels()[start] != 0 || tiles.pixels()[start].a == 0) continue;
    seen.pixels()[start] = 1;
    Patch patch{.tiles = {{start % size.w, start / size.w}}};
    for (std::size_t next = 0; next < patch.tiles.size(); ++next) {
      const Point at = patch.tiles[next];
      const Rgba color = tiles.at(at.x, at.y);
      for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
        patch.least.*channel = std::min(patch.least.*channel, color.*channel);
        patch.most.*channel = std::max(patch.most.*channel, color.*channel);
      }
      if (std::min(at.x, size.w - 1 - at.x) < depth) patch.on_edge += size.w;
      if (std::min(at.y, size.h - 1 - at.y) < depth) patch.on_edge += size.h;
      patch.corners += at.x % std::max(1, size.w - 1) == 0 && at.y % std::max(1, size.h - 1) == 0 ? 1 : 0;
      int sides = 0;
      for (const Point way : four_ways) {
        const Point to{at.x + way.x, at.y + way.y};
        const Rgba other = pixel_at(tiles, to.x, to.y);
        if (other.a == 0 || channel_distance(color, other) > smooth_step) continue;
        ++sides;
        if (std::exchange(seen.at(to.x, to.y), 1) == 0) patch.tiles.push_back(to);
      }
      patch.inner += sides == 4 ? 1 : 0;
    }
    constexpr std::size_t smallest_patch = 4;
    if (patch.tiles.size() >= smallest_patch) patches.push_back(std::move(patch));
  }
  // A drawn border holds the very edge, but has no breadth.
  const auto is_line = [](const Patch& patch) { return patch.inner * 8 < std::ssize(patch.tiles); };
  const auto is_backdrop = [&](const Patch& patch) { return patch.on_edge > 0 && !is_line(patch); };
  if (depth > 1 && std::ranges::any_of(patches, is_backdrop)) {
    std::erase_if(patches,
                  [&](const Patch& patch) { return is_line(patch) && std::ssize(patch.tiles) > size.w + size.h; });
  }
  std::ranges::stable_sort(patches, std::greater{}, &Patch::on_edge);
  return patches;
}

/// Accepts the patches on the edge that make one backdrop together.
void accept_edge_patches(std::span<Patch> patches) {
  constexpr std::size_t most_candidates = 200;
  std::size_t count = 0;
  int edge = 0;
  for (; count < std::min(most_candidates, patches.size()) && patches[count].on_edge > 0; ++count) {
    edge += patches[count].on_edge;
  }
  const std::span<Patch> candidates = patches.first(count);
  if (candidates.empty()) return;
  // Grid lines break one shade into many patches, so each speaks for all of its colour.
  std::vector<int> share(count);
  std::vector<int> corners(count);
  for (std::size_t at = 0; at < count; ++at) {
    for (const Patch& other : candidates) {
      if (candidates[at].distance_to(other) > smooth_step) continue;
      share[at] += other.on_edge;
      corners[at] += other.corners;
    }
  }
  candidates[std::ranges::max_element(share) - share.begin()].accepted = true;
  for (bool grew = true; grew;) {
    grew = false;
    for (std::size_t at = 0; at < count; ++at) {
      int reach = share[at] * 100 >= edge * sister_percent ? sister_shade : smooth_step;
      // The corners left outside a rounded tile are any colour.
      if (candidates[at].corners > 0 && corners[at] == 4) reach = 255;
      const auto near = [&](const Patch& other) {
        return other.accepted && candidates[at].distance_to(other) <= reach;
      };
      if (!candidates[at].accepted && std::ranges::any_of(candidates, near)) grew = candidates[at].accepted = true;
    }
  }
}

/// Whole cells in the middle of the sheet may be painted in a shade that the edge also shows.
void accept_inner_cells(std::span<Patch> patches, const Palette& shades, Size size) {
  constexpr int smallest_cell_ratio = 400;
  for (Patch& patch : patches) {
    if (std::ssize(patch.tiles) * smallest_cell_ratio < size.area()) continue;
    for (const Rgba shade : shades) patch.accepted |= patch.distance_to({.least = shade, .most = shade}) <= smooth_step;
  }
}

/// The shades of bands that run in from a side. Art may cut such a band into pieces that touch no edge.
Palette band_shades(std::span<const Patch> patches) {
  Palette shades;
  for (const Patch& patch : patches) {
    const bool even = channel_distance(patch.least, patch.most) <= same_backdrop_shade;
    if (patch.accepted && even && patch.corners == 0 && patch.distance_to(patches.front()) > smooth_step) {
      shades.push_back(mix(patch.least, patch.most, whole / 2));
    }
  }
  return shades;
}

/// The accepted tiles' colours, and alpha 0 elsewhere.
Image known_tiles(const Image& tiles, std::span<const Patch> patches) {
  Image known(tiles.size());
  for (const Patch& patch : patches) {
    if (!patch.accepted) continue;
    for (const Point at : patch.tiles) known.at(at.x, at.y) = tiles.at(at.x, at.y);
  }
  return known;
}

int edge_percent(const Image& known) {
  const int depth = edge_depth_for(known.size());
  int covered = 0;
  const auto look = [&](int x, int y, Point inward) {
    for (int step = 0; step < depth; ++step) {
      if (known.at(x + inward.x * step, y + inward.y * step).a != 0) return 1;
    }
    return 0;
  };
  for (int x = 0; x < known.width(); ++x) covered += look(x, 0, {0, 1}) + look(x, known.height() - 1, {0, -1});
  for (int y = 0; y < known.height(); ++y) covered += look(0, y, {1, 0}) + look(known.width() - 1, y, {-1, 0});
  return covered * 50 / (known.width() + known.height());
}

/// The shade of the whole edge, if it has but one and much of the rest has it too. Whatever else the patches crept
/// into is then glow, since a gradient or a vignette shows along the edge.
std::optional<Rgba> edge_shade(const Image& known) {
  constexpr int even_percent = 96;
  constexpr int least_percent = 35;
  std::vector<Rgba> edge;
  const Rect inner = known.bounds().grown(-edge_depth_for(known.size()));
  for (int y = 0; y < known.height(); ++y) {
    for (int x = 0; x < known.width(); ++x) {
      if (known.at(x, y).a != 0 && !inner.contains(x, y)) edge.push_back(known.at(x, y));
    }
  }
  const Rgba shade = median_color(edge);
  const auto alike = [&](Rgba color) { return color.a != 0 && channel_distance(color, shade) <= smooth_step; };
  const auto total = std::ranges::count(known.pixels(), 255, &Rgba::a);
  if (std::ranges::count_if(edge, alike) * 100 < std::ssize(edge) * even_percent) return std::nullopt;
  return std::ranges::count_if(known.pixels(), alike) * 100 >= total * least_percent ? std::optional(shade)
                                                                                     : std::nullopt;
}

/// Up to three shades, and whether one, several or only a gradient explains the known tiles.
void classify(const Image& known, Background& background) {
  constexpr int most_shades = 3;
  constexpr int stepped_percent = 75;     // lie right on a shade, where a gradient spreads evenly
  constexpr int unexplained_percent = 4;  // glows and soft shadows that the patches crept into
  if (const std::optional<Rgba> shade = edge_shade(known)) {
    background.kind = BackgroundKind::flat;
    background.colors = {*shade};
    return;
  }
  std::vector<Rgba> left;
  std::ranges::copy_if(known.pixels(), std::back_inserter(left), [](Rgba color) { return color.a != 0; });
  const std::size_t total = left.size();
  int tight = 0;
  while (background.colors.size() < most_shades && left.size() * 100 > total * unexplained_percent) {
    std::ranges::stable_sort(left, {}, luma);
    const Rgba shade = left[left.size() / 2];
    background.colors.push_back(shade);
    for (const Rgba color : left) tight += channel_distance(color, shade) <= smooth_step ? 1 : 0;
    std::erase_if(left, [&](Rgba color) { return channel_distance(color, shade) <= same_backdrop_shade; });
  }
  const bool stepped = tight * 100 >= static_cast<int>(total) * stepped_percent;
  background.kind = stepped ? BackgroundKind::shades : BackgroundKind::gradient;
  if (background.colors.size() == 1) background.kind = BackgroundKind::flat;
}

/// Drops the tiles that the art tints: those beside it, and those that stray from every shade.
Image pure_tiles(const Image& known, const Background& background) {
  Image pure = known;
  int kept = 0;
  for (int y = 0; y < known.height(); ++y) {
    for (int x = 0; x < known.width(); ++x) {
      const auto is_shade = [&](Rgba shade) { return channel_distance(known.at(x, y), shade) <= same_backdrop_shade; };
      const auto is_art = [&](Point way) {
        return known.bounds().contains(x + way.x, y + way.y) && known.at(x + way.x, y + way.y).a == 0;
      };
      const bool tinted =
          background.kind == BackgroundKind::flat
              ? !is_shade(background.colors.front()) || std::ranges::any_of(four_ways, is_art)
              : background.kind == BackgroundKind::shades && std::ranges::none_of(background.colors, is_shade);
      if (tinted) pure.at(x, y).a = 0;
      kept += pure.at(x, y).a != 0 ? 1 : 0;
    }
  }
  return kept > 0 ? pure : known;
}

}  // namespace

Background find_smooth_backdrop(ImageView sheet, bool insist) {
  const Tiles tiles = measure_tiles(sheet);
  std::vector<Patch> patches = find_patches(tiles.color);
  accept_edge_patches(patches);
  Image known = known_tiles(tiles.color, patches);
  const int covered = edge_percent(known);
  Background background{.tile = tiles.side};
  background.doubtful = std::abs(covered - least_edge_percent) < sure_edge_percent - least_edge_percent;
  if (covered == 0 || (covered < least_edge_percent && !insist)) return background;
  accept_inner_cells(patches, band_shades(patches), known.size());
  known = known_tiles(tiles.color, patches);
  classify(known, background);
  if (background.kind == BackgroundKind::shades) {
    accept_inner_cells(patches, background.colors, known.size());
    known = known_tiles(tiles.color, patches);
  }
  background.field = fill_field(pure_tiles(known, background), background.kind == BackgroundKind::gradient);
  return background;
}

}  // namespace kiln::cleaning
