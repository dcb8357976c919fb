// As YIN finds a pitch: a lag is a period when poses that far apart are much more alike than those at shorter lags.
// A period need not be a whole number of ticks, so a pose is compared with the way between two.
#include "video/cycle.h"

#include <cmath>

#include "shape/measures.h"

namespace kiln::video {
namespace {

// These bound the work and the memory, whatever the film's length.
constexpr int most_ticks = 900;
constexpr double longest_period_seconds = 6;
// A score is the miss at a lag over the mean distance at shorter lags.
constexpr double close_score = 0.4;
constexpr double rough_score = 0.6;
// Every multiple of a period scores well, so the shortest that scores nearly as well as the best is taken.
constexpr double near_best_ratio = 1.35;
constexpr double near_best_margin = 0.03;
// A pose between two frames misses the straight way by up to this much of its distance along it.
constexpr double crooked_way = 1.2;

struct Candidate {
  int lag = 0;
  Stretch evidence;  // the ticks that were compared with those a lag later
  double score = 0;
  double fraction = 0;   // of a tick more
  double allowance = 0;  // for a way between two poses that is not straight
};

/// Where a cycle is cut, and how well the ticks after the cut match those a lag later.
struct Seam {
  int lag = 0;
  Stretch ticks;
  double score = 1e9;
};

/// By how many ticks a model's cycles may differ in length.
int leeway(int lag) { return lag / 6; }

class Search {
 public:
  Search(const Track& track, Stretch stretch)
      : count_(std::min(stretch.size(), most_ticks)),
        lags_(std::min(count_, static_cast<int>(longest_period_seconds / track.tick_seconds) + 2)),
        distances_(lags_ + 1, count_),
        reaches_(count_) {
    std::vector<double> steps;
    for (int tick = 0; tick < count_; ++tick) {
      for (int lag = 1; lag <= lags_ && tick + lag < count_; ++lag)
        distances_.at(lag, tick) = static_cast<float>(track.distance(stretch.first + tick, stretch.first + tick + lag));
      steps.push_back(distance(tick, 1));
    }
    usual_step_ = cleaning::percentile(steps, 40);
  }

  std::optional<Cycle> run() {
    std::vector<Candidate> candidates;
    for (int lag = 1; lag < lags_; ++lag) {
      for (int tick = 0; tick + lag < count_; ++tick) reaches_[tick] += distance(tick, lag);
      if (const std::optional<Candidate> candidate = lag > 1 ? weigh(lag) : std::nullopt)
        candidates.push_back(*candidate);
    }
    if (candidates.empty()) return std::nullopt;
    const double best = std::ranges::min(candidates, {}, &Candidate::score).score;
    if (best > rough_score) return std::nullopt;
    auto chosen = std::ranges::find_if(candidates, [&](const Candidate& each) {
      return each.score - (each.score <= close_score ? each.allowance : 0) <= best * near_best_ratio + near_best_margin;
    });
    while (chosen + 1 != candidates.end() && chosen[1].lag == chosen->lag + 1 && chosen[1].score < chosen->score)
      ++chosen;
    const int lag = fundamental_of(chosen->lag);
    const Seam steady = best_seam(lag, lag == chosen->lag ? chosen->evidence.end : count_);
    // Where the pace varies, some one cycle closes much better at a length of its own.
    Seam own = steady;
    for (int tried = lag - leeway(lag); tried <= std::min(lag + leeway(lag), lags_ - 1); ++tried) {
      if (const Seam seam = best_seam(tried, count_); seam.score < own.score) own = seam;
    }
    if (lag == chosen->lag && own.score * near_best_ratio + near_best_margin >= steady.score)
      return Cycle{steady.ticks.first, lag + chosen->fraction, best > close_score};
    return Cycle{own.ticks.first, own.lag + fraction_of(own.lag, own.ticks), own.score > close_score};
  }

 private:
  [[nodiscard]] double distance(int tick, int lag) const { return distances_.at(lag, tick); }

  [[nodiscard]] double miss(int tick, int lag) const {
    if (tick + lag + 1 >= count_) return distance(tick, lag);
    return match_between(distance(tick, lag), distance(tick, lag + 1), distance(tick + lag, 1)).miss;
  }

  [[nodiscard]] std::optional<Candidate> weigh(int lag) const {
    const int pairs = count_ - lag;
    // An action that goes back the way it came meets each pose again, but each after another lag.
    if (pairs < std::max(3, lag / 3)) return std::nullopt;
    const int window = std::min(pairs, std::max(lag, pairs / 2));
    std::vector<double> misses{0};
    std::vector<double> reaches{0};
    for (int tick = 0; tick < pairs; ++tick) {
      misses.push_back(misses.back() + miss(tick, lag));
      reaches.push_back(reaches.back() + reaches_[tick] / lag);
    }
    std::optional<Candidate> best;
    for (int first = 0; first + window <= pairs; ++first) {
      const double reach = reaches[first + window] - reaches[first];
      // A pause matches itself at any lag.
      if (reach * pairs * 2 < reaches.back() * window || reach * 4 < same_pose * window) continue;
      const double score = (misses[first + window] - misses[first]) / reach;
      if (!best || score < best->score) best = Candidate{lag, {first, first + window}, score, 0, window / reach};
    }
    if (!best) return best;
    best->fraction = fraction_of(lag, {best->evidence.first - lag, best->evidence.end + lag});
    best->allowance *= usual_step_ * std::min(best->fraction, 1 - best->fraction) * crooked_way;
    return best;
  }

  /// The distance grows evenly on both sides of the true period, for held poses on average too.
  [[nodiscard]] double fraction_of(int lag, Stretch ticks) const {
    double early = 0;
    double late = 0;
    for (int tick = std::max(0, ticks.first); tick < ticks.end && tick + lag + 1 < count_; ++tick) {
      const double own = miss(tick, lag);
      const double further = std::max(distance(tick, lag), distance(tick, lag + 1));
      // A pose that matches neither, as in a fade, says little.
      const double trust = further > 0 ? (1 - own / further) * (1 - own / further) : 0;
      const auto along = [&](double apart) { return trust * std::sqrt(std::max(0.0, apart * apart - own * own)); };
      early += along(distance(tick, lag));
      late += along(distance(tick, lag + 1));
    }
    return early + late > 0 ? early / (early + late) : 0;
  }

  /// The mean miss when each pose may come again `slack` ticks early or late, over the mean distance within `within`.
  [[nodiscard]] double loose_score(int lag, int slack, int within) const {
    double misses = 0;
    double reach = 0;
    for (int tick = 0; tick + lag < count_; ++tick) {
      double least = miss(tick, lag);
      for (int tried = lag - slack; tried <= std::min({lag + slack, lags_ - 1, count_ - 1 - tick}); ++tried)
        least = std::min(least, miss(tick, tried));
      misses += least;
      for (int near = 1; near <= within; ++near) reach += distance(tick, near) / within;
    }
    return reach > 0 ? misses / reach : 1;
  }

  /// Where the pace varies, several cycles may by chance repeat better than one does.
  [[nodiscard]] int fundamental_of(int lag) const {
    constexpr int most_cycles = 6;
    constexpr int shortest_lag = 6;
    for (int cycles = std::min(most_cycles, lag / shortest_lag); cycles > 1; --cycles) {
      const int part = (lag + cycles / 2) / cycles;
      const double whole = loose_score(lag, leeway(part), part);
      // The two steps of a walk are much alike, so a half needs more proof than a third.
      const double good =
          cycles % 2 == 0 ? whole * near_best_ratio + near_best_margin : 2 * whole + 4 * near_best_margin;
      if (loose_score(part, leeway(part), part) <= std::min(good, close_score)) return part;
    }
    return lag;
  }

  /// The earliest before `end` at which the cycle closes about as well as anywhere, since a model strays as it goes on.
  [[nodiscard]] Seam best_seam(int lag, int end) const {
    const int pairs = count_ - lag;
    const int window = std::max(2, lag / 3);
    std::vector<Seam> seams;
    for (int first = 0; first + window <= pairs && first < end; ++first) {
      double sum = window * miss(first, lag);
      double reach = 0;
      for (int tick = first; tick < first + window; ++tick) {
        sum += miss(tick, lag);
        reach += distance(tick, lag / 2) + distance(tick, (lag + 2) / 4);
      }
      if (reach > same_pose * window) seams.push_back({lag, {first, first + window}, sum / reach});
    }
    if (seams.empty()) return {lag};
    const double good = std::ranges::min(seams, {}, &Seam::score).score * near_best_ratio + near_best_margin;
    return *std::ranges::find_if(seams, [&](const Seam& seam) { return seam.score <= good; });
  }

  int count_;
  int lags_;
  Grid<float> distances_;        // by lag and tick
  std::vector<double> reaches_;  // for each tick, the sum of its distances up to the lag in hand
  double usual_step_ = 0;
};

}  // namespace

Match match_between(double to_first, double to_second, double step) {
  if (step < same_pose) return {0.5, std::min(to_first, to_second)};
  const double along = (to_first * to_first - to_second * to_second + step * step) / (2 * step * step);
  if (along <= 0 || along >= 1) return along <= 0 ? Match{0, to_first} : Match{1, to_second};
  return {along, std::sqrt(std::max(0.0, to_first * to_first - along * along * step * step))};
}

std::optional<Cycle> find_cycle(const Track& track, Stretch stretch) {
  std::optional<Cycle> cycle = Search(track, stretch).run();
  if (cycle) cycle->first += stretch.first;
  return cycle;
}

}  // namespace kiln::video
