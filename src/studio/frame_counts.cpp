#include "studio/frame_counts.h"

#include <fmt/core.h>

#include <set>

#include "bake/sheet_shelf.h"
#include "core/fail.h"

namespace kiln::studio {
namespace {

// The page's cleaning tab has the same two numbers, to spare a request.
constexpr int always_plausible = 64;
constexpr int most_times_found = 4;

struct CountedSheet {
  const SheetFile* file;
  CleanOptions hints;
};

/// Those that the cleaner would have to search for very many frames. Boxes and equal cells need no search.
std::vector<CountedSheet> sheets_with_large_counts(const SpriteEntry& entry) {
  std::vector<CountedSheet> sheets;
  const auto look_at = [&](const std::vector<SheetFile>& files) {
    for (const SheetFile& file : files) {
      CleanOptions hints = entry.hints_for(file).options;
      const bool is_cut_at_once = hints.finished.value_or(false) || hints.strip || !hints.boxes.empty();
      if (hints.frames > always_plausible && !is_cut_at_once) sheets.push_back({&file, std::move(hints)});
    }
  };
  look_at(entry.files);
  for (const AnimEntry& anim : entry.anims) look_at(anim.files);
  return sheets;
}

}  // namespace

Result<void> check_frame_counts(const BakeInput& input, const ManifestData& before,
                                const std::shared_ptr<SheetMemory>& memory) {
  std::set<std::pair<std::string, int>> settled;
  for (const SpriteEntry& entry : before.sprites) {
    for (const auto& [file, hints] : sheets_with_large_counts(entry)) settled.emplace(file->path, *hints.frames);
  }
  // Whatever else is wrong, the bake says it better.
  for (const Job& job : plan_jobs(input).value_or(std::vector<Job>())) {
    for (auto& [file, hints] : sheets_with_large_counts(*job.entry)) {
      const int count = *std::exchange(hints.frames, std::nullopt);
      if (!settled.emplace(file->path, count).second) continue;
      SheetShelf shelf(input, {&job, 1}, {}, memory);
      const Result<const cleaning::Reading*> sheet = shelf.reading(file->path, hints);
      if (!sheet || (*sheet)->final_art || count <= most_times_found * std::ssize((*sheet)->figures)) continue;
      return fail(about(input, job, file->owner + "frames",
                        {.file = file->path,
                         .cause = fmt::format("{} is far more frames than this sheet shows, which is {}", count,
                                              (*sheet)->figures.size()),
                         .mend = "count every drawing on the sheet, of all facings together, or draw boxes"}));
    }
  }
  return {};
}

}  // namespace kiln::studio
