#include <fmt/core.h>

#include "clean/finished.h"
#include "clean/hints.h"
#include "clean/raw.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "matte/matte.h"

namespace kiln::cleaning {
namespace {

/// An effect may begin and end with nothing, so the middle frame speaks too.
Triage triage_frames(std::span<const Image> frames, const CleanOptions& options) {
  const Triage first = triage(frames.front(), options);
  return first.origin != Origin::finished ? first : triage(frames[frames.size() / 2], options);
}

/// The mends' places are on the frames side by side.
void retouch(std::vector<Image>& frames, const CleanOptions& options) {
  const Image strip = retouched(join_strip(frames), options);
  int left = 0;
  for (Image& frame : frames) {
    frame = Image(strip.crop({left, 0, frame.width(), frame.height()}));
    left += frame.width();
  }
}

Result<Reading> read_row(std::vector<Image> frames, const CleanOptions& options, const Explain& explain, bool filmed) {
  const int count = static_cast<int>(frames.size());
  if (options.frames.value_or(count) != count) {
    return fail({.field = "frames",
                 .cause = fmt::format("this says {}, but the animation has {}", *options.frames, count),
                 .mend = "leave it out"});
  }
  if (!options.boxes.empty()) {
    return fail({.field = "boxes",
                 .cause = "the frames came apart, so there is no sheet to box them on",
                 .mend = "leave them out"});
  }
  CleanOptions hints = options;
  hints.frames = count;
  hints.strip = true;
  const Size strip{frames.front().width() * count, frames.front().height()};
  if (const Result<void> sane = check_hints(hints, strip); !sane) return fail(sane.error());
  CleanOptions judging = options;
  if (filmed && !options.finished) judging.finished = false;
  Triage verdict = triage_frames(frames, judging);
  verdict.filmed = filmed;
  const bool finished = verdict.origin == Origin::finished;
  if (!finished || retouches(options)) {
    if (const Result<void> fits = limits::check_image(strip.w, strip.h); !fits) {
      return fail("with its frames side by side to be cleaned, " + fits.error().cause, fits.error().mend);
    }
  }
  if (finished) {
    if (retouches(options)) retouch(frames, options);
    Result<Reading> reading = read_finished_frames(std::move(frames), options);
    if (reading && verdict.doubt) reading->warnings.push_back(*verdict.doubt);
    return reading;
  }
  return read_raw(join_strip(std::exchange(frames, {})), verdict, hints, explain);
}

}  // namespace

Result<Reading> read_frames(std::vector<Image> frames, const CleanOptions& options, const Explain& explain) {
  return read_row(std::move(frames), options, explain, false);
}

Result<Reading> read_poses(std::vector<Image> poses, const CleanOptions& options, const Explain& explain) {
  return read_row(std::move(poses), options, explain, true);
}

}  // namespace kiln::cleaning
