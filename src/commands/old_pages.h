#pragma once

#include <map>
#include <optional>
#include <vector>

#include "bake/store.h"
#include "core/page_note.h"
#include "project/files.h"

namespace kiln::commands {

/// The pages in an output folder that the store knows to be as they were encoded. Each serves again, under any number,
/// and needs no decoding to be known for our own. With an unset store there are none.
class OldPages {
 public:
  OldPages() = default;
  OldPages(const Path& folder, Store store);

  [[nodiscard]] bool has(const PageNote& page) const { return files_.contains(page.hash); }
  /// The `pixel_hash` of one of these files.
  [[nodiscard]] std::optional<std::uint64_t> hash_of(BytesView file) const;
  /// An old file with these pixels, or else a new one. `pixels` may be empty if it `has` the page. Any thread may ask.
  [[nodiscard]] Bytes file_of(const PageNote& page, const Image& pixels) const;

 private:
  Store store_;
  std::map<std::uint64_t, Bytes> files_;  ///< By `pixel_hash`.
};

}  // namespace kiln::commands
