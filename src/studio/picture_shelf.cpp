#include "studio/picture_shelf.h"

#include "core/digest.h"
#include "core/size_limits.h"
#include "spritekiln/codec.h"

namespace kiln::studio {

std::string PictureShelf::keep(const Image& picture) {
  constexpr std::size_t most_bytes = 128 * limits::mebibyte;
  constexpr std::size_t most_pictures = 2000;
  std::string name = Digest{}.with(picture).hex();
  std::unique_lock lock(mutex_);
  if (const auto old = std::ranges::find(kept_, name, &Kept::name); old != kept_.end()) {
    kept_.splice(kept_.begin(), kept_, old);
    return name;
  }
  lock.unlock();
  Bytes encoded = encode_png(picture);
  lock.lock();
  for (; bytes_ > most_bytes || kept_.size() > most_pictures; kept_.pop_back()) bytes_ -= kept_.back().png.size();
  bytes_ += encoded.size();
  kept_.push_front({name, std::move(encoded)});
  return name;
}

std::optional<Bytes> PictureShelf::png(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(kept_, name, &Kept::name);
  return found == kept_.end() ? std::nullopt : std::optional(found->png);
}

}  // namespace kiln::studio
