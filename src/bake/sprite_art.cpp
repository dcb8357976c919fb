#include "bake/sprite_art.h"

#include <optional>
#include <utility>

#include "bake/inspection.h"
#include "core/fail.h"

namespace kiln {
namespace {

Result<Art> sheet_or_drawing(const BakeInput& input, const Job& job, const SheetReader& read_sheets,
                             std::vector<Diagnostic>& warnings) {
  if (!job.has_program()) return read_sheets(nullptr);
  Result<Drawing> drawing = draw_program(input, job);
  if (!drawing) return fail(std::move(drawing.error()));
  if (job.has_sheet()) {
    Result<Art> sheet = read_sheets(&*drawing);
    if (sheet) return sheet;
    sheet.error().cause += stand_in_words;
    warnings.push_back(std::move(sheet.error()));
  }
  return program_art(input, job, std::move(*drawing), warnings);
}

}  // namespace

Result<Art> choose_art(const BakeInput& input, const Job& job, const SheetReader& read_sheets,
                       std::vector<Diagnostic>& warnings) {
  Result<Art> art = sheet_or_drawing(input, job, read_sheets, warnings);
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
