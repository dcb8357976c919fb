#include "matte/shades.h"

#include "matte/distance_row.h"
#include "matte/trend.h"

namespace kiln::cleaning {
namespace {

constexpr int samples_along_a_tile = 4;
constexpr std::size_t least_samples = 12;

int tolerance_for(std::vector<int> distances) {
  return std::clamp(3 * percentile(std::move(distances), 75) + 4, 4, 24);
}

}  // namespace

Shades two_shades(std::span<const Rgba> samples) {
  // Brightness leads, and the colour itself settles a tie.
  std::vector<std::uint32_t> keys(samples.size());
  std::ranges::transform(samples, keys.begin(), [](Rgba color) {
    return static_cast<std::uint32_t>(luma(color)) << 24 | color.r << 16 | color.g << 8 | color.b;
  });
  // Found one bit at a time: counting has no branches to mispredict, unlike a selection.
  const auto ranked = [&](std::size_t rank) {
    std::uint32_t key = 0;
    for (std::uint32_t bit = 1U << 31; bit != 0; bit >>= 1) {
      std::uint32_t under = 0;
      for (const std::uint32_t other : keys) under += other < (key | bit) ? 1 : 0;
      key |= under <= rank ? bit : 0;
    }
    return rgb(key & 0xffffff);
  };
  return {ranked(keys.size() / 5), ranked(keys.size() - 1 - keys.size() / 5)};
}

Mask ShadeField::distances(ImageView image) const {
  Mask distance(image.size());
  std::vector<Rgba> dark(image.width());
  std::vector<Rgba> light(image.width());
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; y % tile == 0 && x < image.width(); x += tile) {
      std::fill_n(&dark[x], std::min(tile, image.width() - x), at(x, y).dark);
      std::fill_n(&light[x], std::min(tile, image.width() - x), at(x, y).light);
    }
    distance_row(image.row(y), dark.data(), light.data(), image.width(), distance.row(y));
  }
  return distance;
}

Mask smooth_ground(const Image& small) {
  constexpr int gentle_step = 6;
  constexpr int least_share = 400;
  Mask smooth(small.size());
  for (int y = 0; y < small.height(); ++y) {
    for (int x = 0; x < small.width(); ++x) {
      smooth.at(x, y) = std::ranges::all_of(four_ways, [&](Point way) {
        const Rgba beside = pixel_at(small, x + way.x, y + way.y);
        return beside.a == 0 || channel_distance(small.at(x, y), beside) <= gentle_step;
      });
    }
  }
  std::vector<Shape> areas = find_shapes(smooth, 1, 1, Touch::sides);
  std::erase_if(areas, [&](const Shape& area) { return area.area * least_share < small.size().area(); });
  const auto color_of = [&](const Shape& area) {
    return small.at(area.runs[area.runs.size() / 2].x0, area.runs[area.runs.size() / 2].y);
  };
  // A border may lie between an area and the edge.
  const auto is_outer = [&](const Shape& area) { return touches_edge(area.box.grown(3), small.size()); };
  Mask ground(small.size());
  for (const Shape& area : areas) {
    const auto vouches = [&](const Shape& other) {
      return is_outer(other) && channel_distance(color_of(area), color_of(other)) <= gentle_step;
    };
    if (std::ranges::any_of(areas, vouches)) paint(ground, area, 1);
  }
  return ground;
}

ShadeField even_field(ImageView image, Shades shades) {
  constexpr int surely_art = 16;
  std::vector<int> distances;
  for (int y = 0; y < image.height(); y += 1 + image.height() / 64) {
    for (int x = 0; x < image.width(); x += 1 + image.width() / 64) {
      const int distance = distance_from_mixes(image.at(x, y), shades.dark, shades.light);
      if (distance < surely_art) distances.push_back(distance);
    }
  }
  return {std::max(image.width(), image.height()), Grid<Shades>(1, 1, shades), tolerance_for(std::move(distances))};
}

std::optional<ShadeField> local_field(ImageView image, int tile, const std::function<bool(int x, int y)>& is_clear) {
  const Size size{(image.width() + tile - 1) / tile, (image.height() + tile - 1) / tile};
  // Alpha 0 where the place is not clear.
  Image samples(size.w * samples_along_a_tile, size.h * samples_along_a_tile);
  const auto place = [&](int sample) { return (2 * sample + 1) * tile / (2 * samples_along_a_tile); };
  for (int j = 0; j < samples.height() && place(j) < image.height(); ++j) {
    for (int i = 0; i < samples.width() && place(i) < image.width(); ++i) {
      if (is_clear(place(i), place(j))) samples.at(i, j) = image.at(place(i), place(j));
    }
  }
  ShadeField field{tile, Grid<Shades>(size)};
  Mask seen(size);
  std::vector<int> distances;
  std::vector<Rgba> near;
  for (int row = 0; row < size.h; ++row) {
    for (int column = 0; column < size.w; ++column) {
      constexpr int side = samples_along_a_tile;
      const Rect window = intersect(Rect{column * side, row * side, side, side}.grown(side), samples.bounds());
      near.clear();
      for (int j = window.y; j < window.bottom(); ++j) {
        std::copy_if(&samples.at(window.x, j), samples.row(j) + window.right(), std::back_inserter(near),
                     [](Rgba color) { return color.a != 0; });
      }
      if (near.size() < least_samples) continue;
      const Rgba one = near[near.size() / 2];
      const Shades shades = field.tiles.at(column, row) = two_shades(near);
      seen.at(column, row) = clamp_byte(static_cast<int>(std::ssize(near) * 100 / window.size().area()));
      distances.push_back(distance_from_mixes(one, shades.dark, shades.light));
    }
  }
  if (distances.empty()) return std::nullopt;
  fill_hidden(field.tiles, seen);
  field.tolerance = tolerance_for(std::move(distances));
  return field;
}

}  // namespace kiln::cleaning
