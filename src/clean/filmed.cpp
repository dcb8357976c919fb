#include "clean/filmed.h"

#include "core/maths.h"

namespace kiln::cleaning {

std::vector<Point> corners_of_poses(const Reading& reading) {
  const auto count = static_cast<int>(reading.figures.size());
  std::vector<Point> corners(count);
  for (int at = 0; at < count; ++at) corners[at].x = at * (reading.sheet_size.w / count);
  return corners;
}

Reading framed_as_filmed(Reading reading) {
  const double pitch = reading.report.pitch;
  Rect all;
  for (const Point corner : corners_of_poses(reading)) {
    const Figure& figure = reading.figures[reading.cell_corners.size()];
    const Position cell = reading.cell_corners.emplace_back(Position{corner.x / pitch, corner.y / pitch});
    all = unite(all, figure.pixels.bounds().moved(maths::round_to_int(figure.place.x - cell.x),
                                                  maths::round_to_int(figure.place.y - cell.y)));
  }
  for (Position& corner : reading.cell_corners) corner = {corner.x + all.x, corner.y + all.y};
  reading.cell = all.size();
  return reading;
}

}  // namespace kiln::cleaning
