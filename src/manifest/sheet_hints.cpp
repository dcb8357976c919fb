// A sheet's hints come from `defaults`, its sprite, its animation and its facing, and the nearest wins.
#include <fmt/core.h>

#include <utility>

#include "manifest/sheet_fields.h"

namespace kiln {
namespace {

constexpr std::string_view hint_names[] = {"teamPaint", "faces",        "frames",   "fitFootprint",    "animRegion",
                                           "stabilize", "freezeStatic", "finished", "stripBg",         "background",
                                           "pockets",   "keep",         "erase",    "boxes",           "strokes",
                                           "mendedOn",  "tighten",      "despill",  "artifactCleanup", "shadow",
                                           "pitch",     "palette",      "colors",   "outline",         "accept"};

/// `hints`, with what `object` says over them. `owner` is how its fields' names begin.
SheetHints with_own(const SheetHints& hints, Json object, const std::string& owner) {
  SpriteEntry own{
      .team_paint = hints.team_paint, .palette_file = hints.palette_file, .hints = hints.options, .faces = hints.faces};
  // A count that stands for several sheets says less than one sheet's own boxes.
  if (object.find("boxes")) own.hints.frames.reset();
  for (const Field<SpriteEntry>& field : sprite_fields()) {
    const std::optional<Json> member = object.find(field.name);
    if (member && std::ranges::count(hint_names, field.name) > 0) field.read(*member, own);
  }
  return {own.hints, own.palette_file, own.team_paint,
          object.find("teamPaint") ? owner + "teamPaint" : hints.paint_field, own.faces};
}

/// For the files of a sprite or an animation, which have the hints of that `object` already.
void read_beside(Json object, std::vector<SheetFile>& files, const SpriteEntry& entry) {
  read_mends(object, files);
  if (files.empty() || !files.front().facing) return;
  auto file = files.begin();
  for (const Json beside : object.at("file").members()) {
    SheetFile& sheet = *file++;
    sheet.field += fmt::format(".{}", beside.name());
    sheet.owner = sheet.field + ".";
    if (beside.kind() != JsonKind::object) continue;
    for (const Json member : beside.members()) {
      if (member.name() != "file" && std::ranges::count(hint_names, member.name()) == 0) {
        warn_of_unknown(member, hint_names);
      }
    }
    sheet.hints = with_own(entry.hints_for(sheet), beside, sheet.owner);
    read_mends(beside, {&sheet, 1});
  }
}

void read_beside_anim(Json object, AnimEntry& anim, const SpriteEntry& entry) {
  if (!anim.files.empty()) {
    SheetHints inherited = entry.hints_for({});
    if (!entry.files.empty()) {
      inherited.options.frames.reset();
      inherited.team_paint.mask.clear();
    }
    const std::string owner = anim.field() + ".";
    const SheetHints hints = with_own(inherited, object, owner);
    for (SheetFile& file : anim.files) file = {file.path, file.facing, {}, hints, owner, owner + "file"};
  }
  read_beside(object, anim.files, entry);
}

/// Where a sprite has facings, the way that a sheet faces is one of them.
void face_sheets(SpriteEntry& entry) {
  if (entry.heading_count(1) > 1 && entry.painted_headings() == 0) return;
  if (!entry.mirror && entry.painted_headings() == 0) return;
  const auto face = [&](std::vector<SheetFile>& files, const std::optional<Directions>& directions) {
    if (files.empty() || files.front().facing || (directions && !directions->facings.empty())) return;
    files.front().facing = entry.hints_for(files.front()).faces;
  };
  face(entry.files, entry.directions);
  for (AnimEntry& anim : entry.anims) face(anim.files, anim.directions ? anim.directions : entry.directions);
}

}  // namespace

std::span<const std::string_view> sheet_hint_names() { return hint_names; }

void read_sheet_hints(Json object, SpriteEntry& entry) {
  if (object.document().error) return;
  read_beside(object, entry.files, entry);
  if (const std::optional<Json> anims = object.find("anims")) {
    for (const Json member : anims->members()) {
      read_beside_anim(member, *std::ranges::find(entry.anims, member.name(), &AnimEntry::name), entry);
    }
  }
  face_sheets(entry);
}

}  // namespace kiln
