#include "bake/sprite_art.h"

#include <optional>
#include <utility>

#include "bake/inspection.h"
#include "bake/sheet_art.h"
#include "core/fail.h"

namespace kiln {
namespace {

Result<Art> choose_art(const BakeInput& input, const Job& job, SheetShelf& shelf, std::vector<Diagnostic>& warnings) {
  if (!job.has_program()) return sheet_art({input, job, nullptr, shelf, warnings});
  Result<Drawing> drawing = draw_program(input, job);
  if (!drawing) return fail(std::move(drawing.error()));
  if (job.has_sheet()) {
    Result<Art> sheet = sheet_art({input, job, &*drawing, shelf, warnings});
    if (sheet) return sheet;
    sheet.error().cause += stand_in_words;
    warnings.push_back(std::move(sheet.error()));
  }
  return program_art(input, job, std::move(*drawing), warnings);
}

}  // namespace

Result<Art> make_art(const BakeInput& input, const Job& job, SheetShelf& shelf, std::vector<Diagnostic>& warnings) {
  Result<Art> art = choose_art(input, job, shelf, warnings);
  if (!art) return art;
  art->key = job.key;
  art->scale = job.entry->ss;
  const TeamRule rule = input.manifest.data().steel_tide ? TeamRule::steel_tide : TeamRule::magenta;
  art->team_rule = job.entry->teams ? rule : TeamRule::none;
  return art;
}

void place_points(const SpriteEntry& entry, Size size, Art& art) {
  if (entry.pivot_x) art.pivot.x = *entry.pivot_x * size.w;
  if (entry.anchor_y) art.pivot.y = *entry.anchor_y * entry.ss;
  if (entry.pivot_y) art.pivot.y = *entry.pivot_y * size.h;
  if (entry.mount) art.mount = Position{entry.mount->x * size.w, entry.mount->y * size.h};
}

}  // namespace kiln
