#include "commands/old_pages.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "spritekiln/atlas_json.h"
#include "spritekiln/codec.h"

namespace kiln::commands {
namespace {

/// The store has each page's hash under the name of its file's content.
using HashBytes = std::array<std::uint8_t, sizeof(std::uint64_t)>;

Digest name_of_page_file(BytesView file) { return Digest{}.with("page").with(file); }

}  // namespace

OldPages::OldPages(const Path& folder, Store store) : store_(std::move(store)) {
  for (std::size_t page = 0; store_.load && project::is_taken(folder / page_file_name(page)); ++page) {
    Result<Bytes> file = project::read_file(folder / page_file_name(page), project::image_limit);
    const std::optional<Bytes> record = file ? store_.load(name_of_page_file(*file)) : std::nullopt;
    HashBytes hash{};
    if (!record || record->size() != hash.size()) continue;
    std::ranges::copy(*record, hash.begin());
    files_.emplace(std::bit_cast<std::uint64_t>(hash), std::move(*file));
  }
}

std::optional<std::uint64_t> OldPages::hash_of(BytesView file) const {
  const auto found =
      std::ranges::find_if(files_, [&](const auto& each) { return std::ranges::equal(each.second, file); });
  return found != files_.end() ? std::optional(found->first) : std::nullopt;
}

Bytes OldPages::file_of(const PageNote& page, const Image& pixels) const {
  if (has(page)) return files_.at(page.hash);
  Bytes file = encode_png(pixels);
  if (store_.save) store_.save(name_of_page_file(file), std::bit_cast<HashBytes>(page.hash));
  return file;
}

}  // namespace kiln::commands
