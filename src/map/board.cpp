#include "map/board.h"

#include <map>
#include <queue>
#include <tuple>

namespace kiln::mapping {

std::vector<Point> Board::twins(Point cell) const {
  const auto [x, y] = cell;
  const Point far{size().w - 1 - x, size().h - 1 - y};
  if (symmetry_ == Symmetry::none) return {cell};
  if (players_ == 2) return {cell, symmetry_ == Symmetry::rotate ? far : Point{far.x, y}};
  if (symmetry_ == Symmetry::rotate) return {cell, far, {far.y, x}, {y, far.x}};
  return {cell, far, {far.x, y}, {x, far.y}};
}

void Board::set(Point cell, Ground ground) {
  for (const Point twin : twins(cell)) cells_.at(twin.x, twin.y) = ground;
}

std::vector<Point> Board::spread(Point start, Grid<int>& steps, std::optional<Ground> only_on) const {
  std::vector<Point> reached = {start};
  steps.at(start.x, start.y) = 0;
  for (std::size_t index = 0; index < reached.size(); ++index) {
    const Point here = reached[index];
    for (const Point side : sides) {
      const Point next{here.x + side.x, here.y + side.y};
      if (!contains(next) || !walkable(next) || steps.at(next.x, next.y) >= 0) continue;
      if (only_on && at(next) != only_on) continue;
      steps.at(next.x, next.y) = steps.at(here.x, here.y) + 1;
      reached.push_back(next);
    }
  }
  return reached;
}

std::vector<Point> Board::route(Point from, const Grid<int>& goals) const {
  constexpr std::array<int, ground_count> costs = {22, 8, 4, 2, 2, 4, 30, 11};
  constexpr int cost_of_a_turn = 5;
  constexpr int cost_of_the_rim = 6;
  using Step = std::tuple<int, int, int, int>;  // the cost so far, x, y, and the side that led here
  std::priority_queue<Step, std::vector<Step>, std::greater<>> frontier;
  std::map<std::pair<int, int>, int> entered;
  frontier.emplace(0, from.x, from.y, 0);
  Point here = from;
  while (goals.at(here.x, here.y) < 0) {
    const auto [cost, x, y, way] = frontier.top();
    frontier.pop();
    if (!entered.try_emplace({x, y}, way).second) continue;
    here = {x, y};
    for (int side = 0; side < std::ssize(sides); ++side) {
      const Point next{x + sides[side].x, y + sides[side].y};
      if (!contains(next)) continue;
      const int rim = cells_.bounds().grown(-1).contains(next.x, next.y) ? 0 : cost_of_the_rim;
      frontier.emplace(cost + costs[at(next)] + rim + (side == way ? 0 : cost_of_a_turn), next.x, next.y, side);
    }
  }
  std::vector<Point> path = {here};
  while (here != from) {
    const Point side = sides[entered.at({here.x, here.y})];
    path.push_back(here = {here.x - side.x, here.y - side.y});
  }
  return path;
}

}  // namespace kiln::mapping
