#pragma once

#include <gtest/gtest.h>

#include <string>

#include "spritekiln/portrait.h"
#include "support/pictures.h"

namespace kiln::test {

inline constexpr Rgba shell_green = rgb(0x4b9a2f);
inline constexpr Rgba horn_gold = rgb(0xd9a036);

/// A beetle, padded as a generator would: 48 by 48, with a body of 32 by 36. The frozen vectors depend on it.
inline Image beetle() {
  const Image small =
      picture({"..y..........y..", "..#y........y#..", "...#y######y#...", "....#llllll#....", "...#lw#ll#wl#...",
               "...#l##ll##l#...", "..############..", ".#gglllgggggdd#.", "##glllggggggdd##", "k#gllggmmgggdd#k",
               "k#ggggmmmmggdd#k", ".#gggggmmgggdd#.", "k#ggggggggggdd#k", "k#dggggggggddd#k", ".#ddggggggdddd#.",
               "..#dddddddddd#..", ".kk##########kk.", ".k............k."},
              {{'#', db32[1]},
               {'g', shell_green},
               {'l', rgb(0x8fd05a)},
               {'d', rgb(0x2c6040)},
               {'y', horn_gold},
               {'w', rgb(0xffffff)},
               {'k', rgb(0x696a6a)},
               {'m', team_magenta[1]}});
  Image base(48, 48);
  for (int y = 0; y < 36; ++y) {
    for (int x = 0; x < 32; ++x) base.at(8 + x, 6 + y) = small.at(x / 2, y / 2);
  }
  return base;
}

inline Species species_of(const Image& base, SpeciesOptions options = {}) {
  return Species::load(base, std::move(options)).value();
}

/// Ids in several scripts, some beyond the 16-bit range.
inline std::string id_of(int number) {
  constexpr const char* stems[] = {"skitter-", "Zoë ", "野牛", "😀|", "жук/"};
  return stems[number % 5] + std::to_string(number);
}

}  // namespace kiln::test
