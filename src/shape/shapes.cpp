#include "shape/shapes.h"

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

bool Shape::contains(Point at) const {
  return box.contains(at.x, at.y) &&
         std::ranges::any_of(runs, [at](const Run& run) { return run.y == at.y && run.x0 <= at.x && at.x < run.x1; });
}

Point Shape::inner_point() const {
  const auto room = [&](const Run& run) {
    return std::int64_t{run.x1 - run.x0} * (1 + std::min(run.y - box.y, box.bottom() - 1 - run.y));
  };
  const Run roomiest = std::ranges::max(runs, {}, room);
  return {(roomiest.x0 + roomiest.x1) / 2, roomiest.y};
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

const Shape& typical_shape(const std::vector<Shape>& shapes) {
  std::vector<const Shape*> sorted;
  std::int64_t ink = 0;
  for (const Shape& shape : shapes) {
    sorted.push_back(&shape);
    ink += shape.area;
  }
  std::ranges::stable_sort(sorted, {}, &Shape::area);
  std::int64_t passed = 0;
  return **std::ranges::find_if(sorted, [&](const Shape* shape) { return (passed += shape->area) * 2 >= ink; });
}

std::vector<Shape> visible_shapes(ImageView image, int least_alpha) {
  std::vector<Run> runs;
  Mask alpha(image.width(), 1);
  for (int y = 0; y < image.height(); ++y) {
    std::transform(image.row(y), image.row(y) + image.width(), alpha.row(0), [](Rgba color) { return color.a; });
    for (const Run& run : find_runs(alpha, least_alpha, 255)) runs.push_back({y, run.x0, run.x1});
  }
  return connect(runs, Touch::corners);
}

void paint(Mask& mask, const Shape& shape, std::uint8_t value) {
  for (const Run& run : shape.runs) std::fill_n(mask.row(run.y) + run.x0, run.x1 - run.x0, value);
}

int gap_between(Rect a, Rect b) {
  return std::max({0, a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom()});
}

}  // namespace kiln::cleaning
