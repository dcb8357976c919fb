#include "bake/art_cache.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "bake/art_limits.h"
#include "bake/sheet_art.h"
#include "bake/sprite_art.h"
#include "core/fail.h"
#include "script/printer.h"

namespace kiln {
namespace {

/// An entry moves when another is added above it.
void move_warnings(ArtRecord& record, const Place& place, const std::string& manifest_file) {
  for (Diagnostic& warning : record.warnings) {
    if (!warning.field.starts_with(record.place.field)) continue;
    warning.field.replace(0, record.place.field.size(), place.field);
    if (warning.file == manifest_file) warning.line = place.line;
  }
}

/// Larger frames are a record of their own, under their digest.
constexpr std::int64_t most_pixels_in_record = 64 << 10;

bool is_hollow(const Art& art) { return frame_size(art).area() == 0; }

}  // namespace

ArtCache::ArtCache(const BakeInput& input, std::span<const Job> jobs, const Store& store)
    : input_(input),
      jobs_(jobs),
      store_(store),
      facts_(store.load ? jobs.size() : 0),
      digests_(input),
      shelf_(store.load ? digests_.input() : input, jobs, {}, store.memory) {}

Result<Art> ArtCache::art_of(const Job& job, std::vector<Diagnostic>& warnings) {
  if (store_.load) {
    return outline_of(job, warnings).and_then([&](Art art) {
      return fill(job, art).map([&] { return std::move(art); });
    });
  }
  Result<Art> art = make_art(input_, job, shelf_, warnings);
  shelf_.release(job);
  return art;
}

Result<Art> ArtCache::outline_of(const Job& job, std::vector<Diagnostic>& warnings) {
  // Nothing shows whether a C++ program has changed.
  std::optional<ArtRecord> kept = job.program == nullptr ? recall(job) : std::nullopt;
  if (kept && is_hollow(kept->art) && store_.hold) store_.hold(kept->facts.digest);
  if (kept && kept->prints) std::ignore = draw_program(digests_.input(), job);
  Result<ArtRecord> record = kept ? std::move(*kept) : make_and_keep(job, shelf_);
  shelf_.release(job);
  if (!record) return fail(std::move(record.error()));
  warnings.insert(warnings.end(), record->warnings.begin(), record->warnings.end());
  facts_for(job) = record->facts;
  return std::move(record->art);
}

Result<void> ArtCache::fill(const Job& job, Art& art) {
  if (!is_hollow(art)) return {};
  const std::optional<Bytes> bytes = store_.load(facts_for(job).digest);
  if (std::optional<ArtFrames> frames = bytes ? parse_record<ArtFrames>(*bytes) : std::nullopt) {
    art.frames = std::move(*frames);
    return {};
  }
  SheetShelf shelf(digests_.input(), {&job, 1});
  Result<ArtRecord> again = make_and_keep(job, shelf);
  if (!again) return fail(std::move(again.error()));
  if (again->facts.digest != facts_for(job).digest) {
    return fail({.file = art.file, .cause = "this changed while it was being baked", .mend = "bake again"});
  }
  art.frames = std::move(again->art.frames);
  return {};
}

Digest ArtCache::name_of(const Job& job) const {
  const ManifestData& manifest = input_.manifest.data();
  const bool in_manifest = !job.entry->place.field.empty();
  const Digest entry = in_manifest ? manifest.sprite_digests[job.entry - manifest.sprites.data()] : Digest{};
  // The teams' colours come later, but with no teams nothing is looked for as paint.
  return entry.with(job.key)
      .with(job.lua_file)
      .with(manifest.file)
      .with(manifest.steel_tide)
      .with(manifest.sun)
      .with(manifest.teams.empty());
}

std::optional<ArtRecord> ArtCache::recall(const Job& job) {
  const std::optional<Bytes> bytes = store_.load(name_of(job));
  std::optional<ArtRecord> record = bytes ? parse_record<ArtRecord>(*bytes) : std::nullopt;
  const auto unchanged = [&](const ArtRecord::Source& source) { return digests_.of(source.path) == source.digest; };
  if (!record || !std::ranges::all_of(record->sources, unchanged)) return std::nullopt;
  move_warnings(*record, job.entry->place, input_.manifest.data().file);
  return record;
}

Result<ArtRecord> ArtCache::make_and_keep(const Job& job, SheetShelf& shelf) {
  std::set<std::string> sources;
  BakeInput own = digests_.input();
  own.read = [&](const std::string& path) { return digests_.input().read(*sources.insert(path).first); };
  ArtRecord record{.place = job.entry->place};
  if (job.printer != nullptr) job.printer->restart();
  Result<Art> art = make_art(own, job, shelf, record.warnings);
  if (!art) return fail(std::move(art.error()));
  record.art = std::move(*art);
  record.prints = job.printer != nullptr && job.printer->count() > 0;
  record.facts = facts_of(record.art, !input_.manifest.data().teams.empty());
  weigh(record.art, record.facts);
  if (job.program != nullptr) return record;

  // The shelf reads a sheet once, for whichever job comes first.
  for (const NamedFile& image : job.entry->images()) {
    for (std::string& source : digests_.of_sheet(image.path)) sources.insert(std::move(source));
  }
  for (const std::string& source : sources) {
    const std::optional<Digest> digest = digests_.of(source);
    if (!digest) return record;
    record.sources.push_back({source, *digest});
  }
  const bool is_large = record.facts.size.area() * record.facts.frames > most_pixels_in_record;
  ArtFrames apart = std::vector<Image>(1);
  if (is_large) {
    std::swap(apart, record.art.frames);
    store_.save(record.facts.digest, to_bytes(apart));
  }
  store_.save(name_of(job), to_bytes(record));
  if (is_large) std::swap(apart, record.art.frames);
  return record;
}

}  // namespace kiln
