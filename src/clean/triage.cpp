#include "clean/triage.h"

#include "clean/cells.h"
#include "clean/grid.h"
#include "clean/signs.h"

namespace kiln::cleaning {
namespace {

// A model paints 512 pixels or more, of which a crop may leave this many.
constexpr int least_painted_side = 400;
// How far a key may be from a corner of the colour cube.
constexpr int key_slack = 48;

bool is_large(ImageView image) { return std::max(image.width(), image.height()) >= least_painted_side; }

/// What stands on a background.
struct Foreground {
  Background background;
  Mask distance;
  std::vector<Shape> drawings;  // the largest first, without their loose parts
  bool surrounded = true;       // nothing reaches the top or a side, though a bust may reach the bottom

  [[nodiscard]] Scene scene(ImageView image) const { return {image, distance, background}; }
};

/// A border or a grid line runs right across the sheet, and is thin.
bool is_ruling(const Shape& shape, Size sheet) {
  const bool across = shape.box.w * 10 >= sheet.w * 9;
  const bool down = shape.box.h * 10 >= sheet.h * 9;
  const bool thin = across && down ? shape.area * 6 < sheet.area() : shape.area * 32 < sheet.area();
  return (across || down) && thin && touches_edge(shape.box.grown(2), sheet);
}

Foreground foreground_of(ImageView image, Background background) {
  Foreground found{std::move(background)};
  found.distance = distance_map(image, found.background);
  found.drawings = find_shapes(found.distance, found.background.tolerance + 1, 255, Touch::corners);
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
    edges.push_back(find_edges(found.scene(image), drawing.box));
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
  const bool tight = content_bounds(image) == image.bounds() && cut->across.fit == Fit::even && cut->down.slots == 1;
  return !tight && (!holds(cut->across) || cut->down.fit != Fit::even);
}

Triage judge_transparent(ImageView image, Surface surface) {
  if (!surface.grainy || (!is_large(image) && !surface.noisy)) return {};
  const Foreground found = foreground_of(image, find_background(image, std::nullopt, false));
  if (repeats_exactly(image, found.drawings)) return {};
  const bool raw = has_blurred_grid(image, found) || (is_large(image) && (surface.wavering || drifts(image, found)));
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
  const Rgba color = found.background.colors.front();
  if (is_key(color, grainy)) return true;
  const bool checker = found.background.kind == BackgroundKind::checker;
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
  Background background = find_background(image, std::nullopt, false);
  if (!background.painted()) return {};
  const Foreground found = foreground_of(image, std::move(background));
  if (!has_figure(found.scene(image), found.drawings)) return {};
  // What runs off the edges of a square is a tile's pattern.
  const bool stands_on_it = found.surrounded || image.width() != image.height();
  if (stands_for_nothing(image, found, surface.grainy) ||
      (surface.noisy && stands_on_it && has_blurred_grid(image, found))) {
    return {surface.grainy ? Origin::painted : Origin::drawn};
  }
  const bool plain = found.background.kind != BackgroundKind::checker;
  const bool likely = is_large(image) || (surface.noisy && plain) || is_strip_of_figures(image, found);
  if (!found.surrounded || !likely) return {};
  return {.doubt = Diagnostic{.field = "finished",
                              .cause = "the plain colour round the art was kept, as it may be part of the picture",
                              .mend = "turn it off to remove that colour, or on to keep it"}};
}

}  // namespace

bool asks_to_clean(const CleanOptions& options) {
  return options.background || options.strip_background == true || options.pitch > 1;
}

Triage triage(ImageView image, const CleanOptions& options) {
  if (options.finished) return {*options.finished ? Origin::finished : Origin::painted};
  if (options.strip_background == false && options.pitch == 1) return {};
  const Surface surface = surface_of(image);
  if (asks_to_clean(options)) return {surface.grainy ? Origin::painted : Origin::drawn};
  if (!surface.opaque) return judge_transparent(image, surface);
  if (options.strip_background == false) {
    return {surface.grainy && (surface.noisy || is_large(image)) ? Origin::painted : Origin::finished};
  }
  return judge_opaque(image, surface);
}

}  // namespace kiln::cleaning
