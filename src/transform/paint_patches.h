#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "transform/magenta_shades.h"

namespace kiln {

/// Tells which of a sprite's colours are team paint. A patch is judged whole and once for all the frames, so neither
/// noise nor a pose can leave part of it behind.
class PaintPatches {
 public:
  explicit PaintPatches(std::span<const Image> frames);

  [[nodiscard]] bool any() const { return any_; }
  /// Whether it is paint and nothing else. A colour unlike any in the frames is judged as a patch of its own.
  [[nodiscard]] bool is_paint(Rgba color) const;
  /// Also true at a patch's edge, where a colour may be a blend with its neighbour.
  [[nodiscard]] bool is_in_paint(Rgba color) const;
  /// Whether it is the own colour of a pink or purple surface, and so no blend, even beside paint.
  [[nodiscard]] bool is_ground(Rgba color) const;
  /// The commonest shade of the patch that `color` is in, or else `color`.
  [[nodiscard]] Rgba main_shade(Rgba color) const;

 private:
  enum class Role : std::uint8_t { other, ground, edge, paint };
  struct Verdict {
    Role role = Role::other;
    Rgba main_shade;
    bool grainy = false;  // its surface is, so a documented shade in it is an accident

    [[nodiscard]] bool in_paint() const { return role == Role::edge || role == Role::paint; }
  };

  MagentaShades shades_;
  std::vector<Verdict> verdicts_;  // by shade
  bool any_ = false;
};

}  // namespace kiln
