#include "bake/clips.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "bake/inspection.h"
#include "core/fail.h"
#include "manifest/compass.h"

namespace kiln {
namespace {

/// Where an animation's drawings are, and what its entry says of them.
struct Origin {
  const std::vector<SheetFile>* files = nullptr;
  const AnimEntry* owner = nullptr;  ///< Null for the entry's own sheet.
  /// The entry's `frames`, `row`, `object` and mask describe its own sheet, or if it has none, every other.
  bool described = true;
  CleanOptions hints;
  Directions directions;
  PaintEntry paint;
  std::string paint_field = "teamPaint";
};

Origin origin_of(const SpriteEntry& entry, const AnimEntry& anim) {
  Origin origin{.files = &entry.files, .hints = entry.hints, .paint = entry.team_paint};
  if (entry.picks()) origin.hints.trim = true;  // as in `clean --split`, so that objects have the same numbers
  if (!anim.files.empty()) {
    origin.files = &anim.files;
    origin.owner = &anim;
    origin.described = entry.files.empty();
    if (anim.frames || !origin.described) origin.hints.frames = anim.frames;
    if (!origin.described) origin.paint.mask.clear();
  }
  if (anim.team_paint) {
    origin.paint = *anim.team_paint;
    origin.paint_field = anim.field() + ".teamPaint";
  }
  if (!origin.files->front().facing) {
    origin.directions = anim.directions.value_or(entry.directions.value_or(Directions{}));
  }
  origin.hints.several = (origin.described && entry.expects_several()) || origin.directions.facings.size() > 1;
  return origin;
}

/// Its index among the footage's sheets.
Result<int> use_sheet(const SheetJob& work, const Origin& origin, const SheetFile& file, Footage& footage) {
  const std::string& path = file.path;
  CleanOptions hints = origin.hints;
  file.mends.add_to(hints);
  // A count that stands for several sheets says less than one sheet's own boxes.
  if (!hints.boxes.empty() && (file.facing || (origin.owner != nullptr && !origin.owner->frames))) hints.frames.reset();
  const Result<const cleaning::Reading*> reading = work.shelf.reading(path, hints);
  if (!reading) return fail(work.from_cleaner(reading.error(), path, origin.owner));
  std::vector<UsedSheet>& sheets = footage.sheets;
  const auto found = std::ranges::find_if(
      sheets, [&](const UsedSheet& sheet) { return sheet.reading == *reading && sheet.paint == origin.paint; });
  if (found != sheets.end()) return static_cast<int>(found - sheets.begin());
  sheets.push_back(
      {path, *reading, origin.paint, origin.paint_field, work.shelf.recording(path, (*reading)->figures.size())});
  for (const Diagnostic& warning : (*reading)->warnings) {
    work.warnings.push_back(work.from_cleaner(warning, path, origin.owner));
  }
  return static_cast<int>(sheets.size()) - 1;
}

Result<std::vector<Sequence>> runs_on(const UsedSheet& sheet, const SpriteEntry& entry, const AnimEntry& anim,
                                      const Origin& origin, int thing) {
  Result<Table> table = drawings_for(anim, sheet.reading->rows, sheet.recording);
  if (table && origin.described) table = picked_part(std::move(*table), entry);
  if (table && entry.names_things) table = named_thing(*table, origin.directions, thing, entry.keys.size());
  return table.and_then([&](const Table& part) { return runs_of(part, origin.directions, anim); });
}

Result<void> add_clip(const SheetJob& work, const AnimEntry& anim, int thing, Footage& footage) {
  const Origin origin = origin_of(work.entry(), anim);
  Sides& clip = footage.clips.emplace_back();
  std::vector<Sequence> all;
  for (const SheetFile& file : *origin.files) {
    const Result<int> sheet = use_sheet(work, origin, file, footage);
    if (!sheet) return fail(sheet.error());
    Result<std::vector<Sequence>> runs = runs_on(footage.sheets[*sheet], work.entry(), anim, origin, thing);
    if (!runs) return fail(work.placed(std::move(runs.error()), file.path));
    for (Sequence& run : *runs) {
      if (file.facing) run.facing = file.facing;
      clip.push_back({*sheet, run});
      all.push_back(std::move(run));
    }
  }
  return check_equal_lengths(all).map_error([&](const Diagnostic& fault) {
    return about(work.input, work.job, origin.owner != nullptr ? anim.field() + ".file" : "file", fault);
  });
}

/// Of two that are as near, a side view reads better than a front or back, and a face better than a back.
int nearest_facing(const std::map<int, View>& shown, int wanted) {
  const auto apart = [](int a, int b, int period) {
    return std::min((a - b + period) % period, (b - a + period) % period);
  };
  const auto rank = [&](const std::pair<const int, View>& each) {
    const int facing = each.first;
    return std::tuple{apart(facing, wanted, compass::points), -apart(facing % compass::south, 0, compass::south),
                      apart(facing, compass::south, compass::points), facing};
  };
  return std::ranges::min_element(shown, {}, rank)->first;
}

}  // namespace

Result<Footage> find_footage(const SheetJob& work, int thing) {
  const AnimEntry whole_sheet;
  const std::vector<AnimEntry>& anims = work.entry().anims;
  Footage footage;
  for (const AnimEntry& anim : anims.empty() ? std::span(&whole_sheet, 1) : std::span(anims)) {
    if (Result<void> added = add_clip(work, anim, thing, footage); !added) return fail(std::move(added.error()));
  }
  return footage;
}

std::vector<View> views_of(const SheetJob& work, const Sides& clip, const AnimEntry* anim, int headings) {
  std::map<int, View> shown;
  for (int side = 0; side < std::ssize(clip); ++side) {
    const std::optional<int> facing = clip[side].run.facing;
    if (!facing) return std::vector<View>(headings);
    shown.insert_or_assign(*facing, View{side});
    if (work.entry().mirror) shown.try_emplace(compass::mirrored(*facing), View{side, true});
  }
  std::vector<View> views;
  std::vector<std::string> borrowed;
  for (int wanted = 0; wanted < compass::points; wanted += compass::points / headings) {
    const int facing = nearest_facing(shown, wanted);
    views.push_back(shown.at(facing));
    if (facing != wanted)
      borrowed.push_back(fmt::format("{} shows {}", compass::names[wanted], compass::names[facing]));
  }
  if (borrowed.empty()) return views;
  const bool symmetric =
      std::ranges::all_of(shown, [&](const auto& each) { return shown.contains(compass::mirrored(each.first)); });
  const bool own = anim != nullptr && (anim->directions || (!anim->files.empty() && anim->files.front().facing));
  work.warnings.push_back(work.placed(
      {.field = own                       ? anim->field()
                : work.entry().directions ? "directions"
                                          : "file",
       .cause = fmt::format("{}, so {}", unpainted_facing_words, fmt::join(borrowed, ", ")),
       .mend = symmetric ? "paint the others" : "paint the others, or add \"mirror\": true to flip left and right"}));
  return views;
}

}  // namespace kiln
