#include "clean/registration.h"

#include <cmath>

#include "core/maths.h"

namespace kiln::cleaning {
namespace {

// Frames of one subject share this much of their colours, however the pose changes.
constexpr double same_colors = 0.8;
// And neighbouring frames agree on this share of their pixels; a family of props agrees on less.
constexpr double same_pose = 0.5;
// Frames that agree on this share need no other proof.
constexpr double same_picture = 0.7;
constexpr double doubtful_margin = 0.04;
// The rows of one animation agree with each other this nearly as well as neighbours in a row do; facings do not.
constexpr double same_facing = 0.9;
// A model misplaces a frame by up to this share of its height. Feet higher than that have left the ground.
constexpr double jump_share = 0.18;
// A walk's body rises and falls by no more than this share of its height.
constexpr double bob_share = 0.07;

/// The row under a figure's lowest solid pixel, which a soft shadow does not move.
int foot_of(const Image& figure) {
  for (int y = figure.height(); y > 0; --y) {
    if (std::any_of(figure.row(y - 1), figure.row(y), [](Rgba color) { return color.a >= 192; })) return y;
  }
  return figure.height();
}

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

/// What is known to stay at one height. Through a fall, nothing matches well enough to trust the body.
enum class Hold : std::uint8_t { either, body, feet };

/// `offsets` arrive as the best matches. Their heights are corrected where the motion was meant.
void keep_meant_motion(std::span<const Figure> figures, const std::vector<int>& row_of, Hold hold,
                       std::span<Point> offsets) {
  std::vector<double> feet;    // on the sheet
  std::vector<double> bodies;  // on the sheet, of the part that matched
  std::vector<int> soles;      // once matched
  int height = 0;
  for (std::size_t at = 0; at < figures.size(); ++at) {
    const int foot = foot_of(figures[at].pixels);
    feet.push_back(figures[at].place.y + foot);
    bodies.push_back(figures[at].place.y - offsets[at].y);
    soles.push_back(offsets[at].y + foot);
    height = std::max(height, foot);
  }
  const std::vector<double> heights = heights_above_ground(feet, row_of);
  const double body_unsteadiness = unsteadiness(bodies, row_of);
  const double foot_unsteadiness = unsteadiness(feet, row_of);
  const auto [highest_sole, lowest_sole] = std::ranges::minmax(soles);
  // An exhaust flame that changes length moves the "feet" while the body stays put.
  const bool body_holds = hold == Hold::either ? body_unsteadiness * 2 < foot_unsteadiness : hold == Hold::body;
  const bool jumps = !body_holds && std::ranges::max(heights) > std::max(2.5, height * jump_share);
  const bool bobs = lowest_sole - highest_sole <= std::max(1.0, height * bob_share);
  const bool grounded = jumps || hold == Hold::feet || (!body_holds && (bobs || foot_unsteadiness < body_unsteadiness));
  for (std::size_t at = 0; at < figures.size(); ++at) {
    offsets[at].y -= grounded ? soles[at] + (jumps ? maths::round_to_int(heights[at]) : 0) : soles.front();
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

std::vector<Point> align(std::span<const Figure> figures, std::span<const Match> steps, const std::vector<int>& row_of,
                         bool rooted) {
  std::vector<Point> offsets = chain_matches(figures, steps);
  const bool tumbles =
      std::ranges::any_of(steps.subspan(1), [](const Match& step) { return step.share < same_pose - doubtful_margin; });
  keep_meant_motion(figures, row_of, rooted ? Hold::body : tumbles ? Hold::feet : Hold::either, offsets);
  for (Point& offset : offsets) offset.x -= figures.front().pixels.width() / 2;
  return offsets;
}

struct Likeness {
  std::vector<Match> steps;    // of each figure to the one before
  std::vector<double> colors;  // likewise

  /// How far the figures are from being too unlike for one animation; negative when they are.
  [[nodiscard]] double margin(Group group) const {
    if (group.count < 2) return -1;
    std::vector<double> margins;
    for (int at = group.first + 1; at < group.first + group.count; ++at) {
      const double share = steps[at].share;
      margins.push_back(std::max(share - same_picture, std::min(share - same_pose, colors[at] - same_colors)));
    }
    return percentile(margins, 34);
  }
};

Likeness compare_neighbours(std::span<const Figure> figures, bool insist) {
  Likeness likeness{std::vector<Match>(figures.size()), std::vector<double>(figures.size())};
  for (std::size_t at = 1; at < figures.size(); ++at) {
    likeness.colors[at] = color_likeness(figures[at - 1].pixels, figures[at].pixels);
    const bool worth_matching = insist || likeness.colors[at] > same_colors / 2;
    if (worth_matching) likeness.steps[at] = best_match(figures[at - 1].pixels, figures[at].pixels);
  }
  return likeness;
}

/// Whether each row carries on from the one above, and is not another facing or another subject.
bool rows_continue(const Likeness& likeness, const std::vector<Group>& rows) {
  std::vector<double> within;
  double weakest_turn = 1;
  for (const Group row : rows) {
    for (int at = row.first + 1; at < row.first + row.count; ++at) within.push_back(likeness.steps[at].share);
    if (row.first > 0) weakest_turn = std::min(weakest_turn, likeness.steps[row.first].share);
  }
  return within.empty() || weakest_turn >= percentile(within, 25) * same_facing;
}

}  // namespace

std::vector<Point> align_animation(std::span<const Figure> figures, const std::vector<int>& rows, bool rooted) {
  return align(figures, compare_neighbours(figures, true).steps, rows, rooted);
}

Registration register_figures(std::span<const Figure> figures, const std::vector<int>& rows,
                              std::optional<bool> stabilize, bool rooted) {
  Registration registration;
  for (const Figure& figure : figures)
    registration.offsets.push_back({-figure.pixels.width() / 2, -foot_of(figure.pixels)});
  if (figures.size() < 2 || stabilize == false) return registration;

  std::vector<Group> candidates;
  std::vector<int> row_of;
  for (const int count : rows) {
    candidates.push_back({static_cast<int>(row_of.size()), count});
    row_of.insert(row_of.end(), count, static_cast<int>(candidates.size()));
  }
  const Likeness likeness = compare_neighbours(figures, stabilize.has_value());
  if (rows_continue(likeness, candidates)) candidates = {{0, static_cast<int>(figures.size())}};
  for (const Group group : candidates) {
    const double margin = likeness.margin(group);
    registration.doubtful |= !stabilize && std::abs(margin) < doubtful_margin;
    if (margin < 0 && !stabilize) continue;
    registration.groups.push_back(group);
    const std::vector<Point> offsets =
        align(figures.subspan(group.first, group.count), std::span(likeness.steps).subspan(group.first, group.count),
              {row_of.begin() + group.first, row_of.begin() + group.first + group.count}, rooted);
    std::ranges::copy(offsets, registration.offsets.begin() + group.first);
  }
  return registration;
}

}  // namespace kiln::cleaning
