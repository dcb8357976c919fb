#include "map/generator.h"

#include <cstdlib>
#include <limits>

#include "map/board.h"
#include "spritekiln/random.h"

namespace kiln::mapping {
namespace {

constexpr int base_radius = 3;

int square_distance(Point a, Point b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

int nearest(Point cell, std::span<const Point> others) {
  int least = std::numeric_limits<int>::max();
  for (const Point other : others) least = std::min(least, square_distance(cell, other));
  return least;
}

/// Adds smooth hills about `span` cells wide, up to `height` high.
void add_hills(Grid<int>& field, int span, int height, Random& random) {
  Grid<int> posts(field.width() / span + 3, field.height() / span + 3);
  for (int& post : posts.pixels()) post = random.integer(0, height);
  const Point shift{random.integer(0, span - 1), random.integer(0, span - 1)};
  const auto blend = [&](int from, int to, int place) {
    const std::int64_t along = place % span;
    return from + static_cast<int>((to - from) * along * along * (3 * span - 2 * along) / (span * span * span));
  };
  for (int y = shift.y; y < field.height() + shift.y; ++y) {
    for (int x = shift.x; x < field.width() + shift.x; ++x) {
      const auto row = [&](int line) { return blend(posts.at(x / span, line), posts.at(x / span + 1, line), x); };
      field.at(x - shift.x, y - shift.y) += blend(row(y / span), row(y / span + 1), y);
    }
  }
}

Grid<int> symmetric_field(const Board& board, int span, Random& random) {
  Grid<int> rough(board.size());
  add_hills(rough, span, 4096, random);
  add_hills(rough, span / 2, 2048, random);
  add_hills(rough, 2, 600, random);
  Grid<int> field(board.size());
  board.each([&](Point cell) {
    for (const Point twin : board.twins(cell)) field.at(cell.x, cell.y) += rough.at(twin.x, twin.y);
  });
  return field;
}

/// Turns the grass that lies lowest in a new field into `ground`, until that has its share of the map.
void cover(Board& board, Ground ground, double share, int span, std::span<const Point> spawns, Random& random) {
  constexpr int reach = 4 * base_radius * base_radius;
  Grid<int> field = symmetric_field(board, span, random);
  std::vector<int> heights;
  board.each([&](Point cell) {
    field.at(cell.x, cell.y) += 160 * std::max(0, reach - nearest(cell, spawns));
    if (board.at(cell) == grass) heights.push_back(field.at(cell.x, cell.y));
  });
  if (heights.empty()) return;
  std::ranges::sort(heights);
  const int level = heights[std::min(static_cast<std::size_t>(share * board.size().area()), heights.size() - 1)];
  board.each([&](Point cell) {
    if (board.at(cell) == grass && field.at(cell.x, cell.y) < level) board.set(cell, ground);
  });
}

/// Counts the cells of this ground within `radius` of `cell`.
int count_near(const Board& board, Point cell, Ground ground, int radius) {
  int count = 0;
  for (int y = cell.y - radius; y <= cell.y + radius; ++y) {
    for (int x = cell.x - radius; x <= cell.x + radius; ++x) {
      const bool within = square_distance(cell, {x, y}) <= radius * radius;
      count += within && board.contains({x, y}) && board.at({x, y}) == ground ? 1 : 0;
    }
  }
  return count;
}

std::vector<Point> place_spawns(const Wishes& wishes, Random& random) {
  const auto [w, h] = wishes.size;
  const Symmetry unfair = wishes.players == 2 ? Symmetry::rotate : Symmetry::mirror;
  const Board guide(wishes.size, wishes.symmetry == Symmetry::none ? unfair : wishes.symmetry, wishes.players);
  const int lowest = wishes.players == 2 ? h - 1 - base_radius : std::max(base_radius, h / 5);
  return guide.twins({random.integer(base_radius, std::max(base_radius, w / 6)), random.integer(base_radius, lowest)});
}

/// A road stops where it meets one of its twins, or the two would run on side by side.
void lay_roads(Board& board, std::span<const Point> spawns) {
  for (const Point cell : spawns) board.set(cell, road);
  for (std::size_t other = spawns.size() - 1; other > 0;) {
    Grid<int> own(board.size(), -1);
    board.spread(spawns.front(), own, road);
    if (own.at(spawns[other].x, spawns[other].y) >= 0) {
      --other;
      continue;
    }
    Grid<int> goal(board.size(), -1);
    goal.at(spawns.front().x, spawns.front().y) = 0;
    for (const Point cell : board.route(spawns[other], goal)) {
      board.set(cell, road);
      own.at(cell.x, cell.y) = 0;
      const auto meets = [&](Point side) {
        const Point next{cell.x + side.x, cell.y + side.y};
        return board.contains(next) && board.at(next) == road && own.at(next.x, next.y) < 0;
      };
      if (std::ranges::any_of(sides, meets)) break;
    }
  }
}

/// Fills in each small patch that cannot be reached, and cuts a way to each large one.
void join_up(Board& board, Point home) {
  constexpr std::size_t smallest_worth_a_way = 14;
  Grid<int> reached(board.size(), -1);
  board.spread(home, reached);
  board.each([&](Point cell) {
    if (!board.walkable(cell) || reached.at(cell.x, cell.y) >= 0) return;
    const std::vector<Point> patch = board.spread(cell, reached);
    for (const Point each : patch) reached.at(each.x, each.y) = -1;
    if (patch.size() < smallest_worth_a_way) {
      const Ground filler = count_near(board, cell, water, 2) > count_near(board, cell, forest, 2) ? water : forest;
      for (const Point each : patch) board.set(each, filler);
      return;
    }
    for (const Point each : board.route(cell, reached)) {
      if (!board.walkable(each)) board.set(each, board.at(each) == water ? shore : grass);
    }
    reached = Grid<int>(board.size(), -1);
    board.spread(home, reached);
  });
}

/// Each player's first lies just outside the base, and each other as far as it can from all that is taken.
void place_deposits(Board& board, std::span<const Point> spawns, int count, Random& random, Layout& layout) {
  std::vector<Point> taken(spawns.begin(), spawns.end());
  const std::size_t at_once = board.twins({}).size();
  for (std::size_t placed = 0; placed < count * spawns.size(); placed += at_once) {
    std::optional<Point> best;
    int best_score = 0;
    board.each([&](Point cell) {
      if (board.at(cell) != grass || !board.cells().bounds().grown(-1).contains(cell.x, cell.y)) return;
      const std::vector<Point> twins = board.twins(cell);
      const int room = std::min(nearest(cell, taken), nearest(cell, std::span(twins).subspan(1)));
      if (room < 4) return;
      const int wanted = placed < spawns.size() ? 1000 - 4 * std::abs(square_distance(cell, spawns[placed]) - 10)
                                                : std::min(room, 150);
      const int score = wanted + 4 * count_near(board, cell, grass, 2) + random.integer(0, 12);
      if (best && score <= best_score) return;
      best = cell;
      best_score = score;
    });
    if (!best) return;
    board.set(*best, deposit);
    std::size_t player = placed % spawns.size();
    for (const Point twin : board.twins(*best)) {
      taken.push_back(twin);
      layout.objects.push_back({"deposit", std::to_string(++player), twin});
    }
  }
}

}  // namespace

Layout generate(const Wishes& wishes) {
  Random random(wishes.seed);
  Board board(wishes.size, wishes.symmetry, wishes.players);
  const std::vector<Point> spawns = place_spawns(wishes, random);
  const int span = std::clamp(std::min(wishes.size.w, wishes.size.h) / 3, 6, 20);
  cover(board, water, wishes.water, span, spawns, random);
  board.each([&](Point cell) {
    if (board.at(cell) == grass && count_near(board, cell, water, 1) > 0) board.set(cell, shore);
  });
  cover(board, mountain, wishes.mountain, span * 2 / 3, spawns, random);
  cover(board, forest, wishes.forest, 6, spawns, random);
  board.each([&](Point cell) {
    if (nearest(cell, spawns) <= base_radius * base_radius + 1) board.set(cell, grass);
  });
  lay_roads(board, spawns);
  join_up(board, spawns.front());

  Layout layout;
  for (const Point cell : spawns) {
    board.set(cell, spawn);
    layout.objects.push_back({"spawn", std::to_string(layout.objects.size() + 1), cell});
  }
  place_deposits(board, spawns, wishes.deposits, random, layout);
  layout.cells = board.cells();
  return layout;
}

}  // namespace kiln::mapping
