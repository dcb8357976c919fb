#include "clean/layout.h"

#include <climits>

namespace kiln::cleaning {
namespace {

// A body holds this share of a typical drawing's ink, or less if it is nearly as long: a lamp post among houses.
constexpr int body_ink_percent = 25;
constexpr int slim_body_ink_percent = 5;
constexpr int slim_body_length_percent = 55;
// A part further than this share of a typical drawing's length from every body is not theirs.
constexpr int reach_percent = 30;
// Such strays are a frame of their own, as the last wisps of an explosion are, when they hold this much ink.
constexpr int stray_frame_ink_per_mille = 12;
// A slim body this near a much heavier one is its weapon or its hat.
constexpr int attached_percent = 6;

int length_of(Rect box) { return std::max(box.w, box.h); }

/// The squared distance between the nearest pixels of a box and a shape.
std::int64_t distance_to(Rect box, const Shape& shape) {
  std::int64_t best = INT64_MAX;
  for (const Run& run : shape.runs) {
    const std::int64_t dx = std::max({0, run.x0 - box.right(), box.x - run.x1});
    const std::int64_t dy = std::max({0, run.y - box.bottom(), box.y - run.y - 1});
    best = std::min(best, dx * dx + dy * dy);
  }
  return best;
}

/// The body whose ink is nearest to `box` and within `reach`, or null.
Shape* nearest_body(Rect box, std::vector<Shape>& bodies, int reach) {
  std::vector<std::pair<int, Shape*>> near;
  for (Shape& body : bodies) {
    if (const int gap = gap_between(box, body.box); gap <= reach) near.emplace_back(gap, &body);
  }
  if (near.size() == 1) return near.front().second;
  std::ranges::sort(near);
  Shape* nearest = nullptr;
  std::int64_t best = INT64_MAX;
  for (const auto& [gap, body] : near) {
    if (std::int64_t{gap} * gap >= best) break;
    if (const std::int64_t distance = distance_to(box, *body); distance < best)
      std::tie(best, nearest) = std::pair{distance, body};
  }
  return nearest;
}

bool belongs_with(const Shape& lesser, const Shape& greater, int typical_length) {
  const Rect shared = intersect(lesser.box, greater.box);
  if (shared.size().area() * 2 > lesser.box.size().area()) return true;
  const int reach = typical_length * attached_percent / 100;
  if (gap_between(lesser.box, greater.box) > reach || lesser.area * 100 > greater.area * body_ink_percent) return false;
  return distance_to(lesser.box, greater) <= std::int64_t{reach} * reach;
}

void merge_pieces(std::vector<Shape>& bodies, int typical_length) {
  std::ranges::stable_sort(bodies, std::greater{}, &Shape::area);
  std::vector<Shape> merged;
  for (Shape& body : bodies) {
    const auto owner =
        std::ranges::find_if(merged, [&](const Shape& other) { return belongs_with(body, other, typical_length); });
    if (owner == merged.end()) {
      merged.push_back(std::move(body));
    } else {
      owner->absorb(body);
    }
  }
  bodies = std::move(merged);
}

/// Gives each part to its body. Returns whether any strays were close to counting the other way.
bool attach_parts(std::vector<Shape>& bodies, std::vector<Shape> parts, std::int64_t typical_area, int typical_length,
                  bool keep_all) {
  const int reach = std::max(2, typical_length * reach_percent / 100);
  std::ranges::stable_sort(parts, std::greater{}, &Shape::area);
  std::vector<Shape> strays;
  std::vector<std::pair<Shape*, const Shape*>> owners;
  for (const Shape& part : parts) {
    if (Shape* body = nearest_body(part.box, bodies, reach)) {
      owners.emplace_back(body, &part);
    } else if (Shape* cloud = nearest_body(part.box, strays, reach)) {
      cloud->absorb(part);
    } else {
      strays.push_back(part);
    }
  }
  for (const auto& [body, part] : owners) body->absorb(*part);

  bool doubtful = false;
  const bool alone = bodies.size() == 1;
  std::vector<Shape> frames;
  for (Shape& stray : strays) {
    const bool heavy = stray.area * 1000 >= typical_area * stray_frame_ink_per_mille;
    doubtful |= heavy;
    if (heavy && !alone) {
      frames.push_back(std::move(stray));
    } else if (Shape* body = nearest_body(stray.box, bodies, heavy || keep_all ? INT_MAX : 2 * reach)) {
      body->absorb(stray);
    }
  }
  std::ranges::move(frames, std::back_inserter(bodies));
  return doubtful;
}

/// Joins a small body to the neighbour that it stands much closer to than frames do: a man and his dustbin.
/// Returns whether it joined any.
bool join_companions(Layout& layout, std::int64_t typical_area) {
  constexpr int closer_ratio = 3;
  constexpr int companion_percent = 75;
  constexpr std::size_t least_gaps = 3;
  std::vector<Shape>& drawings = layout.drawings;
  std::vector<int> gaps;
  std::vector<int> lefts;
  std::vector<bool> crowded;  // the row holds more than the others do
  int first = 0;
  for (const int count : layout.rows) {
    for (int at = first; at + 1 < first + count; ++at) {
      gaps.push_back(gap_between(drawings[at].box, drawings[at + 1].box));
      lefts.push_back(at);
      crowded.push_back(layout.rows.size() == 1 || count > percentile(layout.rows, 49));
    }
    first += count;
  }
  // Where the drawings differ widely in size, so do the gaps.
  const auto small = [&](const Shape& drawing) { return drawing.area * 100 < typical_area * companion_percent; };
  if (gaps.size() < least_gaps || std::ranges::count_if(drawings, small) * 2 > std::ssize(drawings)) return false;
  const int usual = median(gaps);
  bool joined = false;
  for (std::size_t pair = gaps.size(); pair-- > 0;) {
    const auto left = drawings.begin() + lefts[pair];
    if (!crowded[pair] || gaps[pair] * closer_ratio >= usual || !(small(left[0]) || small(left[1]))) continue;
    left[0].absorb(left[1]);
    drawings.erase(left + 1);
    joined = true;
  }
  return joined;
}

}  // namespace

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

std::vector<int> sort_into_rows(std::vector<Shape>& drawings) {
  std::ranges::stable_sort(drawings, {}, [](const Shape& shape) { return 2 * shape.box.y + shape.box.h; });
  std::vector<int> rows;
  for (auto first = drawings.begin(); first != drawings.end();) {
    // A row goes on while each drawing is level with one already in it. One that is not, yet has nothing above it,
    // is the same row too if the row's drawings leave it a place: the foot of a high jump.
    auto end = first + 1;
    for (; end != drawings.end(); ++end) {
      const Rect box = end->box;
      const auto level = [&](const Shape& other) {
        const int shared = std::min(box.bottom(), other.box.bottom()) - std::max(box.y, other.box.y);
        return shared * 3 > std::min(box.h, other.box.h);
      };
      const auto over_any_later = [&](const Shape& upper) {
        return std::any_of(end, drawings.end(), [&](const Shape& lower) {
          const int shared = std::min(upper.box.right(), lower.box.right()) - std::max(upper.box.x, lower.box.x);
          return shared * 3 > std::min(upper.box.w, lower.box.w);
        });
      };
      if (std::none_of(first, end, level) && std::any_of(first, end, over_any_later)) break;
    }
    std::ranges::stable_sort(first, end, {}, [](const Shape& shape) { return 2 * shape.box.x + shape.box.w; });
    rows.push_back(static_cast<int>(end - first));
    first = end;
  }
  return rows;
}

Layout find_layout(const Scene& scene, const LayoutHints& hints) {
  std::vector<Shape> shapes = find_shapes(scene.distance, 1, 255, Touch::corners);
  if (hints.despeckle) drop_specks(scene, shapes);
  Layout layout;
  if (shapes.empty()) return layout;

  const std::int64_t typical_area = typical_shape(shapes).area;
  const int typical_length = length_of(typical_shape(shapes).box);
  std::vector<Shape> parts;
  for (Shape& shape : shapes) {
    const bool long_enough = length_of(shape.box) * 100 >= typical_length * slim_body_length_percent;
    const bool body = shape.area * 100 >= typical_area * (long_enough ? slim_body_ink_percent : body_ink_percent);
    (body ? layout.drawings : parts).push_back(std::move(shape));
  }
  if (hints.despeckle) layout.marks = drop_marks(scene, layout.drawings, parts);
  if (hints.finished ? hints.frames > 1 : hints.frames != 1) layout.cuts = part_touching(scene.sheet, layout.drawings);
  const Shape& typical = typical_shape(layout.drawings);
  const std::int64_t area = typical.area;
  const int length = length_of(typical.box);
  merge_pieces(layout.drawings, length);
  layout.doubtful = attach_parts(layout.drawings, std::move(parts), area, length, hints.finished);
  layout.rows = sort_into_rows(layout.drawings);
  if (hints.frames != std::ssize(layout.drawings) && join_companions(layout, area)) {
    layout.rows = sort_into_rows(layout.drawings);
    layout.doubtful = true;
  }
  if (hints.frames) honor_count(layout, hints);
  return layout;
}

}  // namespace kiln::cleaning
