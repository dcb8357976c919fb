#include "transform/rotate.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "core/maths.h"

namespace kiln {
namespace {

/// Places in the figure are fixed-point numbers, so that stepping along a row is exact.
constexpr int fraction_bits = 32;
constexpr std::int64_t one = std::int64_t{1} << fraction_bits;

/// Breaks each tie towards the pivot, so that symmetrical art gives mirrored headings.
constexpr double inward = 1 - 1.0 / (1 << 28);

struct Place {
  std::int64_t x;
  std::int64_t y;
};

Point pixel_of(Place place) {
  return {static_cast<int>(place.x >> fraction_bits), static_cast<int>(place.y >> fraction_bits)};
}

int floor_to_int(double value) { return maths::round_to_int(value - 0.5); }

/// Turns one figure to one angle. Its own pixels are counted from the corner of `area_`.
class Rotation {
 public:
  Rotation(const Figure& figure, Position pivot, double degrees, const LineMap* lines)
      : figure_(figure),
        lines_(lines),
        pivot_(pivot),
        sine_(maths::sin_degrees(degrees) * inward),
        cosine_(maths::cos_degrees(degrees) * inward),
        half_sine_(static_cast<std::int64_t>(sine_ * one / 2)),
        half_cosine_(static_cast<std::int64_t>(cosine_ * one / 2)) {
    const double width = figure.body.width();
    const double height = figure.body.height();
    const Point low{floor_to_int(turned({0, height}).x), floor_to_int(turned({0, 0}).y)};
    const Point high{floor_to_int(turned({width, 0}).x), floor_to_int(turned({width, height}).y)};
    area_ = {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
    if (lines != nullptr) area_ = area_.grown(LineMap::most_stray);
    const auto half_x = static_cast<std::int64_t>(2 * (area_.x - pivot.x) + 1);
    const auto half_y = static_cast<std::int64_t>(2 * (area_.y - pivot.y) + 1);
    first_ = {static_cast<std::int64_t>(pivot.x * one) + half_x * half_cosine_ + half_y * half_sine_,
              static_cast<std::int64_t>(pivot.y * one) - half_x * half_sine_ + half_y * half_cosine_};
    pixels_ = Grid<Label>(area_.size());
  }

  Slanted run() && {
    sample();
    if (lines_ != nullptr) sample_lines();
    tidy_silhouette();
    for (const Stroke& stroke : figure_.strokes) draw(stroke);
    for (const Point at : pixels_where(is_misplaced)) retouch(at);
    for (const Point speck : figure_.specks) restore(speck);
    for (const Detail& detail : figure_.details) restore(detail);
    for (Label& pixel : pixels_.pixels()) pixel = label::index(pixel);
    return {std::move(pixels_), {area_.x, area_.y}};
  }

 private:
  [[nodiscard]] Position turned(Position point) const {
    const Position arm{point.x - pivot_.x, point.y - pivot_.y};
    return {pivot_.x + (arm.x * cosine_ - arm.y * sine_), pivot_.y + (arm.x * sine_ + arm.y * cosine_)};
  }
  [[nodiscard]] bool is_straight(Point at) const {
    return figure_.straight.bounds().contains(at.x, at.y) && figure_.straight.row(at.y)[at.x] != 0;
  }
  [[nodiscard]] Position landing(Position point) const {
    const Position place =
        is_straight({floor_to_int(point.x), floor_to_int(point.y)}) ? lines_->landing(point) : turned(point);
    return {place.x - area_.x, place.y - area_.y};
  }
  /// Where the centre of our pixel truly lies in the figure.
  [[nodiscard]] Place true_origin(Point at) const {
    return {first_.x + 2 * (at.x * half_cosine_ + at.y * half_sine_),
            first_.y + 2 * (at.y * half_cosine_ - at.x * half_sine_)};
  }
  /// The figure's pixel that ours is to show, where the line map has a say. Slopes and curves are better without it.
  [[nodiscard]] std::optional<Point> line_home(Point at) const {
    if (lines_ == nullptr) return std::nullopt;
    const Point pixel = lines_->home({area_.x + at.x, area_.y + at.y});
    return is_straight(pixel) || is_straight(pixel_of(true_origin(at))) ? std::optional(pixel) : std::nullopt;
  }
  [[nodiscard]] Place origin(Point at) const {
    const std::optional<Point> pixel = line_home(at);
    const Place place = true_origin(at);
    if (!pixel) return place;
    return {std::clamp(place.x, pixel->x * one, (pixel->x + 1) * one - 1),
            std::clamp(place.y, pixel->y * one, (pixel->y + 1) * one - 1)};
  }
  [[nodiscard]] Point home(Point at) const { return pixel_of(origin(at)); }

  void sample() {
    const int shift = fraction_bits - figure_.zoom;
    const Label* const source = figure_.enlarged.row(0);
    const std::int64_t stride = figure_.enlarged.width();
    const Place step{2 * half_cosine_, -2 * half_sine_};
    // The outermost pixel of the margin is left out, which more than covers the rounding of each row's span.
    const Place low{one, one};
    const Place high{(figure_.body.width() - 1) * one, (figure_.body.height() - 1) * one};
    const double per_x = 1.0 / static_cast<double>(step.x);
    const double per_y = 1.0 / static_cast<double>(step.y);
    for (int y = 0; y < area_.h; ++y) {
      Place place = true_origin({0, y});
      const double enter = std::max({0.0, (low.x - place.x) * per_x, (high.y - place.y) * per_y});
      const double leave = std::min({area_.w - 1.0, (high.x - place.x) * per_x, (low.y - place.y) * per_y});
      if (enter > leave) continue;
      const int first = static_cast<int>(enter) + 1;
      const int last = static_cast<int>(leave);
      place = true_origin({first, y});
      Label* const row = pixels_.row(y);
      for (int x = first; x <= last; ++x, place.x += step.x, place.y += step.y) {
        row[x] = source[(place.y >> shift) * stride + (place.x >> shift)];
      }
    }
  }

  void sample_lines() {
    for (int y = 0; y < area_.h; ++y) {
      for (int x = 0; x < area_.w; ++x) {
        if (!line_home({x, y})) continue;
        const Place place = origin({x, y});
        const Point from = pixel_of({place.x * (1 << figure_.zoom), place.y * (1 << figure_.zoom)});
        pixels_.row(y)[x] =
            figure_.enlarged.bounds().contains(from.x, from.y) ? figure_.enlarged.at(from.x, from.y) : 0;
      }
    }
  }

  void plot(Position place, Label ink) {
    Label& pixel = pixels_.at(static_cast<int>(place.x), static_cast<int>(place.y));
    if ((pixel & label::solid) == 0) pixel = ink;
  }

  /// Inks each pixel whose inscribed diamond the stroke touches. Along any path, that is a line with neither gaps nor
  /// doubled corners.
  void draw(const Stroke& stroke) {
    const Position from = landing(stroke.from);
    const Position to = landing(stroke.to);
    for (const auto& [end, ink] : {std::pair(from, stroke.from_label), std::pair(to, stroke.to_label)}) {
      const double off_center =
          std::abs(end.x - static_cast<int>(end.x) - 0.5) + std::abs(end.y - static_cast<int>(end.y) - 0.5);
      if (off_center <= 0.5 || from == to) plot(end, ink);
    }
    if (from == to) return;
    const bool wide = std::abs(to.x - from.x) >= std::abs(to.y - from.y);
    const double start = wide ? from.x : from.y;
    const double stop = wide ? to.x : to.y;
    for (int line = maths::round_to_int(std::min(start, stop)); line + 0.5 <= std::max(start, stop); ++line) {
      const double along = (line + 0.5 - start) / (stop - start);
      plot({from.x + along * (to.x - from.x), from.y + along * (to.y - from.y)},
           along <= 0.5 ? stroke.from_label : stroke.to_label);
    }
  }

  /// Open between four solid pixels, or solid beside only one.
  static constexpr auto is_odd = [](const Label* pixel, std::ptrdiff_t stride) -> Label {
    const Label beside = (pixel[-1] & label::solid) + (pixel[1] & label::solid) + (pixel[-stride] & label::solid) +
                         (pixel[stride] & label::solid);
    return beside + 3 * (*pixel & label::solid) == 4;
  };
  /// Sampled from the rim but now inside, or the other way round.
  static constexpr auto is_misplaced = [](const Label* pixel, std::ptrdiff_t stride) {
    return (*pixel & label::rim) ^ label::rim_at(pixel, stride);
  };

  /// Few pixels pass, so each row is first tested as a whole, in a loop that the compiler vectorises.
  template <class Test>
  [[nodiscard]] std::vector<Point> pixels_where(Test test) const {
    std::vector<Point> found;
    const int width = area_.w;
    for (int y = 1; y < area_.h - 1; ++y) {
      const Label* const row = pixels_.row(y);
      Label any = 0;
      for (int x = 1; x < width - 1; ++x) any |= test(row + x, width);
      for (int x = 1; any != 0 && x < width - 1; ++x) {
        if (test(row + x, width) != 0) found.push_back({x, y});
      }
    }
    return found;
  }

  /// The nearest pixel of the body that plays `part`, among the nine round where ours came from; 0 when there is none.
  [[nodiscard]] Label nearest(Point at, Label part) const {
    const Place place = origin(at);
    const Rect around = intersect(Rect{home(at).x, home(at).y, 1, 1}.grown(1), figure_.body.bounds());
    Label best = 0;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (int y = around.y; y < around.bottom(); ++y) {
      for (int x = around.x; x < around.right(); ++x) {
        const Label pixel = figure_.body.row(y)[x];
        const std::int64_t dx = (x * one + one / 2 - place.x) / 16;
        const std::int64_t dy = (y * one + one / 2 - place.y) / 16;
        const bool better = (label::part(pixel) == part) & (dx * dx + dy * dy < least);
        least = better ? dx * dx + dy * dy : least;
        best = better ? pixel : best;
      }
    }
    return best;
  }

  [[nodiscard]] bool solid(int x, int y) const {
    return pixels_.bounds().contains(x, y) && (pixels_.at(x, y) & label::solid) != 0;
  }

  /// An opening that is neither a step in a slanting slit nor a hole that the artist drew.
  [[nodiscard]] bool is_pinhole(Point at) const {
    const auto open = [&](Point corner) { return !solid(at.x + corner.x, at.y + corner.y); };
    if (std::ranges::count_if(corners, open) > 1) return false;
    return std::ranges::any_of(sides, [&](Point step) {
      for (Point on = home(at); figure_.body.bounds().contains(on.x, on.y); on = {on.x + step.x, on.y + step.y}) {
        if ((figure_.body.at(on.x, on.y) & label::solid) != 0) return false;
      }
      return true;
    });
  }

  /// The way that a lone pixel stands out of a flat edge. The tip of a right angle, with three below it, does not.
  [[nodiscard]] std::optional<Point> burr_direction(Point at) const {
    for (const Point out : sides) {
      const auto base = [&](int along) { return solid(at.x - out.x + along * out.y, at.y - out.y + along * out.x); };
      const auto ahead = [&](int along) { return solid(at.x + out.x + along * out.y, at.y + out.y + along * out.x); };
      if (base(0) && base(-1) && base(1) && (base(-2) || base(2)) && !ahead(-1) && !ahead(1)) return out;
    }
    return std::nullopt;
  }

  /// Fills the pinholes and shaves the burrs that sampling leaves.
  void tidy_silhouette() {
    std::vector<std::pair<Point, Label>> changes;
    for (const Point at : pixels_where(is_odd)) {
      if (!solid(at.x, at.y)) {
        if (is_pinhole(at)) changes.emplace_back(at, nearest(at, label::solid | label::rim));
      } else if (const std::optional<Point> out = burr_direction(at)) {
        changes.emplace_back(at, pixels_.at(at.x + out->x, at.y + out->y));
      }
    }
    for (const auto& [at, ink] : changes) pixels_.at(at.x, at.y) = ink;
  }

  /// Keeps the rim's colours on the rim and off the inside, so that an outline stays closed and one pixel thick.
  void retouch(Point at) {
    Label& pixel = pixels_.at(at.x, at.y);
    if (const Label ink = nearest(at, label::part(pixel) ^ label::rim); ink != 0) pixel = ink;
  }

  void restore(Point speck) {
    const Position place = landing({speck.x + 0.5, speck.y + 0.5});
    Label& pixel = pixels_.at(static_cast<int>(place.x), static_cast<int>(place.y));
    if (label::part(pixel) == label::solid) pixel = figure_.body.at(speck.x, speck.y);
  }

  /// It takes the nearest quarter turn. One that would lie on the outline moves a pixel, if that clears it.
  void restore(const Detail& detail) {
    const int side = detail.indices.width();
    const Position middle = landing({detail.at.x + side / 2.0, detail.at.y + side / 2.0});
    const auto index_of = [&](int at) {
      return sine_ > cosine_ ? detail.indices.at(at / side, side - 1 - at % side) : detail.indices.pixels()[at];
    };
    const auto inner_pixel = [&](Point corner, int at) -> Label* {
      const Point place{corner.x + at % side, corner.y + at / side};
      if (index_of(at) == 0 || !solid(place.x, place.y)) return nullptr;
      Label* pixel = &pixels_.at(place.x, place.y);
      return label::part(*pixel) == label::solid ? pixel : nullptr;
    };
    const Position wanted{middle.x - side / 2.0, middle.y - side / 2.0};
    Point best;
    double least = std::numeric_limits<double>::max();
    for (const Point step : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
      const Point corner{floor_to_int(wanted.x) + step.x, floor_to_int(wanted.y) + step.y};
      double cost = std::abs(corner.x - wanted.x) + std::abs(corner.y - wanted.y);
      for (int at = 0; at < side * side; ++at) cost += inner_pixel(corner, at) == nullptr ? 2 : 0;
      if (cost < least) best = corner;
      least = std::min(least, cost);
    }
    for (int at = 0; at < side * side; ++at) {
      if (Label* pixel = inner_pixel(best, at)) *pixel = label::of(index_of(at), label::solid);
    }
  }

  const Figure& figure_;
  const LineMap* lines_;
  Position pivot_;
  double sine_;
  double cosine_;
  std::int64_t half_sine_;
  std::int64_t half_cosine_;
  Rect area_;
  Place first_{};  ///< The origin of our first pixel.
  Grid<Label> pixels_;
};

}  // namespace

Slanted rotate(const Figure& figure, Position pivot, double degrees, const LineMap* lines) {
  assert(degrees > 0 && degrees < 90);
  return Rotation(figure, pivot, degrees, lines).run();
}

}  // namespace kiln
