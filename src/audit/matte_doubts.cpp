// The matte notes every patch that it is not sure of. Most are too slight to matter, so a sheet warns only when
// together they make a visible fault likely. It then points at the lesser ones too.
#include <fmt/format.h>

#include <cmath>

#include "audit/audit.h"
#include "core/size_limits.h"

namespace kiln::audit {
namespace {

using cleaning::Doubt;
using cleaning::Shape;

constexpr std::size_t most_boxes = 96;
// Boxes over more of the sheet than this would point at nothing.
constexpr double most_boxed = 0.1;

// A patch's side, as a share of its figure's length.
constexpr double unseen = 0.003;
constexpr double plain_to_see = 0.04;
// A weight of 1 is a patch that is plain to see, and as likely wrong as right.
constexpr double least_alarm = 0.7;
constexpr double needed_for_a_frame = 0.5;
constexpr double most_needed = 5;

struct Suspect {
  Doubt doubt;
  double weight = 0;
};

std::vector<Suspect> suspects_of(const cleaning::Matte& matte, const cleaning::Layout& layout,
                                 const CleanOptions& options) {
  const double length = cleaning::length_of(cleaning::typical_shape(layout.drawings).box);
  std::vector<Suspect> suspects;
  for (const Doubt& doubt : matte.doubts) {
    const auto settles = [&](Point at) { return doubt.box.contains(at.x, at.y); };
    const auto is_part = [&](const Shape& drawing) { return cleaning::gap_between(drawing.box, doubt.box) == 0; };
    if (std::ranges::any_of(options.keep, settles) || std::ranges::any_of(options.erase, settles)) continue;
    const auto covers = [&](const BrushStroke& stroke) { return cleaning::covers(stroke, doubt.inside); };
    if (std::ranges::any_of(options.strokes, covers)) continue;
    // A later step may have settled it the other way.
    const bool kept = matte.pixels.at(doubt.inside.x, doubt.inside.y).a == 255;
    if (kept != doubt.kept || std::ranges::none_of(layout.drawings, is_part)) continue;
    const double visible = cleaning::ramp(std::sqrt(static_cast<double>(doubt.area)) / length, unseen, plain_to_see);
    suspects.push_back({doubt, visible * cleaning::ramp(doubt.odds, 0, 128)});
  }
  std::ranges::stable_sort(suspects, std::greater{}, &Suspect::weight);
  return suspects;
}

/// One close call among many frames is the usual state of a sheet that is right.
bool are_alarming(std::span<const Suspect> suspects, std::size_t frames) {
  double total = 0;
  for (const Suspect& suspect : suspects) total += suspect.weight * suspect.weight;
  return total >= std::min(most_needed, needed_for_a_frame * static_cast<double>(frames)) &&
         suspects.front().weight >= least_alarm;
}

std::string places_hint(std::string_view name, std::span<const Point> places) {
  std::vector<std::string> pairs(places.size());
  std::ranges::transform(places, pairs.begin(), [](Point at) { return fmt::format("[{}, {}]", at.x, at.y); });
  return fmt::format(R"("{}": [{}])", name, fmt::join(pairs, ", "));
}

/// The mend names those that are at least half as likely as the first.
void warn_of(std::span<const Suspect> suspects, bool kept, Rect sheet, Warnings& warnings) {
  Diagnostic warning{.field = kept ? "erase" : "keep", .rule = kept ? backdrop_left : art_removed};
  std::vector<Point> places;
  double boxed = 0;
  double likeliest = 0;
  for (const auto& [doubt, weight] : suspects) {
    const Rect box = intersect(doubt.box.grown(2), sheet);
    const double share = cleaning::share_within(sheet, box);
    if (doubt.kept != kept || weight == 0 || (boxed + share > most_boxed / 2 && !places.empty())) continue;
    boxed += share;
    warning.boxes.push_back(box);
    likeliest = std::max(likeliest, weight);
    if (weight * 2 >= likeliest) places.push_back(doubt.inside);
    if (warning.boxes.size() == most_boxes) break;
  }
  if (likeliest * 4 < suspects.front().weight) return;
  const std::string where =
      fmt::format("{}, {}{}", places[0].x, places[0].y,
                  warning.boxes.size() > 1 ? fmt::format(" and {} more", warning.boxes.size() - 1) : "");
  warning.cause = fmt::format(
      "{} at {}", kept ? "background may be left in the art" : "art may have gone with the background", where);
  warning.mend = fmt::format("if so, add {}; if not, {} those places", places_hint(warning.field, places),
                             kept ? "keep" : "erase");
  warnings.push_back(std::move(warning));
}

void check_smudge(Rect smudge, const CleanOptions& options, Warnings& warnings) {
  const auto is_in_it = [&](Point at) { return smudge.contains(at.x, at.y); };
  const auto crosses = [&](const BrushStroke& stroke) { return std::ranges::any_of(stroke.points, is_in_it); };
  if (std::ranges::any_of(options.keep, is_in_it) || std::ranges::any_of(options.erase, is_in_it) ||
      std::ranges::any_of(options.strokes, crosses)) {
    return;
  }
  const Point middle = cleaning::middle_of(smudge);
  warnings.push_back(
      {.field = "strokes",
       .cause = "a watermark lay over the art, and may have left a smudge",
       .mend = fmt::format(R"(if it has, add "strokes": [{{"tool": "heal", "width": {}, "points": [[{}, {}]]}}])",
                           std::min(cleaning::length_of(smudge), limits::brush_width), middle.x, middle.y),
       .boxes = {smudge},
       .rule = backdrop_left});
}

}  // namespace

void check_backdrop(const cleaning::Matte& matte, Warnings& warnings) {
  if (!matte.backdrop.doubtful) return;
  const Size size = matte.pixels.size();
  const int band = std::max(1, std::min(size.w, size.h) / 32);
  const std::string color = to_hex(matte.backdrop.painted() ? matte.backdrop.colors.front() : matte.pixels.at(0, 0));
  warnings.push_back(
      {.field = "background",
       .cause = matte.backdrop.painted()
                    ? "the background shows along only part of the edge, so this may be a scene"
                    : "the art fills so much of the edge that it was kept whole, as a scene or tile",
       .mend = fmt::format(R"(add "background": "{}" to remove that colour, or "finished": true for a scene)", color),
       .boxes = {{0, 0, size.w, band}, {0, size.h - band, size.w, band}},
       .rule = close_call});
}

void check_matte(const cleaning::Matte& matte, const cleaning::Layout& layout, const CleanOptions& options,
                 Warnings& warnings) {
  const Rect sheet = matte.pixels.bounds();
  if (const std::vector<Suspect> suspects = suspects_of(matte, layout, options);
      are_alarming(suspects, layout.drawings.size())) {
    for (const bool kept : {suspects.front().doubt.kept, !suspects.front().doubt.kept})
      warn_of(suspects, kept, sheet, warnings);
  }
  if (matte.smudge) check_smudge(*matte.smudge, options, warnings);
  if (options.despill && !cleaning::key_of(matte.backdrop)) {
    warnings.push_back({.field = "despill",
                        .cause = "the sheet is on no green, magenta or other key, so nothing was taken out",
                        .mend = "remove it",
                        .rule = close_call});
  }
  for (const Point at : matte.unheeded) {
    warnings.push_back(
        {.field = "keep",
         .cause = fmt::format("{}, {} lies in the open background, so nothing was kept there", at.x, at.y),
         .mend = "move it into the patch, or remove it",
         .boxes = {intersect(Rect{at.x, at.y, 1, 1}.grown(4), sheet)},
         .rule = art_removed});
  }
}

}  // namespace kiln::audit
