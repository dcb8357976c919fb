#include "clean/shapes.h"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace kiln::cleaning {

DisjointSets::DisjointSets(std::size_t count) : parent_(count) { std::iota(parent_.begin(), parent_.end(), 0); }

int DisjointSets::find(int member) {
  while (parent_[member] != member) member = parent_[member] = parent_[parent_[member]];
  return member;
}

void DisjointSets::join(int a, int b) {
  a = find(a);
  b = find(b);
  parent_[std::max(a, b)] = std::min(a, b);
}

void Shape::add(Run run) {
  runs.push_back(run);
  box = unite(box, {run.x0, run.y, run.x1 - run.x0, 1});
  area += run.x1 - run.x0;
}

void Shape::absorb(const Shape& other) {
  runs.insert(runs.end(), other.runs.begin(), other.runs.end());
  box = unite(box, other.box);
  area += other.area;
}

Mask Shape::raster() const {
  Mask mask(box.size());
  for (const Run& run : runs) std::fill_n(mask.row(run.y - box.y) + (run.x0 - box.x), run.x1 - run.x0, 1);
  return mask;
}

std::vector<Run> find_runs(MaskView mask, int low, int high) {
  std::vector<Run> runs;
  const int width = mask.width();
  // Flags for a whole row vectorise, and memchr then finds each end of a run.
  Bytes flags(width + 2);
  std::uint8_t* inside = flags.data();
  inside[width + 1] = 1;
  const auto lowest = static_cast<std::uint8_t>(low);
  const auto span = static_cast<std::uint8_t>(high - low);
  const auto next = [&](int from, int value) {
    return static_cast<int>(static_cast<std::uint8_t*>(std::memchr(inside + from, value, width + 2 - from)) - inside);
  };
  for (int y = 0; y < mask.height(); ++y) {
    const std::uint8_t* row = mask.row(y);
    for (int x = 0; x < width; ++x) inside[x] = static_cast<std::uint8_t>(row[x] - lowest) <= span ? 1 : 0;
    for (int x = next(0, 1); x < width; x = next(runs.back().x1, 1)) runs.push_back({y, x, next(x, 0)});
  }
  return runs;
}

std::vector<Shape> connect(const std::vector<Run>& runs, Touch touch) {
  const int count = static_cast<int>(runs.size());
  const int reach = touch == Touch::corners ? 1 : 0;
  DisjointSets sets(runs.size());
  int above = 0;
  for (int index = 0; index < count; ++index) {
    const Run& run = runs[index];
    while (runs[above].y < run.y - 1 || (runs[above].y < run.y && runs[above].x1 + reach <= run.x0)) ++above;
    for (int other = above; runs[other].y < run.y && runs[other].x0 < run.x1 + reach; ++other) sets.join(index, other);
  }
  std::vector<Shape> shapes;
  std::vector<int> shape_of(runs.size());
  for (int index = 0; index < count; ++index) {
    const int first = sets.find(index);
    if (first == index) {
      shape_of[index] = static_cast<int>(shapes.size());
      shapes.emplace_back();
    }
    shapes[shape_of[first]].add(runs[index]);
  }
  return shapes;
}

void paint(Mask& mask, const Shape& shape, std::uint8_t value) {
  for (const Run& run : shape.runs) std::fill_n(mask.row(run.y) + run.x0, run.x1 - run.x0, value);
}

int gap_between(Rect a, Rect b) {
  return std::max({0, a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom()});
}

}  // namespace kiln::cleaning
