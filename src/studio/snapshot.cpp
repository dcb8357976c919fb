#include "studio/snapshot.h"

#include <algorithm>

#include "check/check.h"
#include "core/fail.h"
#include "studio/case_fold.h"

namespace kiln::studio {

Wording Wording::of(const project::ManifestEdit& manifest) {
  return {project::revision_of(manifest.text()), manifest.entries("sprites"), manifest.member("defaults"),
          manifest.member("waive")};
}

std::optional<std::size_t> Snapshot::index_of(std::string_view key) const {
  const Sprite* sprite = atlas().find(key);
  return sprite == nullptr ? std::nullopt : std::optional<std::size_t>(sprite - atlas().sprites.data());
}

std::optional<std::size_t> Snapshot::entry_of(std::string_view key) const {
  const std::optional<std::size_t> index = index_of(key);
  if (!index || jobs[*index].entry->place.field.empty()) return std::nullopt;
  return jobs[*index].entry - manifest().sprites.data();
}

Result<std::vector<SheetUse>> Snapshot::uses_of(const std::string& key) const {
  const std::scoped_lock lock(mutex_);
  if (used_key_ != key) uses_ = sheet_uses(project.input(), key, memory_);
  used_key_ = key;
  return uses_;
}

Result<void> Snapshot::bake(std::span<const std::string> images, const ParallelFor& parallel_for,
                            std::shared_ptr<SheetMemory> memory) {
  memory_ = std::move(memory);
  Result<Inspection> inspected = project.inspect(parallel_for, memory_);
  if (!inspected) return fail(inspected.error());
  inspection = std::move(*inspected);
  jobs = *plan_jobs(project.input());
  findings = check::check_project(project.input(), inspection, images, parallel_for, warnings);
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
  for (const Art& art : inspection.arts) listings.push_back({listings.size(), case_fold(art.key + '\n' + art.file)});
  const auto flag = [&](const std::string& key, check::Severity severity) {
    const std::optional<std::size_t> index = index_of(key);
    if (index) listings[*index].worst = std::max(listings[*index].worst, std::optional(severity));
  };
  for (const check::Finding& finding : findings) flag(finding.key, finding.severity);
  for (const Doubt& doubt : doubts) flag(doubt.key, check::Severity::warning);
  std::ranges::sort(listings, codec::naturally_before,
                    [&](const Listing& each) -> const std::string& { return atlas().sprites[each.sprite].key; });
}

}  // namespace kiln::studio
