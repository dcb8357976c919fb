#include "clean/field.h"

#include <array>
#include <climits>

namespace kiln::cleaning {
namespace {

/// What the known tiles at the two ends of a gap suggest for a tile inside it.
struct Guess {
  Rgba between;
  Rgba nearest;
  int doubt = INT_MAX;
};

// A slope is measured over this many tiles beside the gap.
constexpr int run_up = 6;

/// Bends a straight guess into the parabola that has the slopes at both ends of the gap. `ends` are the tiles
/// `run_up` before it, at its two ends, and `run_up` after it.
Rgba bowed(Rgba straight, const std::array<Rgba, 4>& ends, int behind, int ahead) {
  constexpr int most_bow = 24;
  if (ends[0].a == 0 || ends[3].a == 0) return straight;
  for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
    const int bend = (ends[1].*channel - ends[0].*channel) - (ends[3].*channel - ends[2].*channel);
    const int bow = bend * behind * ahead / (2 * run_up * (behind + ahead + run_up));
    straight.*channel = clamp_byte(straight.*channel + std::clamp(bow, -most_bow, most_bow));
  }
  return straight;
}

/// Offers a guess for each unknown tile of one row or column.
void guess_along(const Image& known, Point start, Point way, int length, bool curved, Grid<Guess>& guesses) {
  // A gap that is open at one end is trusted less than one whose ends differ by a visible step.
  constexpr int open_end_doubt = 24;
  const auto tile = [&](int at) { return pixel_at(known, start.x + way.x * at, start.y + way.y * at); };
  for (int before = -1, after = 0; after <= length; ++after) {
    if (after < length && tile(after).a == 0) continue;
    const Rgba first = tile(before < 0 ? after : before);
    const Rgba last = tile(after == length ? before : after);
    const int doubt = before < 0 || after == length ? open_end_doubt : channel_distance(first, last);
    for (int at = before + 1; at < after && first.a != 0; ++at) {
      const int reach = std::min(before < 0 ? length : at - before, after == length ? length : after - at);
      const int share = (at - before) * whole / (after - before);
      Guess& guess = guesses.at(start.x + way.x * at, start.y + way.y * at);
      if (doubt + reach >= guess.doubt) continue;
      guess = {mix(first, last, share), share < whole / 2 ? first : last, doubt + reach};
      if (curved)
        guess.between =
            bowed(guess.between, {tile(before - run_up), first, last, tile(after + run_up)}, at - before, after - at);
    }
    before = after;
  }
}

void widen(Shades& shades, Rgba color) {
  if (luma(color) < luma(shades.dark)) shades.dark = color;
  if (luma(color) > luma(shades.light)) shades.light = color;
}

}  // namespace

Grid<Shades> fill_field(Image known, bool curved) {
  Image nearest = known;
  // A tile whose whole row and column are unknown is reached in the second round.
  for (int round = 0; round < 2; ++round) {
    Grid<Guess> guesses(known.size());
    for (int y = 0; y < known.height(); ++y) guess_along(known, {0, y}, {1, 0}, known.width(), curved, guesses);
    for (int x = 0; x < known.width(); ++x) guess_along(known, {x, 0}, {0, 1}, known.height(), curved, guesses);
    for (std::size_t at = 0; at < known.pixels().size(); ++at) {
      const Guess& guess = guesses.pixels()[at];
      if (guess.doubt == INT_MAX) continue;
      known.pixels()[at] = guess.between;
      nearest.pixels()[at] = guess.nearest;
    }
  }
  Grid<Shades> field(known.size());
  for (int y = 0; y < known.height(); ++y) {
    for (int x = 0; x < known.width(); ++x) {
      Shades& shades = field.at(x, y) = {known.at(x, y), known.at(x, y)};
      for (const Point way : eight_ways) {
        if (const Rgba color = pixel_at(nearest, x + way.x, y + way.y); color.a != 0) widen(shades, color);
      }
    }
  }
  return field;
}

}  // namespace kiln::cleaning
