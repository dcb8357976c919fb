#include "clean/clean.h"

#include "core/maths.h"

namespace kiln::cleaning {
namespace {

Rect box_of(const Figure& figure, Point offset) { return figure.pixels.bounds().moved(offset.x, offset.y); }

/// Each figure's place in its own cell. An aligned group stays where its first frame was painted.
std::vector<Point> offsets_in_cells(const Reading& reading, const Registration& registration) {
  std::vector<Point> offsets;
  offsets.reserve(reading.figures.size());
  for (std::size_t at = 0; at < reading.figures.size(); ++at) {
    offsets.push_back({maths::round_to_int(reading.figures[at].place.x - reading.cell_corners[at].x),
                       maths::round_to_int(reading.figures[at].place.y - reading.cell_corners[at].y)});
  }
  for (const Group group : registration.groups) {
    const Point first = registration.offsets[group.first];
    const Point shift{offsets[group.first].x - first.x, offsets[group.first].y - first.y};
    Rect content;
    for (int at = group.first; at < group.first + group.count; ++at) {
      offsets[at] = {registration.offsets[at].x + shift.x, registration.offsets[at].y + shift.y};
      content = unite(content, box_of(reading.figures[at], offsets[at]));
    }
    const Point nudge{std::max(-content.x, std::min(0, reading.cell.w - content.right())),
                      std::max(-content.y, std::min(0, reading.cell.h - content.bottom()))};
    for (int at = group.first; at < group.first + group.count; ++at)
      offsets[at] = {offsets[at].x + nudge.x, offsets[at].y + nudge.y};
  }
  return offsets;
}

}  // namespace

Framing frame_figures(const Reading& reading, const Registration& registration) {
  const bool in_cells = !reading.cell_corners.empty();
  Framing framing{{}, in_cells ? offsets_in_cells(reading, registration) : registration.offsets};
  Rect box = in_cells ? Rect{0, 0, reading.cell.w, reading.cell.h} : Rect{};
  for (std::size_t at = 0; at < reading.figures.size(); ++at)
    box = unite(box, box_of(reading.figures[at], framing.offsets[at]));
  for (Point& offset : framing.offsets) offset = {offset.x - box.x, offset.y - box.y};
  framing.size = {std::max(1, box.w), std::max(1, box.h)};
  return framing;
}

std::vector<Image> compose_frames(std::vector<Figure> figures, const Framing& framing) {
  std::vector<Image> frames;
  for (std::size_t at = 0; at < figures.size(); ++at) {
    Image pixels = std::move(figures[at].pixels);
    if (pixels.size() == framing.size) {
      frames.push_back(std::move(pixels));
    } else {
      frames.emplace_back(framing.size).paste(pixels, framing.offsets[at].x, framing.offsets[at].y);
    }
  }
  return frames;
}

}  // namespace kiln::cleaning
