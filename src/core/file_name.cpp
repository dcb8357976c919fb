#include "core/file_name.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <bit>

namespace kiln {
namespace {

// Leaves room under 255 bytes for the hash, even where macOS decomposes each letter into three.
constexpr std::size_t longest_stem = 64;

bool is_plain(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-' || letter == '_';
}

/// Windows takes these for devices, whatever the extension.
bool is_device(std::string_view name) {
  if (name.size() == 4 && name[3] >= '0' && name[3] <= '9') return name.starts_with("com") || name.starts_with("lpt");
  return name == "con" || name == "prn" || name == "aux" || name == "nul";
}

/// Leaves out ASCII's punctuation, and whatever is invisible or turns the text round.
bool suits_a_name(std::string_view character) {
  const auto among = [&](std::string_view first, std::string_view last) {
    return character >= first && character <= last;
  };
  if (character.size() == 1) return is_plain(character[0]) || among("A", "Z");
  return !among("\u0080", "\u00A0") && !among("\u2000", "\u206F") && !among("\uFFF0", "\uFFFF") &&
         character != "\uFEFF";
}

std::string readable_stem(std::string_view id) {
  std::string stem;
  while (!id.empty()) {
    const std::string_view character = id.substr(0, std::max(1, std::countl_one(static_cast<unsigned char>(id[0]))));
    if (stem.size() + character.size() > longest_stem) break;
    stem += suits_a_name(character) ? character : "_";
    id.remove_prefix(character.size());
  }
  // Commands would take it for an option.
  if (stem.starts_with('-')) stem[0] = '_';
  return stem;
}

}  // namespace

std::string file_name_for(std::string_view id, std::string_view extension) {
  const std::string stem = readable_stem(id);
  if (stem == id && std::ranges::all_of(id, is_plain) && !is_device(id)) return stem + std::string(extension);
  // The hash tells apart what the stem lost, and what a file system may ignore: letter case and composed accents.
  return fmt::format("{}~{:016x}{}", stem, XXH3_64bits(id.data(), id.size()), extension);
}

}  // namespace kiln
