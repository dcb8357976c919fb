#include "commands/last_good_art.h"

#include <algorithm>

#include "bake/jobs.h"
#include "codec/bytes.h"
#include "core/fail.h"
#include "core/video_name.h"
#include "spritekiln/atlas_json.h"

namespace kiln::commands {
namespace {

bool is_stand_in(const Diagnostic& warning) { return warning.cause.ends_with(stand_in_words); }

bool has_source(const Atlas& atlas, const std::string& key, Source source) {
  const Sprite* sprite = atlas.find(key);
  return sprite != nullptr && sprite->source == source;
}

/// Sprites that share a sheet share one warning, which names the first of their entries.
bool is_about(const Diagnostic& warning, const SpriteEntry& entry) {
  const auto is_at_fault = [&](const NamedFile& image) {
    return project::is_within(file_of_sheet(warning.file), file_of_sheet(image.path));
  };
  return (warning.field + '.').starts_with(entry.place.field + '.') || std::ranges::any_of(entry.images(), is_at_fault);
}

}  // namespace

Result<void> check_no_art_is_lost(const project::Project& project, const Baked& baked, const Path& output) {
  if (std::ranges::none_of(baked.warnings, is_stand_in)) return {};
  const Result<AtlasFile> last =
      project::read_file(output / "atlas.json", project::image_limit).and_then([](const Bytes& text) {
        return parse_atlas_json(codec::as_text(text));
      });
  if (!last) return {};
  const Result<std::vector<Job>> jobs = plan_jobs(project.input());
  if (!jobs) return fail(jobs.error());
  const auto is_there = [&](const NamedFile& image) { return project.folder().has(file_of_sheet(image.path)); };
  for (const Job& job : *jobs) {
    if (!has_source(last->atlas, job.key, Source::sheet) || !has_source(baked.atlas, job.key, Source::program))
      continue;
    if (!std::ranges::all_of(job.entry->images(), is_there)) continue;
    for (Diagnostic warning : baked.warnings) {
      if (!is_stand_in(warning) || !is_about(warning, *job.entry)) continue;
      warning.cause.resize(warning.cause.size() - stand_in_words.size());
      warning.cause += ", so the last good art stays";
      return fail(project.folder().locate(std::move(warning)));
    }
  }
  return {};
}

}  // namespace kiln::commands
