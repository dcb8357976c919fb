// Scars are strokes and not bitmaps, so that each is drawn crisply at whatever size it is needed.
#include "portrait/decals.h"

#include <array>
#include <span>

#include "core/pixel.h"
#include "portrait/draws.h"

namespace kiln::faces {
namespace {

// A decal spans this many units, with (0, 0) in its middle.
constexpr int units = 64;
// In 64ths of a pixel: just over a half, so that the finest stroke is still an unbroken line.
constexpr int least_radius = 33;
constexpr int least_side = 9;
constexpr int most_side = 255;
// A silhouette's pixel under this brightness is outline.
constexpr int rim_luma = 56;

// Skin is pale from this brightness up.
constexpr int pale_luma = 112;

/// A healed line, and the relief just under any stroke.
struct Inks {
  Rgba line;
  Rgba relief;
};
constexpr Inks on_dark_skin{{255, 196, 184, 235}, {28, 12, 22, 170}};
constexpr Inks on_pale_skin{{122, 30, 46, 240}, {255, 236, 224, 150}};

constexpr Rgba line{};  // stands for the skin's own line ink
constexpr Rgba char_brown{52, 28, 24, 205};
constexpr Rgba ember{226, 124, 92, 225};
constexpr Rgba bleach{206, 232, 110, 215};
constexpr Rgba pit{48, 66, 28, 235};
constexpr Rgba blood{132, 12, 28, 255};
constexpr Rgba raw{250, 64, 60, 255};
constexpr Rgba seam{214, 72, 84, 240};

/// A line with round ends.
struct Stroke {
  int x0;
  int y0;
  int x1;
  int y1;
  int radius;
  Rgba ink;
};

constexpr Stroke slash[] = {{-22, -24, 20, 22, 1, line}, {-10, -11, 8, 9, 3, line}};
constexpr Stroke claw[] = {{-26, -12, -12, 20, 2, line}, {-8, -22, 10, 22, 2, line}, {12, -22, 26, 10, 2, line}};
constexpr Stroke crack[] = {{-10, -27, 3, -12, 1, line}, {3, -12, -5, 2, 2, line},   {-5, 2, 8, 14, 2, line},
                            {8, 14, 3, 26, 1, line},     {3, -12, 19, -15, 1, line}, {-5, 2, -20, 9, 1, line}};
constexpr Stroke bite[] = {{-21, -12, -21, -7, 3, line}, {-7, -21, -7, -14, 3, line}, {7, -21, 7, -14, 3, line},
                           {21, -12, 21, -7, 3, line},   {-14, 12, -14, 15, 3, line}, {0, 15, 0, 21, 3, line},
                           {14, 12, 14, 15, 3, line}};
constexpr Stroke burn[] = {{-7, -4, 5, 5, 15, char_brown},
                           {8, -15, 10, -12, 8, char_brown},
                           {-17, 14, -15, 12, 6, char_brown},
                           {-6, -3, 3, 5, 6, ember},
                           {8, -11, 8, -11, 3, ember}};
constexpr Stroke acid[] = {{-5, -8, 4, -6, 12, bleach},   {-8, 0, -8, 21, 3, bleach}, {7, 0, 7, 12, 3, bleach},
                           {21, -20, 21, -20, 4, bleach}, {-7, -9, -7, -9, 4, pit},   {7, -4, 7, -4, 3, pit}};
constexpr Stroke gash[] = {
    {-24, -17, 22, 15, 2, blood}, {-12, -9, 10, 7, 7, blood}, {6, 8, 6, 26, 2, blood}, {-11, -8, 9, 6, 2, raw}};
constexpr Stroke stitch[] = {
    {-28, -7, 28, 7, 2, seam}, {-17, -15, -21, 5, 1, line}, {2, -10, -2, 10, 1, line}, {21, -5, 17, 15, 1, line}};

constexpr std::array<std::span<const Stroke>, 8> decals = {slash, claw, crack, bite, burn, acid, gash, stitch};

/// Whether a stroke covers the pixel (i, j) from the decal's middle. Lengths are in 64ths of a pixel.
bool covers(const Stroke& stroke, int i, int j, int side) {
  const std::int64_t dx = (stroke.x1 - stroke.x0) * side;
  const std::int64_t dy = (stroke.y1 - stroke.y0) * side;
  const std::int64_t x = i * units - stroke.x0 * side;
  const std::int64_t y = j * units - stroke.y0 * side;
  const std::int64_t radius = std::max(least_radius, stroke.radius * side);
  const std::int64_t along = x * dx + y * dy;
  const std::int64_t length = dx * dx + dy * dy;
  if (along <= 0) return x * x + y * y <= radius * radius;
  if (along >= length) return (x - dx) * (x - dx) + (y - dy) * (y - dy) <= radius * radius;
  return (x * dy - y * dx) * (x * dy - y * dx) <= radius * radius * length;
}

/// The last of the strokes to cover a pixel, or null.
const Stroke* stroke_at(std::span<const Stroke> strokes, int i, int j, int side) {
  const Stroke* top = nullptr;
  for (const Stroke& stroke : strokes) top = covers(stroke, i, j, side) ? &stroke : top;
  return top;
}

bool is_outline(const Image& face, int x, int y) {
  const auto open = [&](int i, int j) { return !face.bounds().contains(i, j) || face.at(i, j).a <= body_alpha; };
  return luma(face.at(x, y)) < rim_luma && (open(x - 1, y) || open(x + 1, y) || open(x, y - 1) || open(x, y + 1));
}

}  // namespace

int scar_side(Size body) { return std::clamp((body.w + body.h) * 3 / 16, least_side, most_side) | 1; }

Image draw_decal(ScarKind kind, int side, bool pale_skin) {
  const std::span<const Stroke> strokes = decals[static_cast<std::size_t>(kind)];
  const Inks inks = pale_skin ? on_pale_skin : on_dark_skin;
  const int half = side / 2;
  const int depth = 1 + side / 40;
  Image image(side, side);
  for (int j = -half; j <= half; ++j) {
    for (int i = -half; i <= half; ++i) {
      if (const Stroke* stroke = stroke_at(strokes, i, j, side)) {
        image.at(i + half, j + half) = stroke->ink == line ? inks.line : stroke->ink;
      } else if (stroke_at(strokes, i, j - depth, side) != nullptr) {
        image.at(i + half, j + half) = inks.relief;
      }
    }
  }
  return image;
}

bool is_pale(const Image& face, Point at, int side) {
  const Rect area = intersect(Rect{at.x, at.y, 1, 1}.grown(side / 2), face.bounds());
  int excess = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (face.at(x, y).a > body_alpha && !is_outline(face, x, y)) excess += luma(face.at(x, y)) - pale_luma;
    }
  }
  return excess >= 0;
}

void apply_decal(Image& face, const Image& decal, Point at, bool mirrored) {
  const Rect place = decal.bounds().moved(at.x - decal.width() / 2, at.y - decal.height() / 2);
  const Rect area = intersect(place, face.bounds());
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Rgba ink = decal.at(mirrored ? place.right() - 1 - x : x - place.x, y - place.y);
      Rgba& skin = face.at(x, y);
      if (ink.a == 0 || skin.a <= body_alpha || is_outline(face, x, y)) continue;
      const auto mix = [&](int under, int over) {
        return clamp_byte((under * (255 - ink.a) + over * ink.a + 127) / 255);
      };
      skin = {mix(skin.r, ink.r), mix(skin.g, ink.g), mix(skin.b, ink.b), skin.a};
    }
  }
}

}  // namespace kiln::faces
