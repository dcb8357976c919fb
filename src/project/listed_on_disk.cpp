#include "project/listed_on_disk.h"

#include <algorithm>

#include "codec/bytes.h"
#include "core/digest.h"
#include "spritekiln/codec.h"

namespace kiln::project {

std::string text_as_written(BytesView file) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  std::string_view rest = codec::as_text(file);
  if (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
  std::string text;
  text.reserve(rest.size());
  for (std::size_t end = rest.find("\r\n"); end != std::string_view::npos; end = rest.find("\r\n")) {
    text += rest.substr(0, end);
    rest.remove_prefix(end + 1);
  }
  text += rest;
  return text;
}

bool is_as_listed(const Path& path, std::span<const ListedFile> versions, const KnownPages& known) {
  if (versions.empty() || is_link(path)) return false;
  const Result<Bytes> bytes = read_file(path, image_limit);
  if (!bytes) return false;
  const auto is_listed = [&](std::uint64_t hash) { return std::ranges::count(versions, hash, &ListedFile::hash) > 0; };
  if (versions.front().is_page) {
    if (const auto hash = known ? known(*bytes) : std::nullopt) return is_listed(*hash);
    const Result<Image> page = decode_image(*bytes);
    return page && is_listed(pixel_hash(*page));
  }
  if (is_listed(file_hash(*bytes))) return true;
  const std::string text = text_as_written(*bytes);
  return is_listed(file_hash(Bytes(text.begin(), text.end())));
}

}  // namespace kiln::project
