// Glow, smoke, glass and shadow: seen = alpha × veil + (1 − alpha) × backdrop, where the network says there is one.
#include "matte/cutting.h"

namespace kiln::cleaning {
namespace {

// A veil is at least this many of the network's pixels, and somewhere beyond doubt.
constexpr int least_veil_area = 24;
constexpr int sure_veil = certain * 4 / 5;
// Fainter than this, it is only haze.
constexpr int faintest_veil = 10;

/// The colour that, at `alpha` over `behind`, gives `seen`.
Rgba unmix(Rgba seen, Rgba behind, int alpha) {
  const auto of = [alpha](int mixed, int under) { return clamp_byte(under + (mixed - under) * 255 / alpha); };
  return {of(seen.r, behind.r), of(seen.g, behind.g), of(seen.b, behind.b), clamp_byte(alpha)};
}

/// With less alpha, no colour could give `seen`. Noise near the end of a channel's range must not count.
int least_alpha(Rgba seen, Rgba behind) {
  constexpr int least_room = 48;
  int least = 0;
  for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
    const int change = seen.*channel - behind.*channel;
    const int room = change > 0 ? 255 - behind.*channel : behind.*channel;
    least = std::max(least, std::abs(change) * 255 / std::max(least_room, room));
  }
  return least;
}

/// The boxes, on the sheet, of the areas that the network takes for a veil or a shadow.
std::vector<Rect> veiled_areas(const Cutting& cutting) {
  const Look& look = cutting.look;
  Mask odds(look.distance.size());
  for (std::size_t at = 0; at < odds.pixels().size(); ++at) {
    const std::uint8_t either =
        std::max(look.maps[Network::veil].pixels()[at], look.maps[Network::shadow].pixels()[at]);
    odds.pixels()[at] = look.maps[Network::solid].pixels()[at] > certain / 2 ? 0 : either;
  }
  std::vector<Rect> areas;
  for (const Shape& shape : find_shapes(odds, certain / 2, certain, Touch::corners)) {
    int surest = 0;
    std::int64_t showing = 0;
    shape.each_pixel([&](int x, int y) {
      surest = std::max<int>(surest, odds.at(x, y));
      showing += look.distance.at(x, y) > cutting.field.tolerance ? 1 : 0;
    });
    if (shape.area < least_veil_area || showing * 4 < shape.area || surest < sure_veil) continue;
    const Rect box = shape.box.grown(4);
    const Zoom zoom = look.zoom;
    areas.push_back(intersect({zoom.to_sheet(box.x), zoom.to_sheet(box.y), zoom.to_sheet(box.w), zoom.to_sheet(box.h)},
                              cutting.labels.bounds()));
  }
  return areas;
}

/// The side of a checker's squares, from how often a line near the top crosses from one shade to the other.
int square_side(const Cutting& cutting) {
  std::vector<int> lengths;
  for (int y = 2; y < cutting.labels.height(); y += 1 + cutting.labels.height() / 16) {
    int length = 0;
    bool was_light = false;
    for (int x = 0; x < cutting.labels.width(); ++x) {
      const Shades& shades = cutting.field.at(x, y);
      const bool light = 2 * luma(cutting.matte.pixels.at(x, y)) > luma(shades.dark) + luma(shades.light);
      if (light != was_light && length > 1 && cutting.labels.at(x, y) == clear) lengths.push_back(length);
      length = light == was_light ? length + 1 : 1;
      was_light = light;
    }
  }
  return std::max(2, median(std::move(lengths)));
}

/// Mean brightness over any box of the pixels that are not solid art.
class Brightness {
 public:
  Brightness(const Cutting& cutting, Rect area) : area_(area), sums_(area.w + 1, area.h + 1) {
    for (int y = 0; y < area.h; ++y) {
      Sum row;
      for (int x = 0; x < area.w; ++x) {
        if (cutting.labels.at(area.x + x, area.y + y) == clear) {
          row = {row.light + luma(cutting.matte.pixels.at(area.x + x, area.y + y)), row.count + 1};
        }
        sums_.at(x + 1, y + 1) = {row.light + sums_.at(x + 1, y).light, row.count + sums_.at(x + 1, y).count};
      }
    }
  }

  [[nodiscard]] int mean(Rect box) const {
    box = intersect(box, area_).moved(-area_.x, -area_.y);
    const auto over = [&](std::uint32_t Sum::*part) {
      return sums_.at(box.right(), box.bottom()).*part - sums_.at(box.x, box.bottom()).*part -
             sums_.at(box.right(), box.y).*part + sums_.at(box.x, box.y).*part;
    };
    return static_cast<int>(over(&Sum::light) / std::max(1U, over(&Sum::count)));
  }

 private:
  struct Sum {
    std::uint32_t light = 0;  // may wrap, as only differences are used
    std::uint32_t count = 0;
  };
  Rect area_;
  Grid<Sum> sums_;
};

class VeilLifter {
 public:
  VeilLifter(Cutting& cutting, Shadow mode)
      : cutting_(cutting),
        mode_(mode),
        lean_(cutting.matte.backdrop.colors.front()),
        square_(cutting.matte.backdrop.kind == BackdropKind::checker ? square_side(cutting) : 0) {}

  void lift(Rect area) {
    if (square_ > 0) brightness_.emplace(cutting_, intersect(area.grown(square_), cutting_.labels.bounds()));
    std::vector<Rgba> shaded;
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        if (cutting_.labels.at(x, y) != clear) continue;
        const int veil = cutting_.look.at(Network::veil, x, y);
        const int shadow = cutting_.look.at(Network::shadow, x, y);
        if (std::max(veil, shadow) < certain / 3) continue;
        if (shadow > std::max(veil, sure_veil)) shaded.push_back(cutting_.matte.pixels.at(x, y));
        const Rgba color = shadow > veil ? shadow_at(x, y) : veil_at(x, y);
        if (color.a < faintest_veil) continue;
        cutting_.matte.pixels.at(x, y) = color;
        cutting_.labels.at(x, y) = translucent;
      }
    }
    if (cutting_.keyed() && std::ssize(shaded) * 8 > area.size().area()) lift_between_feet(area, median_color(shaded));
  }

 private:
  /// A key in shadow is no colour of the art, so where feet hem it in it is the same shadow.
  void lift_between_feet(Rect area, Rgba shade) {
    if (lean_.of(shade) < 64) return;
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        Rgba& color = cutting_.matte.pixels.at(x, y);
        if (cutting_.labels.at(x, y) != art ||
            distance_from_mixes(color, mix(rgb(0), shade, whole * 2 / 3), shade) > 20)
          continue;
        color = shadow_at(x, y);
        cutting_.labels.at(x, y) = color.a == 0 ? clear : translucent;
      }
    }
  }

  /// A checker shows through as a ripple, fainter by the veil's alpha. The ripple tells which square lies behind.
  [[nodiscard]] Rgba behind(int x, int y, int alpha) const {
    const Shades& shades = cutting_.field.at(x, y);
    if (!brightness_) return mix(shades.dark, shades.light, whole / 2);
    const int ripple =
        luma(cutting_.matte.pixels.at(x, y)) - brightness_->mean({x - square_, y - square_, 2 * square_, 2 * square_});
    const int contrast = std::max(1, (luma(shades.light) - luma(shades.dark)) * (255 - alpha) / 255);
    return mix(shades.dark, shades.light, std::clamp(whole / 2 + ripple * whole / contrast, 0, whole));
  }

  [[nodiscard]] Rgba veil_at(int x, int y) const {
    const Rgba seen = cutting_.matte.pixels.at(x, y);
    int alpha = cutting_.look.at(Network::opacity, x, y);
    const Rgba under = behind(x, y, alpha);
    if (std::min<int>(cutting_.distance.at(x, y), channel_distance(seen, under)) * 2 <= cutting_.field.tolerance)
      return {};
    // No more than leaves the veil free of the key, and no more than fades out with the last of its colour.
    const int keyless = 255 - 255 * lean_.of(seen) / std::max(1, lean_.of(under));
    if (cutting_.keyed()) alpha = std::min(alpha, keyless);
    const int least = least_alpha(seen, under);
    alpha = std::clamp(std::max(least, std::min(alpha, 6 * least)), 1, 255);
    // A light is of a pure colour, which takes the least alpha.
    const double vivid = ramp(chroma_of(unmix(seen, under, std::clamp(least, 1, 255))), 100, 180);
    alpha -= static_cast<int>(0.7 * vivid * (alpha - std::min(alpha, std::max(1, least))));
    // With less alpha than leaves it grey, smoke would take the key's opposite hue.
    if (cutting_.keyed() && keyless > alpha) {
      const double smoky = 1 - ramp(chroma_of(unmix(seen, under, std::min(255, keyless))), 16, 64);
      alpha += static_cast<int>(smoky * (std::min(255, keyless) - alpha));
    }
    // It thickens towards the solid art that it joins, so that no seam shows.
    const double solid = ramp(cutting_.look.at(Network::solid, x, y), certain / 6.0, certain / 2.0);
    return unmix(seen, under,
                 alpha + static_cast<int>(solid * (std::min(255, 6 * least) - std::min(alpha, 6 * least))));
  }

  Rgba shadow_at(int x, int y) {
    constexpr int usual_depth = 80;
    const Rgba seen = cutting_.matte.pixels.at(x, y);
    const Rgba under = behind(x, y, usual_depth);
    const int alpha = 255 - 255 * luma(seen) / std::max(1, luma(under));
    if (alpha < 2 * faintest_veil || channel_distance(seen, under) <= cutting_.field.tolerance) return {};
    const auto is_it = [&](Rgba shade) { return channel_distance(seen, shade) <= gap_slack; };
    if (cutting_.keyed() && std::ranges::any_of(cutting_.matte.backdrop.colors, is_it)) return {};
    cutting_.matte.shadow = true;
    return mode_ == Shadow::keep ? seen : Rgba{0, 0, 0, clamp_byte(mode_ == Shadow::remove ? 0 : alpha)};
  }

  Cutting& cutting_;
  Shadow mode_;
  KeyLean lean_;
  int square_;  // 0 unless the backdrop is a checker
  std::optional<Brightness> brightness_;
};

}  // namespace

void lift_veils(Cutting& cutting, Shadow shadow) {
  const std::vector<Rect> areas = veiled_areas(cutting);
  if (areas.empty()) return;
  VeilLifter lifter(cutting, shadow);
  for (const Rect area : areas) lifter.lift(area);
}

}  // namespace kiln::cleaning
