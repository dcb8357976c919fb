#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "spritekiln/image.h"
#include "spritekiln/ink.h"

namespace kiln {

/// The way that each stripe runs.
enum class Run : std::uint8_t { horizontal, vertical, rising, falling };

struct Stripes {
  std::vector<Ink> inks;  ///< Repeated in order. At least one.
  int width = 1;          ///< Of each stripe. At least 1.
  int offset = 0;         ///< Moves the pattern down, or right when it is vertical.
  Run run = Run::horizontal;
};

struct RimLight {
  Ink light = Ink::lighter;  ///< For edges that face the light. `Ink::clear` leaves them alone.
  Ink dark = Ink::darker;    ///< For edges that face away, likewise.
  Point from{-1, -1};        ///< Towards the light; each part is -1, 0 or 1. A sunlit program's sun replaces it.
  int width = 1;             ///< From 1 to `widest_rim`. A wide rim shades a piece as a dome or a tube.
};

inline constexpr int widest_rim = 32;

/// The library's own: what a sunlit canvas knows of a pixel, so that it can be lit again after a turn.
struct Facet {
  Ink plain = Ink::clear;
  Ink light = Ink::clear;
  Ink dark = Ink::clear;
  std::uint8_t piece = 0;  ///< Differs between neighbours that were lit apart.
  std::uint8_t width = 0;  ///< Of its piece's rim; 0 where none was lit.
  std::uint8_t depth = 0;
  std::int8_t out_x = 0;
  std::int8_t out_y = 0;
  bool operator==(const Facet&) const = default;
};

enum class Mirror : std::uint8_t { left_to_right, top_to_bottom };

/// How a stamp is laid down: flipped first, then turned.
struct Turn {
  bool flip_x = false;
  bool flip_y = false;
  int quarters = 0;  ///< Clockwise.
};

/// A picture in palette indices. Nothing is smoothed, and whatever falls outside is clipped, so any coordinates are
/// safe. Shapes are filled, unless `border` gives the thickness of a hollow one. Calls return the canvas, to chain.
class Canvas {
 public:
  /// A clear canvas. `own_colors` is the program's palette, within which `lighter` and `darker` shade its colours.
  explicit Canvas(Size size, std::span<const Rgba> own_colors = {}, bool sunlit = false);
  /// A clear canvas with the same palette as `like`, and sunlit if that is.
  Canvas(Size size, const Canvas& like);

  [[nodiscard]] int width() const { return pixels_.width(); }
  [[nodiscard]] int height() const { return pixels_.height(); }
  /// `Ink::clear` outside the canvas.
  [[nodiscard]] Ink get(int x, int y) const;
  /// Each pixel's ink, as a number.
  [[nodiscard]] const Grid<std::uint8_t>& indices() const { return pixels_; }
  /// Whether its rim light will follow the sun. Until then it shows as on any canvas.
  [[nodiscard]] bool sunlit() const { return sunlit_; }
  /// The library's own. Empty unless it is sunlit.
  [[nodiscard]] const Grid<Facet>& facets() const { return facets_; }

  Canvas& fill(Ink ink);
  Canvas& pixel(int x, int y, Ink ink);
  /// Includes both ends, and is the same from either.
  Canvas& line(Point from, Point to, Ink ink, int thickness = 1);
  Canvas& rect(Rect box, Ink ink, int border = 0);
  Canvas& round_rect(Rect box, int radius, Ink ink, int border = 0);
  /// Touches all four sides of `box`.
  Canvas& ellipse(Rect box, Ink ink, int border = 0);
  /// A centre on a pixel's corner gives an even diameter, and one in a pixel's middle an odd one.
  Canvas& circle(Position center, double radius, Ink ink, int border = 0);
  /// The lines between the corners, and what they enclose by the even-odd rule.
  Canvas& polygon(std::span<const Point> corners, Ink ink, int border = 0);

  Canvas& stripes(Rect box, const Stripes& pattern);
  /// Inks the share `amount` of the box in an ordered 4×4 pattern, which lines up between calls.
  Canvas& dither(Rect box, Ink ink, double amount = 0.5);

  /// Lights and shades the edge pixels of all that is drawn.
  Canvas& rim_light(const RimLight& rim = {});
  /// Adds one pixel round all that is drawn; with `corners`, diagonally too.
  Canvas& outline(Ink ink = Ink::night, bool corners = false);
  /// Puts the silhouette behind the drawing, moved by `offset`.
  Canvas& shadow(Point offset = {1, 1}, Ink ink = Ink::shadow);
  /// Replaces one half with the reflection of the other.
  Canvas& mirror(Mirror way = Mirror::left_to_right);
  Canvas& recolor(Ink from, Ink to);

  /// Draws what is not clear in `source`, with its top left corner at `at`. Its shadow darkens what it falls on.
  Canvas& stamp(const Canvas& source, Point at = {}, Turn turn = {});
  /// Runs `draw` with this canvas cleared, then stamps the result on what was there. Effects within see only the layer.
  Canvas& layer(const std::function<void()>& draw);
  /// Runs `draw`, and keeps its work only where something was drawn already.
  Canvas& inside(const std::function<void()>& draw);

 private:
  struct Shades {
    std::array<Ink, 256> lighter;
    std::array<Ink, 256> darker;
  };

  [[nodiscard]] Ink over(Ink under, Ink ink) const {
    const auto index = static_cast<std::uint8_t>(under);
    if (ink == Ink::lighter) return shades_.lighter[index];
    return ink == Ink::darker || (ink == Ink::shadow && under != Ink::clear) ? shades_.darker[index] : ink;
  }
  /// `index` is one of `pixels_`.
  void put(std::uint8_t& index, Ink ink) {
    if (sunlit_) put_on_facet(index, ink);
    index = static_cast<std::uint8_t>(over(static_cast<Ink>(index), ink));
  }
  void put_on_facet(const std::uint8_t& index, Ink ink);
  void light_facets(const RimLight& rim);
  void span(std::int64_t y, std::int64_t left, std::int64_t right, Ink ink);
  Canvas& rounded(Rect box, Size corners, Ink ink, int border);

  Grid<std::uint8_t> pixels_;
  Shades shades_;
  bool sunlit_;
  Grid<Facet> facets_;
  std::uint8_t pieces_ = 0;
};

}  // namespace kiln
