#include "cast/cast_scale.h"

#include <cmath>

#include "sizing/sizing.h"

namespace kiln::cleaning {
namespace {

// A take that starts under this share of its last frame's height is getting up.
constexpr int risen_percent = 75;
// A model paints one pose this much taller or shorter from row to row and sheet to sheet. More than that is meant.
constexpr double height_drift = 0.08;
constexpr double bulk_drift = 0.06;
// Finished sheets were drawn at one size unless they plainly differ.
constexpr double finished_drift = 0.3;

bool is_near(double a, double b, double slack) { return std::abs(a / b - 1) <= slack; }

const Image& resting_figure(const Take& take) { return take.figures[stance_of(take).frame].pixels; }

/// The side of a square of the body's usual area.
double bulk_of(const Take& take) {
  std::vector<std::int64_t> areas(take.figures.size());
  std::ranges::transform(take.figures, areas.begin(), [](const Figure& figure) { return body_of(figure.pixels).area; });
  return std::sqrt(static_cast<double>(median(areas)));
}

/// Judged at rest, and at two more moments in case that one is hidden or far from the model's pose.
Proportion proportion_of(const Take& take, const Take& model) {
  std::vector<const Image*> figures = {&resting_figure(take)};
  for (const std::size_t at : {take.figures.size() / 2, take.figures.size() - 1}) {
    if (std::ranges::count(figures, &take.figures[at].pixels) == 0) figures.push_back(&take.figures[at].pixels);
  }
  return relative_size(figures, resting_figure(model));
}

/// The takes that set the size: the first of each facing on the first sheet.
std::vector<const Take*> measured_takes(std::span<const Take> takes) {
  std::vector<const Take*> measured;
  for (std::size_t at = 0; at < takes.size(); ++at) {
    if (first_of_facing(takes, at) == at && takes[at].sheet == takes.front().sheet) measured.push_back(&takes[at]);
  }
  return measured;
}

int standing_height(std::span<const Take> takes) {
  std::vector<int> heights;
  for (const Take* take : measured_takes(takes)) heights.push_back(stance_of(*take).height);
  return median(heights);
}

/// The scale of the sheet that `takes[first]` is the first from, given the scales of all the takes before it.
double scale_sheet(std::span<const Take> takes, std::size_t first, const std::vector<double>& scales) {
  const bool finished = takes[first].sheet->final_art && takes.front().sheet->final_art;
  const bool same_canvas =
      !takes[first].sheet->cell_corners.empty() && takes[first].sheet->cell == takes.front().sheet->cell;
  if (finished && same_canvas) return scales.front();
  std::vector<double> votes;
  for (std::size_t at = first; at < takes.size(); ++at) {
    const std::size_t model = first_of_facing(takes, at);
    if (takes[at].sheet != takes[first].sheet || model >= first) continue;
    votes.push_back(scales[model] * proportion_of(takes[at], takes[model]).factor);
  }
  // Seen from another side, only the height compares.
  const double scale =
      votes.empty() ? scales.front() * stance_of(takes.front()).height / stance_of(takes[first]).height : median(votes);
  return finished && is_near(scale, scales.front(), finished_drift) ? scales.front() : scale;
}

/// Finished art keeps its size, so it is the paintings that are brought to match.
void measure_by_finished_art(std::span<const Take> takes, std::vector<double>& scales) {
  const auto first = std::ranges::find_if(takes, [](const Take& take) { return take.sheet->final_art; });
  if (first == takes.end()) return;
  const double measure = scales[first - takes.begin()];
  for (std::size_t at = 0; at < takes.size(); ++at) scales[at] = takes[at].sheet->final_art ? 1 : scales[at] / measure;
}

}  // namespace

Stance stance_of(const Take& take) {
  std::vector<Body> bodies;
  bodies.reserve(take.figures.size());
  for (const Figure& figure : take.figures) bodies.push_back(body_of(figure.pixels));
  const bool rises = bodies.front().height() * 100 < bodies.back().height() * risen_percent;
  const int frame = rises ? static_cast<int>(bodies.size()) - 1 : 0;
  std::vector<int> standing;
  for (const Body& body : bodies) {
    if (is_near(body.height(), bodies[frame].height(), height_drift)) standing.push_back(body.height());
  }
  // Of two middle heights, the one nearer to the resting frame's: a death may stretch once before it falls.
  if (standing.size() % 2 == 0) standing.push_back(bodies[frame].height());
  return {frame, bodies[frame], median(standing)};
}

std::size_t first_of_facing(std::span<const Take> takes, std::size_t index) {
  return std::ranges::find(takes, takes[index].facing, &Take::facing) - takes.begin();
}

bool needs_ring(std::span<const Take> takes, const CleanOptions& hints) {
  return hints.outline && !takes.front().sheet->full_bleed && !outline_of(resting_figure(takes.front()));
}

std::optional<double> wanted_scale(std::span<const Take> takes, const CastOptions& options) {
  if (options.scale) return options.scale;
  const int ring = needs_ring(takes, options.hints) ? 2 : 0;
  const auto ratio = [ring](int wanted, int own) {
    return static_cast<double>(std::max(1, wanted - ring)) / std::max(1, own);
  };
  if (options.height) return ratio(*options.height, standing_height(takes));
  if (!options.fit) return std::nullopt;
  Size largest;
  for (const Take* take : measured_takes(takes)) {
    const Size size = resting_figure(*take).size();
    largest = {std::max(largest.w, size.w), std::max(largest.h, size.h)};
  }
  return std::min(ratio(options.fit->w, largest.w), ratio(options.fit->h, largest.h));
}

std::vector<double> scale_takes(std::span<const Take> takes, std::optional<double> scale) {
  std::vector<double> scales;
  std::vector<double> sheet_scales;
  const double standing = standing_height(takes) * scale.value_or(1);
  for (std::size_t at = 0; at < takes.size(); ++at) {
    const Reading* sheet = takes[at].sheet;
    const std::size_t first = std::ranges::find(takes, sheet, &Take::sheet) - takes.begin();
    sheet_scales.push_back(at == 0      ? scale.value_or(1)
                           : first < at ? sheet_scales[first]
                                        : scale_sheet(takes, at, sheet_scales));
    scales.push_back(sheet_scales[at]);

    // What is left between takes of one sheet is the model's drift, and goes too, unless that would spoil true pixels.
    const std::size_t model = first_of_facing(takes, at);
    const int height = stance_of(takes[at]).height;
    const double wanted = model == at ? standing : stance_of(takes[model]).height * scales[model];
    if (model < at && takes[model].sheet == sheet) {
      const bool may_differ = scale && !sheet->final_art && !sheet->authored;
      const Proportion row = may_differ ? proportion_of(takes[at], takes[model]) : Proportion{};
      scales[at] = scales[model] * (row.sure && !is_near(row.factor, 1, height_drift / 2) ? row.factor : 1);
    } else if (!scale && std::abs(height - wanted) <= 1) {
      scales[at] = 1;
    } else if (!sheet->final_art && (scale || first > 0)) {
      // A whole row may be painted well off the sheet's size; its bulk then says the same as its height.
      const double own = model < at ? scales[model] * proportion_of(takes[at], takes[model]).factor : scales[at];
      // A crouch is a little lower too, but brought to that height it would have more bulk.
      const bool bulkier =
          model < at && bulk_of(takes[at]) * wanted / height > bulk_of(takes[model]) * scales[model] * (1 + bulk_drift);
      if ((is_near(height * scales[at], wanted, height_drift) && !bulkier) ||
          is_near(height * own, wanted, height_drift / 2))
        scales[at] = wanted / height;
    }
  }
  if (!scale) measure_by_finished_art(takes, scales);
  return scales;
}

std::optional<double> shared_scale(std::span<const std::vector<Take>> characters, const CastOptions& options) {
  std::optional<double> least;
  for (const std::vector<Take>& takes : characters) {
    const std::optional<double> own = wanted_scale(takes, options);
    if (own && (!least || *own < *least)) least = own;
  }
  return least;
}

}  // namespace kiln::cleaning
