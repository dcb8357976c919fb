#include "bake/sheet_shelf.h"

#include <algorithm>
#include <utility>

#include "audit/acceptance.h"
#include "bake/reels.h"
#include "clean/clean.h"
#include "core/fail.h"

namespace kiln {
namespace {

/// Leaves out what only finishing looks at.
CleanOptions reading_hints(CleanOptions hints) {
  hints.anim_region.reset();
  hints.freeze.reset();
  hints.palette.clear();
  hints.colors.reset();
  hints.outline.reset();
  hints.stretch = false;
  hints.accept.clear();
  if (hints.stabilize == true) hints.stabilize.reset();
  return hints;
}

/// A wanted size, and how many drawings to expect, bear on little but finished art.
bool serves(CleanOptions read_with, const Result<cleaning::Reading>& reading, const CleanOptions& hints) {
  if (reading && !reading->final_art && cleaning::wants_cells(read_with) == cleaning::wants_cells(hints)) {
    read_with.width = hints.width;
    read_with.height = hints.height;
    read_with.several = hints.several;
  }
  return read_with == hints;
}

}  // namespace

SheetShelf::SheetShelf(const BakeInput& input, std::span<const Job> jobs, ExplainSheets explain,
                       std::shared_ptr<SheetMemory> memory)
    : input_(input), explain_(std::move(explain)), memory_(std::move(memory)) {
  for (const Job& job : jobs) {
    for (const NamedFile& image : job.entry->images()) ++slots_[image.path].users;
  }
}

Explain SheetShelf::explain(const std::string& path) const {
  if (!explain_) return {};
  return std::bind_front(explain_, path);
}

Result<Size> SheetShelf::size(const std::string& path) {
  Slot& slot = slots_.at(path);
  const std::scoped_lock lock(slot.mutex);
  if (slot.contents.size) return *slot.contents.size;
  return decoded(path, slot).map([&](Artwork artwork) {
    slot.contents.artwork = std::move(artwork);
    return *slot.contents.size;
  });
}

std::string SheetShelf::fingerprint(const std::string& path) {
  if (!size(path)) return {};
  Slot& slot = slots_.at(path);
  const std::scoped_lock lock(slot.mutex);
  return slot.contents.fingerprint;
}

Result<const cleaning::Reading*> SheetShelf::reading(const std::string& path, const CleanOptions& hints) {
  Slot& slot = slots_.at(path);
  const std::scoped_lock lock(slot.mutex);
  return read(path, slot, hints).map([](const cleaning::Reading& kept) { return &kept; });
}

Result<cleaning::Reading> SheetShelf::own_reading(const std::string& path, const CleanOptions& hints) {
  Slot& slot = slots_.at(path);
  const std::scoped_lock lock(slot.mutex);
  Result<cleaning::Reading>& kept = read(path, slot, hints);
  if (slot.users > 1) return kept;
  return std::move(kept);
}

Recording SheetShelf::recording(const std::string& path, std::size_t drawings) {
  Slot& slot = slots_.at(path);
  const std::scoped_lock lock(slot.mutex);
  if (const std::optional<codec::ReelRecord>& reel = slot.contents.reel)
    return recording_of_poses(slot.contents.recording.durations, reel->movement, static_cast<int>(drawings));
  return slot.contents.recording.durations.size() == drawings ? slot.contents.recording : Recording{};
}

bool SheetShelf::is_timed(const std::string& path) {
  Slot& slot = slots_.at(path);
  const std::scoped_lock lock(slot.mutex);
  return slot.contents.recording.durations.size() > 1;
}

Result<const cleaning::TeamPaint*> SheetShelf::mask(const std::string& path) {
  Slot& slot = slots_.at(path);
  const std::scoped_lock lock(slot.mutex);
  std::optional<cleaning::TeamPaint>& kept = slot.contents.mask;
  if (kept) return &*kept;
  Result<Image> image = decoded(path, slot).and_then(strip_of);
  if (!image) return fail(std::move(image.error()));
  return &kept.emplace(std::move(*image));
}

std::optional<double> SheetShelf::scale(const std::string& path, const SpriteEntry& entry,
                                        const std::function<std::optional<double>()>& judge) {
  Slot& slot = slots_.at(path);
  std::unique_lock lock(slot.mutex);
  if (const auto found = slot.contents.scales.find(entry.place.field); found != slot.contents.scales.end())
    return found->second;
  lock.unlock();  // `judge` asks for readings, and two threads that both run it get the same answer
  const std::optional<double> judged = judge();
  lock.lock();
  return slot.contents.scales[entry.place.field] = judged;
}

void SheetShelf::release(const Job& job) {
  for (const NamedFile& image : job.entry->images()) {
    Slot& slot = slots_.at(image.path);
    const std::scoped_lock lock(slot.mutex);
    if (--slot.users == 0) slot.contents = {};
  }
}

Result<Artwork> SheetShelf::load(const std::string& path, Contents& contents) const {
  const Result<Bytes>& bytes = contents.bytes ? *contents.bytes : contents.bytes.emplace(read_sheet_file(input_, path));
  if (bytes && !memory_) return decode_artwork(*bytes);
  if (bytes)
    return memory_->artwork(contents.digest.emplace(Digest{}.with(*bytes)), [&] { return decode_artwork(*bytes); });
  if (!input_.list) return fail(bytes.error());
  const Result<std::vector<std::string>> files = input_.list(path);
  if (!files) return fail(bytes.error());
  return folder_artwork(*files, [&](const std::string& file) { return read_file(input_, file); });
}

Result<Artwork> SheetShelf::decoded(const std::string& path, Slot& slot) const {
  Contents& contents = slot.contents;
  if (std::optional<Artwork> artwork = std::exchange(contents.artwork, std::nullopt)) return std::move(*artwork);
  Result<Artwork> artwork = load(path, contents);
  if (slot.users == 1) contents.bytes.reset();
  if (!artwork) return fail_in(path, std::move(artwork.error()));
  contents.size = artwork->clip.frames.front().size();
  contents.fingerprint = audit::fingerprint_of(artwork->clip.frames);
  const Clip& clip = artwork->clip;
  contents.recording = {clip.durations, clip.animations, clip.pivot, clip.mount, clip.markers, contents.size->w};
  contents.reel = artwork->reel;
  return artwork;
}

Result<cleaning::Reading>& SheetShelf::read(const std::string& path, Slot& slot, const CleanOptions& hints) const {
  CleanOptions wanted = reading_hints(hints);
  wanted.keep_matte = memory_ != nullptr;
  std::list<Read>& reads = slot.contents.reads;
  const auto found =
      std::ranges::find_if(reads, [&](const Read& each) { return serves(each.hints, each.reading, wanted); });
  if (found != reads.end()) return found->reading;
  reads.push_back({wanted, decoded(path, slot).and_then([&](Artwork artwork) {
                     const std::vector<Image>& frames = artwork.clip.frames;
                     if (explain_)
                       explain_(path, "source", frames.size() == 1 ? frames[0] : cleaning::picture_of_frames(frames));
                     const auto make = [&](const cleaning::Recall& recall) {
                       if (memory_ && memory_->on_cleaning) memory_->on_cleaning(path);
                       return read_artwork(std::move(artwork), wanted, explain(path), recall);
                     };
                     return slot.contents.digest && !explain_ ? memory_->reading(*slot.contents.digest, wanted, make)
                                                              : make({});
                   })});
  return reads.back().reading;
}

}  // namespace kiln
