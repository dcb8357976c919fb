// Detail finer than the edge blur never reaches its own colour: all of it is mixed with the key.
#include "clean/matte.h"
#include "transform/team_paint.h"

namespace kiln::cleaning {
namespace {

// Shares of the key's own lean. Brown on a red key leans less than the first, and only a gap leans the second.
constexpr int tinted_percent = 28;
constexpr int gap_percent = 55;
// Past this share of tinted pixels, the hue is the art's own.
constexpr int own_hue_percent = 12;
// Paint of the key's hue is at least this thick; a mixture is a thread or a ramp.
constexpr int paint_thickness = 3;
constexpr int even_lean_percent = 4;

Mask lean_map(const Image& drawing, const KeyLean& lean) {
  Mask map(drawing.size());
  std::ranges::transform(drawing.pixels(), map.pixels().begin(),
                         [lean](Rgba color) { return clamp_byte(lean.of(color)); });
  return map;
}

bool is_mixture(const Image& drawing, const Mask& leans, const Shape& patch, Rgba key, int key_lean) {
  bool open = false;
  std::vector<int> values;
  patch.each_pixel([&](int x, int y) {
    values.push_back(leans.at(x, y));
    const auto see_through = [&](Point way) { return pixel_at(drawing, x + way.x, y + way.y).a < 255; };
    open = open || std::ranges::any_of(four_ways, see_through);
  });

  const bool thick = patch.area >= paint_thickness * std::max(patch.box.w, patch.box.h);
  // Magenta that is enclosed, or has a body, may be team paint or a lamp.
  if (is_team_paint(key)) return open && !thick;
  if (!open && std::ranges::max(values) * 100 < key_lean * gap_percent) return false;
  return !thick || (percentile(values, 75) - percentile(values, 35)) * 100 > key_lean * even_lean_percent;
}

}  // namespace

void unkey_fine_detail(std::span<Image* const> drawings, Rgba key) {
  const KeyLean lean(key);
  const int key_lean = std::max(1, lean.of(key));
  const int tinted = std::max(1, key_lean * tinted_percent / 100);
  std::int64_t solid = 0;
  std::int64_t leaning = 0;
  for (const Image* drawing : drawings) {
    for (std::size_t at = 0; at < drawing->pixels().size(); at += 7) {
      const Rgba color = drawing->pixels()[at];
      solid += color.a == 255 ? 1 : 0;
      leaning += color.a == 255 && lean.of(color) >= tinted ? 1 : 0;
    }
  }
  if (leaning * 100 > solid * own_hue_percent) return;

  for (Image* drawing : drawings) {
    const Mask leans = lean_map(*drawing, lean);
    for (const Shape& patch : find_shapes(leans, tinted, 255, Touch::corners)) {
      if (!is_mixture(*drawing, leans, patch, key, key_lean)) continue;
      patch.each_pixel([&](int x, int y) {
        Rgba& color = drawing->at(x, y);
        const int alpha = std::max(0, 255 - 255 * leans.at(x, y) / key_lean);
        const int before = color.a;
        color = unmix(color, key, alpha);
        color.a = clamp_byte(alpha * before / 255);
        if (color.a == 0) color = {};
      });
    }
  }
}

}  // namespace kiln::cleaning
