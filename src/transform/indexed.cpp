#include "transform/indexed.h"

#include <unordered_map>

#include "core/pixel.h"

namespace kiln {

Indexed index_colors(std::span<const Image> frames) {
  Indexed indexed{.palette = {Rgba{}}};
  std::unordered_map<std::uint32_t, std::uint32_t> index_of;
  std::uint32_t last = 0;
  for (const Image& frame : frames) {
    std::uint32_t* target = indexed.frames.emplace_back(frame.size()).row(0);
    for (const Rgba color : frame.pixels()) {
      if (color.a != 0 && color != indexed.palette[last]) {
        const auto [found, is_new] = index_of.try_emplace(bits_of(color), indexed.palette.size());
        if (is_new) indexed.palette.push_back(color);
        last = found->second;
      }
      *target++ = color.a != 0 ? last : 0;
    }
  }
  return indexed;
}

Rect index_bounds(const Indices& indices) {
  const auto is_clear = [&](Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        if (indices.row(y)[x] != 0) return false;
      }
    }
    return true;
  };
  Rect box = indices.bounds();
  while (box.h > 0 && is_clear({box.x, box.bottom() - 1, box.w, 1})) --box.h;
  if (box.empty()) return {};
  while (is_clear({box.x, box.y, box.w, 1})) box = {box.x, box.y + 1, box.w, box.h - 1};
  while (is_clear({box.right() - 1, box.y, 1, box.h})) --box.w;
  while (is_clear({box.x, box.y, 1, box.h})) box = {box.x + 1, box.y, box.w - 1, box.h};
  return box;
}

}  // namespace kiln
