#pragma once

#include <cstdint>
#include <vector>

#include "spritekiln/image.h"

namespace kiln::cleaning {

enum class Axis : std::uint8_t { across, down };

/// How a lattice accounts for the length of the canvas.
enum class Fit : std::uint8_t {
  even,     ///< Its cells divide it.
  spaced,   ///< Its cells, their spacing and a margin at each end add up to it.
  spare,    ///< It starts at the edge, and leaves some over.
  cropped,  ///< It starts anywhere.
};

/// Evenly spaced cells along one axis of finished art.
struct Lattice {
  int origin = 0;  ///< Negative where the canvas was cropped into the first cell.
  int cell = 0;
  int pitch = 0;  ///< A cell and the spacing after it.
  int slots = 1;
  Fit fit = Fit::even;
  int filled = 1;         ///< Slots with something in them.
  bool touching = false;  ///< Neighbouring drawings meet.
  bool runs_on = false;   ///< They meet as the lengths of a fence do.
  double agreement = 0;   ///< The share of the art that the next cell repeats in the same place.
  double steadiness = 0;  ///< 1 where each drawing is centred as its neighbour is.
  double score = 0;       ///< In points: each is about twice as likely.

  [[nodiscard]] int start(int slot) const { return origin + slot * pitch; }
  [[nodiscard]] int spacing() const { return pitch - cell; }
};

/// Editors offer cells in multiples of 8, and most of all 16.
[[nodiscard]] inline double roundness(int cell) { return (cell % 8 == 0 ? 1 : 0) + (cell % 16 == 0 ? 0.5 : 0); }

/// Drawings that were spaced by eye fit between the cuts of some lattice too, but would jitter in its cells.
[[nodiscard]] bool is_true_lattice(const Lattice& lattice);

/// The lattices that cut through no drawing, the likeliest first. One of them has a single cell.
[[nodiscard]] std::vector<Lattice> find_lattices(ImageView sheet, Axis axis);

}  // namespace kiln::cleaning
