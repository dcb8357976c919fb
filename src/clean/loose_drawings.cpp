#include "clean/loose_drawings.h"

#include "animate/animate.h"

namespace kiln::cleaning {
namespace {

/// Each figure's corner from the middle of the ground line.
std::vector<Point> ground_offsets(const Reading& reading) {
  const Registration registration = register_figures(reading.figures, reading.rows, std::nullopt);
  std::vector<Point> offsets = registration.offsets;
  std::vector<Rect> boxes(reading.figures.size());
  std::ranges::transform(reading.figures, boxes.begin(), &Figure::box);
  int first = 0;
  for (const int count : reading.rows) {
    const int ground = std::ranges::max(std::span(boxes).subspan(first, count), {}, &Rect::bottom).bottom();
    const auto holds_row = [&](Group group) { return group.first <= first && first < group.first + group.count; };
    const bool poses = std::ranges::any_of(registration.groups, holds_row);
    for (int at = first; poses && at < first + count; ++at) offsets[at].y = boxes[at].y - ground;
    first += count;
  }
  return offsets;
}

}  // namespace

Layout find_loose_drawings(ImageView sheet, std::optional<int> count) {
  return find_layout(sheet, {.frames = count, .despeckle = false, .finished = true, .extent = sheet.bounds()});
}

Company company_of(ImageView sheet, const Layout& layout) {
  constexpr int least_figure_side = 12;
  constexpr std::size_t enough = 12;
  constexpr double same_figure = 0.6;
  const bool squarish = 2 * std::max(sheet.width(), sheet.height()) < 3 * std::min(sheet.width(), sheet.height());
  if (layout.drawings.size() < (squarish ? 6 : 3)) return Company::parts;
  std::vector<int> sides;
  std::vector<int> colors;
  std::vector<double> likenesses;
  bool changes = false;
  Image last;
  for (const Shape& drawing : std::span(layout.drawings).first(std::min(enough, layout.drawings.size()))) {
    Image pixels = copy_drawing(sheet, drawing).pixels;
    sides.push_back(std::max(pixels.width(), pixels.height()));
    colors.push_back(main_colors(pixels));
    if (!last.empty()) likenesses.push_back(best_match(last, pixels).share);
    changes = changes || (!last.empty() && pixels != last);
    last = std::move(pixels);
  }
  if (median(sides) < least_figure_side || median(colors) < figure_colors) return Company::parts;
  return changes && median(likenesses) >= same_figure ? Company::frames : Company::figures;
}

void frame_loosely(Reading& reading) {
  const std::vector<Point> offsets = ground_offsets(reading);
  Rect frame;
  for (std::size_t at = 0; at < offsets.size(); ++at) {
    frame = unite(frame, reading.figures[at].pixels.bounds().moved(offsets[at].x, offsets[at].y));
  }
  reading.cell = frame.size();
  for (std::size_t at = 0; at < offsets.size(); ++at) {
    const Position place = reading.figures[at].place;
    reading.cell_corners.push_back({place.x - offsets[at].x + frame.x, place.y - offsets[at].y + frame.y});
  }
}

Reading read_loose(ImageView sheet, const Layout& layout) {
  Reading reading{.rows = layout.rows};
  reading.report.reading = layout.reading;
  for (const Shape& drawing : layout.drawings) {
    reading.figures.push_back(copy_drawing(sheet, drawing));
    reading.report.boxes.push_back(drawing.box);
  }
  frame_loosely(reading);
  return reading;
}

}  // namespace kiln::cleaning
