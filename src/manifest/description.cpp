#include "manifest/description.h"

#include <algorithm>

#include "manifest/compass.h"

namespace kiln {
namespace {

constexpr int rotated_headings = 24;

/// 0 when no facing is named.
int headings_for(const std::vector<SheetFile>& files, const std::optional<Directions>& directions) {
  int headings = 0;
  const auto add = [&](std::optional<int> facing) {
    if (facing) headings = std::max(headings, compass::is_diagonal(*facing) ? compass::points : compass::points / 2);
  };
  for (const SheetFile& file : files) add(file.facing);
  if (directions) std::ranges::for_each(directions->facings, add);
  return headings;
}

}  // namespace

bool SpriteEntry::has_sheet() const { return !files.empty() || has_anim_files(); }

bool SpriteEntry::has_anim_files() const {
  return std::ranges::any_of(anims, [](const AnimEntry& anim) { return !anim.files.empty(); });
}

bool SpriteEntry::expects_several() const {
  const auto names_more = [](const AnimEntry& anim) { return anim.files.empty() && (anim.last > 0 || anim.row); };
  const bool has_facings = directions && directions->facings.size() > 1;
  return picks() || has_facings || durations.size() > 1 || std::ranges::any_of(anims, names_more);
}

int SpriteEntry::painted_headings() const {
  int most = headings_for(files, directions);
  for (const AnimEntry& anim : anims) most = std::max(most, headings_for(anim.files, anim.directions));
  return most;
}

int SpriteEntry::heading_count(int own) const {
  if (headings) return *headings;
  if (!rotated) return own;
  if (!*rotated) return 1;
  return own > 1 ? own : rotated_headings;
}

SheetHints SpriteEntry::hints_for(const SheetFile& file) const {
  SheetHints all = file.hints.value_or(SheetHints{hints, palette_file, team_paint, "teamPaint", faces});
  all.options.keep = file.mends.keep;
  all.options.erase = file.mends.erase;
  all.options.boxes = file.mends.boxes;
  all.options.strokes = file.mends.strokes;
  return all;
}

std::vector<NamedFile> SpriteEntry::images() const {
  std::vector<NamedFile> all;
  const auto add = [&](const std::string& prefix, const std::vector<SheetFile>& sheets) {
    for (const SheetFile& sheet : sheets) {
      all.push_back({texture ? sheet.field : prefix + "file", sheet.path});
      const bool own_mask = sheet.hints && sheet.hints->team_paint != team_paint;
      if (own_mask && !sheet.hints->team_paint.mask.empty()) {
        all.push_back({sheet.hints->paint_field, sheet.hints->team_paint.mask});
      }
    }
  };
  add("", files);
  if (!team_paint.mask.empty()) all.push_back({"teamPaint", team_paint.mask});
  for (const AnimEntry& anim : anims) {
    if (!anim.files.empty()) add(anim.field() + ".", anim.files);
  }
  return all;
}

const SpriteEntry* ManifestData::texture_of(int terrain) const {
  const std::string key = terrains.sprite_of(terrain);
  const auto found =
      std::ranges::find_if(sprites, [&](const SpriteEntry& each) { return each.texture && each.keys.front() == key; });
  return found != sprites.end() ? &*found : nullptr;
}

}  // namespace kiln
