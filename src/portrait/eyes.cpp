// Eyes are two like spots side by side, high on the body, that stand out from one skin between them and under them.
#include "portrait/eyes.h"

#include "portrait/icon.h"
#include "portrait/shades.h"

namespace kiln::faces {
namespace {

constexpr int least_eye_score = 24;
constexpr int most_guesses = 2;

struct Guess {
  int score = 0;
  Point left;
  int gap = 0;  // to the right eye
  bool visor = false;
  Rgba skin;
};

/// Scores two spots as eyes, or as the ends of a visor.
Guess guess_at(const Image& figure, Point left, int gap) {
  const int right = left.x + gap;
  const int middle = left.x + gap / 2;
  const int drop = std::max(2, gap * 2 / 5);
  const int aside = std::max(1, gap / 3);
  const int y = left.y;
  for (const Point at : {Point{left.x - aside, y},
                         {right + aside, y},
                         {middle, y},
                         {left.x, y + drop},
                         {right, y + drop},
                         {left.x, y - drop},
                         {right, y - drop}}) {
    if (!is_body(figure, at.x, at.y)) return {};
  }
  const Rgba eye = figure.at(left.x, y);
  const Rgba other = figure.at(right, y);
  const Rgba bridge = figure.at(middle, y);
  const Rgba cheek = figure.at(left.x, y + drop);
  const Rgba other_cheek = figure.at(right, y + drop);
  const Rgba brow = figure.at(middle, y - drop);
  const int from_cheeks = std::min(unlikeness(eye, cheek), unlikeness(other, other_cheek));
  const int lopsided = (unlikeness(eye, other) + unlikeness(cheek, other_cheek)) / 2;
  // The lines between limbs come in pairs too, but they run on.
  int closed = 0;
  for (const int rise : {drop, drop + 1, drop * 3 / 2 + 1}) {
    if (is_body(figure, left.x, y - rise)) closed = std::max(closed, unlikeness(eye, figure.at(left.x, y - rise)));
  }
  int temple = 0;
  for (const int out : {aside, aside + 1, gap * 2 / 3 + 1}) {
    if (is_body(figure, left.x - out, y)) temple = std::max(temple, unlikeness(eye, figure.at(left.x - out, y)));
  }
  int pair = std::min({from_cheeks, closed, temple, unlikeness(eye, bridge), unlikeness(other, bridge)}) - lopsided -
             std::min(unlikeness(bridge, cheek), unlikeness(bridge, brow)) / 3;
  // An eye has a pupil or a glow. A pale spot with neither is more often a marking, a tooth or a highlight.
  if (luma(eye) > luma(bridge) && chroma(eye) <= chroma(bridge)) pair /= 2;
  // A visor glows.
  const int bar =
      std::min({from_cheeks, unlikeness(eye, brow), chroma(eye) - chroma(cheek), chroma(eye) - chroma(brow)}) -
      lopsided - unlikeness(eye, bridge);
  return {std::max(pair, bar * 2 / 3), left, gap, bar * 2 / 3 > pair, bar * 2 / 3 > pair ? cheek : bridge};
}

/// In 256ths: a head is high up, and its eyes are about its middle.
int likelihood(const Image& figure, Point left, int gap) {
  int from = left.x;
  int to = left.x;
  while (is_body(figure, from - 1, left.y)) --from;
  while (is_body(figure, to + 1, left.y)) ++to;
  const int width = to - from + 1;
  const int off_middle = (std::abs(2 * left.x + gap - from - to) * whole_share / width +
                          std::abs(2 * left.x + gap + 1 - figure.width()) * whole_share / figure.width()) /
                         2;
  // A slim figure stands at full length, and has its head in its top third.
  const int lowest = std::min(figure.height() * 5 / 6, figure.height() / 8 + figure.width() * 3 / 4);
  return share_between(left.y, lowest + 1, lowest / 2) * share_between(off_middle, 150, 10) / whole_share *
         share_between(gap * 100 / width, 70, 42) / whole_share;
}

/// What is not skin round `at`, within `reach`.
Rect spot_round(const Image& figure, Point at, Rgba skin, int reach) {
  const int contrast = unlikeness(figure.at(at.x, at.y), skin) / 3;
  const auto run = [&](int dx, int dy) {
    int steps = 0;
    while (steps < reach) {
      const Point next{at.x + (steps + 1) * dx, at.y + (steps + 1) * dy};
      if (!is_body(figure, next.x, next.y) || unlikeness(figure.at(next.x, next.y), skin) <= contrast) break;
      ++steps;
    }
    return steps;
  };
  const int left = run(-1, 0);
  const int up = run(0, -1);
  return {at.x - left, at.y - up, left + 1 + run(1, 0), up + 1 + run(0, 1)};
}

/// Whether skin closes round it, or it is part of a band or a plate.
bool is_spot(const Image& figure, const Guess& guess) {
  const Rect spot = spot_round(figure, guess.left, guess.skin, guess.gap + 2);
  return spot.w * spot.h <= (guess.gap + 1) * (guess.gap + 1);
}

}  // namespace

std::vector<Rect> find_eyes(const Image& figure) {
  std::vector<Rect> eyes;
  int least = least_eye_score;
  for (int guesses = 0; guesses < most_guesses; ++guesses) {
    Guess best;
    for (int y = 0; y < figure.height() * 3 / 4; ++y) {
      for (int x = 0; x < figure.width(); ++x) {
        const auto known = [&](Rect eye) { return eye.contains(x, y); };
        if (!is_body(figure, x, y) || std::ranges::any_of(eyes, known)) continue;
        for (int gap = 2; gap <= figure.width() / 2 && is_body(figure, x + gap, y); ++gap) {
          Guess guess = guess_at(figure, {x, y}, gap);
          if (guess.score <= best.score) continue;
          guess.score = guess.score * likelihood(figure, {x, y}, gap) / whole_share;
          if (guess.score > best.score && !guess.visor && !is_spot(figure, guess)) guess.score /= 3;
          if (guess.score > best.score) best = guess;
        }
      }
    }
    if (best.score < least) break;
    least = std::max(least, best.score / 2);
    const int reach = std::max(1, best.gap * 2 / 5);
    const Rect left = spot_round(figure, best.left, best.skin, reach).grown(1);
    const Rect right = spot_round(figure, {best.left.x + best.gap, best.left.y}, best.skin, reach).grown(1);
    eyes.push_back(intersect(best.visor ? unite(left, right) : left, figure.bounds()));
    if (!best.visor) eyes.push_back(intersect(right, figure.bounds()));
  }
  return eyes;
}

}  // namespace kiln::faces
