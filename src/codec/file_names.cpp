#include "codec/file_names.h"

#include <algorithm>
#include <tuple>
#include <vector>

#include "core/ascii.h"

namespace kiln::codec {
namespace {

constexpr std::string_view digits = "0123456789";

std::string name_of(std::string_view path) { return lower_case(std::string(path.substr(path.rfind('/') + 1))); }

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

/// Some text, then the length and the digits of the number after it. No number is too long to compare so.
using Piece = std::tuple<std::string, std::size_t, std::string>;

std::vector<Piece> pieces_of(const std::string& path) {
  const std::string stem = lower_case(path.substr(0, path.rfind('.')));
  std::vector<Piece> pieces;
  for (std::size_t start = 0; start < stem.size();) {
    const std::size_t number = std::min(stem.find_first_of(digits, start), stem.size());
    const std::size_t end = std::min(stem.find_first_not_of(digits, number), stem.size());
    const std::size_t value = std::min(stem.find_first_not_of('0', number), end);
    pieces.emplace_back(stem.substr(start, number - start), end - value, stem.substr(value, end - value));
    start = end;
  }
  return pieces;
}

}  // namespace

NameKind kind_of_name(std::string_view path) {
  const std::string name = name_of(path);
  const std::size_t dot = name.rfind('.');
  if (dot == name.npos || dot == 0) return NameKind::other;
  const std::string extension = name.substr(dot + 1);
  if (is_among(extension, {"png", "apng", "jpg", "jpeg", "jpe", "jfif", "webp", "gif", "ase", "aseprite"})) {
    return NameKind::image;
  }
  return is_among(extension, {"bmp", "tga", "tif", "tiff", "psd", "xcf", "avif", "heic", "jxl", "qoi", "dds", "svg"})
             ? NameKind::unread_image
             : NameKind::other;
}

bool is_clutter(std::string_view path) {
  const std::string name = name_of(path);
  return name.starts_with('.') || is_among(name, {"thumbs.db", "desktop.ini", "__macosx"});
}

bool naturally_before(const std::string& a, const std::string& b) {
  return std::pair(pieces_of(a), a) < std::pair(pieces_of(b), b);
}

}  // namespace kiln::codec
