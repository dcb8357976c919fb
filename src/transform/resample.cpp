#include "transform/resample.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "transform/weighted_row.h"

namespace kiln {
namespace {

/// The source pixels under one result pixel, along one axis. A source pixel is `to` units long and a result pixel
/// `from`, so every overlap is a whole number.
struct Cover {
  int first;
  int last;
  std::int64_t start;
  std::int64_t end;
  int to;

  Cover(int index, int from, int to_length) : start(std::int64_t{index} * from), end(start + from), to(to_length) {
    first = static_cast<int>(start / to);
    last = static_cast<int>((end - 1) / to);
  }
  [[nodiscard]] std::uint32_t overlap(std::int64_t pixel) const {
    return static_cast<std::uint32_t>(std::min(end, (pixel + 1) * to) - std::max(start, pixel * to));
  }
};

Rgba mean_of(std::span<const std::uint32_t> column_sums, const Cover& cover, std::uint64_t area) {
  std::array<std::uint64_t, 4> sums{};
  for (int x = cover.first; x <= cover.last; ++x) {
    const std::uint64_t weight = cover.overlap(x);
    for (int channel = 0; channel < 4; ++channel) sums[channel] += weight * column_sums[4 * x + channel];
  }
  const auto rounded = [](std::uint64_t sum, std::uint64_t total) {
    return static_cast<std::uint8_t>((sum + total / 2) / total);
  };
  const std::uint8_t alpha = rounded(sums[3], area);
  if (alpha == 0) return {};
  return {rounded(sums[0], sums[3]), rounded(sums[1], sums[3]), rounded(sums[2], sums[3]), alpha};
}

}  // namespace

Image area_average(ImageView source, Size size) {
  assert(!source.empty() && size.w > 0 && size.h > 0);
  std::vector<Cover> columns;
  columns.reserve(size.w);
  for (int x = 0; x < size.w; ++x) columns.emplace_back(x, source.width(), size.w);

  Image result(size);
  // A column's weights add up to the source's height, so its sums stay below 255 × 255 × 65,535 < 2³².
  std::vector<std::uint32_t> column_sums(4 * static_cast<std::size_t>(source.width()));
  for (int y = 0; y < size.h; ++y) {
    const Cover rows(y, source.height(), size.h);
    std::ranges::fill(column_sums, 0);
    for (int line = rows.first; line <= rows.last; ++line) {
      add_weighted_row(source.row(line), source.width(), rows.overlap(line), column_sums.data());
    }
    for (int x = 0; x < size.w; ++x) result.row(y)[x] = mean_of(column_sums, columns[x], source.size().area());
  }
  return result;
}

}  // namespace kiln
