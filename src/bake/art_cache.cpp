#include "bake/art_cache.h"

#include <algorithm>
#include <set>
#include <utility>

#include "bake/sprite_art.h"
#include "core/fail.h"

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

}  // namespace

ArtCache::ArtCache(const BakeInput& input, std::span<const Job> jobs, const Store& store)
    : input_(input),
      store_(store),
      digests_(input),
      shelf_(store.load ? digests_.input() : input, jobs, {}, store.memory) {}

Result<Art> ArtCache::art_of(const Job& job, std::vector<Diagnostic>& warnings) {
  Result<Art> art;
  // Nothing shows whether a C++ program has changed.
  if (!store_.load || job.program != nullptr) {
    art = make_art(input_, job, shelf_, warnings);
  } else {
    std::optional<ArtRecord> kept = recall(job);
    art = (kept ? std::move(*kept) : make_and_keep(job)).map([&](ArtRecord record) {
      warnings.insert(warnings.end(), record.warnings.begin(), record.warnings.end());
      return std::move(record.art);
    });
  }
  shelf_.release(job);
  return art;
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
      .with(manifest.teams.empty());
}

std::optional<ArtRecord> ArtCache::recall(const Job& job) {
  const std::optional<Bytes> bytes = store_.load(name_of(job));
  std::optional<ArtRecord> record = bytes ? parse_art_record(*bytes) : std::nullopt;
  const auto unchanged = [&](const ArtRecord::Source& source) { return digests_.of(source.path) == source.digest; };
  if (!record || !std::ranges::all_of(record->sources, unchanged)) return std::nullopt;
  move_warnings(*record, job.entry->place, input_.manifest.data().file);
  return record;
}

Result<ArtRecord> ArtCache::make_and_keep(const Job& job) {
  std::set<std::string> sources;
  BakeInput own = digests_.input();
  own.read = [&](const std::string& path) { return digests_.input().read(*sources.insert(path).first); };
  ArtRecord record{.place = job.entry->place};
  Result<Art> art = make_art(own, job, shelf_, record.warnings);
  if (!art) return fail(std::move(art.error()));
  record.art = std::move(*art);

  // The shelf reads a sheet once, for whichever job comes first.
  for (const NamedFile& image : job.entry->images()) {
    for (std::string& source : digests_.of_sheet(image.path)) sources.insert(std::move(source));
  }
  for (const std::string& source : sources) {
    const std::optional<Digest> digest = digests_.of(source);
    if (!digest) return record;
    record.sources.push_back({source, *digest});
  }
  store_.save(name_of(job), to_bytes(record));
  return record;
}

}  // namespace kiln
