// Dynamic programming over the cuts of one axis: each is drawn to an edge and to the local phase of the grid, and
// each cell is held near the pitch.
#include <cmath>

#include "core/maths.h"
#include "grid/grid.h"

namespace kiln::cleaning {
namespace {

// A cell is between these multiples of the pitch, give or take the rounding of its cuts.
constexpr double narrowest_cell = 0.6;
constexpr double widest_cell = 1.45;
// The price of a cell twice the pitch, where a bold edge earns 1.
constexpr double stiffness = 3;
// What a cut earns for being in step with its neighbours, which carries the grid across flat colour.
constexpr double phase_pull = 0.5;
// The local phase is judged over about this many cells each way.
constexpr double phase_cells = 5;

struct Phasor {
  double x = 0;
  double y = 0;
  double mass = 0;
};

/// For each pixel boundary from `-pad`, from -1 to 1: how well a cut there is in step with the edges nearby.
std::vector<double> phase_fit(const EdgeProfile& profile, double pitch, int pad) {
  const int count = (profile.length() + 2 * pad) * EdgeProfile::steps + 1;
  const double angle = 360 / (pitch * EdgeProfile::steps);
  const double fade = 1 - 1 / (phase_cells * pitch * EdgeProfile::steps);
  const double cosine = fade * maths::cos_degrees(angle);
  const double sine = fade * maths::sin_degrees(angle);
  std::vector<Phasor> sums(count);
  for (const bool forward : {true, false}) {
    Phasor run;
    for (int step = 0; step < count; ++step) {
      const int at = forward ? step : count - 1 - step;
      const int index = at - pad * EdgeProfile::steps;
      const double weight = index >= 0 && index < std::ssize(profile.weight) ? profile.weight[index] : 0;
      run = {run.x * cosine - run.y * sine + weight, run.x * sine + run.y * cosine, run.mass * fade + weight};
      sums[at].x += run.x - weight / 2;
      sums[at].mass += run.mass - weight / 2;
    }
  }
  std::vector<double> fit;
  for (int at = 0; at < count; at += EdgeProfile::steps)
    fit.push_back(sums[at].mass > 0 ? sums[at].x / sums[at].mass : 0);
  return fit;
}

/// What a cut earns at each pixel boundary from `-pad`.
std::vector<double> rewards(const EdgeProfile& profile, double pitch, int pad) {
  std::vector<double> edge(profile.length() + 2 * pad + 1);
  // In large cells an edge is ragged, so its weight is gathered from further off.
  const int reach = std::max(EdgeProfile::steps, static_cast<int>(pitch / 8 * EdgeProfile::steps));
  double total = 0;
  for (int at = 0; at <= profile.length(); ++at) {
    for (int offset = 1 - reach; offset < reach; ++offset) {
      const int index = at * EdgeProfile::steps + offset;
      if (index < 0 || index >= std::ssize(profile.weight)) continue;
      edge[at + pad] += profile.weight[index] * (1 - static_cast<double>(std::abs(offset)) / reach);
    }
  }
  for (const float weight : profile.weight) total += weight;
  const double usual = std::max(1.0, total * pitch / std::max(1, profile.length()));
  std::vector<double> reward = phase_fit(profile, pitch, pad);
  // Less the mean, so that a path gains nothing just by cutting more often.
  constexpr double toll = 0.3;
  for (std::size_t at = 0; at < reward.size(); ++at) {
    const bool inside = at >= pad && at <= pad + profile.length();
    reward[at] = inside ? reward[at] * phase_pull + std::sqrt(edge[at] / usual) - toll : 0;
  }
  return reward;
}

}  // namespace

std::vector<int> find_cuts(const EdgeProfile& profile, double pitch, int start) {
  const int shortest = std::max(pitch < 2 ? 1 : 2, static_cast<int>(pitch * narrowest_cell + 0.4));
  const int longest = static_cast<int>(pitch * widest_cell + 0.7);
  const int pad = longest;
  const std::vector<double> reward = rewards(profile, pitch, pad);
  const int count = static_cast<int>(reward.size());
  std::vector<double> best = reward;
  std::vector<int> before(count, -1);
  // A path starts at or before the drawing's first pixel, and ends at or after its last.
  for (int at = pad + 1; at < count; ++at) {
    best[at] = -1e18;
    for (int step = shortest; step <= longest; ++step) {
      const double stretch = (step - pitch) / pitch;
      const double score = best[at - step] + reward[at] - stiffness * stretch * stretch;
      if (score > best[at]) std::tie(best[at], before[at]) = std::pair{score, at - step};
    }
  }
  std::vector<int> cuts;
  auto at = static_cast<int>(std::max_element(best.begin() + pad + profile.length(), best.end()) - best.begin());
  for (; at >= 0; at = before[at]) cuts.push_back(start + at - pad);
  std::ranges::reverse(cuts);
  return cuts;
}

std::vector<int> find_even_cuts(const EdgeProfile& profile, double pitch, int start) {
  const int length = profile.length();
  const int cells = std::max(1, maths::round_to_int(length / pitch));
  const int reach = std::max(1, static_cast<int>(pitch / 2));
  const int shortest = std::max(1, static_cast<int>(pitch * narrowest_cell + 0.4));
  const std::vector<double> reward = rewards(profile, pitch, reach);
  const auto place = [&](int cut, int choice) {
    return maths::round_to_int(1.0 * cut * length / cells) + choice - reach;
  };
  Grid<double> best(2 * reach + 1, cells + 1, -1e18);
  Grid<int> before(best.size(), reach);
  for (int choice = 0; choice < best.width(); ++choice) best.at(choice, 0) = reward[choice];
  for (int cut = 1; cut <= cells; ++cut) {
    for (int choice = 0; choice < best.width(); ++choice) {
      for (int from = 0; from < best.width(); ++from) {
        const int step = place(cut, choice) - place(cut - 1, from);
        const double stretch = (step - pitch) / pitch;
        const double score =
            best.at(from, cut - 1) + reward[place(cut, choice) + reach] - stiffness * stretch * stretch;
        if (step < shortest || score <= best.at(choice, cut)) continue;
        best.at(choice, cut) = score;
        before.at(choice, cut) = from;
      }
    }
  }
  std::vector<int> cuts(cells + 1);
  auto choice = static_cast<int>(std::max_element(best.row(cells), best.row(cells) + best.width()) - best.row(cells));
  for (int cut = cells; cut >= 0; choice = before.at(choice, cut--)) cuts[cut] = start + place(cut, choice);
  return cuts;
}

}  // namespace kiln::cleaning
