#include "bake/sheet_memory.h"

#include "core/size_limits.h"

namespace kiln {
namespace {

// About twenty sheets of 1.5 megapixels, with all their stages.
constexpr std::int64_t most_bytes = 512 * limits::mebibyte;
constexpr std::size_t most_kept = 512;

std::int64_t bytes_of(const Image& image) { return image.size().area() * std::int64_t{sizeof(Rgba)}; }

}  // namespace

template <class T>
std::shared_ptr<const T> SheetMemory::recall(const Key& key) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(kept_, key, &Kept::key);
  if (found == kept_.end()) return nullptr;
  kept_.splice(kept_.begin(), kept_, found);
  return std::static_pointer_cast<const T>(found->value);
}

void SheetMemory::keep(Kept kept) {
  const std::scoped_lock lock(mutex_);
  // Each click makes a new reading, and only the last few are likely to be wanted again.
  int alike = 0;
  kept_.remove_if([&](const Kept& other) {
    return other.key.file == kept.key.file && other.key.stage == kept.key.stage && ++alike > 3;
  });
  kept_.push_front(std::move(kept));
  std::int64_t bytes = 0;
  kept_.remove_if([&](const Kept& each) { return (bytes += each.bytes) > most_bytes; });
  if (kept_.size() > most_kept) kept_.pop_back();
}

Result<Artwork> SheetMemory::artwork(Digest file, const std::function<Result<Artwork>()>& make) {
  const Key key{file, Stage::artwork};
  if (const auto known = recall<Artwork>(key)) return *known;
  Result<Artwork> made = make();
  if (made)
    keep({key, std::make_shared<Artwork>(*made), bytes_of(made->clip.frames.front()) * std::ssize(made->clip.frames)});
  return made;
}

Result<cleaning::Reading> SheetMemory::reading(
    Digest file, const CleanOptions& hints,
    const std::function<Result<cleaning::Reading>(const cleaning::Recall&)>& make) {
  const Key key{file, Stage::reading, hints};
  if (const auto known = recall<cleaning::Reading>(key)) return *known;
  Result<cleaning::Reading> made = make([&](bool exact, const auto& judge) {
    const Key judging{file, exact ? Stage::exact_judgement : Stage::judgement, cleaning::judging_hints(hints)};
    if (auto known = recall<cleaning::Judgement>(judging)) return known;
    auto judged = judge();
    keep({judging, judged, cleaning::bytes_of(*judged)});
    return judged;
  });
  if (!made) return made;
  std::int64_t bytes = bytes_of(made->matte);
  for (const cleaning::Figure& figure : made->figures) bytes += bytes_of(figure.pixels);
  keep({key, std::make_shared<cleaning::Reading>(*made), bytes});
  return made;
}

}  // namespace kiln
