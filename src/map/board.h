#pragma once

#include "map/generator.h"

namespace kiln::mapping {

/// A map in the making. Whatever is done to a cell is done to its twins, so it is symmetric at every step.
class Board {
 public:
  Board(Size size, Symmetry symmetry, int players) : cells_(size, grass), symmetry_(symmetry), players_(players) {}

  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] Size size() const { return cells_.size(); }
  [[nodiscard]] bool contains(Point cell) const { return cells_.bounds().contains(cell.x, cell.y); }
  [[nodiscard]] Ground at(Point cell) const { return static_cast<Ground>(cells_.at(cell.x, cell.y)); }
  [[nodiscard]] bool walkable(Point cell) const { return at(cell) != water && at(cell) < mountain; }

  /// The cell as each player has it, starting with itself. On an axis some are the same.
  [[nodiscard]] std::vector<Point> twins(Point cell) const;
  void set(Point cell, Ground ground);

  /// Calls `visit` with each cell, in reading order.
  template <class Visit>
  void each(const Visit& visit) const {
    for (int y = 0; y < size().h; ++y) {
      for (int x = 0; x < size().w; ++x) visit(Point{x, y});
    }
  }

  /// Gives each cell that can be walked to from `start` its number of steps, where `steps` still has -1.
  /// Returns those cells, nearest first.
  std::vector<Point> spread(Point start, Grid<int>& steps, std::optional<Ground> only_on = {}) const;

  /// The cheapest way from `from` to a cell for which `goals` is not -1, from that end back to `from`. It prefers
  /// roads, open ground and straight lines.
  [[nodiscard]] std::vector<Point> route(Point from, const Grid<int>& goals) const;

 private:
  Cells cells_;
  Symmetry symmetry_;
  int players_;
};

}  // namespace kiln::mapping
