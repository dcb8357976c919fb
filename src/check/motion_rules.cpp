#include <fmt/core.h>

#include <cmath>

#include "audit/loops.h"
#include "check/rules.h"
#include "codec/frame_names.h"
#include "core/pixel.h"
#include "shape/measures.h"

namespace kiln::check {
namespace {

using audit::best_overlay;
using audit::is_solid;
using audit::Overlay;
using audit::percent;
using audit::Step;

bool check_seam(std::span<const Step> steps, Findings& findings) {
  const std::optional<std::string> seam = audit::find_seam(steps);
  if (!seam) return false;
  findings.push_back({Rule::loop_seam, Severity::error, static_cast<int>(steps.size()) - 1, *seam,
                      R"(add frames that lead back, or set "play" to "pingpong" or "once")"});
  return true;
}

/// Where art moves, pixels change a lot. Noise changes them a little, and a pulse of light changes them all one way.
void check_shimmer(std::span<const Step> steps, Findings& findings) {
  constexpr int faint = 24;
  for (int frame = 0; frame < std::ssize(steps); ++frame) {
    const Step& step = steps[frame];
    double still = 0;
    std::array<double, 2> flickers{};
    for (std::size_t at = 0; at < step.from->pixels().size(); ++at) {
      const Rgba one = step.from->pixels()[at];
      const Rgba other = step.to->pixels()[at];
      const int distance = channel_distance(one, other);
      if (!is_solid(one) || !is_solid(other) || distance > faint) continue;
      ++still;
      if (distance > 1) ++flickers[luma(other) > luma(one) ? 1 : 0];
    }
    if (still < 0.6 * step.before.mass || std::min(flickers[0], flickers[1]) <= 0.08 * still) continue;
    findings.push_back({Rule::shimmer, Severity::warning, frame,
                        fmt::format("{}% of what holds still changes shade by the next frame",
                                    percent((flickers[0] + flickers[1]) / still)),
                        R"(clean it with --freeze, or set "freezeStatic" or "animRegion")"});
    return;
  }
}

int reversals(std::span<const Point> shifts, int Point::*axis) {
  std::vector<bool> ways;
  for (const Point& shift : shifts) {
    if (shift.*axis != 0) ways.push_back(shift.*axis > 0);
  }
  int count = 0;
  for (std::size_t at = 0; at < ways.size(); ++at) count += ways[at] != ways[(at + 1) % ways.size()] ? 1 : 0;
  return count;
}

/// Whether the body rises and comes down again over several frames.
bool is_arc(std::span<const Step> steps) {
  std::vector<double> heights(steps.size());
  std::ranges::transform(steps, heights.begin(), [](const Step& step) { return -step.before.middle.y; });
  const auto [ground, top] = std::ranges::minmax(heights);
  const double slack = (top - ground) / 6;
  const auto aloft = std::ranges::count_if(heights, [above = ground + slack](double height) { return height > above; });
  const auto on_the_way =
      std::ranges::count_if(heights, [below = top - slack](double height) { return height < below; });
  return aloft + on_the_way > std::ssize(heights) && aloft > 2 && cleaning::has_one_peak(heights, slack);
}

/// A bob, a jump or a sway is the whole drawing moving too, but smoothly and along one line.
void check_jitter(std::span<const Step> steps, Findings& findings) {
  std::vector<Point> shifts;
  for (const Step& step : steps) {
    const Overlay best = best_overlay(*step.from, *step.to);
    shifts.push_back(best.mismatch < 0.5 * step.mismatch ? best.shift : Point{});
  }
  if (is_arc(steps)) {
    for (Point& shift : shifts) shift.y = 0;
  }
  Point jolt;
  int frame = 0;
  for (int at = 0; at < std::ssize(shifts); ++at) {
    const int next = (at + 1) % static_cast<int>(shifts.size());
    const Point change{std::abs(shifts[next].x - shifts[at].x), std::abs(shifts[next].y - shifts[at].y)};
    if (2 * change.x + change.y <= 2 * jolt.x + jolt.y) continue;
    jolt = change;
    frame = next;
  }
  const double pixel = std::max(1.0, steps.front().before.size() / 48);
  const int across = reversals(shifts, &Point::x);
  const bool wanders = across >= 4 || (across > 0 && reversals(shifts, &Point::y) > 0 && jolt.x + jolt.y > 2);
  if (!wanders && jolt.x < 3 * pixel && jolt.y < 5 * pixel) return;
  const Point shift = shifts[frame] != Point{} ? shifts[frame] : shifts[(frame + shifts.size() - 1) % shifts.size()];
  findings.push_back({Rule::jitter, Severity::error, frame,
                      fmt::format("the whole drawing lurches by ({}, {}) px", shift.x, shift.y),
                      R"(clean it with --stabilize, or set "stabilize")"});
}

void check_size(std::span<const Step> steps, Findings& findings) {
  for (int frame = 0; frame < std::ssize(steps); ++frame) {
    const double growth = audit::sudden_growth(steps[frame].before, steps[frame].after);
    if (growth == 1) continue;
    findings.push_back(
        {Rule::size_pop, Severity::error, (frame + 1) % static_cast<int>(steps.size()),
         fmt::format("the whole body changes size by {}% in one frame", percent(std::max(growth, 1 / growth) - 1)),
         "scale that frame to match the others, or drop it"});
    return;
  }
}

}  // namespace

void check_frames(Reel reel, Play play, Findings& findings) {
  const auto is_empty = [](const Image* frame) { return content_bounds(*frame).empty(); };
  // What plays once may end in nothing.
  while (play == Play::once && reel.size() > 1 && is_empty(reel.back())) reel = reel.first(reel.size() - 1);
  if (const auto empty = std::ranges::find_if(reel, is_empty); empty != reel.end()) {
    findings.push_back({Rule::empty_frame, Severity::error, static_cast<int>(empty - reel.begin()), "nothing is drawn",
                        "drop the frame, or correct the frame count"});
  }
  for (std::size_t at = 1; at < reel.size() + (play == Play::loop ? 1 : 0); ++at) {
    const Image* next = reel[at % reel.size()];
    if (next == reel[at - 1] || is_empty(next) || !(*next == *reel[at - 1])) continue;
    findings.push_back({Rule::repeated_frame, Severity::warning, static_cast<int>(std::min(at, reel.size() - 1)),
                        at < reel.size() ? "it is the same as the frame before" : "it is the same as the first frame",
                        R"(drop it; "durations" can hold a frame for longer)"});
    return;
  }
}

void check_loop(Reel reel, Play play, Findings& findings) {
  if (reel.size() < 2) return;
  std::vector<const Image*> cycle(reel.begin(), reel.end());
  if (play == Play::pingpong) cycle.insert(cycle.end(), reel.rbegin() + 1, reel.rend() - 1);
  const std::vector<Step> steps = audit::steps_round(cycle);
  const std::size_t first = findings.size();
  check_shimmer(steps, findings);
  // A bad seam is a lurch and a pop too, and has one mend.
  if (!check_seam(steps, findings)) {
    check_jitter(steps, findings);
    check_size(steps, findings);
  }
  for (Finding& finding : std::span(findings).subspan(first)) {
    finding.frame = static_cast<int>(std::ranges::find(reel, cycle[*finding.frame]) - reel.begin());
  }
}

void check_numbering(std::span<const std::string> files, Findings& findings) {
  std::vector<std::int64_t> gaps;
  for (std::size_t at = 1; at < files.size(); ++at) {
    const codec::FrameName own = codec::frame_name(files[at]);
    const codec::FrameName last = codec::frame_name(files[at - 1]);
    if (own.series != last.series || !last.number || own.number <= last.number) return;
    gaps.push_back(*own.number - *last.number);
  }
  // Some people count in tens.
  const auto wide = std::ranges::find_if(gaps, [&](std::int64_t gap) { return gap != std::ranges::min(gaps); });
  if (wide == gaps.end()) return;
  const int frame = static_cast<int>(wide - gaps.begin());
  const auto name = [&](int at) { return files[at].substr(files[at].rfind('/') + 1); };
  findings.push_back({Rule::missing_frame, Severity::error, frame + 1,
                      fmt::format("the numbers skip from {} to {}", name(frame), name(frame + 1)),
                      "restore the frame, or number the rest again"});
}

}  // namespace kiln::check
