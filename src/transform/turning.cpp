#include "transform/turning.h"

#include <algorithm>
#include <cmath>

#include "transform/rotate.h"

namespace kiln {
namespace {

Image quarter_turned(const Image& picture) {
  Image result(picture.height(), picture.width());
  for (int y = 0; y < result.height(); ++y) {
    for (int x = 0; x < result.width(); ++x) result.at(x, y) = picture.at(y, picture.height() - 1 - x);
  }
  return result;
}

Image slanted(const Image& picture, double degrees) {
  const Indexed art = index_colors({&picture, 1});
  const Position middle = snap_pivot({picture.width() / 2.0, picture.height() / 2.0});
  const Slanted slant = rotate(study_figure(art.frames.front(), art.palette),
                               {middle.x + Figure::margin, middle.y + Figure::margin}, degrees);
  const Rect drawn = slant.indices.bounds().moved(slant.at.x - Figure::margin, slant.at.y - Figure::margin);
  const int across = std::max({0, -drawn.x, drawn.right() - picture.width()});
  const int down = std::max({0, -drawn.y, drawn.bottom() - picture.height()});
  Image result(picture.width() + 2 * across, picture.height() + 2 * down);
  for (int y = 0; y < drawn.h; ++y) {
    for (int x = 0; x < drawn.w; ++x)
      result.at(across + drawn.x + x, down + drawn.y + y) = art.palette[slant.indices.at(x, y)];
  }
  return result;
}

}  // namespace

void flip(Image& picture) {
  for (int y = 0; y < picture.height(); ++y) std::reverse(picture.row(y), picture.row(y) + picture.width());
}

Image turned(const Image& picture, double degrees) {
  const double quarters = std::floor(degrees / 90);
  Image result = degrees == quarters * 90 ? picture : slanted(picture, degrees - quarters * 90);
  for (int left = static_cast<int>(quarters) & 3; left > 0; --left) result = quarter_turned(result);
  return result;
}

}  // namespace kiln
