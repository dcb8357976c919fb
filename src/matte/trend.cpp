// Bands, bars, ramps and vignettes are all the sum of something that depends on the row and something that depends on
// the column. That trend carries the backdrop on behind the art.
#include "matte/trend.h"

#include <array>
#include <utility>

namespace kiln::cleaning {
namespace {

// A tile that saw less of its surroundings than this may have missed the edge of a band.
constexpr int well_seen = 70;

using Channels = std::array<int, 6>;

Channels channels_of(Shades shades) {
  return {shades.dark.r, shades.dark.g, shades.dark.b, shades.light.r, shades.light.g, shades.light.b};
}

Shades shades_of(const Channels& all) {
  const auto color = [&](int at) {
    return Rgba{clamp_byte(all[at]), clamp_byte(all[at + 1]), clamp_byte(all[at + 2]), 255};
  };
  return {color(0), color(3)};
}

/// Fitted by Tukey's median polish, which an odd cell does not sway.
class Trend {
 public:
  Trend(const Grid<Shades>& tiles, const Mask& seen) : rows_(tiles.height()), columns_(tiles.width()) {
    const auto tile = [&](int x, int y) { return seen.at(x, y) >= well_seen ? &tiles.at(x, y) : nullptr; };
    for (int round = 0; round < 2; ++round) {
      polish(rows_, columns_, [&](int y, int x) { return tile(x, y); });
      polish(columns_, rows_, tile);
    }
  }

  [[nodiscard]] Shades at(Point place) const {
    Channels sum{};
    std::ranges::transform(rows_[place.y], columns_[place.x], sum.begin(), std::plus{});
    return shades_of(sum);
  }

  /// The shades of one tile as they would be at another.
  [[nodiscard]] Shades carried(Shades shades, Point from, Point to) const {
    Channels all = channels_of(shades);
    for (std::size_t at = 0; at < all.size(); ++at) {
      all[at] += rows_[to.y][at] - rows_[from.y][at] + columns_[to.x][at] - columns_[from.x][at];
    }
    return shades_of(all);
  }

 private:
  /// A line with no tile to go by is like the one before it, or like the first that has some.
  static void polish(std::vector<Channels>& lines, const std::vector<Channels>& across, const auto& tile) {
    bool any = false;
    for (int line = 0; line < std::ssize(lines); ++line) {
      std::array<std::vector<int>, 6> rests;
      for (int other = 0; other < std::ssize(across); ++other) {
        const Shades* shades = tile(line, other);
        if (shades == nullptr) continue;
        const Channels all = channels_of(*shades);
        for (std::size_t at = 0; at < all.size(); ++at) rests[at].push_back(all[at] - across[other][at]);
      }
      if (rests[0].empty()) {
        lines[line] = lines[std::max(0, line - 1)];
        continue;
      }
      std::ranges::transform(rests, lines[line].begin(), [](auto& rest) { return median(std::move(rest)); });
      if (!std::exchange(any, true)) std::fill_n(lines.begin(), line, lines[line]);
    }
  }

  std::vector<Channels> rows_;
  std::vector<Channels> columns_;
};

/// Whether the trend has two shades here, and the tile saw one of them.
bool knows_more(Shades trend, Shades own) {
  constexpr int slack = 8;
  const auto explains = [&](Rgba color) { return distance_from_mixes(color, trend.dark, trend.light) <= slack; };
  return channel_distance(trend.dark, trend.light) > 2 * slack && (explains(own.dark) || explains(own.light));
}

/// Each tile becomes the mean of those beside it that are much like it.
void even_out(Grid<Shades>& tiles, std::span<const Point> places, const Trend& trend) {
  constexpr int rounds = 4;
  constexpr int alike = 16;
  for (int round = 0; round < rounds; ++round) {
    for (const Point at : places) {
      Shades& own = tiles.at(at.x, at.y);
      ColorSum dark;
      ColorSum light;
      for (const Point way : four_ways) {
        const Point from{at.x + way.x, at.y + way.y};
        if (!tiles.bounds().contains(from.x, from.y)) continue;
        const Shades beside = trend.carried(tiles.at(from.x, from.y), from, at);
        if (std::max(channel_distance(beside.dark, own.dark), channel_distance(beside.light, own.light)) > alike)
          continue;
        dark.add(beside.dark);
        light.add(beside.light);
      }
      if (dark.count > 0) own = {dark.mean(), light.mean()};
    }
  }
}

}  // namespace

void fill_hidden(Grid<Shades>& tiles, const Mask& seen) {
  const Trend trend(tiles, seen);
  std::vector<Point> known;
  for (int y = 0; y < tiles.height(); ++y) {
    for (int x = 0; x < tiles.width(); ++x) {
      if (seen.at(x, y) == 0) continue;
      known.push_back({x, y});
      if (seen.at(x, y) < well_seen && knows_more(trend.at({x, y}), tiles.at(x, y))) tiles.at(x, y) = trend.at({x, y});
    }
  }
  const std::size_t given = known.size();
  for (std::size_t next = 0; next < known.size(); ++next) {
    for (const Point way : four_ways) {
      const Point from = known[next];
      const Point to{from.x + way.x, from.y + way.y};
      if (!tiles.bounds().contains(to.x, to.y) || tiles.at(to.x, to.y).dark.a != 0) continue;
      tiles.at(to.x, to.y) = trend.carried(tiles.at(from.x, from.y), from, to);
      known.push_back(to);
    }
  }
  even_out(tiles, std::span(known).subspan(given), trend);
}

}  // namespace kiln::cleaning
