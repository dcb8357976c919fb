#include "matte/mends.h"

#include "shape/necks.h"

namespace kiln::cleaning {
namespace {

// One paint, with its shading and noise, is within this of itself.
constexpr int same_paint = 28;
// A loose piece with under this share of the typical drawing's ink is a mark, and is one patch whatever its colours.
constexpr int mark_ratio = 8;

/// The connected pixels round `from` for which `belongs` holds. `seen` is all zero, before and after.
Shape patch_at(Point from, Mask& seen, const auto& belongs) {
  Shape patch;
  const auto is_new = [&](int x, int y) { return seen.bounds().contains(x, y) && seen.at(x, y) == 0 && belongs(x, y); };
  for (std::vector<Point> waiting = {from}; !waiting.empty();) {
    const Point at = waiting.back();
    waiting.pop_back();
    if (!is_new(at.x, at.y)) continue;
    Run run{at.y, at.x, at.x + 1};
    while (is_new(run.x0 - 1, at.y)) --run.x0;
    while (is_new(run.x1, at.y)) ++run.x1;
    std::fill(&seen.at(run.x0, at.y), seen.row(at.y) + run.x1, 1);
    patch.add(run);
    for (const int y : {at.y - 1, at.y + 1}) {
      for (int x = run.x0; x < run.x1; ++x) {
        if (is_new(x, y) && (x == run.x0 || !is_new(x - 1, y))) waiting.push_back({x, y});
      }
    }
  }
  paint(seen, patch, 0);
  return patch;
}

/// Pale art whose outline has a break in it is one patch with the backdrop. That is taken to go on round the sheet, and
/// the two are parted where they are narrowest.
Shape as_far_as_the_break(Shape patch, Point inside, ImageView sheet) {
  const int margin = 2 + std::min(sheet.width(), sheet.height()) / 4;
  for (int y = -margin; y < sheet.height() + margin; ++y) {
    const bool beside = y >= 0 && y < sheet.height();
    patch.add({y, -margin, beside ? 0 : sheet.width()});
    patch.add({y, sheet.width(), sheet.width() + margin});
  }
  return part_at_necks(patch, std::array{inside, Point{-margin / 2, -margin / 2}}, sheet).front();
}

}  // namespace

void keep_patches(Cutting& cutting, std::span<const Point> places) {
  if (places.empty()) return;
  Mask seen(cutting.labels.size());
  for (const Point at : places) {
    if (cutting.labels.at(at.x, at.y) == art) continue;
    const auto stands_out = [&](int x, int y) { return cutting.distance.at(x, y) > cutting.field.tolerance; };
    Shape patch = patch_at(at, seen, [&](int x, int y) {
      return cutting.labels.at(x, y) != art && (stands_out(x, y) || !stands_out(at.x, at.y));
    });
    if (touches_edge(patch.box, seen.size()) && !stands_out(at.x, at.y)) {
      patch = as_far_as_the_break(std::move(patch), at, cutting.matte.pixels);
      if (patch.area == 0 || touches_edge(patch.box, seen.size())) {
        cutting.matte.unheeded.push_back(at);
        continue;
      }
    }
    paint(cutting.labels, patch, art);
  }
}

void restore_paint(Matte& matte, ImageView original, std::span<const Point> places) {
  // The blur of an edge has one shade all round a figure, and would come back as a halo.
  constexpr int along_an_edge = 4;
  Image& sheet = matte.pixels;
  const auto has_gone = [&](int x, int y) { return 2 * sheet.at(x, y).a < original.at(x, y).a; };
  Mask seen(sheet.size());
  for (const Point at : places) {
    if (original.at(at.x, at.y).a == 0) matte.unheeded.push_back(at);
    if (!has_gone(at.x, at.y) || std::ranges::count(matte.unheeded, at) > 0) continue;
    const bool on_edge = std::ranges::any_of(
        eight_ways, [&](Point way) { return pixel_at(sheet, at.x + 2 * way.x, at.y + 2 * way.y).a >= 128; });
    const Rect reach = on_edge ? Rect{at.x, at.y, 1, 1}.grown(along_an_edge) : sheet.bounds();
    const Rgba paint = original.at(at.x, at.y);
    const auto is_backdrop = [&](Rgba color, Rgba shade) {
      return channel_distance(color, shade) < channel_distance(color, paint);
    };
    patch_at(at, seen, [&](int x, int y) {
      const Rgba color = original.at(x, y);
      return reach.contains(x, y) && has_gone(x, y) && difference(color, paint) <= same_paint &&
             std::ranges::none_of(matte.backdrop.colors, [&](Rgba shade) { return is_backdrop(color, shade); });
    }).each_pixel([&](int x, int y) { sheet.at(x, y) = original.at(x, y); });
  }
}

void erase_patches(ImageView sheet, Mask& labels, std::span<const Point> places,
                   const std::function<bool(int, int)>& is_like_backdrop) {
  if (places.empty()) return;
  const std::vector<Shape> pieces = find_shapes(labels, art, translucent, Touch::corners);
  Mask seen(labels.size());
  for (const Point at : places) {
    const std::uint8_t label = labels.at(at.x, at.y);
    if (label == clear) continue;
    const Shape& piece = *std::ranges::find_if(pieces, [&](const Shape& each) { return each.contains(at); });
    const bool gap = is_like_backdrop(at.x, at.y);
    if (!gap && piece.area * mark_ratio < typical_shape(pieces).area) {
      paint(labels, piece, clear);
      continue;
    }
    const auto belongs = [&](int x, int y) {
      if (labels.at(x, y) != label) return false;
      return label == translucent ||
             (gap ? is_like_backdrop(x, y) : channel_distance(sheet.at(x, y), sheet.at(at.x, at.y)) <= same_paint);
    };
    paint(labels, patch_at(at, seen, belongs), clear);
  }
}

}  // namespace kiln::cleaning
