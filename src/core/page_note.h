#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "spritekiln/image.h"

namespace kiln {

/// All that `atlas.json` and most exports say of a page.
struct PageNote {
  Size size;
  std::uint64_t hash = 0;  ///< `pixel_hash`

  bool operator==(const PageNote&) const = default;
};

[[nodiscard]] std::vector<PageNote> notes_of(std::span<const Image> pages);

/// Notes pages that come some rows at a time, each from its top to its bottom.
class PageNoter {
 public:
  PageNoter();

  void add(Size page, std::span<const Rgba> rows);
  /// Of those that are whole.
  [[nodiscard]] const std::vector<PageNote>& notes() const { return notes_; }

 private:
  struct State;
  std::shared_ptr<State> state_;
  std::vector<PageNote> notes_;
};

}  // namespace kiln
