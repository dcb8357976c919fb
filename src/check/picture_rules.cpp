#include <fmt/core.h>

#include "audit/pose.h"
#include "check/rules.h"
#include "core/pixel.h"

namespace kiln::check {
namespace {

using audit::is_solid;
using audit::percent;
using audit::pieces_of;
using audit::pixel_at;
using audit::stance_of;

using cleaning::four_ways;
using cleaning::Shape;

int chroma(Rgba color) { return std::max({color.r, color.g, color.b}) - std::min({color.r, color.g, color.b}); }
int greenness(Rgba color) { return color.g - std::max(color.r, color.b); }
int magenta(Rgba color) { return std::min(color.r, color.b) - color.g; }

/// The pixels along the top, right, bottom and left of `box`.
std::array<std::vector<Rgba>, 4> sides_of(const Image& picture, Rect box) {
  std::array<std::vector<Rgba>, 4> sides;
  for (int x = box.x; x < box.right(); ++x) {
    sides[0].push_back(picture.at(x, box.y));
    sides[2].push_back(picture.at(x, box.bottom() - 1));
  }
  for (int y = box.y; y < box.bottom(); ++y) {
    sides[1].push_back(picture.at(box.right() - 1, y));
    sides[3].push_back(picture.at(box.x, y));
  }
  return sides;
}

/// Calls `visit` with each visible pixel that has a clear one beside it in the frame, and the pixel on its other side.
template <class Visit>
void each_rim_pixel(const Image& picture, const Visit& visit) {
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (picture.at(x, y).a == 0) continue;
      const auto* out = std::ranges::find_if(four_ways, [&](Point way) {
        return picture.bounds().contains(x + way.x, y + way.y) && picture.at(x + way.x, y + way.y).a == 0;
      });
      if (out != std::end(four_ways)) visit(Point{x, y}, Point{-out->x, -out->y});
    }
  }
}

/// A flat or chequered box round the art, or a patch of green screen within it.
std::string find_background(const Image& picture) {
  const Rect box = content_bounds(picture);
  if (box.empty()) return {};
  const Rgba corner = picture.at(box.x, box.y);
  const auto is_pale = [](Rgba color) { return luma(color) > 170 && chroma(color) < 24; };
  const auto is_backdrop = [&](Rgba color) {
    return is_solid(color) && (channel_distance(color, corner) <= 20 || (is_pale(corner) && is_pale(color)));
  };
  bool surrounds = box == picture.bounds() || is_pale(corner) || std::max(greenness(corner), magenta(corner)) > 120;
  for (const std::vector<Rgba>& side : sides_of(picture, box)) {
    surrounds = surrounds && std::ranges::count_if(side, is_backdrop) >= 0.6 * static_cast<double>(side.size());
  }
  const double share = 1.0 * std::ranges::count_if(picture.pixels(), is_backdrop) / box.size().area();
  if (surrounds && share > 0.25 && share < 0.97) {
    return fmt::format("{} lies all round the art, over {}% of its box", to_hex(corner), percent(share));
  }
  // A green creature has shades of green. A screen has just the one.
  const auto green = [&](int least) {
    return std::ranges::count_if(picture.pixels(),
                                 [&](Rgba color) { return is_solid(color) && greenness(color) > least; });
  };
  const auto screen = green(215);
  return screen >= 6 && 10 * screen >= 8 * green(40) ? fmt::format("{} pixels are the pure green of a key", screen)
                                                     : "";
}

std::string find_halo(const Image& picture) {
  double rim = 0;
  double pale = 0;
  double tinted = 0;
  each_rim_pixel(picture, [&](Point at, Point in) {
    const Rgba edge = picture.at(at.x, at.y);
    const Rgba inner = pixel_at(picture, at.x + in.x, at.y + in.y);
    const Rgba deeper = pixel_at(picture, at.x + 3 * in.x, at.y + 3 * in.y);
    if (!is_solid(inner) || edge.a < 32) return;
    ++rim;
    if (luma(edge) > std::max(luma(inner) + 60, 140) && chroma(edge) < 60) ++pale;
    for (const auto tint : {greenness, magenta}) {
      if (tint(edge) > std::max({tint(inner), is_solid(deeper) ? tint(deeper) : 0, 0}) + 40) ++tinted;
    }
  });
  if (rim < 16 || (pale < 0.6 * rim && tinted < 0.35 * rim)) return {};
  return fmt::format("{}% of the rim is {} than the art inside it", percent(std::max(pale, tinted) / rim),
                     pale > tinted ? "paler" : "nearer to a key's colour");
}

std::string find_specks(const Image& picture) {
  const std::vector<Shape> pieces = pieces_of(picture, cleaning::Touch::corners);
  if (pieces.size() < 2) return {};
  const std::int64_t tiny = std::max<std::int64_t>(2, pieces.front().area / 500);
  const auto specks = std::ranges::count_if(pieces, [&](const Shape& piece) { return piece.area <= tiny; });
  // Sparks, and a body that is crumbling, are mostly small pieces.
  if (specks == 0 || pieces.front().area < 0.75 * stance_of(picture).mass || pieces.front().area < 40) return {};
  return fmt::format("{} loose speck{} apart from the body, one at ({}, {})", specks, specks == 1 ? " lies" : "s lie",
                     pieces.back().box.x, pieces.back().box.y);
}

int longest_run(const std::vector<Rgba>& side, int least_luma) {
  int longest = 0;
  int run = 0;
  for (const Rgba color : side)
    longest = std::max(longest, run = is_solid(color) && luma(color) >= least_luma ? run + 1 : 0);
  return longest;
}

/// Art that was cropped tight touches its frame with its outline. Art that was cut shows its inside there.
std::string find_cut(const Image& picture) {
  constexpr int dark = 64;
  constexpr std::array names = {"top", "right", "bottom", "left"};
  double rim = 0;
  double outline = 0;
  each_rim_pixel(picture, [&](Point at, Point /*in*/) {
    if (!is_solid(picture.at(at.x, at.y))) return;
    ++rim;
    if (luma(picture.at(at.x, at.y)) < dark) ++outline;
  });
  const bool outlined = outline > 0.8 * rim;
  const Rect box = content_bounds(picture);
  const auto sides = sides_of(picture, picture.bounds());
  if (rim == 0 || (!outlined && box == picture.bounds())) return {};
  for (int side = 0; side < 4; ++side) {
    const int run = longest_run(sides[side], outline > 0.3 * rim ? dark : 0);
    const int breadth = side % 2 == 0 ? box.w : box.h;
    const bool spans = side % 2 == 0 ? box.h == picture.height() : box.w == picture.width();
    if (outlined ? run < std::max(3, breadth / 8) : side == 2 || spans || run < std::max(6, breadth / 3)) continue;
    return fmt::format("the art runs into the frame's {} edge along {} pixels", names[side], run);
  }
  return {};
}

void add_first(std::span<const Image> frames, std::string (*find)(const Image&), Finding finding, Findings& findings) {
  for (finding.frame = 0; *finding.frame < std::ssize(frames); ++*finding.frame) {
    finding.measured = find(frames[*finding.frame]);
    if (!finding.measured.empty()) return findings.push_back(std::move(finding));
  }
}

}  // namespace

void check_residue(std::span<const Image> frames, Findings& findings) {
  add_first(frames, find_background,
            {.rule = Rule::leftover_background,
             .severity = Severity::error,
             .mend = "clean it, naming the background's colour if need be"},
            findings);
  add_first(frames, find_halo, {.rule = Rule::halo, .mend = "clean it from the original sheet, or give it an outline"},
            findings);
  add_first(frames, find_specks, {.rule = Rule::specks, .mend = "erase them"}, findings);
}

void check_edges(std::span<const Image> frames, Findings& findings) {
  add_first(frames, find_cut,
            {.rule = Rule::cut_off, .mend = "give the art a larger frame, or correct the frame count"}, findings);
}

void check_pivot(std::span<const Image> frames, Position pivot, Findings& findings) {
  Rect box;
  for (const Image& frame : frames) box = unite(box, content_bounds(frame));
  const double gap = std::max({box.x - pivot.x, pivot.x - box.right(), box.y - pivot.y, pivot.y - box.bottom()});
  if (box.empty() || gap <= std::max(2.0, 0.1 * std::max(box.w, box.h))) return;
  findings.push_back({.rule = Rule::pivot_off_body,
                      .measured = fmt::format("the pivot lies {:.0f} px outside all that is drawn", gap),
                      .mend = "move it to the feet, or to the point that the sprite turns about"});
}

}  // namespace kiln::check
