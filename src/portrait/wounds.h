#pragma once

#include "portrait/anatomy.h"
#include "portrait/wound_shapes.h"
#include "spritekiln/random.h"

namespace kiln::faces {

/// Moves each scar to where it has room, which depends only on the id, its kind and the scars before it.
void place_wounds(const Anatomy& anatomy, std::string_view id, std::span<Scar> scars);

/// A picture of the base at any scale, and the room that is left on it for wounds.
class Skin {
 public:
  /// `bare` shows `shown` of the base, in the base's colours.
  Skin(const Anatomy& anatomy, const Image& bare, Rect shown);

  /// Paints it on `face`, which is the same picture in any colours. It is smaller where there is little room, and left
  /// out where there is none.
  void wound(const Scar& scar, Image& face);

  /// Copies all but what is kept clear.
  void copy_unless_clear(const Image& from, Image& to) const;

  /// Finds room for a scar of a sketch, and takes it.
  void place(Scar& scar, Random random);

 private:
  enum class Use : std::uint8_t { free, wounded, edge, clear };

  /// One size of a wound at one place.
  struct Fit {
    int score = 0;
    int side = 0;
    Point at;
    bool crosses = false;  ///< It runs on over trim and markings, and the lines between them.
  };

  [[nodiscard]] WoundShape shape_of(const Scar& scar, int side, bool flipped, int samples = 1) const;
  [[nodiscard]] bool is_flipped(const Scar& scar) const;
  [[nodiscard]] Point cell_of(const Scar& scar) const;
  /// Which cells of a box are free, of the same stuff as its middle unless it `crosses`, and joined to it.
  [[nodiscard]] Grid<std::uint8_t> patch_round(Rect box, bool crosses) const;
  [[nodiscard]] Fit fit_of(const WoundShape& shape, Point at) const;
  void mark(Rect area, Use use);
  void take(const WoundShape& shape, Point at);

  const Anatomy& anatomy_;
  Rect shown_;
  Size size_;      // in pixels
  int pitch_ = 1;  // the pixels in a cell's side
  Point origin_;   // the pixel where the first cell starts
  Image cells_;
  Grid<Use> uses_;
  int left_ = 0;  // how many more wounds it can show
  int side_ = 0;  // of a wound with all the room that it wants, in cells
};

}  // namespace kiln::faces
