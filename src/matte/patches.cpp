// Patches of the backdrop's own colour: gaps, or eyes, clothes and team paint.
#include "matte/patch_signs.h"

namespace kiln::cleaning {
namespace {

// The odds of art at which an enclosed patch stays. The network leans towards art, and most where it can tell least.
constexpr int with_islands = 36;
constexpr int on_a_tint = 160;
constexpr int on_a_key = 170;
constexpr int in_the_dark = 212;
constexpr int of_the_very_shade = 235;
// The same for a sliver, at full size and in a smaller copy.
constexpr int sliver_seen_whole = 170;
constexpr int sliver_seen_small = 220;
constexpr int beyond_doubt = 240;
constexpr int never = certain + 1;

/// Frames repeat their gaps and their eyes, so the like patches of other frames have a say.
int with_other_frames(const Judging& sheet, const Opinion& own, std::span<const Opinion> largest_first) {
  const Rect box = own.shape->box;
  if (own.shape->area < 8 * sheet.step * sheet.step) return own.mean;
  const auto near = [](std::int64_t a, std::int64_t b) { return std::abs(a - b) * 5 <= std::max(a, b); };
  int sum = 0;
  int count = 0;
  for (const Opinion& other : largest_first.first(std::min(most_asked, largest_first.size()))) {
    const Rect theirs = other.shape->box;
    const bool alike = near(box.w, theirs.w) && near(box.h, theirs.h) && near(own.shape->area, other.shape->area) &&
                       channel_distance(own.color, other.color) <= sheet.tolerance;
    const bool in_line = std::min(std::abs(box.y - theirs.y), std::abs(box.x - theirs.x)) <= 12 * sheet.step;
    if (!alike || !in_line || gap_between(box, theirs) < 24 * sheet.step) continue;
    sum += other.mean;
    ++count;
  }
  return (own.mean * 3 + sum * 2) / (3 + count * 2);
}

/// A sliver of gap is part of a pixel to the network, which is mostly art. And art is seldom the colour of a key.
int odds_needed(const Judging& sheet, const Shape& patch) {
  Sameness sameness = sameness_of(sheet, patch);
  if (sameness == Sameness::same && !sheet.cutting.keyed() && !has_sharp_ends(sheet, patch)) sameness = Sameness::near;
  if (sameness == Sameness::chequered) return never;
  const bool keyed = sheet.cutting.keyed();
  if (sameness == Sameness::near && !keyed && has_islands(sheet, patch)) return with_islands;
  // A highlight may have the backdrop's very tint, but a shirt does not.
  const bool large = patch.area * 256 > std::int64_t{sheet.cutting.figure} * sheet.cutting.figure;
  if (sameness == Sameness::same && large && !keyed && sheet.cutting.matte.backdrop.kind == BackdropKind::flat)
    return never;
  const std::int64_t length = length_of(patch.box);
  const auto seen = static_cast<int>(std::min<std::int64_t>(whole, patch.area * whole / (2 * length * sheet.step)));
  const bool on_black = luma(sheet.cutting.matte.backdrop.colors.front()) < 32;
  const int wide = sameness == Sameness::same ? of_the_very_shade
                   : keyed                    ? on_a_key
                   : on_black                 ? in_the_dark
                                              : on_a_tint;
  const int sliver = keyed ? certain - 4 : std::max(wide, sheet.step > 1 ? sliver_seen_small : sliver_seen_whole);
  return sliver + (wide - sliver) * seen / whole;
}

/// Art whose outline has a break in it is one patch with the backdrop. Blur beside an edge is never so sure, nor so
/// broad.
void label_parts(const Judging& sheet, const Shape& patch) {
  const bool keyed = sheet.cutting.keyed();
  const std::int64_t cell = std::int64_t{sheet.step} * sheet.step;
  for (const Shape& area : parts_with_odds(sheet, patch, keyed ? certain * 2 / 3 : certain * 2 / 5)) {
    if (area.area <= 4 * cell) continue;
    const bool broad = area.area > 4 * sheet.step * std::ssize(area.runs) && is_hemmed_in(sheet, area, 60);
    const int odds = opinion_of(sheet, area).mean;
    const bool kept = broad && !keyed && has_islands(sheet, area);
    if (broad && !keyed) note_doubt(sheet, area, kept, kept ? odds : odds * 2 / 3);
    if (kept) paint(sheet.cutting.labels, area, art);
    for (const Shape& part : kept ? std::vector<Shape>() : parts_with_odds(sheet, area, certain * 2 / 3)) {
      const bool likely = part.area > 4 * cell && opinion_of(sheet, part).mean >= (keyed ? certain - 8 : sure);
      if (likely && is_hemmed_in(sheet, part, 75)) paint(sheet.cutting.labels, part, art);
    }
  }
}

void label_patches(const Judging& sheet, const std::vector<Shape>& patches) {
  std::vector<Opinion> enclosed;
  for (const Shape& patch : patches) {
    if (touches_edge(patch.box, sheet.odds.size())) {
      label_parts(sheet, patch);
      continue;
    }
    if (sheet.options.pockets == true) {
      paint(sheet.cutting.labels, patch, clear);
    } else if (const Opinion opinion = opinion_of(sheet, patch);
               !opinion.split || sameness_of(sheet, patch) != Sameness::near || has_islands(sheet, patch)) {
      enclosed.push_back(opinion);
    } else {
      label_parts(sheet, patch);
    }
  }
  std::ranges::stable_sort(enclosed, std::greater{}, [](const Opinion& each) { return each.shape->area; });
  for (const Opinion& opinion : enclosed) {
    const Shape& patch = *opinion.shape;
    const int odds = with_other_frames(sheet, opinion, enclosed);
    const int needed = odds_needed(sheet, patch);
    paint(sheet.cutting.labels, patch, odds >= needed ? art : clear);
    // The odds are retold so that what was needed is even.
    const int retold = odds < needed ? odds * even_odds / needed
                                     : certain - (certain - odds) * even_odds / std::max(1, never - needed);
    if (!sheet.options.pockets) note_doubt(sheet, patch, odds >= needed, retold);
  }
}

/// A lossy file rings between two outlines, and the ringing would wall the open backdrop out of a narrow gap.
void clear_noise(const Judging& sheet, const Shape& open) {
  std::vector<Run> runs;
  for (const Run& run : open.runs) {
    for (const Run& kept : find_runs(sheet.cutting.labels.crop({run.x0, run.y, run.x1 - run.x0, 1}), art, art)) {
      runs.push_back({run.y, run.x0 + kept.x0, run.x0 + kept.x1});
    }
  }
  for (const Shape& part : connect(runs, Touch::sides)) {
    if (opinion_of(sheet, part).mean < beyond_doubt && has_sharp_ends(sheet, part) && !has_islands(sheet, part)) {
      paint(sheet.cutting.labels, part, clear);
    }
  }
}

}  // namespace

void label_what_matches_the_backdrop(const Judging& sheet) {
  label_patches(sheet, find_shapes(sheet.cutting.distance, 0, sheet.tolerance, Touch::sides));
  // Slack would leak through faint outlines, so it is only for patches that are closed even with it.
  if (sheet.tolerance >= gap_slack || sheet.cutting.exact) return;
  std::vector<Shape> closed = find_shapes(sheet.cutting.distance, 0, gap_slack, Touch::sides);
  for (const Shape& patch : closed) {
    if (touches_edge(patch.box, sheet.odds.size())) clear_noise(sheet, patch);
  }
  std::erase_if(closed, [&](const Shape& patch) {
    return touches_edge(patch.box, sheet.odds.size()) || opinion_of(sheet, patch).split;
  });
  for (const Shape& patch : closed) paint(sheet.cutting.labels, patch, pending);
  std::erase_if(sheet.cutting.matte.doubts,
                [&](const Doubt& doubt) { return sheet.cutting.labels.at(doubt.inside.x, doubt.inside.y) == pending; });
  label_patches(sheet, closed);
}

}  // namespace kiln::cleaning
