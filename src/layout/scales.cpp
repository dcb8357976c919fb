// A reading pays for each cut, for each piece that it joins though it could be a frame, for each frame that is small
// or a stranger among the rest, and for uneven rows.
#include <cmath>
#include <set>

#include "core/maths.h"
#include "layout/readings.h"

namespace kiln::cleaning {
namespace {

constexpr double any_cut = 0.8;
constexpr double cut_through_the_body = 5;
constexpr double joined_twin = 4.5;
constexpr double joined_abreast = 2.3;
constexpr double joined_stacked = 1.2;
constexpr double joined_equal = 7;
constexpr double joined_across_a_rule = 4;
constexpr double stranger = 3;
// A frame under this share of the typical size is suspect.
constexpr double small_frame = 0.42;
constexpr double smallness = 3.2;
constexpr double more_than_one_picture = 1.8;
constexpr double odd_row = 1.2;
constexpr double odd_step = 1.5;
constexpr double no_grid = 1;
// Each frame that falls into an even cell makes chance a poorer reason.
constexpr double each_in_a_grid = 0.15;
constexpr double most_for_a_grid = 4;

double cost_of_ragged(const std::vector<int>& rows) {
  const int usual = std::ranges::max(rows, {}, [&](int row) { return std::pair{std::ranges::count(rows, row), row}; });
  const auto odd = static_cast<double>(std::ssize(rows) - std::ranges::count(rows, usual));
  return odd_row * (rows.back() < usual ? odd - 0.6 : odd);
}

/// An odd step counts for less where many are odd.
double cost_of_uneven(std::span<const Rect> boxes, const std::vector<int>& rows) {
  constexpr double usual_drift = 0.28;
  std::vector<double> costs;
  for (const int count : rows) {
    std::vector<double> steps;
    for (int at = 1; at < count; ++at)
      steps.push_back(std::max(1, middle_of(boxes[at]).x - middle_of(boxes[at - 1]).x));
    boxes = boxes.subspan(count);
    const double usual = median(steps);
    for (const double step : steps) {
      const double drift = maths::log(step / usual) / usual_drift;
      costs.push_back(std::min(odd_step, drift * drift / 2));
    }
  }
  double total = 0;
  for (const double cost : costs) total += cost;
  return total / (1 + 3 * percentile(costs, 60));
}

}  // namespace

Scales::Scales(const Pieces& pieces, Rect extent) : pieces_(pieces), extent_(extent) {
  double kindred = 0;
  double all = 0;
  int kin = 0;
  std::set<int> sources;
  for (int at = 0; at < std::ssize(pieces.all); ++at) {
    const Piece& piece = pieces.all[at];
    const double likeness = color_likeness(piece.colors, pieces.all[pieces.typical].colors);
    // What is much smaller than the subject must be all the more like it.
    const double needed = 0.62 + 0.23 * (1 - ramp(piece.size / pieces.unit, 0.45, 0.7));
    strangeness_.push_back(1 - ramp(likeness, needed - 0.27, needed));
    if (!pieces.is_body(at)) continue;
    sources.insert(piece.source);
    all += static_cast<double>(piece.shape.area);
    kindred += static_cast<double>(piece.shape.area) * ramp(likeness, 0.55, 0.72);
    kin += strangeness_.back() == 0 ? 1 : 0;
  }
  family_ = kin < 2 ? 0 : ramp(kindred / all, 0.4, 0.8);
  lone_ = sources.size() < 2;

  std::vector<double> gaps;
  std::vector<bool> counted(pieces.all.size());
  for (const Link& link : pieces.links) {
    if (link.neck || !pieces.is_body(link.lesser) || (counted[link.greater] && counted[link.lesser])) continue;
    counted[link.greater] = counted[link.lesser] = true;
    gaps.push_back(link.gap);
  }
  usual_gap_ = gaps.size() < 2 ? pieces.length / 3.0 : std::max(median(gaps), pieces.length / 10.0);
}

double Scales::cost_to_join(int piece, int main, const Link* link) const {
  const Piece& own = pieces_.all[piece];
  const Piece& owner = pieces_.all[main];
  const double size = own.size / std::max(owner.size, 0.8 * pieces_.unit);
  const double outside = 1 - share_within(own.shape.box, owner.shape.box);
  const double twin = size < 0.45 ? 0 : joined_twin * kinship(own, owner) * ramp(size, 0.45, 0.7) * outside;
  const double ruled =
      pieces_.ruled_apart(own.shape.box, owner.shape.box) ? joined_across_a_rule * ramp(size, 0.1, 0.4) : 0;
  if (link != nullptr && link->neck) {
    // A head sits on a body, but two things of a size that stand side by side are seldom one.
    const Rect a = own.shape.box;
    const Rect b = owner.shape.box;
    const bool abreast = std::abs(middle_of(a).x - middle_of(b).x) > 2 * std::abs(middle_of(a).y - middle_of(b).y);
    const double thin = abreast
                            ? joined_abreast * (1 - ramp(*link->neck, 0.2, 0.6)) * (1 - family_ * strangeness_[piece])
                            : joined_stacked * (1 - ramp(*link->neck, 0.05, 0.25));
    const double strung_out = 1 + ramp(1.0 * gap_between(a, b) / b.h, 0.2, 1);
    return ruled +
           std::max(abreast ? twin : twin * twin / joined_twin, thin * ramp(size, 0.45, 0.75) * outside * strung_out);
  }
  const double gap = link != nullptr ? link->gap : gap_between(own.shape.box, owner.shape.box);
  const double apart = 0.25 + 0.75 * ramp(gap / usual_gap_, 0.15, 0.6);
  // What is unlike the one subject of a sheet is what it holds or throws.
  const double thrown = 1 - 0.6 * family_ * strangeness_[piece];
  return twin + ruled + joined_equal * maths::pow(size, 1.3) * apart * (0.2 + 0.8 * outside) * thrown;
}

double Scales::cost_of_frames(const Gathering& gathering) const {
  std::vector<int> mains;
  std::vector<Rect> boxes(gathering.size());
  std::vector<double> areas(gathering.size());
  for (int at = 0; at < std::ssize(gathering); ++at) {
    const int main = gathering[at];
    const Piece& piece = pieces_.all[at];
    if (main == at) mains.push_back(at);
    areas[main] += static_cast<double>(piece.shape.area);
    const bool of_the_body = main == at || piece.source == pieces_.all[main].source || family_ * strangeness_[at] < 0.5;
    if (of_the_body && piece.size * 2 >= pieces_.all[main].size) boxes[main] = unite(boxes[main], piece.shape.box);
  }
  if (mains.size() == 1) return 0;
  std::vector<Rect> places(mains.size());
  std::ranges::transform(mains, places.begin(), [&](int main) { return boxes[main]; });
  const Order order = reading_order(places);
  std::ranges::transform(order.indices, places.begin(), [&](int at) { return boxes[mains[at]]; });

  double cost = (lone_ ? more_than_one_picture : 0) + cost_of_ragged(order.rows) + cost_of_uneven(places, order.rows);
  const bool gridded = !cells_holding(places, order.rows, extent_).empty();
  cost += gridded ? -std::min(most_for_a_grid, each_in_a_grid * static_cast<double>(mains.size() - 2)) : no_grid;
  for (std::size_t at = 0; at < mains.size(); ++at) {
    const int main = mains[order.indices[at]];
    const Piece& piece = pieces_.all[main];
    const double size = std::max(piece.size, std::sqrt(areas[main])) / pieces_.unit;
    const double oddness =
        stranger * family_ * strangeness_[main] + smallness * maths::log(std::max(1.0, small_frame / size));
    if (oddness == 0) continue;
    // An effect dwindles from frame to frame.
    const double follows =
        !pieces_.is_body(0) ? 0 : kinship(piece, pieces_.all[mains[order.indices[at == 0 ? 1 : at - 1]]]);
    cost += oddness * (1 - 0.8 * ramp(follows, 0, 0.5));
  }
  return cost;
}

double Scales::cost(const Gathering& gathering) const {
  double cost = cost_of_frames(gathering);
  std::vector<const Link*> holds(gathering.size());
  for (const Link& link : pieces_.links) {
    if (gathering[link.greater] != gathering[link.lesser]) {
      cost += link.neck ? any_cut + cut_through_the_body * *link.neck : 0;
      continue;
    }
    if (holds[link.lesser] == nullptr) holds[link.lesser] = &link;
    // A lobe may hang on to the greatest by way of a lesser one.
    const bool of_main = pieces_.all[link.greater].source == pieces_.all[gathering[link.greater]].source;
    if (link.neck && of_main && holds[link.greater] == nullptr) holds[link.greater] = &link;
  }
  for (int at = 0; at < std::ssize(gathering); ++at) {
    if (gathering[at] != at) cost += cost_to_join(at, gathering[at], holds[at]);
  }
  return cost;
}

}  // namespace kiln::cleaning
