#include "bake/sheet_art.h"

#include <fmt/core.h>

#include <utility>

#include "audit/acceptance.h"
#include "bake/adjustments.h"
#include "bake/art_limits.h"
#include "bake/entry_animations.h"
#include "bake/frame_origin.h"
#include "bake/markers.h"
#include "bake/one_shots.h"
#include "bake/sheet_views.h"
#include "bake/sprite_art.h"
#include "bake/texture_art.h"
#include "bake/users_word.h"
#include "clean/clean.h"
#include "core/fail.h"
#include "manifest/compass.h"
#include "manifest/sheet_fields.h"
#include "spritekiln/codec.h"
#include "transform/turning.h"

namespace kiln {
namespace {

static_assert(paint_families == cleaning::hue_family_names);

Result<Cleaned> cleaned_sheet(const SheetJob& work, const SheetFile& file, std::vector<FrameOrigin>& origins,
                              Masters& masters) {
  const std::string& path = file.path;
  const SheetHints hints = work.entry().hints_for(file);
  Result<CleanOptions> options = work.clean_options(hints);
  if (!options) return fail(std::move(options.error()));
  const Result<Size> size = work.shelf.size(path);
  if (!size) return fail(work.from_cleaner(size.error(), file));
  work.take_program_size(size->h, *options);
  options->stretch = options->stretch && options->width && options->height;

  Result<cleaning::Reading> reading = work.shelf.own_reading(path, *options);
  if (!reading) return fail(work.from_cleaner(std::move(reading.error()), file));
  const Recording recording = work.shelf.recording(path, reading->figures.size());
  for (int drawing = 0; drawing < std::ssize(reading->report.boxes); ++drawing) {
    add_slices(origins.emplace_back(origin_of(path, *reading, drawing, work.flips(file, hints))), recording, drawing);
  }
  if (hints.team_paint != PaintEntry{}) {
    std::vector<cleaning::Figure> figures = reading->figures;
    const Result<bool> found = work.mark_paint(figures, *reading, hints.team_paint, hints.paint_field);
    if (!found) return fail(found.error());
    if (!*found) work.warn_of_no_paint();
    reading->figures = std::move(figures);
  }
  Result<Cleaned> cleaned =
      cleaning::finish(std::move(*reading), *options, work.shelf.explain(path), work.is_turned() ? &masters : nullptr);
  if (!cleaned) return fail(work.from_cleaner(std::move(cleaned.error()), file));
  for (Diagnostic& warning : cleaned->warnings) work.warnings.push_back(work.from_cleaner(std::move(warning), file));
  if (work.flips(file, hints)) std::ranges::for_each(cleaned->frames, flip);
  return cleaned;
}

/// All of one sheet's frames, with the pivot at their centre.
Result<Art> whole_sheet_art(const SheetJob& work, Masters& masters) {
  const SpriteEntry& entry = work.entry();
  const std::string& path = entry.files.front().path;
  std::vector<FrameOrigin> origins;
  Result<Cleaned> cleaned = cleaned_sheet(work, entry.files.front(), origins, masters);
  if (!cleaned) return fail(std::move(cleaned.error()));
  const Recording recording = work.shelf.recording(path, cleaned->frames.size());
  auto animations = entry.anims.empty() ? work.unnamed_animations(static_cast<int>(cleaned->frames.size()), recording)
                                        : ranged_animations(entry, cleaned->rows, work.own_animations(), recording);
  if (!animations) return fail(work.placed(std::move(animations.error())));
  const Size size = cleaned->frames.front().size();
  return Art{.file = path,
             .frames = std::move(cleaned->frames),
             .pivot = {size.w / 2.0, size.h / 2.0},
             .animations = std::move(*animations),
             .origins = std::move(origins)};
}

/// The program's points keep their place in the frame, whatever its size.
void inherit_points(const Drawing& drawing, Size size, Art& art) {
  const auto carried = [&](Position at) {
    return Position{at.x * size.w / drawing.size().w, at.y * size.h / drawing.size().h};
  };
  art.pivot = carried(drawing.pivot);
  if (drawing.mount) art.mount = carried(*drawing.mount);
}

/// A character's frame is no longer the file's, and nor is one that was cropped to its drawings.
void take_recorded_pivot(const SheetJob& work, Size size, Art& art) {
  const std::optional<Position> pivot = work.shelf.recording(art.file, frame_count(art)).pivot;
  if (!pivot || work.entry().hints.trim) return;
  const Size canvas = *work.shelf.size(art.file);
  const double across = 1.0 * size.w / canvas.w;
  const double down = 1.0 * size.h / canvas.h;
  const bool stretched = work.entry().hints.stretch;
  art.pivot = {size.w / 2.0 + (pivot->x - canvas.w / 2.0) * (stretched ? across : std::min(across, down)),
               size.h / 2.0 + (pivot->y - canvas.h / 2.0) * (stretched ? down : std::min(across, down))};
  const SheetFile& file = work.entry().files.front();
  if (work.flips(file, work.entry().hints_for(file))) art.pivot.x = size.w - art.pivot.x;
}

void take_recorded_mount(const SheetJob& work, Art& art) {
  const FrameOrigin& first = art.origins.front();
  const std::optional<Position> mount = work.shelf.recording(first.file, frame_count(art)).mount;
  if (mount) art.mount = mapped({*mount}, Affine::move(-first.box.x, -first.box.y).then(first.placed)).front();
}

/// Like its points, the program's marks keep their place in a frame of this `size`.
ProgramMarks inherited_marks(const SheetJob& work, Size size) {
  const Drawing* drawing = work.overridden;
  if (drawing == nullptr) return {};
  return {drawing->marks, Affine::between(drawing->frames.front().bounds(), {0, 0, size.w, size.h}),
          static_cast<int>(drawing->frames.size())};
}

Result<void> give_look(const SheetJob& work, const Masters& masters, Art& art) {
  art.look = look_of(work.input, work.job, work.overridden != nullptr ? work.overridden->look : Look{});
  art.team_rule = team_rule_of(work.input, work.job);
  if (!wants_views(art, masters)) return {};
  // Art past the limits is refused with the whole bake's, and must take no memory before that.
  if (!check_limits(art)) return {};
  return work.clean_options(work.entry().hints_for({})).map([&](const CleanOptions& asked) {
    add_views(art, masters, asked);
  });
}

Result<Art> mended_art(const SheetJob& work) {
  Masters masters;
  Result<Art> art = is_character(work) ? cast_art(work, masters) : whole_sheet_art(work, masters);
  if (!art) return art;
  land_origins(*art);
  if (!art->painted_headings) {
    art->headings = work.entry().heading_count(work.overridden != nullptr ? work.overridden->headings : 1);
  }
  const bool turned_up = work.is_turned() && turn_to_face_up(work.entry(), *art, masters);
  const Size size = frame_size(*art);
  if (art->turns() > 1) art->pivot = {size.w / 2.0, size.h / 2.0};
  if (work.overridden != nullptr) inherit_points(*work.overridden, size, *art);
  if (!is_character(work) && !turned_up) take_recorded_pivot(work, size, *art);
  take_recorded_mount(work, *art);
  place_points(work.entry(), size, *art);
  if (Result<void> adjusted = adjust_frames(work, *art); !adjusted) return fail(std::move(adjusted.error()));
  if (auto placed = place_markers(work.entry(), inherited_marks(work, size), *art); !placed)
    return fail(work.placed(std::move(placed.error())));
  find_one_shots(work, *art);
  if (Result<void> viewed = give_look(work, masters, *art); !viewed) return fail(std::move(viewed.error()));
  return art;
}

Result<Art> sheet_art(const SheetJob& work) {
  if (work.entry().texture) return texture_art(work);
  const std::optional<SpriteEntry> fresh = without_stale_mends(work);
  Job job = work.job;
  if (fresh) job.entry = &*fresh;
  Result<Art> art = mended_art({work.input, job, work.overridden, work.shelf, work.warnings});
  if (art) drop_settled_warnings(work, *art);
  return art;
}

}  // namespace

bool is_character(const SheetJob& work) {
  const SpriteEntry& entry = work.entry();
  return work.size().height || work.size().fit || entry.painted_headings() > 0 || entry.has_anim_files() ||
         entry.picks();
}

SpriteSize SheetJob::size() const {
  return entry().defaulted.size && overridden != nullptr ? SpriteSize{} : entry().size;
}

std::span<const Animation> SheetJob::own_animations() const {
  return overridden != nullptr ? std::span(overridden->animations) : std::span<const Animation>{};
}

Diagnostic SheetJob::placed(Diagnostic fault, const std::string& path) const {
  if (fault.file.empty()) fault.file = path;
  const std::string field = fault.field;
  return about(input, job, field, std::move(fault));
}

Diagnostic SheetJob::from_cleaner(Diagnostic fault, const SheetFile& file) const {
  if (fault.field != "height" || !size().height) fault.field = field_for_hint(fault.field);
  if (!fault.rule.empty()) {
    const std::string fingerprint = shelf.fingerprint(file.path);
    fault.token = audit::token_of(fault, fingerprint);
    const std::size_t places = fault.mend.find(fmt::format(R"("{}": [)", fault.field));
    if (places != std::string::npos && file.mends.sheet.empty() && std::ranges::count(mend_names, fault.field) > 0) {
      fault.mend.insert(places, fmt::format(R"("mendedOn": "{}", )", fingerprint));
    }
  }
  if (fault.field == "file") fault.field = file.field;
  if (std::ranges::count(sheet_hint_names(), fault.field) > 0) fault.field.insert(0, file.owner);
  return placed(std::move(fault), file.path);
}

bool SheetJob::is_turned() const {
  return entry().painted_headings() == 0 && entry().heading_count(overridden != nullptr ? overridden->headings : 1) > 1;
}

bool SheetJob::flips(const SheetFile& file, const SheetHints& hints) const {
  return hints.faces > compass::south && !file.facing && entry().painted_headings() == 0 && !is_turned();
}

Result<CleanOptions> SheetJob::clean_options(const SheetHints& hints) const {
  CleanOptions options = hints.options;
  options.several = entry().expects_several();
  const SpriteSize wanted = size();
  if (wanted.fw) options.width = *wanted.fw * entry().ss;
  if (wanted.fh) options.height = *wanted.fh * entry().ss;
  const std::string& path = hints.palette_file;
  if (path.empty()) return options;
  Result<Palette> palette = read_file(input, path).and_then([](const Bytes& bytes) { return parse_palette(bytes); });
  if (!palette) return fail(about(input, job, "palette", fail_in(path, std::move(palette.error())).value()));
  options.palette = std::move(*palette);
  return options;
}

void SheetJob::take_program_size(double painted_height, CleanOptions& options) const {
  if (overridden == nullptr || size() != SpriteSize{}) return;
  // Art less than twice as tall was drawn at the size that its artist meant, and scaling would only blur it.
  if (painted_height < 2 * overridden->size().h * entry().ss) return;
  options.width = overridden->size().w * entry().ss;
  options.height = overridden->size().h * entry().ss;
}

Result<std::vector<Animation>> SheetJob::unnamed_animations(int frames, const Recording& recording) const {
  const int own_frames = overridden != nullptr ? static_cast<int>(overridden->frames.size()) : 0;
  if (own_animations().size() > 1 && frames > 1 && frames != own_frames && !recording.has_tags()) {
    warnings.push_back(placed(
        {.field = "anims",
         .cause = fmt::format("the sheet has {} frames and its program {}, so every animation plays the whole sheet",
                              frames, own_frames),
         .mend = "give each animation's range in \"anims\""}));
  }
  // An Aseprite file times even a single frame, which is no reason to change a program's or a project's pace.
  if (std::ssize(recording.durations) == frames && (frames > 1 || recording.has_tags())) {
    return recorded_animations(entry(), recording, own_animations(), own_frames);
  }
  return inherited_animations(entry(), frames, own_animations(), own_frames);
}

Result<bool> SheetJob::mark_paint(std::span<cleaning::Figure> figures, const cleaning::Reading& sheet,
                                  const PaintEntry& paint, const std::string& field) const {
  if (paint == PaintEntry{} || !entry().teams || input.manifest.data().teams.empty()) return true;
  const auto mark = [&](const cleaning::TeamPaint& each) { return cleaning::mark_team_paint(figures, sheet, each); };
  const auto marked = [&]() -> Result<bool> {
    if (paint.color) return mark(*paint.color);
    if (const auto family = cleaning::parse_hue_family(paint.family)) return mark(*family);
    return shelf.mask(paint.mask).and_then([&](const cleaning::TeamPaint* mask) { return mark(*mask); });
  };
  return marked().map_error([&](Diagnostic fault) {
    fault.field = field;
    return placed(std::move(fault), paint.mask);
  });
}

void SheetJob::warn_of_no_paint() const {
  if (entry().defaulted.team_paint) return;  // not every sprite of a project belongs to a team
  warnings.push_back(placed({.field = "teamPaint",
                             .cause = "the art has none of this paint",
                             .mend = "name a colour that it has, or give a mask"}));
}

Result<Art> make_art(const BakeInput& input, const Job& job, SheetShelf& shelf, std::vector<Diagnostic>& warnings) {
  const auto read_sheets = [&](const Drawing* drawing) { return sheet_art({input, job, drawing, shelf, warnings}); };
  return choose_art(input, job, read_sheets, warnings);
}

}  // namespace kiln
