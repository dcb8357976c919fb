#include "pack/bleed.h"

#include <limits>

namespace kiln {
namespace {

constexpr int straight = 2;
constexpr int diagonal = 3;
constexpr int unreached = std::numeric_limits<int>::max() / 2;

/// Carries colours down and to the right when `way` is 1, and back when it is -1. `distances` has a border of one.
void sweep(GridView<Rgba> image, Grid<int>& distances, int way) {
  for (int line = 0; line < image.height(); ++line) {
    const int y = way > 0 ? line : image.height() - 1 - line;
    for (int column = 0; column < image.width(); ++column) {
      const int x = way > 0 ? column : image.width() - 1 - column;
      int& distance = distances.at(x + 1, y + 1);
      if (distance == 0) continue;
      const auto offer = [&](int from_x, int from_y, int step) {
        const int through = distances.at(from_x + 1, from_y + 1) + step;
        if (through >= distance) return;
        distance = through;
        const Rgba color = image.at(from_x, from_y);
        image.at(x, y) = {color.r, color.g, color.b, 0};
      };
      offer(x - way, y, straight);
      offer(x, y - way, straight);
      offer(x - 1, y - way, diagonal);
      offer(x + 1, y - way, diagonal);
    }
  }
}

}  // namespace

void bleed_colors(GridView<Rgba> image) {
  Grid<int> distances(image.width() + 2, image.height() + 2, unreached);
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (image.at(x, y).a != 0) distances.at(x + 1, y + 1) = 0;
    }
  }
  sweep(image, distances, 1);
  sweep(image, distances, -1);
}

}  // namespace kiln
