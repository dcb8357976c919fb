#pragma once

#include "matte/cutting.h"

/// The network sees a small copy and may waver within a patch. Colour tells exactly where a patch ends, and the network
/// what it is.
namespace kiln::cleaning {

inline constexpr int even_odds = certain / 2;
inline constexpr int sure = certain * 5 / 6;
/// Only so many of the other patches or marks are compared with each.
inline constexpr std::size_t most_asked = 400;

/// A sheet whose pixels are being labelled as art or not.
struct Judging {
  Cutting& cutting;
  const CleanOptions& options;
  Mask odds;  ///< The network's, of solid art, at the sheet's size.
  int step;   ///< The sheet's pixels for each of the network's.
  int tolerance;
  KeyLean lean;
  int key_lean;  ///< 0 unless the backdrop is a key.

  /// The network sees a thin part as a faint one, the more so the smaller its copy.
  [[nodiscard]] int thin_odds() const { return even_odds / std::min(step, 3); }
  /// Further from the backdrop than blur and ringing reach.
  [[nodiscard]] int bold_distance() const { return 2 * tolerance + 16; }
};

/// What the network thinks of a connected area.
struct Opinion {
  const Shape* shape = nullptr;
  int mean = 0;
  bool split = false;  ///< It is sure of one part, and sure of the opposite about another.
  Rgba color;
};

[[nodiscard]] Opinion opinion_of(const Judging& sheet, const Shape& shape);

/// The connected parts of a shape whose odds lie in this range.
[[nodiscard]] std::vector<Shape> parts_with_odds(const Judging& sheet, const Shape& shape, int least,
                                                 int most = certain);

/// Records a patch whose `odds` of being art leave room for the opposite of what was done with it.
void note_doubt(const Judging& sheet, const Shape& patch, bool kept, int odds);

/// A model paints a key darker in a narrow gap.
[[nodiscard]] bool is_muddied(const Judging& sheet, int x, int y);

/// Art, unless it is a mark, a panel, a veil, or backdrop that a narrow gap has muddied.
void label_what_stands_out(const Judging& sheet);

/// Small shapes that stand apart: sparks and shots, or captions and numbers.
void label_loose(const Judging& sheet, std::vector<Shape> shapes);

/// Backdrop, unless it is an eye, a white shirt or team paint.
void label_what_matches_the_backdrop(const Judging& sheet);

/// Counts the gaps that art closes all round, and fills those that are only flaws.
void settle_holes(const Judging& sheet);

/// Clears small pale pieces, such as the inside of an O whose caption has gone.
void sweep_crumbs(const Judging& sheet);

/// For a sheet on a key: clears the fine gaps that are left.
void clear_flecks_of_the_key(const Judging& sheet);

}  // namespace kiln::cleaning
