#include "png/scanlines.h"

#include <cstdlib>
#include <cstring>
#include <utility>

#include "core/color_table.h"

namespace kiln::png {
namespace {

/// Sixteen bits are enough, and let the compiler fit more samples in a vector.
std::uint8_t paeth_guess(std::int16_t left, std::int16_t above, std::int16_t corner) {
  const auto off_left = static_cast<std::int16_t>(std::abs(above - corner));
  const auto off_above = static_cast<std::int16_t>(std::abs(left - corner));
  const auto off_corner = static_cast<std::int16_t>(std::abs(left + above - 2 * corner));
  const std::int16_t other = off_above <= off_corner ? above : corner;
  return static_cast<std::uint8_t>(off_left <= std::min(off_above, off_corner) ? left : other);
}

/// `row` and `above` each have one more pixel before them.
void filter_row(Filter filter, const std::uint8_t* row, const std::uint8_t* above, int channels, int length,
                std::uint8_t* out) {
  switch (filter) {
    case Filter::none:
      std::copy_n(row, length, out);
      break;
    case Filter::sub:
      for (int i = 0; i < length; ++i) out[i] = row[i] - row[i - channels];
      break;
    case Filter::up:
      for (int i = 0; i < length; ++i) out[i] = row[i] - above[i];
      break;
    case Filter::paeth:
      for (int i = 0; i < length; ++i) out[i] = row[i] - paeth_guess(row[i - channels], above[i], above[i - channels]);
      break;
  }
}

void copy_samples(const Rgba* pixels, int width, ColorType type, std::uint8_t* out) {
  if (type == ColorType::rgba) {
    std::memcpy(out, pixels, sizeof(Rgba) * width);
    return;
  }
  for (int x = 0; x < width; ++x) std::memcpy(out + 3 * x, pixels + x, 3);
}

}  // namespace

std::optional<Scanlines> indexed_scanlines(ImageView image) {
  ColorTable table;
  Bytes data;
  const int width = image.width();
  // Grown row by row, because an image of many colours shows itself early.
  data.reserve(static_cast<std::size_t>(image.size().area()) + image.height());
  for (int y = 0; y < image.height(); ++y) {
    data.resize(data.size() + 1 + width);
    if (!table.index_row(image.row(y), width, data.data() + data.size() - width)) return std::nullopt;
  }
  return Scanlines{ColorType::indexed, table.colors(), std::move(data)};
}

void filter_columns(ImageView image, ImageView left, ColorType type, Filter filter, std::uint8_t* out,
                    std::size_t stride) {
  const int channels = channels_of(type);
  const int length = image.width() * channels;
  Bytes row(channels + length);
  Bytes above(channels + length);
  for (int y = 0; y < image.height(); ++y, out += stride) {
    if (!left.empty()) copy_samples(left.row(y), 1, type, row.data());
    copy_samples(image.row(y), image.width(), type, row.data() + channels);
    filter_row(filter, row.data() + channels, above.data() + channels, channels, length, out);
    std::swap(row, above);
  }
}

Scanlines direct_scanlines(ImageView image, ColorType type, Filter filter) {
  const std::size_t stride = 1 + static_cast<std::size_t>(image.width()) * channels_of(type);
  Bytes data(stride * image.height(), static_cast<std::uint8_t>(filter));
  filter_columns(image, {}, type, filter, data.data() + 1, stride);
  return {type, {}, std::move(data)};
}

}  // namespace kiln::png
