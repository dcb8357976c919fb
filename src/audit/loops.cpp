#include "audit/loops.h"

#include <fmt/core.h>

namespace kiln::audit {
namespace {

/// In pixels: how far the body's weight moves or spreads.
double travel_of(const Step& step) {
  const auto apart = [](Position a, Position b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); };
  return apart(step.after.middle, step.before.middle) + apart(step.after.spread, step.before.spread);
}

}  // namespace

std::vector<Step> steps_round(std::span<const Image* const> frames) {
  std::vector<Step> steps;
  for (std::size_t at = 0; at < frames.size(); ++at) {
    const Image* next = frames[(at + 1) % frames.size()];
    steps.push_back({frames[at], next, stance_of(*frames[at]), {}, mismatch(*frames[at], *next)});
  }
  for (std::size_t at = 0; at < steps.size(); ++at) steps[at].after = steps[(at + 1) % steps.size()].before;
  return steps;
}

std::optional<std::string> find_seam(std::span<const Step> steps) {
  if (steps.size() < 3) return std::nullopt;
  const Step& seam = steps.back();
  double travel = 0;
  double change = 0;
  for (const Step& step : steps.first(steps.size() - 1)) {
    travel = std::max(travel, travel_of(step));
    change = std::max(change, step.mismatch);
  }
  if (travel_of(seam) > std::max({1.8 * travel, 0.08 * seam.before.size(), 2.5})) {
    return fmt::format("the body jumps {:.0f} px back to the first frame, and moves at most {:.0f} elsewhere",
                       travel_of(seam), travel);
  }
  if (seam.mismatch <= std::max(2.5 * change, 0.1)) return std::nullopt;
  return fmt::format("{}% changes on the way back to the first frame, and at most {}% elsewhere",
                     percent(seam.mismatch), percent(change));
}

}  // namespace kiln::audit
