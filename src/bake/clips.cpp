#include "bake/clips.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "audit/acceptance.h"
#include "bake/entry_animations.h"
#include "bake/inspection.h"
#include "core/fail.h"
#include "manifest/compass.h"

namespace kiln {
namespace {

const std::vector<SheetFile>& files_of(const SpriteEntry& entry, const AnimEntry& anim) {
  return anim.files.empty() ? entry.files : anim.files;
}

/// The entry's `row` and `object` describe its own sheet, or if it has none, every other.
bool is_described(const SpriteEntry& entry, const AnimEntry& anim) { return anim.files.empty() || entry.files.empty(); }

Directions directions_of(const SpriteEntry& entry, const AnimEntry& anim) {
  if (files_of(entry, anim).front().facing) return {};
  return anim.directions.value_or(entry.directions.value_or(Directions{}));
}

/// Its index among the footage's sheets.
Result<int> use_sheet(const SheetJob& work, const AnimEntry& anim, const SheetFile& file, Footage& footage) {
  SheetHints hints = hints_in_cast(work.entry(), anim, file);
  const Result<const cleaning::Reading*> reading = work.shelf.reading(file.path, hints.options);
  if (!reading) return fail(work.from_cleaner(reading.error(), file));
  const double resize = (work.entry().anims.empty() ? work.entry().edits : anim.edits).resize;
  std::vector<UsedSheet>& sheets = footage.sheets;
  const auto found = std::ranges::find_if(sheets, [&](const UsedSheet& sheet) {
    return sheet.reading == *reading && sheet.resize == resize && sheet.hints.options == hints.options &&
           sheet.hints.team_paint == hints.team_paint && sheet.hints.palette_file == hints.palette_file &&
           sheet.hints.faces == hints.faces;
  });
  if (found != sheets.end()) return static_cast<int>(found - sheets.begin());
  sheets.push_back(
      {&file, *reading, std::move(hints), resize, work.shelf.recording(file.path, (*reading)->figures.size())});
  for (const Diagnostic& warning : (*reading)->warnings) work.warnings.push_back(work.from_cleaner(warning, file));
  return static_cast<int>(sheets.size()) - 1;
}

/// A dropped frame is still aligned with the rest, so that dropping it moves nothing. But a caption or a giant must
/// have no say in their size.
Side side_of(int index, const cleaning::Reading& sheet, Sequence run, const std::vector<int>& sequence) {
  std::vector<int> played = picked(run.drawings, sequence);
  const auto height_of = [&](int drawing) { return sheet.figures[drawing].pixels.height(); };
  std::vector<int> heights(played.size());
  std::ranges::transform(played, heights.begin(), height_of);
  const auto [least, most] = std::ranges::minmax(heights);
  std::erase_if(run.drawings, [&, low = least, high = most](int drawing) {
    return height_of(drawing) * 4 < low * 3 || height_of(drawing) * 3 > high * 4;
  });
  return {index, std::move(run), std::move(played)};
}

Result<void> add_clip(const SheetJob& work, const AnimEntry& anim, int thing, Footage& footage) {
  Sides& clip = footage.clips.emplace_back();
  std::vector<Sequence> all;
  for (const SheetFile& file : files_of(work.entry(), anim)) {
    const Result<int> index = use_sheet(work, anim, file, footage);
    if (!index) return fail(index.error());
    const UsedSheet& sheet = footage.sheets[*index];
    Result<std::vector<Sequence>> runs = runs_on(*sheet.reading, sheet.recording, work.entry(), anim, thing);
    if (!runs) return fail(work.placed(std::move(runs.error()), file.path));
    for (Sequence& run : *runs) {
      if (file.facing) run.facing = file.facing;
      const Result<void> sane = check_edits(anim.edits, run.drawings.size(), anim.field() + ".");
      if (!sane) return fail(work.placed(sane.error(), file.path));
      clip.push_back(side_of(*index, *sheet.reading, run, anim.edits.sequence));
      all.push_back({run.facing, clip.back().played});
    }
  }
  return check_equal_lengths(all).map_error([&](const Diagnostic& fault) {
    return about(work.input, work.job, anim.files.empty() ? "file" : anim.field() + ".file", fault);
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

SheetHints hints_in_cast(const SpriteEntry& entry, const AnimEntry& anim, const SheetFile& file) {
  SheetHints hints = entry.hints_for(file);
  if (entry.picks()) hints.options.trim = true;  // as in `clean --split`, so that objects have the same numbers
  hints.options.several =
      (is_described(entry, anim) && entry.expects_several()) || directions_of(entry, anim).facings.size() > 1;
  return hints;
}

Result<std::vector<Sequence>> runs_on(const cleaning::Reading& sheet, const Recording& recording,
                                      const SpriteEntry& entry, const AnimEntry& anim, int thing) {
  const Directions directions = directions_of(entry, anim);
  Result<Table> table = drawings_for(anim, sheet.rows, recording);
  if (table && is_described(entry, anim)) table = picked_part(std::move(*table), entry);
  if (table && entry.names_things) table = named_thing(*table, directions, thing, entry.keys.size());
  return table.and_then([&](const Table& part) { return runs_of(part, directions, anim); });
}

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
  Diagnostic warning{
      .field = own                       ? anim->field()
               : work.entry().directions ? "directions"
                                         : "file",
      .cause = fmt::format("not every facing is painted, so {}", fmt::join(borrowed, ", ")),
      .mend = symmetric ? "paint the others" : "paint the others, or add \"mirror\": true to flip left and right",
      .rule = std::string(unpainted_facing_rule)};
  // It is about which facings there are, and holds whatever the sheets show.
  warning.token = audit::token_of(warning, warning.cause);
  work.warnings.push_back(work.placed(std::move(warning)));
  return views;
}

}  // namespace kiln
