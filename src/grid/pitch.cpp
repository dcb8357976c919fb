// On a grid, the distance between any two nearby edges is a whole number of cells. Only nearby pairs are asked,
// because a model's grid wanders; and pairs, not single edges, so that each frame may have its own phase.
#include <cmath>
#include <utility>

#include "core/maths.h"
#include "grid/grid.h"

namespace kiln::cleaning {
namespace {

// For each kind of evidence. Blur leaves nothing of a finer grid, and finished art is full of finer patterns.
constexpr double finest_pitch[] = {2.4, 2, 3.4};
constexpr double coarsest_pitch = 96;
// With fewer cells than this along its longer side, a drawing is a few plain shapes and shows no grid.
constexpr int fewest_cells = 7;
// Pairs of edges up to this many cells apart are asked.
constexpr double reach_cells = 6.5;
constexpr double scan_ratio = 1.006;
// A half or a third of the true pitch fits the edges too, so the coarsest that fits nearly as well is taken.
constexpr double harmonic_share = 0.7;
// Paintings with no grid score a third of the first of these. Blur lowers a fine grid's score, and a misplaced cut
// in one loses little; a coarse grid must hold better, or snapping would break lines and eyes.
constexpr double least_fine_coherence = 0.07;
constexpr double least_coarse_coherence = 0.17;
constexpr double fine_pitch = 3.6;
// Under this the grid wanders too much to follow.
constexpr double firm_coherence = 0.25;
// Few edges agree by chance: the bar rises by this over the square root of the cells seen.
constexpr double chance_coherence = 0.6;
// Art without blur lies on its grid to within the rounding of each edge.
constexpr double least_hard_coherence = 0.5;

struct Peak {
  double size;
  double coherence;
};

/// A plain block has only its two sides, and some pitch always divides the distance between them.
bool has_inner_edges(const EdgeProfile& profile) {
  int edges = 0;
  float before = 0;
  for (const float weight : profile.weight) edges += std::exchange(before, weight) == 0 && weight > 0 ? 1 : 0;
  return edges > 2 || std::ranges::count(profile.weight, 0.0F) * 2 < std::ssize(profile.weight);
}

/// How much edge lies each distance from other edge, summed over all profiles.
std::vector<float> pair_distances(std::span<const Edges> drawings, int longest) {
  std::vector<float> pairs(longest + 1);
  for (const Edges& edges : drawings) {
    for (const EdgeProfile* profile : {&edges.columns, &edges.rows}) {
      const std::vector<float>& weight = profile->weight;
      const int count = static_cast<int>(weight.size());
      for (int from = 0; from < count; ++from) {
        const float own = weight[from];
        const int reach = own == 0 ? 0 : std::min(longest + 1, count - from);
        for (int gap = 0; gap < reach; ++gap) pairs[gap] += own * weight[from + gap];
      }
    }
  }
  return pairs;
}

double coherence_at(const std::vector<float>& pairs, double pitch, double reach) {
  const double period = pitch * EdgeProfile::steps;
  const int first = static_cast<int>(period / 2) + 1;
  const int last = std::min(static_cast<int>(period * reach), static_cast<int>(pairs.size()) - 1);
  const double turn = 2 * maths::cos_degrees(360 / period);
  double wave = maths::cos_degrees(360 * first / period);
  double previous = maths::cos_degrees(360 * (first - 1) / period);
  double in_step = 0;
  double total = 0;
  double wave_total = 0;
  double taper_total = 0;
  for (int gap = first; gap <= last; ++gap) {
    const double taper = 1 - gap / (period * reach);
    in_step += pairs[gap] * taper * wave;
    total += pairs[gap] * taper;
    wave_total += taper * wave;
    taper_total += taper;
    previous = std::exchange(wave, turn * wave - previous);
  }
  return total > 0 ? in_step / total - wave_total / taper_total : 0;
}

/// Far pairs fix the pitch more finely, where the grid is rigid enough to keep step that far.
double refine(const std::vector<float>& pairs, double pitch) {
  constexpr double far_cells = 24;
  constexpr int tries = 20;
  constexpr double stride = 0.0015;
  double best = pitch;
  double best_score = -1;
  for (int step = -tries; step <= tries; ++step) {
    const double tried = pitch * (1 + step * stride);
    if (const double score = coherence_at(pairs, tried, far_cells); score > best_score)
      std::tie(best_score, best) = std::pair{score, tried};
  }
  return best;
}

}  // namespace

Pitch judge_pitch(std::span<const Edges> drawings, double size) {
  const std::vector<float> pairs = pair_distances(drawings, static_cast<int>(size * reach_cells * EdgeProfile::steps));
  return {size, coherence_at(pairs, size, reach_cells) < firm_coherence};
}

Pitch find_pitch(std::span<const Edges> drawings, GridEvidence evidence) {
  const auto has_detail = [](const Edges& edges) {
    return has_inner_edges(edges.columns) || has_inner_edges(edges.rows);
  };
  if (std::ranges::none_of(drawings, has_detail)) return {};
  const bool hard_edged = evidence != GridEvidence::painted;
  int extent = 0;
  double total_length = 0;
  for (const Edges& edges : drawings) {
    extent = std::max({extent, edges.columns.length(), edges.rows.length()});
    total_length += edges.columns.length() + edges.rows.length();
  }
  const double coarsest = std::min(coarsest_pitch, static_cast<double>(extent) / fewest_cells);
  const std::vector<float> pairs =
      pair_distances(drawings, static_cast<int>(coarsest * reach_cells * EdgeProfile::steps));

  std::vector<Peak> scan;
  const double finest = finest_pitch[static_cast<int>(evidence)];
  double tried = finest / scan_ratio;
  while (tried <= coarsest * scan_ratio) {
    scan.push_back({tried, coherence_at(pairs, tried, reach_cells)});
    tried *= scan_ratio;
  }
  std::vector<Peak> peaks;
  for (std::size_t at = 1; at + 1 < scan.size(); ++at) {
    const bool rises = at == 1 ? evidence == GridEvidence::exact : scan[at].coherence > scan[at - 1].coherence;
    if (rises && scan[at].coherence >= scan[at + 1].coherence) peaks.push_back(scan[at]);
  }
  if (peaks.empty()) return {};
  const Peak strongest = std::ranges::max(peaks, {}, &Peak::coherence);
  Peak chosen = strongest;
  for (const Peak& peak : peaks) {
    if (peak.coherence >= strongest.coherence * harmonic_share) chosen = peak;
  }
  const double chance = chance_coherence / std::sqrt(total_length / chosen.size);
  double needed = std::max(chosen.size <= fine_pitch ? least_fine_coherence : least_coarse_coherence, 2 * chance);
  if (hard_edged) needed = least_hard_coherence;
  if (strongest.coherence < needed) {
    const bool close = !hard_edged && strongest.coherence >= std::max(least_fine_coherence, chance);
    return {.rival = close ? chosen.size : 0};
  }
  const bool loose = strongest.coherence < firm_coherence;
  return {loose ? chosen.size : refine(pairs, chosen.size), loose};
}

}  // namespace kiln::cleaning
