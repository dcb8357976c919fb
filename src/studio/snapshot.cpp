#include "studio/snapshot.h"

#include <algorithm>

#include "check/check.h"
#include "core/fail.h"
#include "os/case_fold.h"
#include "project/disk_cache.h"

namespace kiln::studio {

bool is_terrain(const Terrains& terrains, const std::string& key) {
  for (int terrain = 0; terrain < std::ssize(terrains.rules); ++terrain) {
    if (terrains.sprite_of(terrain) == key) return true;
  }
  return false;
}

Wording Wording::of(const project::ManifestEdit& manifest) {
  return {project::revision_of(manifest.text()), manifest.entries("sprites"), manifest.member("defaults"),
          manifest.member("waive")};
}

std::optional<std::size_t> Snapshot::index_of(std::string_view key) const {
  const auto art =
      std::ranges::lower_bound(inspection.arts, key, {}, [](const Art& each) { return std::string_view(each.key); });
  if (art == inspection.arts.end() || art->key != key) return std::nullopt;
  return art - inspection.arts.begin();
}

std::optional<std::size_t> Snapshot::entry_of(std::string_view key) const {
  const std::optional<std::size_t> index = index_of(key);
  if (!index || jobs[*index].entry->place.field.empty()) return std::nullopt;
  const auto entry = static_cast<std::size_t>(jobs[*index].entry - manifest().sprites.data());
  return entry < wording.entries.size() ? std::optional(entry) : std::nullopt;  // a texture's may have no text
}

Result<std::vector<SheetUse>> Snapshot::uses_of(const std::string& key) const {
  const std::scoped_lock lock(mutex_);
  if (used_key_ != key) uses_ = sheet_uses(input, key, memory_);
  used_key_ = key;
  return uses_;
}

bool Snapshot::narrow_to(const std::string& key, const Snapshot& last) {
  const ManifestData& whole = manifest();
  const std::optional<std::size_t> index = last.entry_of(key);
  if (!index || last.jobs.size() == 1 || whole.sprites.size() != last.manifest().sprites.size()) return false;
  const SpriteEntry& entry = whole.sprites[*index];
  const SpriteEntry& before = last.manifest().sprites[*index];
  // Maps are drawn from a terrain's tiles, and a hull is shown with another sprite's turret.
  const bool stands_alone = !is_terrain(whole.terrains, key) && last.atlas().find(key)->mounts.empty();
  if (!stands_alone || entry.keys != before.keys || entry.program != before.program) return false;

  input = narrowed(input, entry, last.jobs);
  wording.entries = {wording.entries[*index]};
  return true;
}

Result<void> Snapshot::bake(std::span<const std::string> images, const ParallelFor& parallel_for,
                            std::shared_ptr<SheetMemory> memory) {
  memory_ = std::move(memory);
  project::DiskCache cache(project.folder().root(), project.manifest_name());
  Store store = cache.store();
  store.memory = memory_;
  const auto print = [&](const Printed& each) { printed.push_back(each); };
  Result<Inspection> inspected = inspect(input, {.parallel = parallel_for, .print = print}, store);
  if (!inspected) return fail(inspected.error());
  inspection = std::move(*inspected);
  jobs = *plan_jobs(input);
  findings = check::check_project(input, inspection, images, parallel_for, warnings);
  find_doubts();
  list_sprites();
  return {};
}

void Snapshot::find_doubts() {
  std::map<std::string_view, std::string> keys;
  for (const Job& job : jobs) keys.emplace(job.entry->place.field, job.key);
  for (const Diagnostic& warning : inspection.baked.warnings) {
    const auto key = keys.find(std::string_view(warning.field).substr(0, warning.field.find('.')));
    const bool can_be_settled = !warning.token.empty() || !warning.rule.empty();
    if (!can_be_settled || key == keys.end() || warning.cause.ends_with(stand_in_words)) continue;
    doubts.push_back({key->second, warning});
    std::erase(warnings, warning);
    std::erase_if(findings, [&](const check::Finding& finding) {
      return finding.file == warning.file && warning.cause.starts_with(finding.measured);
    });
  }
}

void Snapshot::list_sprites() {
  for (const Art& art : inspection.arts)
    listings.push_back({listings.size(), os::case_fold(art.key + '\n' + art.file)});
  const auto flag = [&](const std::string& key, check::Severity severity) {
    const std::optional<std::size_t> index = index_of(key);
    if (index) listings[*index].worst = std::max(listings[*index].worst, std::optional(severity));
  };
  for (const check::Finding& finding : findings) flag(finding.key, finding.severity);
  for (const Doubt& doubt : doubts) flag(doubt.key, check::Severity::warning);
  std::ranges::sort(listings, codec::naturally_before,
                    [&](const Listing& each) -> const std::string& { return inspection.arts[each.sprite].key; });
}

}  // namespace kiln::studio
