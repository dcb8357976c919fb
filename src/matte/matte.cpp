// The sheet is judged, the user overrules that, and what is left gets its true colour and alpha.
#include "matte/matte.h"

#include <iterator>

#include "matte/mends.h"

namespace kiln::cleaning {
namespace {

using Tool = BrushStroke::Tool;

void clear_the_rest(Image& sheet, const Mask& labels) {
  const std::span<Rgba> pixels = sheet.pixels();
  for (std::size_t at = 0; at < pixels.size(); ++at) {
    pixels[at] = labels.pixels()[at] == clear || pixels[at].a == 0 ? Rgba{} : pixels[at];
  }
}

void cut_out(Judgement& judged, ImageView original, const CleanOptions& options, bool exact) {
  Matte& matte = judged.matte;
  Cutting cutting{matte, judged.look,  judged.field, std::move(judged.distance), std::move(judged.labels),
                  exact, judged.figure};
  learn_from_places(cutting, options.keep, options.erase);
  // A line that was rubbed out is no patch any more.
  std::vector<Point> patches = options.keep;
  std::erase_if(patches, [&](Point at) {
    return channel_distance(original.at(at.x, at.y), matte.pixels.at(at.x, at.y)) > 2 * gap_slack;
  });
  keep_patches(cutting, patches);
  label_strokes(cutting.labels, options.strokes);
  if (!judged.look.distance.empty()) lift_veils(cutting, options.shadow);
  erase_patches(matte.pixels, cutting.labels, options.erase,
                [&](int x, int y) { return cutting.is_like_backdrop(x, y); });
  // Again, since a veil may have been found under them.
  label_strokes(cutting.labels, options.strokes);
  if (!exact) unmix_edges(cutting);
  clear_the_rest(matte.pixels, cutting.labels);
}

/// For a sheet with no backdrop to go by.
void erase_by_hand(Matte& matte, const CleanOptions& options) {
  if (options.erase.empty() && std::ranges::count(options.strokes, Tool::erase, &BrushStroke::tool) == 0) return;
  Mask labels(matte.pixels.size());
  std::ranges::transform(matte.pixels.pixels(), labels.pixels().begin(), [](Rgba color) {
    return color.a == 0 ? clear : color.a < nearly_opaque ? translucent : art;
  });
  erase_patches(matte.pixels, labels, options.erase, [](int /*x*/, int /*y*/) { return false; });
  label_strokes(labels, options.strokes);
  clear_the_rest(matte.pixels, labels);
  matte.backdrop.kind = BackdropKind::alpha;
}

/// The places to keep that nothing erases.
std::vector<Point> unerased(const CleanOptions& options) {
  std::vector<Point> places = options.keep;
  std::erase_if(places, [&](Point at) {
    const auto erases = [&](const BrushStroke& stroke) { return stroke.tool == Tool::erase && covers(stroke, at); };
    return std::ranges::count(options.erase, at) > 0 || std::ranges::any_of(options.strokes, erases);
  });
  return places;
}

}  // namespace

std::int64_t bytes_of(const Judgement& judged) {
  // The pixels and two masks, and the look's five.
  return 6 * judged.matte.pixels.size().area() + 5 * judged.look.distance.size().area();
}

CleanOptions judging_hints(const CleanOptions& options) {
  CleanOptions hints{.background = options.background,
                     .strip_background = options.strip_background,
                     .pockets = options.pockets,
                     .despeckle = options.despeckle};
  std::ranges::copy_if(options.strokes, std::back_inserter(hints.strokes),
                       [](const BrushStroke& stroke) { return stroke.tool == Tool::heal; });
  return hints;
}

bool retouches(const CleanOptions& options) { return !options.erase.empty() || !options.strokes.empty(); }

Image retouched(Image art, const CleanOptions& options) {
  for (const BrushStroke& stroke : judging_hints(options).strokes) heal(art, stroke);
  Matte matte{art};
  erase_by_hand(matte, options);
  restore_under_strokes(matte.pixels, art, options.strokes);
  return std::move(matte.pixels);
}

Matte make_matte(Image sheet, const CleanOptions& options, bool exact, const Recall& recall) {
  const CleanOptions hints = judging_hints(options);
  for (const BrushStroke& stroke : hints.strokes) heal(sheet, stroke);
  const bool keeps = !options.keep.empty() || std::ranges::count(options.strokes, Tool::keep, &BrushStroke::tool) > 0;
  const Image original = keeps ? sheet : Image();
  const auto judge = [&] { return judge_sheet(std::move(sheet), hints, exact); };
  Judgement judged =
      recall ? Judgement(*recall(exact, [&] { return std::make_shared<const Judgement>(judge()); })) : judge();
  Matte& matte = judged.matte;
  restore_under_strokes(matte.pixels, original, options.strokes);
  if (judged.labels.empty()) {
    erase_by_hand(matte, options);
  } else {
    cut_out(judged, original, options, exact);
  }
  if (keeps) restore_paint(matte, original, unerased(options));
  if (const std::optional<Rgba> key = key_of(matte.backdrop); key && options.despill) despill(matte.pixels, *key);
  tighten_rim(matte.pixels, options.tighten);
  return std::move(matte);
}

std::optional<Rgba> key_of(const Backdrop& backdrop) {
  if (!backdrop.painted() || !is_key_color(backdrop.colors.front())) return std::nullopt;
  return backdrop.colors.front();
}

}  // namespace kiln::cleaning
