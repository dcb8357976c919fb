#include "bake/adjustments.h"

#include <map>

#include "bake/art_limits.h"
#include "core/fail.h"
#include "core/maths.h"
#include "core/size_limits.h"
#include "manifest/compass.h"
#include "shape/measures.h"
#include "sizing/sizing.h"
#include "transform/turning.h"

namespace kiln {
namespace {

// A picture with more colours than this is a painting, whose pixels may be blended.
constexpr int most_pixel_art_colors = 256;

/// A picture, and its corner in the frame.
struct Placed {
  Image pixels;
  Point at;
  Affine moved;  ///< How it came there.

  [[nodiscard]] Rect box() const { return pixels.bounds().moved(at.x, at.y); }
};

Position middle_of(Rect box) { return {box.x + box.w / 2.0, box.y + box.h / 2.0}; }

void resize(Placed& drawing, double factor, Position pivot) {
  const Rect box = drawing.box();
  const auto about = [factor](int edge, double centre) {
    return maths::round_to_int(centre + (edge - centre) * factor);
  };
  drawing.at = {about(box.x, pivot.x), about(box.y, pivot.y)};
  const Size size{std::max(1, about(box.right(), pivot.x) - drawing.at.x),
                  std::max(1, about(box.bottom(), pivot.y) - drawing.at.y)};
  const bool pixel_art = cleaning::count_colors(drawing.pixels, most_pixel_art_colors) <= most_pixel_art_colors;
  std::vector<Image> alone;
  alone.push_back(std::move(drawing.pixels));
  cleaning::fit_frames(alone, size, true, pixel_art);
  drawing.pixels = std::move(alone.front());
  drawing.moved = drawing.moved.then(Affine::between(box, drawing.box()));
}

/// It is flipped and resized about the pivot, so that it keeps its footing, and turned about its own middle.
Placed adjusted(const Image& frame, const Adjustment& change, Position pivot) {
  const Rect content = content_bounds(frame);
  if (content.empty()) return {};
  Placed drawing{Image(frame.crop(content)), {content.x, content.y}};
  if (change.flip) {
    flip(drawing.pixels);
    drawing.at.x = maths::round_to_int(2 * pivot.x) - content.right();
    drawing.moved = Affine::flip(maths::round_to_int(2 * pivot.x));
  }
  if (change.resize != 1) resize(drawing, change.resize, pivot);
  if (change.turn != 0) {
    const Rect before = drawing.box();
    const Image after = turned(drawing.pixels, change.turn);
    const Rect kept = content_bounds(after);
    const Point corner{before.x + (before.w - after.width()) / 2, before.y + (before.h - after.height()) / 2};
    const Affine turn =
        Affine::turn(change.turn, middle_of(before), middle_of(after.bounds().moved(corner.x, corner.y)));
    drawing = {Image(after.crop(kept)), {corner.x + kept.x, corner.y + kept.y}, drawing.moved.then(turn)};
  }
  drawing.at = {drawing.at.x + change.nudge.x, drawing.at.y + change.nudge.y};
  drawing.moved = drawing.moved.then(Affine::move(change.nudge.x, change.nudge.y));
  return drawing;
}

/// One of the sprite's frames as an animation wants it: which it was, and its change at each heading.
using Variant = std::pair<int, std::vector<Adjustment>>;

class Adjuster {
 public:
  Adjuster(const SheetJob& work, Art& art)
      : work_(work), art_(art), frames_(frame_count(art)), headings_(art.painted_headings ? art.headings : 1) {}

  Result<void> run() {
    for (int frame = 0; frame < frames_; ++frame) variants_.emplace_back(frame, std::vector<Adjustment>(headings_));
    std::vector<std::vector<Variant>> wanted;
    wanted.reserve(art_.animations.size());
    for (const Animation& animation : art_.animations) wanted.push_back(variants_for(animation));
    // A frame that nothing plays as it was gives its place to its first variant.
    std::vector<bool> free(frames_, true);
    for (const auto& steps : wanted) {
      for (const Variant& step : steps) free[step.first] = free[step.first] && step != variants_[step.first];
    }
    for (std::size_t anim = 0; anim < wanted.size(); ++anim) {
      std::ranges::transform(wanted[anim], art_.animations[anim].frames.begin(),
                             [&](const Variant& step) { return place_of(step, free); });
    }
    return draw();
  }

 private:
  [[nodiscard]] Adjustment change_for(const FrameEdits& edits, int number, int frame, int heading) const {
    const std::optional<int> painted = art_.origins[heading * frames_ + frame].facing;
    Adjustment change;
    for (const bool named : {false, true}) {
      for (const Adjustment& each : edits.adjust) {
        if (each.frame == number && (named ? each.facing && each.facing == painted : !each.facing)) change = each;
      }
    }
    if (!is_character(work_)) change.resize *= edits.resize;
    // A facing that mirrors another mirrors its mend too.
    const int way = art_.origins[heading * frames_ + frame].mirrored ? -1 : 1;
    return {.nudge = {way * change.nudge.x, change.nudge.y},
            .flip = change.flip,
            .turn = way * change.turn,
            .resize = change.resize};
  }

  [[nodiscard]] std::vector<Variant> variants_for(const Animation& animation) const {
    const SpriteEntry& entry = work_.entry();
    const auto anim = std::ranges::find(entry.anims, animation.name, &AnimEntry::name);
    const FrameEdits none;
    const FrameEdits& edits = anim != entry.anims.end()              ? anim->edits
                              : &animation == art_.animations.data() ? entry.edits
                                                                     : none;
    std::vector<Variant> steps;
    for (int step = 0; step < std::ssize(animation.frames); ++step) {
      auto& [frame, changes] = steps.emplace_back(animation.frames[step], headings_);
      for (int heading = 0; heading < headings_; ++heading) {
        changes[heading] = change_for(edits, edits.sequence.empty() ? step : edits.sequence[step], frame, heading);
      }
    }
    return steps;
  }

  int place_of(const Variant& variant, std::vector<bool>& free) {
    const auto found = std::ranges::find(variants_, variant);
    if (found != variants_.end()) return static_cast<int>(found - variants_.begin());
    if (!free[variant.first]) {
      variants_.push_back(variant);
      return static_cast<int>(variants_.size()) - 1;
    }
    free[variant.first] = false;
    variants_[variant.first] = variant;
    return variant.first;
  }

  /// Before any memory is spent.
  [[nodiscard]] Result<void> check_size() const {
    double growth = 1;
    int nudge = 0;
    for (const auto& [frame, changes] : variants_) {
      for (const Adjustment& each : changes) {
        growth = std::max(growth, each.resize * (each.turn != 0 ? 1.5 : 1));
        nudge = std::max({nudge, std::abs(each.nudge.x), std::abs(each.nudge.y)});
      }
    }
    const Size size = frame_size(art_);
    const auto grown = [&](int side) { return static_cast<std::int64_t>(side * growth) + 2 * nudge; };
    const Result<void> fits = limits::check_image(grown(size.w), grown(size.h), std::ssize(variants_) * headings_);
    if (fits) return {};
    return fail(
        work_.placed({.cause = "once adjusted, " + fits.error().cause, .mend = R"(lower "resize", "dx" or "dy")"}));
  }

  /// The frame grows alike on both sides, so that a pivot at its middle stays there. One that was fixed does not.
  [[nodiscard]] Point margin_for(std::span<const Placed> drawings) const {
    const Size size = frame_size(art_);
    Rect all{0, 0, size.w, size.h};
    for (const Placed& drawing : drawings) all = unite(all, drawing.box());
    const Point needed{std::max(-all.x, all.right() - size.w), std::max(-all.y, all.bottom() - size.h)};
    const Point margin{work_.size().fw ? 0 : needed.x, work_.size().fh ? 0 : needed.y};
    if (margin != needed) {
      work_.warnings.push_back(work_.placed({.field = margin.x != needed.x ? "fw" : "fh",
                                             .cause = "an adjusted frame reaches past this size, and is cut off",
                                             .mend = R"(adjust it less, or give "height" in its place)"}));
    }
    return margin;
  }

  Result<void> draw() {
    if (Result<void> fits = check_size(); !fits) return fits;
    auto& pictures = std::get<std::vector<Image>>(art_.frames);
    std::vector<Placed> drawings;
    std::vector<FrameOrigin> origins;
    for (int heading = 0; heading < headings_; ++heading) {
      for (const auto& [frame, changes] : variants_) {
        drawings.push_back(adjusted(pictures[heading * frames_ + frame], changes[heading], art_.pivot));
        origins.push_back(art_.origins[heading * frames_ + frame]);
      }
    }
    const Point margin = art_.margin = margin_for(drawings);
    const Size size = frame_size(art_);
    pictures.assign(drawings.size(), Image(size.w + 2 * margin.x, size.h + 2 * margin.y));
    for (std::size_t at = 0; at < drawings.size(); ++at) {
      pictures[at].paste(drawings[at].pixels, drawings[at].at.x + margin.x, drawings[at].at.y + margin.y);
      origins[at].adjusted = drawings[at].moved.then(Affine::move(margin.x, margin.y));
    }
    art_.origins = std::move(origins);
    art_.pivot = {art_.pivot.x + margin.x, art_.pivot.y + margin.y};
    if (art_.mount) art_.mount = Position{art_.mount->x + margin.x, art_.mount->y + margin.y};
    return {};
  }

  const SheetJob& work_;
  Art& art_;
  int frames_;
  int headings_;
  std::vector<Variant> variants_;  // the frames to be
};

}  // namespace

bool turn_to_face_up(const SpriteEntry& entry, Art& art, Masters& masters) {
  std::map<std::string, int> ways;
  const auto note = [&](const std::vector<SheetFile>& files) {
    for (const SheetFile& file : files) ways.try_emplace(file.path, entry.hints_for(file).faces.value_or(0));
  };
  note(entry.files);
  for (const AnimEntry& anim : entry.anims) note(anim.files);
  if (std::ranges::all_of(ways, [](const auto& each) { return each.second == 0; })) return false;
  auto& pictures = std::get<std::vector<Image>>(art.frames);
  const auto move = [&](std::size_t at, const Affine& map) {
    art.origins[at].placed = art.origins[at].placed.then(map);
    if (!masters.empty()) masters[at].placed = masters[at].placed.then(map);
  };
  Rect canvas;
  for (std::size_t at = 0; at < pictures.size(); ++at) {
    const double degrees = -360.0 / compass::points * ways.at(art.origins[at].file);
    const Position middle = middle_of(pictures[at].bounds());
    pictures[at] = turned(pictures[at], degrees);
    move(at, Affine::turn(degrees, middle, middle_of(pictures[at].bounds())));
    canvas = unite(canvas, pictures[at].bounds());
  }
  for (std::size_t at = 0; at < pictures.size(); ++at) {
    const Point corner{(canvas.w - pictures[at].width()) / 2, (canvas.h - pictures[at].height()) / 2};
    Image centred(canvas.size());
    centred.paste(pictures[at], corner.x, corner.y);
    pictures[at] = std::move(centred);
    move(at, Affine::move(corner.x, corner.y));
  }
  return true;
}

Result<void> adjust_frames(const SheetJob& work, Art& art) {
  const auto changes = [&](const FrameEdits& edits) {
    return !edits.adjust.empty() || (edits.resize != 1 && !is_character(work));
  };
  const SpriteEntry& entry = work.entry();
  if (entry.anims.empty() ? !changes(entry.edits) : std::ranges::none_of(entry.anims, changes, &AnimEntry::edits))
    return {};
  return Adjuster(work, art).run();
}

}  // namespace kiln
