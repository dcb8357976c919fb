#include "cast/cast.h"

#include <fmt/core.h>

#include <utility>

#include "animate/animate.h"
#include "cast/cast_scale.h"
#include "clean/clean.h"
#include "core/fail.h"
#include "core/maths.h"
#include "core/size_limits.h"
#include "sizing/sizing.h"
#include "transform/turning.h"

namespace kiln::cleaning {
namespace {

// Enough for any one character, and few enough that its sheets must share their shades.
constexpr int character_colors = 64;

/// Equal frames, with the point between the feet.
struct Clip {
  std::vector<Image> frames;
  Point feet;
  int rest = 0;                 // the frame that stands at rest
  int height = 0;               // of its body
  std::vector<Master> masters;  // one for each frame

  /// The frame, measured from the feet.
  [[nodiscard]] Rect box() const { return frames.front().bounds().moved(-feet.x, -feet.y); }

  void reframe(Rect to) {
    for (Image& frame : frames) {
      Image moved(to.size());
      moved.paste(frame, -feet.x - to.x, -feet.y - to.y);
      frame = std::move(moved);
    }
    for (Master& master : masters) master.placed = master.placed.then(Affine::move(-feet.x - to.x, -feet.y - to.y));
    feet = {-to.x, -to.y};
  }
};

bool keeps_its_cells(const Take& take) {
  return !take.sheet->cell_corners.empty() && !take.hints->stabilize.value_or(!take.sheet->placed());
}

Point place_in_cell(const Take& take, int frame) {
  const Position corner = take.sheet->cell_corners[take.indices[frame]];
  const Position place = take.figures[frame].place;
  const int left = maths::round_to_int(place.x - corner.x);
  return {take.flipped ? take.sheet->cell.w - left - take.figures[frame].pixels.width() : left,
          maths::round_to_int(place.y - corner.y)};
}

/// For each of the take's figures, the row of the sheet that it lies in.
std::vector<int> rows_of(const Take& take) {
  std::vector<int> rows;
  for (int index : take.indices) {
    int row = 0;
    while (index >= take.sheet->rows[row]) index -= take.sheet->rows[row++];
    rows.push_back(row);
  }
  return rows;
}

/// Where the feet are, in those of the aligned figures that stand as the resting one does. One stride may be anywhere.
int usual_footing(const Take& take, const std::vector<Point>& offsets) {
  const Stance stance = stance_of(take);
  std::vector<int> middles;
  for (std::size_t at = 0; at < offsets.size(); ++at) {
    const Body body = body_of(take.figures[at].pixels);
    if (std::abs(body.height() - stance.height) * 8 <= stance.height) middles.push_back(offsets[at].x + body.middle);
  }
  if (middles.size() % 2 == 0) middles.push_back(offsets[stance.frame].x + stance.body.middle);
  return median(middles);
}

/// Each figure's corner, measured from the feet. Finished sheets on one canvas are already placed among themselves.
std::vector<Point> place_figures(const Take& take, const Take& first) {
  const CleanOptions& hints = *take.hints;
  std::vector<Point> offsets;
  Point feet;
  if (keeps_its_cells(take)) {
    const Take& model =
        keeps_its_cells(first) && first.sheet->cell == take.sheet->cell && !take.sheet->filmed ? first : take;
    const Stance stance = stance_of(model);
    const Point corner = place_in_cell(model, stance.frame);
    feet = {corner.x + stance.body.middle, corner.y + stance.body.foot};
    for (int frame = 0; frame < std::ssize(take.figures); ++frame) offsets.push_back(place_in_cell(take, frame));
  } else {
    offsets = hints.stabilize == false ? register_figures(take.figures, {}, false).offsets
                                       : align_animation(take.figures, rows_of(take), hints.anim_region.has_value());
    feet.x = usual_footing(take, offsets);
  }
  for (Point& offset : offsets) offset = {offset.x - feet.x, offset.y - feet.y};
  return offsets;
}

/// The frame at a scale, from the feet. The body, what is over it and what is under it are rounded each by itself,
/// so that the body's height is exact and a soft edge does not become a row of its own.
Rect scaled_box(Rect box, int body_height, double scale) {
  const auto times = [scale](int length) { return maths::round_to_int(std::clamp(length * scale, -1e6, 1e6)); };
  const int up = times(body_height) + times(-box.y - body_height);
  return {times(box.x), -up, std::max(1, times(box.w)), std::max(1, up + times(box.bottom()))};
}

void scale_clip(Clip& clip, double scale, bool keep_masters) {
  const Rect to = scaled_box(clip.box(), clip.height, scale);
  const Point feet{-to.x, -to.y};
  if (to.size() != clip.frames.front().size()) {
    // What is too thin for a row of its own must not take from the body's.
    Rect kept = clip.box();
    if (to.bottom() == 0 && kept.bottom() > 0 && kept.y < 0) kept.h = -kept.y;
    const int over = -kept.y - clip.height;
    if (over > 0 && over < kept.h && feet.y == maths::round_to_int(clip.height * scale))
      kept = {kept.x, kept.y + over, kept.w, kept.h - over};
    clip.reframe(kept);
    const Anchor anchors[] = {{{0, clip.feet.y - clip.height}, {0, feet.y - maths::round_to_int(clip.height * scale)}},
                              {clip.feet, feet}};
    const Scaling scaling = plan_scaling(clip.frames, to.size(), anchors);
    const Affine placed = Affine::between(clip.frames.front().bounds(), {0, 0, to.w, to.h});
    for (std::size_t at = 0; at < clip.frames.size(); ++at) {
      Image large = std::exchange(clip.frames[at], scale_crisply(clip.frames[at], scaling));
      if (keep_masters) clip.masters[at] = {std::move(large), placed, true};
    }
    clip.feet = feet;
  }
}

/// Slides a clip sideways to where its body lies over the model's, if the two are alike enough to tell.
void line_up(Clip& clip, const Clip& model) {
  constexpr double lined_up_match = 0.4;
  const Match match = best_match(model.frames[model.rest], clip.frames[clip.rest]);
  if (match.share >= lined_up_match) clip.feet.x = model.feet.x - match.offset.x;
}

Rect common_box(std::span<const Rect> boxes, int ring, bool centered) {
  Rect box;
  for (const Rect each : boxes) box = unite(box, each);
  box = box.grown(ring).moved(0, -ring);
  return centered ? unite(box, {-box.right(), box.y, box.w, box.h}) : box;
}

void settle_among(std::span<Image* const> places, const CleanOptions& hints, std::optional<int> fitted) {
  std::vector<Image> frames;
  frames.reserve(places.size());
  for (Image* frame : places) frames.push_back(std::move(*frame));
  settle_palette(frames, hints, fitted);
  for (std::size_t at = 0; at < frames.size(); ++at) *places[at] = std::move(frames[at]);
}

/// A palette that was asked for holds for all. A fitted one is only for paintings, whose shades stray.
void share_palette(std::span<Image* const> all, std::span<Image* const> painted, const CleanOptions& hints) {
  if (painted.size() == all.size()) return settle_among(all, hints, character_colors);
  if (!painted.empty() && hints.palette.empty()) settle_among(painted, {.outline = hints.outline}, character_colors);
  settle_among(all, hints, std::nullopt);
}

class Caster {
 public:
  Caster(std::vector<Take> takes, const CastOptions& options)
      : takes_(std::move(takes)), options_(options), hints_(options.hints), ring_(needs_ring(takes_, hints_) ? 1 : 0) {}

  Result<Cast> cast() && {
    for (const Take& take : takes_) {
      stances_.push_back(stance_of(take));
      offsets_.push_back(place_figures(take, takes_.front()));
      Rect box;
      for (std::size_t at = 0; at < take.figures.size(); ++at) {
        box = unite(box, take.figures[at].pixels.bounds().moved(offsets_.back()[at].x, offsets_.back()[at].y));
      }
      boxes_.push_back(box.empty() ? Rect{0, -1, 1, 1} : box);
    }
    const std::vector<double> scales = choose_scales();
    if (const Result<void> fits = check_size(scales); !fits) return fail(fits.error());

    std::vector<Clip> clips;
    for (std::size_t at = 0; at < takes_.size(); ++at) {
      clips.push_back(make_clip(at, scales[at]));
      const std::size_t model = first_of_facing(takes_, at);
      const bool loose = !keeps_its_cells(takes_[at]) || takes_[at].sheet->filmed;
      if (model < at && loose && takes_[at].hints->stabilize != false) line_up(clips[at], clips[model]);
    }
    return finish_clips(std::move(clips));
  }

 private:
  [[nodiscard]] Rect box_at(const std::vector<double>& scales) const {
    std::vector<Rect> boxes;
    boxes.reserve(scales.size());
    for (std::size_t at = 0; at < scales.size(); ++at)
      boxes.push_back(scaled_box(boxes_[at], stances_[at].height, scales[at]));
    return common_box(boxes, ring_, options_.centered);
  }

  [[nodiscard]] std::vector<double> choose_scales() const {
    const std::optional<double> wanted = wanted_scale(takes_, options_);
    std::vector<double> scales = scale_takes(takes_, wanted);
    for (std::size_t at = 0; at < scales.size(); ++at) scales[at] *= takes_[at].resize;
    if (wanted || (!hints_.width && !hints_.height)) return scales;
    const Reading& sheet = *takes_.front().sheet;
    const Size natural = box_at(scales).size();
    const Size frame = wanted_size(natural, hints_);
    if (keeps_its_cells(takes_.front()) && sheet.cell == frame && natural.w <= frame.w && natural.h <= frame.h)
      return scales;
    // A pixel is left spare where clips are to be lined up, which may shift one.
    const int spare = 2 * ring_ + (takes_.size() > 1 ? 1 : 0);
    double factor = std::min(std::max(1.0, 1.0 * frame.w - spare) / std::max(1, natural.w - 2 * ring_),
                             std::max(1.0, frame.h - 2.0 * ring_) / std::max(1, natural.h - 2 * ring_));
    for (int round = 0; round < 16; ++round, factor = 0.99) {
      for (double& scale : scales) scale *= factor;
      if (const Size size = box_at(scales).size(); size.w <= frame.w && size.h <= frame.h) break;
    }
    return scales;
  }

  [[nodiscard]] Result<void> check_size(const std::vector<double>& scales) const {
    std::int64_t frames = 0;
    for (std::size_t at = 0; at < takes_.size(); ++at) {
      frames += std::ssize(takes_[at].figures);
      const Result<void> fits = limits::check_image(boxes_[at].w, boxes_[at].h, std::ssize(takes_[at].figures));
      if (!fits) return fail("once aligned, " + fits.error().cause, "split the sheet");
    }
    const Rect box = box_at(scales);
    const Result<void> fits = limits::check_image(std::max(box.w, hints_.width.value_or(0)),
                                                  std::max(box.h, hints_.height.value_or(0)), frames);
    if (fits) return {};
    return fail({.field = options_.fit ? "fit" : "height",
                 .cause = "at that size, " + fits.error().cause,
                 .mend = "choose a smaller size"});
  }

  Clip make_clip(std::size_t at, double scale) {
    const Stance& stance = stances_[at];
    Framing framing{boxes_[at].size(), offsets_[at]};
    for (Point& offset : framing.offsets) offset = {offset.x - boxes_[at].x, offset.y - boxes_[at].y};
    Clip clip{compose_frames(std::move(takes_[at].figures), framing),
              {-boxes_[at].x, -boxes_[at].y},
              stance.frame,
              stance.height};
    const CleanOptions& hints = *takes_[at].hints;
    if (clip.frames.size() > 1 && hints.stabilize != false) steady(clip.frames, *takes_[at].sheet, hints);
    clip.masters.resize(clip.frames.size());
    scale_clip(clip, scale, options_.keep_masters && is_worth_keeping(scale, takes_[at].sheet->pixel_art));
    return clip;
  }

  /// The frame that the user fixed, with the figure standing in the middle of its bottom edge.
  [[nodiscard]] Result<Rect> fixed_frame(Rect box) const {
    const Size frame{hints_.width.value_or(box.w), hints_.height.value_or(box.h)};
    // Lining up may have cost a pixel at the side, which no one will miss.
    if (box.w <= frame.w + 2 && box.h <= frame.h)
      return Rect{box.x - (frame.w - box.w) / 2, box.bottom() - frame.h, frame.w, frame.h};
    return fail(
        {.field = box.h > frame.h ? "height" : "width",
         .cause = fmt::format("the frames need {}x{}, which does not fit in {}x{}", box.w, box.h, frame.w, frame.h),
         .mend = "make the frame larger or the body smaller, or leave the frame's size out"});
  }

  /// The takes that ask for the same palette share it.
  void settle_colors(std::vector<Image>& all) const {
    const bool sized = options_.height || options_.fit || options_.scale || hints_.width || hints_.height;
    const bool untouched = takes_.size() == 1 && !sized && !takes_.front().sheet->pixel_art;
    const auto asks_alike = [](const Take& a, const Take& b) {
      return a.hints->palette == b.hints->palette && a.hints->colors == b.hints->colors;
    };
    for (auto model = takes_.begin(); model != takes_.end(); ++model) {
      if (std::any_of(takes_.begin(), model, [&](const Take& take) { return asks_alike(take, *model); })) continue;
      std::vector<Image*> frames;
      std::vector<Image*> painted;
      auto next = all.begin();
      for (const Take& take : takes_) {
        for (const auto end = next + std::ssize(take.indices); next != end; ++next) {
          if (!asks_alike(take, *model)) continue;
          frames.push_back(&*next);
          if (!take.sheet->exact && !untouched) painted.push_back(&*next);
        }
      }
      share_palette(frames, painted, *model->hints);
    }
  }

  Result<Cast> finish_clips(std::vector<Clip> clips) const {
    std::vector<Rect> boxes;
    boxes.reserve(clips.size());
    for (const Clip& clip : clips) boxes.push_back(clip.box());
    const Result<Rect> box = fixed_frame(common_box(boxes, ring_, options_.centered));
    if (!box) return fail(box.error());
    std::vector<Image> all;
    for (Clip& clip : clips) {
      const CleanOptions& hints = *takes_[&clip - clips.data()].hints;
      clip.feet.y += ring_;  // the ring's lowest row is the new sole
      clip.reframe(*box);
      for (std::size_t at = 0; hints.outline && !takes_.front().sheet->full_bleed && at < clip.frames.size(); ++at) {
        (ring_ > 0 ? ring : ink_rim)(clip.frames[at], *hints.outline);
        clip.masters[at].outline = hints.outline;
        clip.masters[at].ringed = ring_ > 0;
      }
      if (hints.anim_region && hints.freeze != false) {
        freeze(clip.frames, median_frame(clip.frames), region_mask(box->size(), *hints.anim_region));
      }
      std::ranges::move(clip.frames, std::back_inserter(all));
    }
    settle_colors(all);

    Cast cast{.feet = {-1.0 * box->x, -1.0 * box->y}};
    auto next = std::make_move_iterator(all.begin());
    for (const Take& take : takes_) {
      cast.takes.emplace_back(next, next + std::ssize(take.indices));
      next += std::ssize(take.indices);
    }
    for (Clip& clip : clips) cast.masters.push_back(std::move(clip.masters));
    return cast;
  }

  std::vector<Take> takes_;
  const CastOptions& options_;
  const CleanOptions& hints_;
  int ring_;  // pixels of outline to draw round the figure
  std::vector<Stance> stances_;
  std::vector<std::vector<Point>> offsets_;  // of each take's figures, from the feet
  std::vector<Rect> boxes_;                  // round each take's figures, likewise
};

}  // namespace

Take take_of(const Reading& sheet, std::vector<int> indices, int facing) {
  Take take{&sheet, std::move(indices), {}, facing};
  for (const int index : take.indices) take.figures.push_back(sheet.figures[index]);
  return take;
}

Result<Cast> cast_character(std::vector<Take> takes, const CastOptions& options) {
  for (Take& take : takes) {
    if (take.hints == nullptr) take.hints = &options.hints;
    for (Figure& figure : take.flipped ? std::span(take.figures) : std::span<Figure>()) flip(figure.pixels);
  }
  return Caster(std::move(takes), options).cast();
}

}  // namespace kiln::cleaning
