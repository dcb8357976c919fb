#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "bake/clips.h"
#include "bake/entry_animations.h"
#include "bake/frame_origin.h"
#include "cast/cast.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "manifest/compass.h"
#include "transform/turning.h"

namespace kiln {
namespace {

/// One without a facing is taken to face the viewer.
int facing_of(const Side& side) { return side.run.facing.value_or(compass::south); }

/// The sides that differ, those of the resting animation first.
std::vector<const Side*> distinct_sides(const SpriteEntry& entry, const Footage& footage) {
  std::vector<const Side*> sides;
  const auto add = [&](const Sides& clip) {
    for (const Side& side : clip) {
      const auto same = [&](const Side* other) {
        return other->sheet == side.sheet && other->run.drawings == side.run.drawings;
      };
      if (std::ranges::none_of(sides, same)) sides.push_back(&side);
    }
  };
  add(footage.clips[resting_animation(entry.anims)]);
  std::ranges::for_each(footage.clips, add);
  return sides;
}

Result<std::vector<cleaning::Take>> takes_of(const SheetJob& work, const Footage& footage,
                                             std::span<const Side* const> sides) {
  std::int64_t pixels = 0;
  std::vector<cleaning::Take> takes;
  for (const Side* side : sides) {
    const cleaning::Reading& sheet = *footage.sheets[side->sheet].reading;
    for (const int drawing : side->run.drawings) pixels += sheet.figures[drawing].pixels.size().area();
    if (pixels > limits::image_pixels) {
      return fail(work.placed({.field = "anims",
                               .cause = "the animations together are past the limit of 100 megapixels",
                               .mend = "split the sprite"}));
    }
    const UsedSheet& used = footage.sheets[side->sheet];
    cleaning::Take& take = takes.emplace_back(cleaning::take_of(sheet, side->run.drawings, facing_of(*side)));
    take.flipped = work.flips(*used.file, used.hints);
    take.resize = used.resize;
  }
  return takes;
}

Result<void> mark_takes(const SheetJob& work, const Footage& footage, std::span<const Side* const> sides,
                        std::span<cleaning::Take> takes) {
  bool painted = false;
  for (std::size_t take = 0; take < takes.size(); ++take) {
    const UsedSheet& sheet = footage.sheets[sides[take]->sheet];
    const Result<bool> found =
        work.mark_paint(takes[take].figures, *sheet.reading, sheet.hints.team_paint, sheet.hints.paint_field);
    if (!found) return fail(found.error());
    painted = painted || *found;
  }
  if (!painted && work.entry().names_things) {
    // Some of a sheet's things may well belong to no team.
    const UsedSheet& sheet = footage.sheets.front();
    std::vector<cleaning::Figure> all = sheet.reading->figures;
    painted = work.mark_paint(all, *sheet.reading, sheet.hints.team_paint, sheet.hints.paint_field).value_or(false);
  }
  if (!painted) work.warn_of_no_paint();
  return {};
}

/// The characters that the job's must stay in proportion to, itself among them. Empty when it stands alone.
std::vector<std::vector<cleaning::Take>> company_of(const SheetJob& work, const cleaning::Reading& sheet) {
  const SpriteEntry& entry = work.entry();
  std::vector<std::vector<cleaning::Take>> company;
  if (entry.defaulted.size) {
    for (int object = 0; object < std::ssize(sheet.figures); ++object) {
      company.emplace_back().push_back(cleaning::take_of(sheet, {object}));
    }
    return company;
  }
  // Each thing's own job tells of its faults.
  std::vector<Diagnostic> unheard;
  const SheetJob quiet{work.input, work.job, work.overridden, work.shelf, unheard};
  for (int thing = 0; entry.names_things && thing < std::ssize(entry.keys); ++thing) {
    if (entry.keys[thing].empty()) continue;
    auto takes = find_footage(quiet, thing).and_then([&](const Footage& footage) {
      return takes_of(quiet, footage, distinct_sides(entry, footage));
    });
    if (takes) company.push_back(std::move(*takes));
  }
  return company;
}

Result<cleaning::CastOptions> cast_options(const SheetJob& work, const cleaning::Take& rest, const std::string& path) {
  Result<CleanOptions> hints = work.clean_options(work.entry().hints_for({}));
  if (!hints) return fail(std::move(hints.error()));
  int tallest = 0;
  for (const cleaning::Figure& figure : rest.figures) tallest = std::max(tallest, figure.pixels.height());
  work.take_program_size(tallest * rest.sheet->report.pitch, *hints);

  const SpriteEntry& entry = work.entry();
  const SpriteSize size = work.size();
  cleaning::CastOptions options{.hints = std::move(*hints)};
  if (size.height) options.height = *size.height * entry.ss;
  if (size.fit) options.fit = Size{size.fit->w * entry.ss, size.fit->h * entry.ss};
  if (!entry.picks() || size == SpriteSize{}) return options;
  options.scale = work.shelf.scale(path, entry, [&]() -> std::optional<double> {
    const auto company = company_of(work, *rest.sheet);
    return company.empty() ? std::nullopt : cleaning::shared_scale(company, options);
  });
  return options;
}

/// One frame from one side: its sheet, its drawing there, whether it is flipped, and the facing that it was painted
/// for.
using Shot = std::tuple<int, int, bool, std::optional<int>>;
/// One of the sprite's frames: a shot for each heading.
using Moment = std::vector<Shot>;

/// The sprite's frames, and which of them each animation plays.
struct Reel {
  std::vector<Moment> moments;  ///< Distinct, and in the order of the sheets.
  std::vector<std::vector<int>> frames;
  bool flips = false;
};

Reel reel_of(const SheetJob& work, const Footage& footage, int headings) {
  const std::vector<AnimEntry>& anims = work.entry().anims;
  Reel reel;
  std::vector<std::vector<Moment>> played;
  for (const Sides& clip : footage.clips) {
    const AnimEntry* anim = anims.empty() ? nullptr : &anims[played.size()];
    std::vector<Moment>& moments = played.emplace_back(clip.front().played.size());
    for (const View view : views_of(work, clip, anim, headings)) {
      const Side& side = clip[view.side];
      reel.flips = reel.flips || view.flipped;
      for (std::size_t frame = 0; frame < moments.size(); ++frame) {
        moments[frame].emplace_back(side.sheet, side.played[frame], view.flipped, side.run.facing);
      }
    }
    reel.moments.insert(reel.moments.end(), moments.begin(), moments.end());
  }
  std::ranges::sort(reel.moments);
  reel.moments.erase(std::unique(reel.moments.begin(), reel.moments.end()), reel.moments.end());
  for (const std::vector<Moment>& moments : played) {
    std::vector<int>& frames = reel.frames.emplace_back();
    for (const Moment& moment : moments) {
      frames.push_back(static_cast<int>(std::ranges::lower_bound(reel.moments, moment) - reel.moments.begin()));
    }
  }
  return reel;
}

Result<std::vector<Animation>> animations_of(const SheetJob& work, const Footage& footage, const Reel& reel) {
  const SpriteEntry& entry = work.entry();
  if (entry.anims.empty())
    return work.unnamed_animations(static_cast<int>(reel.moments.size()), footage.sheets.front().recording);
  std::vector<Animation> animations;
  for (const AnimEntry& anim : entry.anims) {
    const Side& side = footage.clips[animations.size()].front();
    Result<Animation> animation = entry_animation(entry, anim, reel.frames[animations.size()], work.own_animations(),
                                                  footage.sheets[side.sheet].recording, side.played);
    if (!animation) return fail(std::move(animation.error()));
    animations.push_back(std::move(*animation));
  }
  return animations;
}

/// What the takes have for each shot, by heading and then frame. A drawing in several takes comes from the longest, so
/// that its loop stays steady.
template <class Picture>
std::vector<Picture> shots_of(const std::vector<std::vector<Picture>>& takes, std::span<const Side* const> sides,
                              const Reel& reel) {
  std::vector<int> order = numbers(0, static_cast<int>(sides.size()));
  std::ranges::stable_sort(order, std::greater{}, [&](int take) { return takes[take].size(); });
  std::map<std::pair<int, int>, const Picture*> by_drawing;
  for (const int take : order) {
    for (std::size_t frame = 0; frame < takes[take].size(); ++frame) {
      by_drawing.try_emplace({sides[take]->sheet, sides[take]->run.drawings[frame]}, &takes[take][frame]);
    }
  }
  std::vector<Picture> pictures;
  for (std::size_t heading = 0; heading < reel.moments.front().size(); ++heading) {
    for (const Moment& moment : reel.moments) {
      const auto [sheet, drawing, flipped, facing] = moment[heading];
      pictures.push_back(*by_drawing.at({sheet, drawing}));
      // Only painted directions are flipped, and those have no masters.
      if constexpr (std::is_same_v<Picture, Image>) {
        if (flipped) flip(pictures.back());
      }
    }
  }
  return pictures;
}

/// In the order of `shots_of`.
std::vector<FrameOrigin> origins_of(const SheetJob& work, const Footage& footage, const Reel& reel) {
  std::vector<FrameOrigin> origins;
  for (std::size_t heading = 0; heading < reel.moments.front().size(); ++heading) {
    for (const Moment& moment : reel.moments) {
      const auto [sheet, drawing, flipped, facing] = moment[heading];
      const UsedSheet& used = footage.sheets[sheet];
      const bool is_reversed = flipped != work.flips(*used.file, used.hints);
      FrameOrigin& origin = origins.emplace_back(origin_of(used.file->path, *used.reading, drawing, is_reversed));
      origin.facing = facing;
      origin.mirrored = flipped;
      add_slices(origin, used.recording, drawing);
    }
  }
  return origins;
}

Result<cleaning::Cast> cast_of(const SheetJob& work, const Footage& footage, std::span<const Side* const> sides,
                               const Reel& reel) {
  const SheetFile& file = *footage.sheets[sides.front()->sheet].file;
  const std::string& path = file.path;
  Result<std::vector<cleaning::Take>> takes = takes_of(work, footage, sides);
  if (!takes) return fail(std::move(takes.error()));
  Result<cleaning::CastOptions> options = cast_options(work, takes->front(), path);
  if (!options) return fail(std::move(options.error()));
  options->centered = reel.flips;
  options->keep_masters = work.is_turned();
  if (Result<void> marked = mark_takes(work, footage, sides, *takes); !marked) return fail(std::move(marked.error()));

  std::vector<CleanOptions> own_hints;
  for (const UsedSheet& sheet : footage.sheets) {
    Result<CleanOptions> hints = work.clean_options(sheet.hints);
    if (!hints) return fail(std::move(hints.error()));
    own_hints.push_back(std::move(*hints));
  }
  for (std::size_t take = 0; take < sides.size(); ++take) (*takes)[take].hints = &own_hints[sides[take]->sheet];

  Result<cleaning::Cast> cast = cleaning::cast_character(std::move(*takes), *options);
  if (!cast) return fail(work.from_cleaner(std::move(cast.error()), file));
  const Size size = cast->takes.front().front().size();
  const Result<void> fits =
      limits::check_image(size.w, size.h, std::ssize(reel.moments) * std::ssize(reel.moments.front()));
  if (!fits)
    return fail(work.placed({.cause = fits.error().cause, .mend = "make it smaller, or split the sprite"}, path));
  return cast;
}

}  // namespace

Result<Art> cast_art(const SheetJob& work, Masters& masters) {
  const Result<Footage> footage = find_footage(work, work.job.thing);
  if (!footage) return fail(footage.error());
  const int painted = work.entry().painted_headings();
  const int headings = std::max(1, painted);
  const Reel reel = reel_of(work, *footage, headings);
  Result<std::vector<Animation>> animations = animations_of(work, *footage, reel);
  if (!animations) return fail(work.placed(std::move(animations.error())));

  const std::vector<const Side*> sides = distinct_sides(work.entry(), *footage);
  const Result<cleaning::Cast> cast = cast_of(work, *footage, sides, reel);
  if (!cast) return fail(cast.error());
  if (work.is_turned()) masters = shots_of(cast->masters, sides, reel);
  return Art{.file = footage->sheets.front().file->path,
             .frames = shots_of(cast->takes, sides, reel),
             .pivot = cast->feet,
             .headings = headings,
             .painted_headings = painted > 0,
             .animations = std::move(*animations),
             .origins = origins_of(work, *footage, reel)};
}

}  // namespace kiln
