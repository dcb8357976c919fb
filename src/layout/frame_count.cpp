// The layout when the user says how many frames there are.
#include "layout/layout.h"
#include "layout/seams.h"

namespace kiln::cleaning {
namespace {

// A cell holds a drawing when no more than this share of it pokes out, and it is not a scrap of its neighbour's.
constexpr int overhang_percent = 3;

struct Table {
  int columns = 1;
  int rows = 1;
};

std::vector<Shape> clip_to_cells(const Shape& ink, const std::vector<Rect>& cells, int columns) {
  std::vector<Shape> drawings(cells.size());
  for (const Run& run : ink.runs) {
    for (std::size_t first = 0; first < cells.size(); first += columns) {
      if (run.y < cells[first].y || run.y >= cells[first].bottom()) continue;
      for (std::size_t at = first; at < first + columns; ++at) {
        const Run inside{run.y, std::max(run.x0, cells[at].x), std::min(run.x1, cells[at].right())};
        if (inside.x0 < inside.x1) drawings[at].add(inside);
      }
    }
  }
  return drawings;
}

/// Hands each drawing to the cell that holds it. Fails if one straddles cells, or a cell before the last is empty.
std::optional<std::vector<Shape>> fill_cells(const std::vector<Shape>& drawings, const std::vector<Rect>& cells) {
  std::vector<Shape> filled(cells.size());
  for (const Shape& drawing : drawings) {
    const auto home = std::ranges::find_if(cells, [&](Rect cell) {
      const Rect inside = intersect(drawing.box, cell);
      return inside.size().area() * 100 >= drawing.box.size().area() * (100 - overhang_percent);
    });
    if (home == cells.end()) return std::nullopt;
    filled[home - cells.begin()].absorb(drawing);
  }
  const auto empty = std::ranges::count(filled, 0, &Shape::area);
  // An effect may fade to nothing, but a wrong grid leaves many cells empty, or finds a full set of drawings.
  if (empty > 0 && (drawings.size() == cells.size() || empty * 3 > std::ssize(cells))) return std::nullopt;
  return filled;
}

/// Every way to lay out `count` cells, the one with the rows that were found first.
std::vector<Table> grids_of(int count, int found_rows, Rect extent) {
  std::vector<Table> grids;
  for (int rows = 1; rows <= count; ++rows) {
    if (count % rows == 0 && rows <= extent.h && count / rows <= extent.w) grids.push_back({count / rows, rows});
  }
  std::ranges::stable_sort(grids, {}, [&](Table grid) { return std::abs(grid.rows - found_rows); });
  return grids;
}

/// The grid whose cells are nearest to square: all that a sheet with no gaps can tell.
Table squarest(const std::vector<Table>& grids, Rect extent) {
  return *std::ranges::min_element(grids, {}, [&](Table grid) {
    const double aspect = static_cast<double>(extent.w) * grid.rows / (static_cast<double>(extent.h) * grid.columns);
    return std::max(aspect, 1 / aspect);
  });
}

void merge_closest(std::vector<Shape>& drawings) {
  const auto smallest = std::ranges::min_element(drawings, {}, &Shape::area);
  const Shape part = std::move(*smallest);
  drawings.erase(smallest);
  std::ranges::min_element(drawings, {}, [&](const Shape& other) {
    return gap_between(part.box, other.box);
  })->absorb(part);
}

/// Shares the missing cuts among the widest drawings.
std::vector<Shape> cut_widest(const std::vector<Shape>& drawings, int count) {
  std::vector<int> pieces(drawings.size(), 1);
  for (auto total = std::ssize(drawings); total < count; ++total) {
    std::size_t widest = 0;
    for (std::size_t at = 1; at < drawings.size(); ++at) {
      if (drawings[at].box.w * pieces[widest] > drawings[widest].box.w * pieces[at]) widest = at;
    }
    ++pieces[widest];
  }
  std::vector<Shape> cut;
  for (std::size_t at = 0; at < drawings.size(); ++at) {
    std::ranges::move(cut_evenly(drawings[at], pieces[at]), std::back_inserter(cut));
  }
  return cut;
}

}  // namespace

std::vector<Rect> equal_cells(Rect extent, int columns, int rows) {
  std::vector<Rect> cells;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const int x = column * extent.w / columns;
      const int y = row * extent.h / rows;
      cells.push_back(
          {extent.x + x, extent.y + y, (column + 1) * extent.w / columns - x, (row + 1) * extent.h / rows - y});
    }
  }
  return cells;
}

void honor_count(Layout& layout, const LayoutHints& hints) {
  const int count = *hints.frames;
  const auto settle = [&](Table grid, std::vector<Shape> drawings) {
    layout.drawings = std::move(drawings);
    layout.cells = equal_cells(hints.extent, grid.columns, grid.rows);
    layout.rows.assign(grid.rows, grid.columns);
  };
  const auto slice = [&](Table grid) {
    Shape ink;
    for (const Shape& drawing : layout.drawings) ink.absorb(drawing);
    settle(grid, clip_to_cells(ink, equal_cells(hints.extent, grid.columns, grid.rows), grid.columns));
  };
  if (hints.strip) return slice({count, 1});

  const std::vector<Table> grids = grids_of(count, static_cast<int>(layout.rows.size()), hints.extent);
  for (const Table grid : grids) {
    auto filled = fill_cells(layout.drawings, equal_cells(hints.extent, grid.columns, grid.rows));
    if (filled) return settle(grid, std::move(*filled));
  }
  if (std::ssize(layout.drawings) == count) return;

  const Rect ink = layout.drawings.front().box;
  const bool fills_sheet =
      layout.drawings.size() == 1 && ink.w * 10 >= hints.extent.w * 9 && ink.h * 10 >= hints.extent.h * 9;
  if (fills_sheet && !grids.empty()) return slice(squarest(grids, hints.extent));
  layout.forced = true;
  while (std::ssize(layout.drawings) > count) merge_closest(layout.drawings);
  layout.drawings = cut_widest(layout.drawings, count);
  layout.rows = sort_into_rows(layout.drawings);
}

}  // namespace kiln::cleaning
