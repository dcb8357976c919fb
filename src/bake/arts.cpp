#include "bake/arts.h"

#include <atomic>
#include <mutex>
#include <set>
#include <utility>

#include "bake/art_limits.h"
#include "bake/sprite_art.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln {
namespace {

/// What one job gave. A job that was skipped gave blank art.
struct Outcome {
  Result<Art> art;
  std::vector<Diagnostic> warnings;
};

void lower_to(std::atomic<std::size_t>& value, std::size_t bound) {
  std::size_t seen = value;
  while (bound < seen && !value.compare_exchange_weak(seen, bound)) {
  }
}

/// Jobs after one that failed are skipped, since each may run a program to the end of its budget. Those before it
/// still run, so that the error does not depend on the threads.
Result<std::vector<Outcome>> run_jobs(const BakeInput& input, std::span<const Job> jobs, const ArtMaker& make,
                                      const ParallelFor& parallel) {
  std::vector<Outcome> outcomes(jobs.size());
  std::atomic<std::size_t> first_failure = jobs.size();
  std::atomic<std::int64_t> pixels = 0;
  std::once_flag surveyed;
  parallel(jobs.size(), [&](std::size_t index) {
    // Only a bake that proves large pays for a look ahead, which can refuse it before its memory is spent.
    if (pixels > limits::sprite_pixels / 4) {
      std::call_once(surveyed, [&] {
        if (declared_pixels(input, jobs) > limits::bake_pixels) pixels = limits::bake_pixels + 1;
      });
    }
    if (index > first_failure || pixels > limits::bake_pixels) return;
    Outcome& outcome = outcomes[index];
    outcome.art = make(jobs[index], outcome.warnings);
    if (outcome.art) {
      const Art& art = *outcome.art;
      pixels += frame_size(art).area() * frame_count(art) * (art.painted_headings ? art.headings : 1);
      for (const Image& view : art.views) pixels += view.size().area();
    } else {
      lower_to(first_failure, index);
    }
  });
  if (first_failure < jobs.size()) return fail(std::move(outcomes[first_failure].art.error()));
  if (pixels > limits::bake_pixels) {
    return fail({.file = input.manifest.data().file,
                 .cause = "the sprites are past the limit of 2,048 megapixels for a bake",
                 .mend = "split the project, or make its sprites smaller"});
  }
  return outcomes;
}

}  // namespace

Result<std::vector<Art>> make_arts(const BakeInput& input, std::span<const Job> jobs, const ArtMaker& make,
                                   const ParallelFor& parallel, std::vector<Diagnostic>& warnings) {
  Result<std::vector<Outcome>> outcomes = run_jobs(input, jobs, make, parallel);
  if (!outcomes) return fail(std::move(outcomes.error()));
  std::vector<Art> arts;
  arts.reserve(jobs.size());
  std::set<std::string> said;
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    Outcome& outcome = (*outcomes)[index];
    arts.push_back(std::move(*outcome.art));
    for (Diagnostic& warning : outcome.warnings) {
      if (said.insert(gist_of(jobs[index], warning)).second) warnings.push_back(std::move(warning));
    }
  }
  return arts;
}

}  // namespace kiln
