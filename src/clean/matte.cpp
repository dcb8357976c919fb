#include "clean/matte.h"

namespace kiln::cleaning {

Matte::Matte(const Scene& scene, const Shape& drawing)
    : background(scene.background),
      box(drawing.box.grown(margin)),
      pixels(box.size(), background.colors.front()),
      distance(box.size()),
      labels(box.size()) {
  pixels.paste(scene.sheet, -box.x, -box.y);
  for (const Run& run : drawing.runs) {
    std::copy_n(&scene.distance.at(run.x0, run.y), run.x1 - run.x0, &distance.at(run.x0 - box.x, run.y - box.y));
    std::fill_n(&labels.at(run.x0 - box.x, run.y - box.y), run.x1 - run.x0, art);
  }
}

std::vector<Point> Matte::rim() const {
  std::vector<Point> points;
  const int width = labels.width();
  Mask flags(width, 1);
  std::uint8_t* on_rim = flags.row(0);
  for (int y = margin; y < inner().bottom(); ++y) {
    const std::uint8_t* above = labels.row(y - 1);
    const std::uint8_t* row = labels.row(y);
    const std::uint8_t* below = labels.row(y + 1);
    // Of the settled labels only `art` is odd.
    for (int x = 1; x < width - 1; ++x) on_rim[x] = row[x] & ~(above[x] & below[x] & row[x - 1] & row[x + 1]) & 1;
    for (const Run& run : find_runs(flags, 1, 1)) {
      for (int x = run.x0; x < run.x1; ++x) points.push_back({x, y});
    }
  }
  return points;
}

void Matte::take_in_slopes(std::vector<Point>& veil) {
  constexpr int widest_blur = 4;
  std::size_t done = 0;
  for (int round = 0; round < widest_blur; ++round) {
    for (const std::size_t end = veil.size(); done < end; ++done) {
      const Point at = veil[done];
      for (const Point way : four_ways) {
        const Point to{at.x + way.x, at.y + way.y};
        if (labels.at(to.x, to.y) != art || distance.at(to.x, to.y) > distance.at(at.x, at.y) + background.noise)
          continue;
        labels.at(to.x, to.y) = pending;
        veil.push_back(to);
      }
    }
  }
}

KeyLean::KeyLean(Rgba key) {
  const int middle = std::min({key.r, key.g, key.b}) + chroma_of(key) / 2;
  const auto dark = [middle](int channel) { return static_cast<std::uint8_t>(channel <= middle ? 255 : 0); };
  dark_ = {dark(key.r), dark(key.g), dark(key.b)};
}

}  // namespace kiln::cleaning
