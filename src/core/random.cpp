#include "spritekiln/random.h"

#include <bit>

namespace kiln {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

/// Takes one character from the front of `text`, or one byte where that is not valid UTF-8.
char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const int following = std::countl_one(lead) - 1;
  if (following < 1 || following > 3 || std::ssize(text) < following) return replacement_character;
  char32_t value = lead & (0x3F >> following);
  for (const char byte : text.substr(0, following)) {
    if ((byte & 0xC0) != 0x80) return replacement_character;
    value = value << 6 | (byte & 0x3F);
  }
  constexpr char32_t smallest[] = {0, 0x80, 0x800, 0x10000};
  if (value < smallest[following] || value > 0x10FFFF) return replacement_character;
  text.remove_prefix(following);
  return value;
}

}  // namespace

std::uint32_t hash_text(std::string_view text) {
  std::uint32_t hash = 0x811c9dc5;
  const auto add = [&hash](std::uint32_t unit) { hash = (hash ^ unit) * 0x01000193U; };
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character < 0x10000) {
      add(character);
    } else {
      add(0xD800 + ((character - 0x10000) >> 10));
      add(0xDC00 + (character & 0x3FF));
    }
  }
  return hash;
}

}  // namespace kiln
