#include "bake/markers.h"

#include <fmt/core.h>

#include <algorithm>

#include "bake/art_limits.h"
#include "bake/fitted_shapes.h"
#include "core/fail.h"
#include "transform/headings.h"

namespace kiln {
namespace {

/// One of the sprite's frames, and the number by which some marks know it.
struct Step {
  int number = 0;
  int frame = 0;
};

class MarkerPlacer {
 public:
  MarkerPlacer(Art& art, const Affine& drawn)
      : art_(art),
        drawn_{.placed = drawn},
        frames_(frame_count(art)),
        headings_(art.painted_headings ? art.headings : 1) {}

  [[nodiscard]] std::vector<Step> all_frames() const {
    std::vector<Step> steps(frames_);
    for (int frame = 0; frame < frames_; ++frame)
      steps[frame] = {art_.origins.empty() ? frame : origin(frame).number, frame};
    return steps;
  }

  /// `placed`, if it is set, stands in for each frame's own.
  void place(const MarkEntry& entry, std::span<const Step> steps, const std::optional<Affine>& placed = {}) {
    const Mark& mark = entry.mark;
    for (int first = 0; first < headings_ * frames_; first += frames_) {
      const Corners body = mark.fit == Mark::Fit::body ? body_in(first, steps) : Corners();
      for (const auto [number, frame] : steps) {
        const FrameOrigin& own = origin(first + frame);
        if (mark.frame.value_or(number) != number || (entry.facing && entry.facing != own.facing)) continue;
        // A place for all frames is measured on the first, and then holds still while the drawings move.
        const Affine map = placed.value_or((mark.frame ? own : origin(first + steps.front().frame)).placed);
        places_of(mark)[first + frame] = mark.fit == Mark::Fit::given  ? mapped(mark.corners, map.then(own.adjusted))
                                         : mark.fit == Mark::Fit::body ? body
                                                                       : fitted(mark.fit, first + frame);
      }
    }
  }

  void place_slices() {
    for (int at = 0; at < std::ssize(art_.origins); ++at) {
      const FrameOrigin& own = origin(at);
      for (const Mark& slice : own.slices) places_of(slice)[at] = mapped(slice.corners, own.placed.then(own.adjusted));
    }
  }

 private:
  [[nodiscard]] const FrameOrigin& origin(int at) const { return art_.origins.empty() ? drawn_ : art_.origins[at]; }

  std::vector<Corners>& places_of(const Mark& mark) {
    for (Marker& marker : art_.markers) {
      if (marker.kind == mark.kind && marker.name == mark.name) return marker.places;
    }
    art_.markers.push_back({mark.kind, mark.name, std::vector<Corners>(static_cast<std::size_t>(headings_) * frames_)});
    return art_.markers.back().places;
  }

  const Image& image(int at) {
    if (const auto* images = std::get_if<std::vector<Image>>(&art_.frames)) return (*images)[at];
    if (drawn_images_.empty()) drawn_images_ = frame_images(art_);
    return drawn_images_[at];
  }

  Corners fitted(Mark::Fit fit, int at) {
    return mapped(fit == Mark::Fit::bounds ? solid_bounds(image(at)) : solid_polygon(image(at)), {});
  }

  /// By the first animation, if it is among the steps, so that a fall or a lunge does not widen it.
  Corners body_in(int first, std::span<const Step> steps) {
    std::vector<const Image*> resting;
    std::vector<const Image*> all;
    for (const Step step : steps) {
      all.push_back(&image(first + step.frame));
      if (!art_.animations.empty() && std::ranges::count(art_.animations.front().frames, step.frame) > 0) {
        resting.push_back(all.back());
      }
    }
    return body_box(all.size() == static_cast<std::size_t>(frames_) && !resting.empty() ? resting : all);
  }

  Art& art_;
  FrameOrigin drawn_;  // stands for each of a program's frames
  int frames_;
  int headings_;
  std::vector<Image> drawn_images_;
};

std::vector<Step> steps_of(const Animation& animation, const std::vector<int>& sequence) {
  std::vector<Step> steps(animation.frames.size());
  for (int step = 0; step < std::ssize(steps); ++step) {
    steps[step] = {step < std::ssize(sequence) ? sequence[step] : step, animation.frames[step]};
  }
  std::ranges::rotate(steps, std::ranges::min_element(steps, {}, &Step::number));
  return steps;
}

/// Why a mark can land on no frame, if it cannot. A sequence may well have dropped its frame.
Result<void> check_mark(const MarkEntry& entry, std::span<const Step> steps, bool is_sequenced, const Art& art) {
  const int last = std::ranges::max(steps, {}, &Step::number).number;
  if (entry.mark.frame > last && !is_sequenced) {
    return fail({.field = entry.field,
                 .cause = fmt::format("there is no frame {}", *entry.mark.frame),
                 .mend = fmt::format("count frames from 0 to {}", last)});
  }
  if (!entry.facing || std::ranges::count(art.origins, entry.facing, &FrameOrigin::facing) > 0) return {};
  return fail({.field = entry.field,
               .cause = "no frame was painted for this facing",
               .mend = "name a painted one, which those that mirror or borrow it then follow"});
}

}  // namespace

Result<void> place_markers(const SpriteEntry& entry, const ProgramMarks& program, Art& art) {
  const bool is_drawn = art.source == Source::program;
  MarkerPlacer placer(art, program.placed);
  const std::vector<Step> all = placer.all_frames();
  placer.place_slices();
  // With another count, no frame of a sheet answers to one of the program's, so its first stands for all.
  const bool frames_agree = std::ranges::max(all, {}, &Step::number).number + 1 == program.frames;
  for (const bool for_one : {false, true}) {
    for (Mark mark : program.marks) {
      if (mark.frame.has_value() != for_one || (!frames_agree && mark.frame > 0)) continue;
      if (!frames_agree) mark.frame.reset();
      placer.place({std::move(mark)}, all, program.placed);
    }
  }

  const auto place_all = [&](const std::vector<MarkEntry>& marks, std::span<const Step> steps, bool is_sequenced) {
    for (const MarkEntry& each : marks) {
      // The entry's places were measured on the sheet that this program stands in for.
      const bool is_measured = each.mark.fit == Mark::Fit::given || each.mark.frame || each.facing;
      if (is_drawn && entry.has_sheet() && is_measured) continue;
      if (Result<void> sound = check_mark(each, steps, is_sequenced, art); !sound) return sound;
      placer.place(each, steps);
    }
    return Result<void>();
  };
  Result<void> placed = place_all(entry.marks, all, !entry.edits.sequence.empty());
  for (const AnimEntry& anim : entry.anims) {
    const auto animation = std::ranges::find(art.animations, anim.name, &Animation::name);
    if (!placed || anim.marks.empty() || animation == art.animations.end()) continue;
    const std::vector<int>& sequence = anim.edits.sequence;
    placed = place_all(anim.marks, steps_of(*animation, sequence), !sequence.empty() || anim.fps == 0.0);
  }
  std::erase_if(art.markers, [](const Marker& each) {
    return std::ranges::all_of(each.places, [](const Corners& place) { return place.empty(); });
  });
  std::ranges::stable_partition(art.markers, [](const Marker& each) { return each.kind == MarkKind::point; });
  return placed;
}

std::vector<Marker> turned_markers(const Art& art, Position pivot) {
  std::vector<Marker> markers;
  for (const Marker& upright : art.markers) {
    Marker& marker = markers.emplace_back(Marker{upright.kind, upright.name});
    for (int heading = 0; heading < art.headings; ++heading) {
      const Affine turn = Affine::turn(360.0 * heading / art.headings, snap_pivot(art.pivot), pivot);
      for (const Corners& place : upright.places) marker.places.push_back(mapped(place, turn));
    }
  }
  return markers;
}

}  // namespace kiln
