#include "clean/triage.h"

#include <set>

#include "audit/audit.h"
#include "clean/clean.h"
#include "clean/signs.h"
#include "grid/grid.h"
#include "layout/layout.h"
#include "matte/matte.h"

namespace kiln::cleaning {
namespace {

// A model paints 512 pixels or more, of which a crop may leave this many.
constexpr int least_painted_side = 400;
// How far a key may be from a corner of the colour cube.
constexpr int key_slack = 48;

bool is_large(ImageView image) { return std::max(image.width(), image.height()) >= least_painted_side; }

/// What stands on a background.
struct Foreground {
  Backdrop backdrop;
  Mask distance;
  std::vector<Shape> drawings;  // the largest first, without their loose parts
  bool surrounded = true;       // nothing reaches the top or a side, though a bust may reach the bottom
};

/// A border or a grid line runs right across the sheet, and is thin.
bool is_ruling(const Shape& shape, Size sheet) {
  const bool across = shape.box.w * 10 >= sheet.w * 9;
  const bool down = shape.box.h * 10 >= sheet.h * 9;
  const bool thin = across && down ? shape.area * 6 < sheet.area() : shape.area * 32 < sheet.area();
  return (across || down) && thin && touches_edge(shape.box.grown(2), sheet);
}

/// Only good enough to weigh evidence on: each pixel's distance from the shades of the edge, or its alpha.
Foreground foreground_of(ImageView image, Backdrop backdrop, bool grainy) {
  Foreground found{std::move(backdrop), Mask(image.size())};
  const Palette& shades = found.backdrop.colors;
  const auto distance = [&](Rgba color) {
    int least = shades.empty() ? color.a : 255;
    for (const Rgba shade : shades) least = std::min(least, distance_from_mixes(color, shades.front(), shade));
    return clamp_byte(least);
  };
  for (int y = 0; y < image.height(); ++y)
    std::transform(image.row(y), image.row(y) + image.width(), found.distance.row(y), distance);
  const bool mottled = grainy || found.backdrop.kind == BackdropKind::gradient;
  found.drawings = find_shapes(found.distance, shades.empty() ? 17 : mottled ? 32 : 4, 255, Touch::corners);
  const auto ruling = [&](const Shape& shape) { return is_ruling(shape, image.size()); };
  if (!std::ranges::all_of(found.drawings, ruling)) std::erase_if(found.drawings, ruling);
  std::ranges::stable_sort(found.drawings, std::greater{}, &Shape::area);
  const std::int64_t largest = found.drawings.empty() ? 0 : found.drawings.front().area;
  found.surrounded = std::ranges::none_of(found.drawings, [&](const Shape& shape) {
    constexpr int speck_ratio = 64;
    return shape.area * speck_ratio >= largest && touches_edge(shape.box, {image.width(), image.height() + 1});
  });
  std::erase_if(found.drawings, [&](const Shape& shape) { return shape.area * 4 < largest; });
  return found;
}

/// Pixel art that was enlarged and then blurred. An exact enlargement has no grain, and never comes here.
bool has_blurred_grid(ImageView image, const Foreground& found) {
  constexpr std::size_t enough_drawings = 8;
  std::vector<Edges> edges;
  for (const Shape& drawing : std::span(found.drawings).first(std::min(enough_drawings, found.drawings.size()))) {
    edges.push_back(find_edges(image.crop(drawing.box)));
  }
  const Pitch pitch = find_pitch(edges, GridEvidence::painted);
  return pitch.size > 1 && (is_large(image) || !pitch.loose);
}

/// A model cannot hit even cells, and what hits them needs no aligning.
bool drifts(ImageView image, const Foreground& found) {
  constexpr double true_steadiness = 0.9;
  constexpr double true_agreement = 0.5;
  if (found.drawings.size() < 2) return false;
  const std::optional<Cut> cut = find_cut(image, std::nullopt);
  const auto holds = [&](const Lattice& lattice) {
    return lattice.fit == Fit::even &&
           (lattice.slots == 1 || lattice.steadiness >= true_steadiness || lattice.agreement >= true_agreement);
  };
  if (!cut) return true;
  Rect content;
  for (const Rect cell : cut->cells.rects)
    content = unite(content, content_bounds(image.crop(intersect(cell, image.bounds()))));
  const bool tight = content.size() == cut->cells.frame && cut->across.fit == Fit::even && cut->down.slots == 1;
  return !tight && (!holds(cut->across) || cut->down.fit != Fit::even);
}

Triage judge_transparent(ImageView image, Surface surface) {
  if (!surface.grainy || (!is_large(image) && !surface.noisy)) return {};
  const Foreground found = foreground_of(image, {}, true);
  if (repeats_exactly(image, found.drawings)) return {};
  const bool raw = has_blurred_grid(image, found) || (surface.noisy && has_fringe(image)) ||
                   (is_large(image) && (surface.wavering || drifts(image, found)));
  return {raw ? Origin::painted : Origin::finished};
}

/// Magenta, green and cyan are chosen because art seldom has them. A flat tile may well be pure red, yellow or blue.
bool is_key(Rgba color, bool grainy) {
  const int high = std::max({color.r, color.g, color.b});
  const auto is_low = [](int sample) { return sample <= key_slack; };
  const auto is_high = [&](int sample) { return sample >= (grainy ? high : 255) - key_slack; };
  if (high <= 3 * key_slack) return false;
  const bool magenta = is_high(color.r) && is_low(color.g) && is_high(color.b);
  return magenta || (is_low(color.r) && is_high(color.g) && (is_low(color.b) || is_high(color.b)));
}

/// Whether the background is one that stands for transparency, whatever lies on it.
bool stands_for_nothing(ImageView image, const Foreground& found, bool grainy) {
  constexpr int paper_chroma = 16;
  constexpr int paper_luma = 250;
  const Rgba color = found.backdrop.colors.front();
  if (is_key(color, grainy)) return true;
  const bool checker = found.backdrop.kind == BackdropKind::checker;
  if (!found.surrounded || chroma_of(color) > paper_chroma || (!checker && luma(color) < paper_luma)) return false;
  if (grainy) return true;
  // Snow and paving are white and chequered too, and so is a label.
  const Image drawing(image.crop(found.drawings.front().box));
  const bool tile = image.width() == image.height() && !is_large(image) && !checker;
  return !tile && (main_colors(drawing) > figure_colors || !has_single_pixels(drawing));
}

/// The frames of one figure, on a canvas that is no tile. Lettering and patterns have few colours.
bool is_strip_of_figures(ImageView image, const Foreground& found) {
  if (found.drawings.size() < 2 || image.width() == image.height()) return false;
  const Image first(image.crop(found.drawings.front().box));
  return main_colors(first) > figure_colors && repeats_exactly(image, found.drawings);
}

Triage judge_opaque(ImageView image, Surface surface) {
  // The matte goes on to tell a backdrop from scenery.
  if (surface.grainy && is_large(image)) return {Origin::painted};
  Backdrop backdrop = find_backdrop(image);
  if (!backdrop.painted()) return {};
  const Foreground found = foreground_of(image, std::move(backdrop), surface.grainy);
  if (!has_figure(found.distance, found.drawings, found.backdrop.kind)) return {};
  // What runs off the edges of a square is a tile's pattern.
  const bool stands_on_it = found.surrounded || image.width() != image.height();
  if (stands_for_nothing(image, found, surface.grainy) ||
      (surface.noisy && stands_on_it && has_blurred_grid(image, found))) {
    return {surface.grainy ? Origin::painted : Origin::drawn};
  }
  const bool plain = found.backdrop.kind != BackdropKind::checker;
  const bool likely = is_large(image) || (surface.noisy && plain) || is_strip_of_figures(image, found);
  if (!found.surrounded || !likely) return {};
  return {.doubt = Diagnostic{.field = "finished",
                              .cause = "the plain colour round the art was kept, as it may be part of the picture",
                              .mend = R"(add "finished": false to remove that colour, or "finished": true to keep it)",
                              .boxes = {{0, 0, image.width(), std::max(1, image.height() / 16)}},
                              .rule = audit::close_call}};
}

/// Whether a smoothed edge blends the art with a plain background, in more steps than a pixel artist would use.
bool blends_with_background(ImageView image) {
  constexpr int least_steps = 6;
  constexpr int rounding = 3;
  const Rgba ground = image.at(0, 0);
  std::set<int> steps;
  int edges = 0;
  int blends = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (image.at(x, y) == ground) continue;
      for (const Point way : four_ways) {
        if (pixel_at(image, x - way.x, y - way.y) != ground) continue;
        ++edges;
        const Rgba inner = pixel_at(image, x + way.x, y + way.y);
        const int own = channel_distance(image.at(x, y), ground);
        if (inner.a == 0 || own >= channel_distance(inner, ground) ||
            distance_from_mixes(image.at(x, y), ground, inner) > rounding)
          continue;
        ++blends;
        steps.insert(own * 16 / channel_distance(inner, ground));
      }
    }
  }
  return blends * 2 > edges && std::ssize(steps) >= least_steps;
}

Triage judge(ImageView image, Surface surface, const CleanOptions& options) {
  if (options.finished == false) return {Origin::painted};
  if (asks_to_clean(options)) return {surface.grainy ? Origin::painted : Origin::drawn};
  if (!surface.opaque) return judge_transparent(image, surface);
  if (options.strip_background == false) {
    return {surface.grainy && (surface.noisy || is_large(image)) ? Origin::painted : Origin::finished};
  }
  const Triage verdict = judge_opaque(image, surface);
  // Whoever erases on such art has answered the doubt.
  return verdict.doubt && !options.erase.empty() ? Triage{surface.grainy ? Origin::painted : Origin::drawn} : verdict;
}

}  // namespace

bool asks_to_clean(const CleanOptions& options) {
  return options.background || options.strip_background == true || options.pitch > 1;
}

bool is_finished(ImageView image) { return triage(image, {}).origin == Origin::finished; }

Triage triage(ImageView image, const CleanOptions& options) {
  const bool nothing_to_do = options.strip_background == false && options.pitch == 1;
  if (options.finished.value_or(nothing_to_do)) return {};
  const Surface surface = surface_of(image);
  Triage verdict = judge(image, surface, options);
  // Art that was drawn pixel by pixel has no more colours than this.
  constexpr int drawn_colors = 256;
  verdict.exact = verdict.origin != Origin::finished && !surface.grainy &&
                  count_colors(image, drawn_colors) <= drawn_colors &&
                  !(surface.opaque && blends_with_background(image));
  return verdict;
}

}  // namespace kiln::cleaning
