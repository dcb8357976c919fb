#include "bake/sheet_uses.h"

#include <map>

#include "bake/clips.h"
#include "bake/sprite_art.h"
#include "bake/users_word.h"
#include "core/fail.h"
#include "manifest/json.h"

namespace kiln {
namespace {

/// The same as the bake's, so that each finds what the other read.
CleanOptions hints_of(const SheetJob& work, const AnimEntry& anim, const SheetFile& file, Size size) {
  if (is_character(work)) return hints_in_cast(work.entry(), anim, file).options;
  const SheetHints hints = work.entry().hints_for(file);
  CleanOptions options = work.clean_options(hints).value_or(hints.options);
  work.take_program_size(size.h, options);
  return options;
}

using Mattes = std::map<const cleaning::Reading*, std::shared_ptr<const Image>>;

SheetUse use_of(const SheetJob& work, const AnimEntry& anim, const SheetFile& file, Mattes& mattes) {
  const bool named = !file.field.ends_with("file");
  SheetUse use{anim.name, !anim.files.empty(), named ? file.facing : std::nullopt, file.path,
               work.shelf.fingerprint(file.path)};
  if (use.fingerprint.empty()) return use;
  use.size = *work.shelf.size(file.path);
  const Result<const cleaning::Reading*> read = work.shelf.reading(file.path, hints_of(work, anim, file, use.size));
  if (!read) return use;
  const cleaning::Reading& sheet = **read;
  use.size = sheet.sheet_size;
  use.finished = sheet.final_art;
  use.boxes = sheet.report.boxes;
  use.rows = sheet.rows;
  if (!mattes.contains(&sheet)) mattes[&sheet] = std::make_shared<Image>(sheet.matte);
  use.matte = mattes[&sheet];
  const Recording recording = work.shelf.recording(file.path, sheet.figures.size());
  if (const auto runs = runs_on(sheet, recording, work.entry(), anim, work.job.thing))
    use.drawings = runs->front().drawings;
  return use;
}

}  // namespace

Result<std::vector<SheetUse>> sheet_uses(const BakeInput& input, std::string_view key,
                                         const std::shared_ptr<SheetMemory>& memory) {
  const Result<std::vector<Job>> jobs = plan_jobs(input);
  if (!jobs) return fail(jobs.error());
  const auto found = std::ranges::find(*jobs, key, &Job::key);
  if (found == jobs->end()) return fail("there is no sprite " + in_quotes(key), "check the key");
  Job job = *found;
  if (!job.has_sheet() || job.entry->texture) return {};
  std::optional<Drawing> drawing;
  if (job.has_program()) draw_program(input, job).map([&](Drawing own) { drawing = std::move(own); });
  SheetShelf shelf(input, {&job, 1}, {}, memory);
  std::vector<Diagnostic> unheard;
  const SheetJob work{input, job, drawing ? &*drawing : nullptr, shelf, unheard};
  const std::optional<SpriteEntry> fresh = without_stale_mends(work);
  if (fresh) job.entry = &*fresh;

  const SpriteEntry& entry = *job.entry;
  const AnimEntry whole_sheet;
  Mattes mattes;
  std::vector<SheetUse> uses;
  for (const AnimEntry& anim : entry.anims.empty() ? std::span(&whole_sheet, 1) : std::span(entry.anims)) {
    for (const SheetFile& file : anim.files.empty() ? entry.files : anim.files)
      uses.push_back(use_of(work, anim, file, mattes));
  }
  return uses;
}

}  // namespace kiln
