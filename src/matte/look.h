#pragma once

#include <array>

#include "matte/network.h"
#include "matte/shades.h"

namespace kiln::cleaning {

/// How a sheet is resized for the network: to `up` / `down` of its size. One of the two is 1.
struct Zoom {
  int up = 1;
  int down = 1;

  [[nodiscard]] int from_sheet(int at) const { return at * up / down; }
  [[nodiscard]] int to_sheet(int at) const { return at * down / up; }
  bool operator==(const Zoom&) const = default;
};

/// A probability, from 0 to this.
inline constexpr int certain = 255;

/// What the network makes of a sheet at one zoom.
struct Look {
  Zoom zoom;
  std::array<Mask, 4> maps;  ///< A probability for each `Network::Output`, at that zoom.
  Mask distance;             ///< From the backdrop, likewise.

  /// The probability at one of the sheet's pixels, between those of the nearest four.
  [[nodiscard]] int at(Network::Output output, int x, int y) const;
  /// The same for every pixel of a sheet of this size.
  [[nodiscard]] Mask enlarged(Network::Output output, Size sheet) const;
  /// Whether there is surely only backdrop at, and beside, one of the sheet's pixels.
  [[nodiscard]] bool is_clear(int x, int y) const;
};

/// Whether one of the sheet's pixels is known to be backdrop.
using IsClear = std::function<bool(int x, int y)>;

/// `shades` serve where nothing is clear.
[[nodiscard]] Look look_at(ImageView sheet, Zoom zoom, const IsClear& is_clear, Shades shades);

/// The mean of each square of this side.
[[nodiscard]] Image reduced(ImageView sheet, int down);

/// The network was taught with shades in tiles of this many of its own pixels.
inline constexpr int shade_tile = 16;

}  // namespace kiln::cleaning
