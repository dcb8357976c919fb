#include "sizing/master.h"

#include <algorithm>
#include <cmath>

#include "sizing/sizing.h"
#include "transform/team_resample.h"

namespace kiln::cleaning {
namespace {

/// Samples along a pixel's side. With 256 to a pixel, more change its mean by less than one level.
constexpr int least_samples = 4;
constexpr int most_samples = 16;
constexpr double most_sampled_pixels = 1 << 24;

Image sampled(const Image& source, const Affine& to_source, Size size) {
  Image result(size);
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) {
      const Position place = to_source({x + 0.5, y + 0.5});
      if (place.x < 0 || place.y < 0 || place.x >= source.width() || place.y >= source.height()) continue;
      result.row(y)[x] = source.row(static_cast<int>(place.y))[static_cast<int>(place.x)];
    }
  }
  return result;
}

std::vector<int> even_starts(int count, int step) {
  std::vector<int> starts(count + 1);
  for (int line = 0; line <= count; ++line) starts[line] = line * step;
  return starts;
}

}  // namespace

Image view_of(const Master& master, const Affine& then, Rect box) {
  const Affine to_master = Affine::move(box.x, box.y).then(master.placed.then(then).inverse());
  const double ratio = std::sqrt(std::abs(to_master.determinant()));
  const double affordable = std::sqrt(most_sampled_pixels / static_cast<double>(box.size().area()));
  const int samples =
      std::max(1, static_cast<int>(std::min(affordable, std::clamp<double>(ratio + 1, least_samples, most_samples))));
  const Image large = sampled(master.pixels, Affine::scale(1.0 / samples, 1.0 / samples).then(to_master),
                              {box.w * samples, box.h * samples});
  Image view = master.crisp ? scale_crisply(large, {even_starts(box.w, samples), even_starts(box.h, samples)})
                            : area_average_apart(large, box.size());
  if (master.outline) (master.ringed ? ring : ink_rim)(view, *master.outline);
  return view;
}

}  // namespace kiln::cleaning
