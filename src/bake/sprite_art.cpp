#include "bake/sprite_art.h"

#include <optional>
#include <utility>

#include "bake/inspection.h"
#include "core/fail.h"
#include "manifest/compass.h"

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
  art->team_rule = team_rule_of(input, job);
  return art;
}

TeamRule team_rule_of(const BakeInput& input, const Job& job) {
  if (!job.entry->teams) return TeamRule::none;
  return input.manifest.data().steel_tide ? TeamRule::steel_tide : TeamRule::magenta;
}

Look look_of(const BakeInput& input, const Job& job, Look look) {
  const LookEntry& asked = job.entry->look;
  look.sun = compass::steps[input.manifest.data().sun];
  look.sunlit = asked.sunlit.value_or(look.sunlit);
  look.keep_details = asked.keep_details.value_or(look.keep_details);
  look.altitude = asked.altitude.value_or(look.altitude);
  if (asked.altitude && look.cast_shadow == CastShadow::none) look.cast_shadow = CastShadow::beneath;
  look.cast_shadow = asked.cast_shadow.value_or(look.cast_shadow);
  if (asked.outer_outline) {
    look.outer_outline = asked.outer_outline->a != 0 ? asked.outer_outline : std::nullopt;
    look.outline_ink = Ink::clear;
  }
  return look;
}

void place_points(const SpriteEntry& entry, Size size, Art& art) {
  if (entry.pivot_x) art.pivot.x = *entry.pivot_x * size.w;
  if (entry.anchor_y) art.pivot.y = *entry.anchor_y * entry.ss;
  if (entry.pivot_y) art.pivot.y = *entry.pivot_y * size.h;
  if (entry.mount) art.mount = Position{entry.mount->x * size.w, entry.mount->y * size.h};
}

}  // namespace kiln
