#pragma once

#include <string>
#include <string_view>

#include "spritekiln/image.h"

namespace kiln::test {

/// As a JPEG holds it: the TIFF structure begins at byte 6.
inline std::string exif_with(int orientation, bool little_endian) {
  using namespace std::string_literals;
  const std::string value(1, static_cast<char>(orientation));
  return little_endian ? "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s + value + "\0\0\0"s
                       : "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + value + "\0\0"s;
}

/// EXIF says on which side of the upright picture the first stored row lies, and the first stored column.
inline Image upright(const Image& stored, int orientation) {
  constexpr std::string_view all_sides[] = {"TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB"};
  const std::string_view sides = all_sides[orientation - 1];
  Image turned = orientation <= 4 ? Image(stored.size()) : Image(stored.height(), stored.width());
  for (int row = 0; row < stored.height(); ++row) {
    for (int column = 0; column < stored.width(); ++column) {
      Point place;
      for (const auto& [side, distance] : {std::pair(sides[0], row), {sides[1], column}}) {
        if (side == 'T') place.y = distance;
        if (side == 'B') place.y = turned.height() - 1 - distance;
        if (side == 'L') place.x = distance;
        if (side == 'R') place.x = turned.width() - 1 - distance;
      }
      turned.at(place.x, place.y) = stored.at(column, row);
    }
  }
  return turned;
}

}  // namespace kiln::test
