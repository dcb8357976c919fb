#include "manifest/compass.h"

#include <algorithm>
#include <string>

#include "core/ascii.h"

namespace kiln::compass {

std::optional<int> parse(std::string_view name) {
  constexpr std::array<std::string_view, 3> spellings[points] = {
      {"north", "n", "up"},   {"northeast", "ne", "upright"},  {"east", "e", "right"}, {"southeast", "se", "downright"},
      {"south", "s", "down"}, {"southwest", "sw", "downleft"}, {"west", "w", "left"},  {"northwest", "nw", "upleft"},
  };
  std::string plain = lower_case(std::string(name));
  std::erase_if(plain, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
  for (int facing = 0; facing < points; ++facing) {
    if (std::ranges::find(spellings[facing], plain) != spellings[facing].end()) return facing;
  }
  return std::nullopt;
}

}  // namespace kiln::compass
