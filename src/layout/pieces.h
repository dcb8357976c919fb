#pragma once

#include "layout/layout.h"
#include "shape/matching.h"

/// The sheet taken apart as far as any reading of it could want: into loose shapes, and those at their necks.
namespace kiln::cleaning {

struct Piece {
  Shape shape;
  int source = 0;   ///< The connected shape that it is part of.
  Point core;       ///< Its thickest place.
  double size = 0;  ///< The side of a square of its area, or more if it is long and thin.
  ColorShares colors{};
  Image thumbnail;
};

/// Two pieces that touch, or lie near each other.
struct Link {
  int greater = 0;
  int lesser = 0;
  std::optional<double> neck;  ///< Where they touch: the thickness there, as a share of the thinner one's.
  double gap = 0;
};

struct Pieces {
  std::vector<Shape> sources;
  std::vector<Piece> all;     ///< The largest first.
  std::vector<Link> links;    ///< The firmest first.
  std::vector<Shape> crumbs;  ///< Too slight to bear on the reading.
  std::vector<Rect> rules;    ///< The lines that part drawings.
  double unit = 1;            ///< The size of a typical drawing,
  int length = 1;             ///< and its longer side.
  int typical = 0;

  /// Whether a piece could well be a frame, by its size alone.
  [[nodiscard]] bool is_body(int piece) const { return all[piece].size >= unit / 2; }
  [[nodiscard]] bool ruled_apart(Rect a, Rect b) const;
};

/// There is at least one shape.
[[nodiscard]] Pieces find_pieces(ImageView matte, std::vector<Shape> shapes, const LayoutHints& hints);

/// A shape's thick parts, and the necks between them. One with none has one lobe.
struct Lobes {
  std::vector<Piece> pieces;
  std::vector<Link> links;
};

/// It is judged in squares of side `step`, and so is parted only roughly.
[[nodiscard]] Lobes find_lobes(const Shape& shape, int step);

/// The distance between the nearest pixels of a box and a shape.
[[nodiscard]] double distance_to(Rect box, const Shape& shape);

/// From 0 to 1: how nearly two pieces are two poses of one figure.
[[nodiscard]] double kinship(const Piece& a, const Piece& b);

}  // namespace kiln::cleaning
