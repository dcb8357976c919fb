#include "layout/layout.h"

#include <iterator>

#include "layout/marks.h"
#include "layout/readings.h"
#include "layout/swarms.h"

namespace kiln::cleaning {
namespace {

/// A box takes what lies in it, but for the tip of a shape that another box holds whole.
Layout layout_in_boxes(const std::vector<Shape>& shapes, std::span<const Rect> boxes) {
  Layout layout{std::vector<Shape>(boxes.size()), rows_of_boxes(boxes), "boxes"};
  for (const Shape& shape : shapes) {
    const auto holds = [&](Rect box) { return intersect(box, shape.box) == shape.box; };
    const bool held = std::ranges::any_of(boxes, holds);
    for (std::size_t at = 0; at < boxes.size(); ++at) {
      const Rect box = boxes[at];
      if (held ? !holds(box) : intersect(box, shape.box).empty()) continue;
      for (const Run& run : shape.runs) {
        const Rect inside = intersect(box, {run.x0, run.y, run.x1 - run.x0, 1});
        if (!inside.empty()) layout.drawings[at].add({run.y, inside.x, inside.right()});
      }
    }
  }
  return layout;
}

/// Returns the number of marks.
int drop_what_is_not_art(ImageView matte, std::vector<Shape>& shapes, const LayoutHints& hints) {
  std::vector<Shape> wanted;
  std::ranges::copy_if(shapes, std::back_inserter(wanted), [&](const Shape& shape) {
    return std::ranges::any_of(hints.keep, [&](Point at) { return shape.contains(at); });
  });
  drop_specks(matte, shapes);
  const int marks = shapes.empty() ? 0 : drop_marks(matte, shapes);
  for (Shape& shape : wanted) {
    const Point inside = shape.inner_point();
    if (std::ranges::none_of(shapes, [&](const Shape& other) { return other.contains(inside); })) {
      shapes.push_back(std::move(shape));
    }
  }
  return marks;
}

Layout best_layout(ImageView matte, const std::vector<Shape>& shapes, const LayoutHints& hints) {
  Pieces pieces = find_pieces(matte, shapes, hints);
  const Verdict verdict = choose_reading(pieces, hints.extent, hints.frames);
  if (auto swarms = layout_of_swarms(shapes, count_frames(verdict.gathering), hints)) return std::move(*swarms);
  Layout layout = gather_drawings(matte, std::move(pieces), verdict.counted.value_or(verdict.gathering), hints);
  if (layout.drawings.size() > 1 && layout.reading != "grid") layout.reading = verdict.one_subject ? "rows" : "objects";
  if (!hints.frames) layout.rival = verdict.rival;
  layout.recounted = hints.frames.value_or(count_frames(verdict.gathering)) != count_frames(verdict.gathering);
  if (hints.frames) honor_count(layout, hints);
  return layout;
}

}  // namespace

Layout find_layout(ImageView matte, const LayoutHints& hints) {
  std::vector<Shape> shapes = visible_shapes(matte);
  const int marks = hints.despeckle ? drop_what_is_not_art(matte, shapes, hints) : 0;
  if (shapes.empty()) return {};
  Layout layout = hints.boxes.empty() ? best_layout(matte, shapes, hints) : layout_in_boxes(shapes, hints.boxes);
  layout.marks = marks;
  return layout;
}

}  // namespace kiln::cleaning
