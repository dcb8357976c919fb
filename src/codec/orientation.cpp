#include "codec/orientation.h"

#include <array>

#include "codec/bytes.h"

namespace kiln::codec {
namespace {

/// For the tag's values 1 to 8.
constexpr std::array<Orientation, 8> exif_orientations = {{
    {},
    {.rows_backwards = true},
    {.rows_backwards = true, .last_row_first = true},
    {.last_row_first = true},
    {.transposed = true},
    {.transposed = true, .last_row_first = true},
    {.transposed = true, .rows_backwards = true, .last_row_first = true},
    {.transposed = true, .rows_backwards = true},
}};

}  // namespace

void Orientation::place_row(std::span<const Rgba> row, int y, Image& image) const {
  const Size stored = upright(image.size());
  const int line = last_row_first ? stored.h - 1 - y : y;
  for (int x = 0; x < stored.w; ++x) {
    const int along = rows_backwards ? stored.w - 1 - x : x;
    (transposed ? image.at(line, along) : image.at(along, line)) = row[x];
  }
}

void Orientation::turn(std::span<Image> frames) const {
  if (*this == Orientation{}) return;
  for (Image& frame : frames) {
    Image turned(upright(frame.size()));
    for (int y = 0; y < frame.height(); ++y) place_row({frame.row(y), frame.row(y) + frame.width()}, y, turned);
    frame = std::move(turned);
  }
}

std::optional<Orientation> exif_orientation(BytesView block) {
  const BytesView tiff = block.subspan(has_at(block, 0, exif_mark) ? exif_mark.size() : 0);
  constexpr std::uint32_t orientation_tag = 0x0112;
  constexpr std::uint32_t long_type = 4;
  constexpr std::size_t entry_length = 12;
  const ByteOrder order = has_at(tiff, 0, "II") ? ByteOrder::little : ByteOrder::big;
  const std::size_t directory = number_at(tiff, 4, 4, order);
  const std::uint32_t entries = number_at(tiff, directory, 2, order);
  for (std::uint32_t index = 0; index < entries; ++index) {
    const std::size_t entry = directory + 2 + index * entry_length;
    if (number_at(tiff, entry, 2, order) != orientation_tag) continue;
    const std::size_t value_length = number_at(tiff, entry + 2, 2, order) == long_type ? 4 : 2;
    const std::uint32_t value = number_at(tiff, entry + 8, value_length, order);
    if (value >= 1 && value <= exif_orientations.size()) return exif_orientations[value - 1];
  }
  return std::nullopt;
}

}  // namespace kiln::codec
