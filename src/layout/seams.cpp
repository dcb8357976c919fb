#include "layout/seams.h"

#include <algorithm>

namespace kiln::cleaning {
namespace {

/// For each row, where the path that crosses least ink near the column `middle` lies.
std::vector<int> cheapest_seam(const Mask& ink, int middle, int reach) {
  constexpr int ink_cost = 1024;
  constexpr int turn_cost = 32;
  constexpr int straying_cost = 16;
  const int first = std::max(0, middle - reach);
  const int width = std::min(ink.width() - 1, middle + reach) - first + 1;
  Grid<int> cost(width, ink.height());
  const auto best_above = [&](int at, int y) {
    int best = at;
    const auto price = [&](int from) { return cost.at(from, y - 1) + (from == at ? 0 : turn_cost); };
    for (const int from : {at - 1, at + 1}) {
      if (from >= 0 && from < width && price(from) < price(best)) best = from;
    }
    return std::pair{best, price(best)};
  };
  for (int y = 0; y < ink.height(); ++y) {
    for (int at = 0; at < width; ++at) {
      const int own = ink.at(first + at, y) * ink_cost + std::abs(first + at - middle) * straying_cost / (reach + 1);
      cost.at(at, y) = own + (y > 0 ? best_above(at, y).second : 0);
    }
  }
  std::vector<int> seam(ink.height());
  const int* last = cost.row(ink.height() - 1);
  int at = static_cast<int>(std::min_element(last, last + width) - last);
  for (int y = ink.height() - 1; y >= 0; --y) {
    seam[y] = first + at;
    if (y > 0) at = best_above(at, y).first;
  }
  return seam;
}

}  // namespace

std::vector<Shape> cut_evenly(const Shape& shape, int count) {
  std::vector<Shape> pieces(count);
  if (shape.area == 0) return pieces;
  const Rect box = shape.box;
  const Mask ink = shape.raster();
  std::vector<std::vector<int>> seams;
  for (int cut = 1; cut < count; ++cut) seams.push_back(cheapest_seam(ink, cut * box.w / count, box.w / count / 4));
  for (const Run& run : shape.runs) {
    for (int piece = 0, start = run.x0; piece < count; ++piece) {
      const int end = piece + 1 < count ? std::clamp(box.x + seams[piece][run.y - box.y], start, run.x1) : run.x1;
      if (start < end) pieces[piece].add({run.y, start, end});
      start = end;
    }
  }
  return pieces;
}

}  // namespace kiln::cleaning
