#include <array>
#include <charconv>
#include <optional>
#include <string_view>

#include "codec/bytes.h"
#include "codec/decoders.h"
#include "core/color_table.h"
#include "core/fail.h"
#include "spritekiln/codec.h"

namespace kiln {
namespace {

constexpr std::string_view blanks = " \t";

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Takes the next line off `text`, whichever system ended it.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return trimmed(line);
}

/// Three numbers, or four with alpha as Aseprite writes them, then perhaps a name.
std::optional<Rgba> gimp_color(std::string_view line, int channels) {
  std::array<std::uint8_t, 4> samples = {0, 0, 0, 255};
  for (int channel = 0; channel < channels; ++channel) {
    const std::string_view word = line.substr(0, line.find_first_of(blanks));
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), samples[channel]);
    if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
    line = trimmed(line.substr(word.size()));
  }
  return Rgba{samples[0], samples[1], samples[2], samples[3]};
}

/// A colour, then perhaps a name or a comment.
std::optional<Rgba> hex_color(std::string_view line) {
  std::string_view word = line.substr(0, line.find_first_of(" \t,;/"));
  if (word.starts_with("0x")) word.remove_prefix(2);
  // Three letters before other words are more likely a comment, such as "#add more greens".
  constexpr std::size_t short_form_length = 4;
  if (word.size() <= short_form_length && word.size() < line.size()) return std::nullopt;
  return parse_color(word);
}

bool is_comment(std::string_view line) {
  return line.empty() || line.starts_with('#') || line.starts_with(';') || line.starts_with("//");
}

/// Such as `#ff00f`, which is a slip and not a comment.
bool is_mistyped_color(std::string_view line) {
  return line.size() > 1 && line[0] == '#' && line.find_first_not_of("0123456789abcdefABCDEF", 1) == line.npos;
}

Result<void> add_visible(ColorTable& table, Rgba color) {
  if (color.a == 0 || table.index_of({color.r, color.g, color.b, 255})) return {};
  return fail("the palette is past the limit of 256 colours", "use a file with fewer");
}

Result<void> read_text(std::string_view text, ColorTable& table) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    return fail("the text is UTF-16", "save it as UTF-8");
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  bool gimp = false;
  int channels = 3;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    if (line.starts_with("GIMP Palette")) {
      gimp = true;
    } else if (gimp && line.starts_with("Channels:")) {
      channels = line.ends_with("RGBA") ? 4 : 3;
    } else if (const std::optional<Rgba> color = gimp ? gimp_color(line, channels) : hex_color(line)) {
      if (auto added = add_visible(table, *color); !added) return added;
    } else if (gimp) {
      if (is_comment(line) || line.starts_with("Name:") || line.starts_with("Columns:")) continue;
      return fail({.line = number, .cause = "this is not a colour", .mend = "write three numbers from 0 to 255"});
    } else if (!is_comment(line) || is_mistyped_color(line)) {
      return fail({.line = number,
                   .cause = "this is not a colour",
                   .mend = "write one such as ff8800 on each line, or use a .gpl file or an image"});
    }
  }
  return {};
}

Result<void> read_image(BytesView file, ColorTable& table) {
  const Result<Image> image = decode_image(file);
  if (!image) return fail(image.error());
  for (const Rgba pixel : image->pixels()) {
    if (auto added = add_visible(table, pixel); !added) return added;
  }
  return {};
}

}  // namespace

Result<Palette> parse_palette(BytesView file) {
  ColorTable table;
  const Result<void> read =
      codec::looks_like_image(file) ? read_image(file, table) : read_text(codec::as_text(file), table);
  if (!read) return fail(read.error());
  if (table.colors().empty()) return fail("the palette has no colours", "give it at least one");
  return table.colors();
}

}  // namespace kiln
