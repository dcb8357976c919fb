#include <numeric>

#include "layout/readings.h"

namespace kiln::cleaning {
namespace {

bool are_level(Rect a, Rect b) {
  return (std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y)) * 3 > std::min(a.h, b.h);
}

bool are_stacked(Rect a, Rect b) {
  return (std::min(a.right(), b.right()) - std::max(a.x, b.x)) * 3 > std::min(a.w, b.w);
}

}  // namespace

Order reading_order(std::span<const Rect> boxes) {
  Order order{std::vector<int>(boxes.size())};
  std::vector<int>& all = order.indices;
  std::iota(all.begin(), all.end(), 0);
  std::ranges::stable_sort(all, {}, [&](int at) { return 2 * boxes[at].y + boxes[at].h; });
  for (auto first = all.begin(); first != all.end();) {
    // A row goes on while each drawing is level with one already in it. One that is not, yet has nothing above it,
    // is the same row too if the row's drawings leave it a place: the foot of a high jump.
    auto end = first + 1;
    for (; end != all.end(); ++end) {
      const auto level = [&](int other) { return are_level(boxes[*end], boxes[other]); };
      const auto over_any_later = [&](int upper) {
        return std::any_of(end, all.end(), [&](int lower) { return are_stacked(boxes[upper], boxes[lower]); });
      };
      if (std::none_of(first, end, level) && std::any_of(first, end, over_any_later)) break;
    }
    std::ranges::stable_sort(first, end, {}, [&](int at) { return 2 * boxes[at].x + boxes[at].w; });
    order.rows.push_back(static_cast<int>(end - first));
    first = end;
  }
  return order;
}

std::vector<int> sort_into_rows(std::vector<Shape>& drawings) {
  std::vector<Rect> boxes(drawings.size());
  std::ranges::transform(drawings, boxes.begin(), &Shape::box);
  Order order = reading_order(boxes);
  std::vector<Shape> sorted(drawings.size());
  std::ranges::transform(order.indices, sorted.begin(), [&](int at) { return std::move(drawings[at]); });
  drawings = std::move(sorted);
  return std::move(order.rows);
}

std::vector<int> rows_of_boxes(std::span<const Rect> boxes) {
  std::vector<int> rows = {1};
  for (std::size_t at = 1; at < boxes.size(); ++at) {
    if (boxes[at].x <= boxes[at - 1].x && !are_level(boxes[at], boxes[at - 1])) rows.push_back(0);
    ++rows.back();
  }
  return rows;
}

std::vector<Rect> cells_holding(std::span<const Rect> boxes, const std::vector<int>& rows, Rect extent) {
  const int columns = rows.front();
  if (rows.back() > columns || std::count(rows.begin(), rows.end() - 1, columns) + 1 != std::ssize(rows)) return {};
  std::vector<Rect> cells = equal_cells(extent, columns, static_cast<int>(rows.size()));
  cells.resize(boxes.size());
  const bool held =
      std::ranges::equal(boxes, cells, [](Rect box, Rect cell) { return share_within(box, cell) >= 0.85; });
  return held ? cells : std::vector<Rect>();
}

}  // namespace kiln::cleaning
