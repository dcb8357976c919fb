#include "animate/alignment.h"

#include <cmath>

#include "core/maths.h"

namespace kiln::cleaning {
namespace {

// A model misplaces a frame by up to this share of its height. Feet higher than that have left the ground.
constexpr double jump_share = 0.18;
// A walk's body rises and falls by no more than this share of its height.
constexpr double bob_share = 0.07;

/// The mean distance of values from the middle of their own row.
double unsteadiness(const std::vector<double>& values, const std::vector<int>& row_of) {
  double total = 0;
  for (std::size_t first = 0, end = 0; first < values.size(); first = end) {
    while (end < values.size() && row_of[end] == row_of[first]) ++end;
    const double middle = median(std::vector(values.begin() + first, values.begin() + end));
    for (std::size_t at = first; at < end; ++at) total += std::abs(values[at] - middle);
  }
  return total / static_cast<double>(values.size());
}

/// How far each figure's feet are above the lowest feet in its row.
std::vector<double> heights_above_ground(const std::vector<double>& feet, const std::vector<int>& row_of) {
  std::vector<double> heights(feet.size());
  for (std::size_t at = 0; at < feet.size(); ++at) {
    for (std::size_t other = 0; other < feet.size(); ++other) {
      if (row_of[other] == row_of[at]) heights[at] = std::max(heights[at], feet[other] - feet[at]);
    }
  }
  return heights;
}

/// How far the figures stray from even spacing. A model is about as careless up and down.
double sideways_jitter(std::span<const Figure> figures, std::span<const Match> steps) {
  std::vector<double> strides;
  for (std::size_t at = 1; at < figures.size(); ++at) {
    strides.push_back(figures[at].place.x - figures[at - 1].place.x - steps[at].offset.x);
  }
  return std::ranges::max(strides) - std::ranges::min(strides);
}

std::vector<double> feet_of(std::span<const Figure> figures) {
  std::vector<double> feet(figures.size());
  std::ranges::transform(figures, feet.begin(), [](const Figure& each) { return each.place.y + foot_of(each.pixels); });
  return feet;
}

/// The height at which a hop begins. Feet that are lower still were only misplaced.
double ground_of(const std::vector<double>& heights) { return std::min(heights.front(), percentile(heights, 40)); }

/// How far each figure is off the ground, in the rows that hop.
std::vector<double> hops_of(std::span<const Figure> figures, std::span<const Match> steps,
                            const std::vector<int>& row_of) {
  std::vector<double> hops;
  while (hops.size() < figures.size()) {
    const std::size_t first = hops.size();
    const std::size_t count =
        std::find_if(row_of.begin() + first, row_of.end(), [&](int row) { return row != row_of[first]; }) -
        row_of.begin() - first;
    const std::span<const Figure> row = figures.subspan(first, count);
    const std::vector<double> heights = heights_above_ground(feet_of(row), std::vector<int>(count));
    const double ground = is_hop(row, steps.subspan(first, count)) ? ground_of(heights) : std::ranges::max(heights);
    for (const double height : heights) hops.push_back(std::max(0.0, height - ground));
  }
  return hops;
}

/// What is known to stay at one height. Through a fall, nothing matches well enough to trust the body.
enum class Hold : std::uint8_t { either, body, feet };

/// `offsets` arrive as the best matches. Their heights are corrected where the motion was meant.
void keep_meant_motion(std::span<const Figure> figures, const std::vector<int>& row_of, const std::vector<double>& hops,
                       Hold hold, std::span<Point> offsets) {
  const std::vector<double> feet = feet_of(figures);
  std::vector<double> bodies;  // on the sheet, of the part that matched
  std::vector<int> soles;      // once matched
  int height = 0;
  for (std::size_t at = 0; at < figures.size(); ++at) {
    const int foot = foot_of(figures[at].pixels);
    bodies.push_back(figures[at].place.y - offsets[at].y);
    soles.push_back(offsets[at].y + foot);
    height = std::max(height, foot);
  }
  const std::vector<double> heights = heights_above_ground(feet, row_of);
  const double rise = std::ranges::max(heights);
  const double body_rise = std::ranges::max(heights_above_ground(bodies, row_of));
  const auto [highest_sole, lowest_sole] = std::ranges::minmax(soles);
  // A wing or an exhaust flame moves the "feet" while the body stays put.
  const bool flies = unsteadiness(bodies, row_of) * 2 < unsteadiness(feet, row_of) || body_rise * 2 < rise;
  const bool body_holds = hold == Hold::either ? flies : hold == Hold::body;
  const bool jumps = !body_holds && rise > std::max(2.5, height * jump_share);
  const bool hopping = !body_holds && std::ranges::max(hops) > 0;
  const bool bobs = lowest_sole - highest_sole <= std::max(1.0, height * bob_share);
  const bool stands = !body_holds && (bobs || unsteadiness(feet, row_of) < unsteadiness(bodies, row_of));
  for (std::size_t at = 0; at < figures.size(); ++at) {
    const int lift = maths::round_to_int(jumps ? heights[at] : hopping ? hops[at] : 0);
    offsets[at].y -= jumps || hopping || stands || hold == Hold::feet ? soles[at] + lift : soles.front();
  }
}

/// Matches each figure to the first, or through its neighbour where the pose has moved on too far.
std::vector<Point> chain_matches(std::span<const Figure> figures, std::span<const Match> steps) {
  constexpr double still_like_first = 0.8;
  std::vector<Point> offsets(figures.size());
  for (std::size_t at = 1; at < figures.size(); ++at) {
    const Match direct = at == 1 ? steps[1] : best_match(figures.front().pixels, figures[at].pixels);
    const Point chained{offsets[at - 1].x + steps[at].offset.x, offsets[at - 1].y + steps[at].offset.y};
    offsets[at] = direct.share >= steps[at].share * still_like_first ? direct.offset : chained;
  }
  return offsets;
}

/// The largest just reaches the ground line.
std::vector<Point> about_their_centres(std::span<const Figure> figures) {
  std::vector<Point> offsets;
  int below = 0;
  for (const Figure& figure : figures) {
    const Point centre = centre_of(figure.pixels);
    offsets.push_back({-centre.x, -centre.y});
    below = std::max(below, figure.pixels.height() - centre.y);
  }
  for (Point& offset : offsets) offset.y -= below;
  return offsets;
}

}  // namespace

int foot_of(const Image& figure) {
  const auto is_inked = [&](int y) {
    return std::any_of(figure.row(y), figure.row(y) + figure.width(), [](Rgba color) { return color.a >= 192; });
  };
  for (int foot = figure.height(); foot > 0; --foot) {
    int top = foot;
    while (top > 0 && (foot - top) * 8 <= figure.height() && is_inked(top - 1)) --top;
    if ((foot - top) * 8 > figure.height()) return foot;
    foot = top;
  }
  return figure.height();
}

Point centre_of(const Image& figure) {
  const int step = proxy_factor(figure.size(), 128);
  std::int64_t across = 0;
  std::int64_t down = 0;
  std::int64_t weight = 0;
  for (int y = step / 2; y < figure.height(); y += step) {
    for (int x = step / 2; x < figure.width(); x += step) {
      across += std::int64_t{figure.at(x, y).a} * (x + 1);
      down += std::int64_t{figure.at(x, y).a} * (y + 1);
      weight += figure.at(x, y).a;
    }
  }
  return weight == 0 ? Point{} : Point{static_cast<int>(across / weight), static_cast<int>(down / weight)};
}

bool is_burst(std::span<const Figure> figures, const std::vector<int>& row_of) {
  constexpr double least_growth = 1.5;
  constexpr double waver = 0.08;
  if (figures.size() < 3) return false;
  std::vector<double> breadths;
  std::vector<double> lengths;
  std::vector<double> levels;
  for (const Figure& figure : figures) {
    breadths.push_back(std::max(1, std::min(figure.pixels.width(), figure.pixels.height())));
    lengths.push_back(length_of(figure.pixels.bounds()));
    levels.push_back(figure.place.y + figure.pixels.height() / 2.0);
  }
  const auto grows = [](const std::vector<double>& sides) {
    return std::ranges::max(sides) >= least_growth * std::ranges::min(sides);
  };
  return grows(breadths) && grows(lengths) && has_one_peak(lengths, waver * std::ranges::max(lengths)) &&
         unsteadiness(levels, row_of) * 2 < unsteadiness(feet_of(figures), row_of);
}

bool is_hop(std::span<const Figure> figures, std::span<const Match> steps) {
  constexpr double same_drawing = 0.65;
  const std::size_t count = figures.size();
  if (count < 3) return false;
  const std::vector<double> heights = heights_above_ground(feet_of(figures), std::vector<int>(count));
  const double top = std::ranges::max(heights);
  const auto aloft = std::ranges::count_if(heights, [&](double each) { return each > top / 3; });
  // Few frames make an arc by chance, unless it is a high one.
  if (top < std::max(1.5, figures.front().pixels.height() * (count < 5 || aloft < 2 ? 0.06 : 0.025))) return false;
  std::vector<double> shares;
  for (const Match& step : steps.subspan(1)) shares.push_back(step.share);
  const double ends = heights.front() + heights.back();
  const auto varies = [&](int (Image::*side)() const) {
    const auto length = [side](const Figure& each) { return (each.pixels.*side)(); };
    const auto [least, most] = std::ranges::minmax_element(figures, {}, length);
    return length(*least) * 100 <= length(*most) * 92;
  };
  if (median(shares) < same_drawing && (varies(&Image::width) || varies(&Image::height))) {
    const bool leaps = top - ground_of(heights) >= 0.05 * figures.front().pixels.height() && heights.back() < top;
    return leaps || (ends < top * 0.8 && has_one_peak(heights, top * 0.4));
  }
  // One drawing in several places is a hop only if it was placed with far more care than that.
  return aloft >= 2 && heights.front() <= top / 3 && ends < top * 0.8 && has_one_peak(heights, top / 4) &&
         top > 6 * sideways_jitter(figures, steps);
}

std::vector<Point> align(std::span<const Figure> figures, std::span<const Match> steps, const std::vector<int>& row_of,
                         bool rooted) {
  if (!rooted && is_burst(figures, row_of)) return about_their_centres(figures);
  std::vector<Point> offsets = chain_matches(figures, steps);
  const bool tumbles =
      std::ranges::any_of(steps.subspan(1), [](const Match& step) { return step.share < same_pose - doubtful_margin; });
  const Hold hold = rooted ? Hold::body : tumbles ? Hold::feet : Hold::either;
  keep_meant_motion(figures, row_of, hops_of(figures, steps, row_of), hold, offsets);
  for (Point& offset : offsets) offset.x -= figures.front().pixels.width() / 2;
  return offsets;
}

}  // namespace kiln::cleaning
