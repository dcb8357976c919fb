// What each row of a sheet is: an animation, one subject from several sides, or separate objects.
#include <cmath>

#include "animate/alignment.h"

namespace kiln::cleaning {
namespace {

// Neighbouring frames of one figure share this much of their paints, however the pose changes.
constexpr double same_paints = 0.74;
// Frames that agree on this share of their pixels need no other proof.
constexpr double same_picture = 0.7;
// An effect changes its colours as it burns.
constexpr double like_colors = 0.65;
// The rows of one animation agree with each other this nearly as well as neighbours in a row do; facings do not.
constexpr double same_facing = 0.9;

struct Likeness {
  std::vector<Match> steps;    // of each figure to the one before
  std::vector<double> colors;  // likewise
  std::vector<double> paints;

  /// How far the figures are from being too unlike for one subject; negative when they are.
  [[nodiscard]] double margin(Group group) const {
    std::vector<double> margins;
    for (int at = group.first + 1; at < group.first + group.count; ++at) {
      const double pose = std::clamp(steps[at].share - same_pose, -0.06, 0.12) / 2;
      margins.push_back(std::max(steps[at].share - same_picture, paints[at] + pose - same_paints));
    }
    return percentile(margins, 34);
  }
};

Likeness compare_neighbours(std::span<const Figure> figures, bool insist) {
  const std::vector<double> none(figures.size());
  Likeness likeness{std::vector<Match>(figures.size()), none, none};
  for (std::size_t at = 1; at < figures.size(); ++at) {
    const Image& before = figures[at - 1].pixels;
    likeness.colors[at] = color_likeness(before, figures[at].pixels);
    likeness.paints[at] = paint_likeness(before, figures[at].pixels);
    if (insist || likeness.colors[at] > 0.4) likeness.steps[at] = best_match(before, figures[at].pixels);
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

/// The share of a coarse net of places, over each one's own box, at which two figures agree.
double agreement_in_boxes(const Image& a, const Image& b, bool mirrored) {
  constexpr int side = 20;
  constexpr int same_color = 48;
  const auto at = [](const Image& image, int i, int j) {
    return pixel_at(image, (2 * i + 1) * image.width() / (2 * side), (2 * j + 1) * image.height() / (2 * side));
  };
  double shown = 0;
  double agreed = 0;
  for (int j = 0; j < side; ++j) {
    for (int i = 0; i < side; ++i) {
      const Rgba one = at(a, i, j);
      const Rgba other = at(b, mirrored ? side - 1 - i : i, j);
      if (one.a == 0 && other.a == 0) continue;
      ++shown;
      agreed += difference(one, other) <= same_color ? 1 : 0;
    }
  }
  return agreed / std::max(1.0, shown);
}

/// Whether one subject, at one height, faces both ways, or is seen both from the front and from the side.
bool is_turnaround(std::span<const Figure> figures, std::span<const Match> steps) {
  constexpr std::size_t most_sides = 8;
  if (figures.size() > most_sides) return false;
  std::vector<double> shares;
  for (const Match& step : steps.subspan(1)) shares.push_back(step.share);
  std::vector<int> heights;
  std::vector<double> symmetries;
  for (const Figure& figure : figures) {
    heights.push_back(figure.pixels.height());
    symmetries.push_back(agreement_in_boxes(figure.pixels, figure.pixels, true));
  }
  if (std::ranges::min(heights) * 100 < std::ranges::max(heights) * 80 || percentile(shares, 34) >= same_pose + 0.1)
    return false;
  for (std::size_t a = 0; a < figures.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const double direct =
          std::max({agreement_in_boxes(figures[a].pixels, figures[b].pixels, false), symmetries[a], symmetries[b]});
      if (agreement_in_boxes(figures[a].pixels, figures[b].pixels, true) > direct + 0.2) return true;
    }
  }
  const auto [side, front] = std::ranges::minmax(symmetries);
  return figures.size() > 2 && median(shares) < same_pose && front >= 0.6 && side < front - 0.35;
}

/// The figure that is least like the one before it.
int weakest_step(const Likeness& likeness, Group group) {
  const auto first = likeness.steps.begin() + group.first + 1;
  return static_cast<int>(std::ranges::min_element(first, first + group.count - 1, {}, &Match::share) -
                          likeness.steps.begin());
}

class Registrar {
 public:
  Registrar(std::span<const Figure> figures, bool insist, bool rooted, Registration& result)
      : figures_(figures),
        likeness_(compare_neighbours(figures, insist)),
        insist_(insist),
        rooted_(rooted),
        result_(result) {}

  void settle(const std::vector<int>& rows) {
    std::vector<Group> candidates;
    std::vector<int> row_of;
    for (const int count : rows) {
      row_of.insert(row_of.end(), count, static_cast<int>(candidates.size()));
      candidates.push_back({static_cast<int>(row_of.size()) - count, count});
    }
    const Group all{0, static_cast<int>(figures_.size())};
    const bool one_run =
        insist_ || likeness_.margin(all) >= 0 || std::ranges::max(rows) == 1 || is_burst(figures_, row_of);
    // Four frames are often laid out two by two.
    if (one_run && (rows == std::vector{2, 2} || rows_continue(likeness_, candidates))) candidates = {all};
    for (const Group group : candidates) {
      const std::vector<int> own(row_of.begin() + group.first, row_of.begin() + group.first + group.count);
      std::fill(&result_.kinds[own.front()], &result_.kinds[own.back()] + 1, settle_group(group, own));
    }
  }

 private:
  RowKind settle_group(Group group, const std::vector<int>& row_of) {
    if (group.count < 2) return RowKind::objects;
    const std::span<const Figure> figures = figures_.subspan(group.first, group.count);
    const std::span<const Match> steps = std::span(likeness_.steps).subspan(group.first, group.count);
    const std::span<const double> colors = std::span(likeness_.colors).subspan(group.first, group.count);
    const double usual_colors = median(std::vector(colors.begin() + 1, colors.end()));
    const double margin = likeness_.margin(group);
    const std::span<Point> offsets = std::span(result_.offsets).subspan(group.first, group.count);
    if (!insist_ && (usual_colors < like_colors || !is_burst(figures, row_of))) {
      if (std::abs(margin) < doubtful_margin / 2)
        result_.doubts.push_back({weakest_step(likeness_, group), margin >= 0});
      // Two pictures that hardly agree are too few to be an action.
      if (margin < 0 || (group.count == 2 && steps[1].share < same_pose * 2 / 3)) return RowKind::objects;
      if (!is_hop(figures, steps) && is_turnaround(figures, steps)) {
        for (std::size_t at = 0; at < figures.size(); ++at) offsets[at].x = -centre_of(figures[at].pixels).x;
        return RowKind::turnaround;
      }
    }
    result_.groups.push_back(group);
    std::ranges::copy(align(figures, steps, row_of, rooted_), offsets.begin());
    return RowKind::animation;
  }

  std::span<const Figure> figures_;
  Likeness likeness_;
  bool insist_;
  bool rooted_;
  Registration& result_;
};

}  // namespace

std::string_view name_of(RowKind kind) {
  constexpr std::string_view names[] = {"objects", "turnaround", "animation"};
  return names[static_cast<int>(kind)];
}

std::vector<Point> align_animation(std::span<const Figure> figures, const std::vector<int>& rows, bool rooted) {
  return align(figures, compare_neighbours(figures, true).steps, rows, rooted);
}

Registration register_figures(std::span<const Figure> figures, const std::vector<int>& rows,
                              std::optional<bool> stabilize, bool rooted) {
  Registration registration{.kinds = std::vector<RowKind>(rows.size())};
  for (const Figure& figure : figures)
    registration.offsets.push_back({-figure.pixels.width() / 2, -foot_of(figure.pixels)});
  if (figures.size() > 1 && stabilize != false)
    Registrar(figures, stabilize.has_value(), rooted, registration).settle(rows);
  return registration;
}

}  // namespace kiln::cleaning
