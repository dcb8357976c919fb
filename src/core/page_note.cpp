#include "core/page_note.h"

#include <xxhash.h>

#include <new>

namespace kiln {
namespace {

std::uint64_t seed_of(Size size) { return static_cast<std::uint64_t>(size.w) << 32 | size.h; }

}  // namespace

std::uint64_t pixel_hash(const Image& image) {
  return XXH3_64bits_withSeed(image.pixels().data(), image.pixels().size_bytes(), seed_of(image.size()));
}

std::vector<PageNote> notes_of(std::span<const Image> pages) {
  std::vector<PageNote> notes;
  notes.reserve(pages.size());
  for (const Image& page : pages) notes.push_back({page.size(), pixel_hash(page)});
  return notes;
}

struct PageNoter::State {
  std::unique_ptr<XXH3_state_t, XXH_errorcode (*)(XXH3_state_t*)> hash{XXH3_createState(), XXH3_freeState};
  std::int64_t pixels = 0;
};

PageNoter::PageNoter() : state_(std::make_shared<State>()) {
  if (!state_->hash) throw std::bad_alloc();
}

void PageNoter::add(Size page, std::span<const Rgba> rows) {
  if (state_->pixels == 0) XXH3_64bits_reset_withSeed(state_->hash.get(), seed_of(page));
  XXH3_64bits_update(state_->hash.get(), rows.data(), rows.size_bytes());
  state_->pixels += std::ssize(rows);
  if (state_->pixels < page.area()) return;
  notes_.push_back({page, XXH3_64bits_digest(state_->hash.get())});
  state_->pixels = 0;
}

}  // namespace kiln
