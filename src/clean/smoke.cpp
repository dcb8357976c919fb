// Smoke on a painted checker. The squares' edges show through it, fainter by just its alpha, which tells it from
// solid grey art and gives its true colour.
#include "clean/matte.h"

namespace kiln::cleaning {
namespace {

// An edge shows through when it keeps this share of its step, and no more than all of it.
constexpr int faintest_step_percent = 15;
constexpr int boldest_step_percent = 110;
// The billows of smoke change by less than this over two pixels; an outline changes more.
constexpr int steepest = 22;
// The step must be the same in all channels, within this.
constexpr int neutral_step = 8;

/// Two pixels that face each other across the blurred edge of a square.
struct Crossing {
  Point before;
  Point after;
};

class SmokeFinder {
 public:
  explicit SmokeFinder(Matte& matte)
      : matte_(matte), checker_(matte.background), step_(luma(checker_.colors[0]) - luma(checker_.colors[1])) {}

  void lift() {
    std::vector<Point> smoke;
    std::vector<Point> refused;
    for (const Point way : {Point{1, 0}, Point{0, 1}}) {
      for (const Crossing& seed : see_through_edges(way)) {
        const std::vector<Point> piece = grow(seed);
        std::ranges::copy(piece, std::back_inserter(reaches_outside(piece) ? smoke : refused));
      }
    }
    for (const Point at : refused) matte_.labels.at(at.x, at.y) = art;
    if (smoke.empty() || ink_.count == 0) {
      for (const Point at : smoke) matte_.labels.at(at.x, at.y) = art;
      return;
    }
    matte_.take_in_slopes(smoke);
    const Rgba ink = ink_.mean();
    Rect box;
    for (const Point at : smoke) {
      Rgba& color = matte_.pixels.at(at.x, at.y);
      color = {ink.r, ink.g, ink.b, clamp_byte(share_of(color, matte_.behind(at.x, at.y), ink))};
      matte_.labels.at(at.x, at.y) = translucent;
      box = unite(box, {at.x, at.y, 1, 1});
    }
    for (const Point way : {Point{1, 0}, Point{0, 1}}) bridge_edges(intersect(box.grown(1), matte_.inner()), way, ink);
  }

 private:
  [[nodiscard]] int line_sign(Point at, Point way) const {
    const std::vector<std::int8_t>& signs = way.x != 0 ? checker_.column_sign : checker_.row_sign;
    const int index = way.x != 0 ? matte_.box.x + at.x : matte_.box.y + at.y;
    return index >= 0 && index < std::ssize(signs) ? signs[index] : 0;
  }
  [[nodiscard]] int sign(Point at) const { return line_sign(at, {1, 0}) * line_sign(at, {0, 1}); }

  /// The crossing that starts at `at`, if the next pixel along `way` is on a square's edge.
  [[nodiscard]] std::optional<Crossing> crossing_from(Point at, Point way) const {
    Point to{at.x + way.x, at.y + way.y};
    if (line_sign(at, way) == 0 || line_sign(to, way) != 0) return std::nullopt;
    while (matte_.inner().contains(to.x, to.y) && line_sign(to, way) == 0) to = {to.x + way.x, to.y + way.y};
    return matte_.inner().contains(to.x, to.y) ? std::optional(Crossing{at, to}) : std::nullopt;
  }

  /// The share of the checker's step that is left at a crossing, in per cent, or 0 where the step is not its own.
  [[nodiscard]] int step_percent(Crossing crossing) const {
    const Rgba before = matte_.pixels.at(crossing.before.x, crossing.before.y);
    const Rgba after = matte_.pixels.at(crossing.after.x, crossing.after.y);
    const int percent = (luma(before) - luma(after)) * sign(crossing.before) * 100 / step_;
    const bool neutral = std::abs((before.r - after.r) - (before.b - after.b)) <= neutral_step;
    return neutral && percent >= faintest_step_percent && percent <= boldest_step_percent ? percent : 0;
  }

  /// The middles of long stretches of edge that show through art. They also tell the smoke's colour.
  std::vector<Crossing> see_through_edges(Point way) {
    std::vector<Crossing> seeds;
    const Rect area = matte_.inner();
    const Point along{way.y, way.x};
    for (Point start{area.x, area.y}; area.contains(start.x, start.y); start = {start.x + way.x, start.y + way.y}) {
      std::optional<Crossing> crossing = crossing_from(start, way);
      int stretch = 0;
      for (; crossing && area.contains(crossing->before.x, crossing->before.y);
           crossing = Crossing{{crossing->before.x + along.x, crossing->before.y + along.y},
                               {crossing->after.x + along.x, crossing->after.y + along.y}}) {
        const bool veiled = matte_.labels.at(crossing->before.x, crossing->before.y) != clear ||
                            matte_.labels.at(crossing->after.x, crossing->after.y) != clear;
        stretch = veiled && step_percent(*crossing) > 0 ? stretch + 1 : 0;
        if (stretch == std::max(6, checker_.square / 4)) seeds.push_back(*crossing);
      }
    }
    return seeds;
  }

  bool enter(Point at) {
    if (matte_.labels.at(at.x, at.y) != art || sign(at) == 0) return false;
    for (const Point way : {Point{1, 0}, Point{0, 1}}) {
      const Rgba before = matte_.pixels.at(at.x - way.x, at.y - way.y);
      if (channel_distance(before, matte_.pixels.at(at.x + way.x, at.y + way.y)) > steepest) return false;
    }
    matte_.labels.at(at.x, at.y) = pending;
    return true;
  }

  /// The smooth smoke on both sides of a crossing, as far as the next edges.
  std::vector<Point> grow(Crossing seed) {
    std::vector<Point> piece;
    for (const Point at : {seed.before, seed.after}) {
      if (enter(at)) piece.push_back(at);
    }
    for (std::size_t next = 0; next < piece.size(); ++next) {
      for (const Point way : four_ways) {
        const Point to{piece[next].x + way.x, piece[next].y + way.y};
        if (enter(to)) piece.push_back(to);
      }
    }
    // Thin smoke says little about its colour.
    const int alpha = 255 - 255 * step_percent(seed) / 100;
    if (!piece.empty() && alpha > 64) {
      ink_.add(unmix(matte_.pixels.at(piece[0].x, piece[0].y), matte_.behind(piece[0].x, piece[0].y), alpha), alpha);
    }
    return piece;
  }

  /// From smoke the open sky can be reached without crossing an outline; from a chance step in a grey roof it cannot.
  [[nodiscard]] bool reaches_outside(const std::vector<Point>& piece) const {
    for (std::size_t index = 0; index < piece.size(); index += 1 + piece.size() / 8) {
      for (const Point way : eight_ways) {
        Point at = piece[index];
        const auto ahead = [&](int steps) { return matte_.pixels.at(at.x + steps * way.x, at.y + steps * way.y); };
        for (; channel_distance(ahead(0), ahead(2)) <= step_ + steepest; at = {at.x + way.x, at.y + way.y}) {
          if (matte_.labels.at(at.x + way.x, at.y + way.y) == clear) return true;
        }
      }
    }
    return false;
  }

  /// On a square's edge the background is unsure, so alpha is carried across from the two sides.
  void bridge_edges(Rect area, Point way, Rgba ink) {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        const std::optional<Crossing> crossing = crossing_from({x, y}, way);
        if (!crossing) continue;
        const int labels[] = {matte_.labels.at(x, y), matte_.labels.at(crossing->after.x, crossing->after.y)};
        if (labels[0] == art || labels[1] == art || (labels[0] == clear && labels[1] == clear)) continue;
        const int from = labels[0] == clear ? 0 : matte_.pixels.at(x, y).a;
        const int to = labels[1] == clear ? 0 : matte_.pixels.at(crossing->after.x, crossing->after.y).a;
        const int length = crossing->after.x - x + crossing->after.y - y;
        for (int step = 1; step < length; ++step) {
          const Point at{x + way.x * step, y + way.y * step};
          matte_.pixels.at(at.x, at.y) = {ink.r, ink.g, ink.b, clamp_byte(from + (to - from) * step / length)};
          matte_.labels.at(at.x, at.y) = translucent;
        }
      }
    }
  }

  Matte& matte_;
  const Background& checker_;
  int step_;  // in brightness, from a dark square to a light one
  ColorSum ink_;
};

}  // namespace

void lift_smoke_off_checker(Matte& matte) {
  if (!matte.background.row_sign.empty()) SmokeFinder(matte).lift();
}

}  // namespace kiln::cleaning
