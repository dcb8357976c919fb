#include "clean/pixel_grid.h"

#include "audit/audit.h"
#include "clean/explain.h"
#include "clean/filmed.h"
#include "grid/grid.h"

namespace kiln::cleaning {
namespace {

// Shares of a drawing's outline that snapping breaks.
constexpr double visible_loss = 0.016;
constexpr double ruinous_loss = 0.02;

GridEvidence evidence_of(const Reading& reading) {
  if (!reading.exact) return GridEvidence::painted;
  const bool native =
      std::ranges::any_of(reading.figures, [](const Figure& each) { return has_single_pixels(each.pixels); });
  return native ? GridEvidence::maybe_finished : GridEvidence::exact;
}

/// Over a few of the figures, with the worst place of any.
Loss loss_over(std::span<const Figure> figures, std::span<const Figure> snapped) {
  constexpr std::size_t enough = 6;
  Loss all;
  double worst = -1;
  for (std::size_t at = 0; at < figures.size(); at += 1 + figures.size() / enough) {
    const Loss own = loss_of(figures[at], snapped[at]);
    all = {all.cells + own.cells, all.lost + own.lost, own.share() > worst ? own.worst : all.worst};
    worst = std::max(worst, own.share());
  }
  return all;
}

}  // namespace

void recover_grid(Reading& reading, const CleanOptions& options, const Explain& explain) {
  if (options.pitch == 1) return;
  std::vector<Figure>& figures = reading.figures;
  std::vector<Edges> edges(figures.size());
  std::ranges::transform(figures, edges.begin(), [](const Figure& figure) { return find_edges(figure.pixels); });
  Pitch pitch = options.pitch ? judge_pitch(edges, *options.pitch) : find_pitch(edges, evidence_of(reading));
  // A video's poses are much the same picture, so a faint grid in all of them is no better proved than in one.
  if (reading.filmed && !options.pitch && pitch.loose)
    pitch = find_pitch(std::span(edges).subspan(edges.size() / 2, 1), evidence_of(reading));
  const bool unsure = pitch.rival > 0;
  if (unsure) pitch = {pitch.rival, true};
  if (pitch.size == 1) return;

  std::vector<Figure> snapped(figures.size());
  if (reading.filmed) snapped = snap_together(figures, edges, corners_of_poses(reading), pitch, reading.exact);
  for (std::size_t at = 0; at < figures.size() && !reading.filmed; ++at)
    snapped[at] = snap_to_grid(figures[at], edges[at], pitch, reading.exact);
  if (!options.pitch && !reading.exact) {
    const Loss loss = loss_over(figures, snapped);
    if (unsure && loss.share() < visible_loss / 4)
      reading.warnings.push_back(audit::unsnapped_grid(pitch.size, loss.worst));
    if (unsure || (pitch.loose && loss.share() >= ruinous_loss)) return;
    if (pitch.loose && loss.share() >= visible_loss)
      reading.warnings.push_back(audit::lossy_grid(pitch.size, loss.worst));
  }
  if (explain) {
    std::vector<Figure> ruled(figures.size());
    std::ranges::transform(figures, snapped, ruled.begin(), picture_of_grid);
    explain("grid", picture_of_figures(ruled));
  }
  figures = std::move(snapped);
  for (Figure& figure : figures) figure.trim();
  reading.report.pitch = pitch.size;
  reading.pixel_art = true;
}

}  // namespace kiln::cleaning
