// A C++17 header with an enumeration each of the keys, the teams and the animations.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "export/writers.h"

namespace kiln::exports {
namespace {

using Names = std::set<std::string_view>;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }
bool is_alphanumeric(char letter) { return is_digit(letter) || is_lower(letter) || (letter >= 'A' && letter <= 'Z'); }
bool is_printable(char letter) { return letter >= ' ' && letter <= '~'; }

/// `u.tank` gives `kUTank`. The prefix keeps clear of keywords, macros and a leading digit. Empty when the name has
/// more than punctuation to lose, or nothing to keep.
std::string readable_identifier(std::string_view name) {
  if (!std::ranges::all_of(name, is_printable) || std::ranges::none_of(name, is_alphanumeric)) return {};
  std::string identifier = "k";
  bool starts_word = true;
  for (const char letter : name) {
    if (is_alphanumeric(letter)) {
      if (starts_word && is_digit(letter) && is_digit(identifier.back())) identifier += '_';
      identifier += starts_word && is_lower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    starts_word = !is_alphanumeric(letter);
  }
  return identifier;
}

/// `u.tank` gives `k_ux2Etank`, which no other name does.
std::string exact_identifier(std::string_view name) {
  std::string identifier = "k_";
  for (const char letter : name) {
    if (is_alphanumeric(letter) && letter != 'x') {
      identifier += letter;
    } else {
      identifier += fmt::format("x{:02X}", static_cast<unsigned char>(letter));
    }
  }
  return identifier;
}

/// All in ASCII, so that the compiler's character set does not matter. Two question marks could start a trigraph.
std::string literal(std::string_view text) {
  std::string out = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\' || letter == '?') out += '\\';
    if (is_printable(letter)) {
      out += letter;
    } else {
      out += fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
    }
  }
  return out + '"';
}

void write_enumeration(std::string& out, std::string_view type, std::string_view table, const Names& names) {
  std::map<std::string, int> claims;
  for (const std::string_view name : names) ++claims[readable_identifier(name)];

  out += fmt::format("enum class {} {{\n", type);
  for (const std::string_view name : names) {
    const std::string readable = readable_identifier(name);
    const bool usable = !readable.empty() && claims[readable] == 1;
    out += fmt::format("  {},  // {}\n", usable ? readable : exact_identifier(name), literal(name));
  }
  out += fmt::format("}};\n\ninline constexpr std::array<std::string_view, {}> {} = {{{{\n", names.size(), table);
  for (const std::string_view name : names) out += fmt::format("    {{{}, {}}},\n", literal(name), name.size());
  out += fmt::format(
      "}}}};\n\nconstexpr std::string_view name({} value) {{ return {}[static_cast<std::size_t>(value)]; }}\n\n", type,
      table);
}

}  // namespace

Result<Export> write_cpp_header(const Catalog& catalog) {
  Names keys;
  Names teams;
  Names animations;
  Names points;
  Names hitboxes;
  for (const Team& team : catalog.atlas->teams) teams.insert(team.name);
  for (const Sprite& sprite : catalog.atlas->sprites) {
    keys.insert(sprite.key);
    for (const Animation& animation : sprite.animations) animations.insert(animation.name);
    for (const Marker& marker : sprite.markers)
      (marker.kind == MarkKind::point ? points : hitboxes).insert(marker.name);
  }

  std::string out =
      "// Written by spritekiln. The next bake replaces it, and may renumber the values: save names, not numbers.\n"
      "#pragma once\n\n#include <array>\n#include <cstddef>\n#include <string_view>\n\nnamespace kiln::keys {\n\n";
  write_enumeration(out, "Sprite", "sprite_names", keys);
  write_enumeration(out, "Team", "team_names", teams);
  write_enumeration(out, "Animation", "animation_names", animations);
  if (!points.empty()) write_enumeration(out, "Point", "point_names", points);
  if (!hitboxes.empty()) write_enumeration(out, "Hitbox", "hitbox_names", hitboxes);
  out += "}  // namespace kiln::keys\n";
  return Export{.files = {text_file("atlas.hpp", out)}};
}

}  // namespace kiln::exports
