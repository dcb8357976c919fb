#include "sizing/sizing.h"

#include "shape/measures.h"
#include "shape/shapes.h"
#include "transform/team_paint.h"
#include "transform/team_resample.h"

namespace kiln::cleaning {
namespace {

// A pixel is drawn when solid art covers this much of it; under a half, so that thin limbs survive.
constexpr int least_coverage = 108;
// This much is enough where it joins two parts that would otherwise come apart.
constexpr int least_joining_coverage = 24;
// A pixel leans this far away from its surroundings, so that a thin line is not averaged out of the picture.
constexpr int sharpening_percent = 30;

class CrispScaler {
 public:
  CrispScaler(const Image& source, const Scaling& scaling)
      : source_(source),
        scaling_(scaling),
        means_(static_cast<int>(scaling.columns.size()) - 1, static_cast<int>(scaling.rows.size()) - 1),
        scaled_(means_.size()) {}

  Image scale() && {
    each_pixel([&](int x, int y) { means_.at(x, y) = solid_mean(footprint(x, y)); });
    each_pixel(
        [&](int x, int y) { scaled_.at(x, y) = means_.at(x, y).a >= least_coverage ? solid_at(x, y) : veil_at(x, y); });
    if (scaled_.height() < source_.height()) {
      rejoin_parts();
      restore_outline();
    }
    return std::move(scaled_);
  }

 private:
  template <class Visit>
  void each_pixel(Visit visit) const {
    for (int y = 0; y < means_.height(); ++y) {
      for (int x = 0; x < means_.width(); ++x) visit(x, y);
    }
  }

  [[nodiscard]] Rect footprint(int x, int y) const {
    const Point corner{scaling_.columns[x], scaling_.rows[y]};
    return {corner.x, corner.y, std::max(1, scaling_.columns[x + 1] - corner.x),
            std::max(1, scaling_.rows[y + 1] - corner.y)};
  }

  /// The mean of the solid pixels, with their coverage as its alpha; of the team paint alone where that has a claim.
  [[nodiscard]] Rgba solid_mean(Rect area) const {
    ColorSum sums[2];
    for (int y = area.y; y < area.bottom(); ++y) {
      for (const Rgba color : std::span(&source_.at(area.x, y), area.w)) {
        if (color.a >= solid_alpha) sums[is_team_paint(color) ? 1 : 0].add(color);
      }
    }
    const std::int64_t solid = sums[0].count + sums[1].count;
    Rgba mean = sums[sums[1].count * team_claim >= solid ? 1 : 0].mean();
    mean.a = static_cast<std::uint8_t>(solid * 255 / area.size().area());
    return mean;
  }

  /// The solid pixel of `area` that passes `allowed` and is nearest to `wanted`; transparent if there is none.
  template <class Allowed>
  [[nodiscard]] Rgba nearest_in(Rect area, Rgba wanted, Allowed allowed) const {
    area = intersect(area, source_.bounds());
    Rgba best;
    int least = 256;
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        const Rgba color = source_.at(x, y);
        const int distance = channel_distance(color, wanted);
        if (color.a < solid_alpha || distance >= least || !allowed(x, y)) continue;
        least = distance;
        best = {color.r, color.g, color.b, 255};
      }
    }
    return best;
  }

  [[nodiscard]] Rgba solid_at(int x, int y) const {
    const Rgba mean = means_.at(x, y);
    ColorSum around;
    for (const Point way : eight_ways)
      around.add(pixel_at(means_, x + way.x, y + way.y), pixel_at(means_, x + way.x, y + way.y).a);
    const Rgba others = around.count > 0 ? around.mean() : mean;
    const auto lean = [](int own, int other) { return clamp_byte(own + (own - other) * sharpening_percent / 100); };
    const Rgba wanted{lean(mean.r, others.r), lean(mean.g, others.g), lean(mean.b, others.b), 255};
    const auto same_kind = [&](int i, int j) { return is_team_paint(source_.at(i, j)) == is_team_paint(mean); };
    const Rgba color = nearest_in(footprint(x, y), wanted, same_kind);
    return color.a != 0 ? color : nearest_in(footprint(x, y), wanted, [](int /*x*/, int /*y*/) { return true; });
  }

  /// Shadow and glow keep their own alpha where they cover the middle of the pixel.
  [[nodiscard]] Rgba veil_at(int x, int y) const {
    constexpr int faintest = 32;
    const Rect area = footprint(x, y);
    const Rgba middle = source_.at(area.x + area.w / 2, area.y + area.h / 2);
    // The soft edge of a painting is translucent too, but only a pixel or two wide.
    const bool painting = area.w * area.h > 4 || source_.height() > 2 * scaled_.height();
    const Rect seen = painting ? area.grown(2) : area;
    int veiled = 0;
    for (int j = seen.y; j < seen.bottom(); ++j) {
      for (int i = seen.x; i < seen.right(); ++i) {
        const int alpha = pixel_at(source_, i, j).a;
        veiled += alpha >= faintest && alpha < solid_alpha ? 1 : 0;
      }
    }
    const bool covers = veiled * 2 >= seen.w * seen.h;
    return covers && middle.a >= faintest && middle.a < solid_alpha ? middle : Rgba{};
  }

  /// Draws the best-covered pixels that join separate pieces, where the source has art all the way between them.
  void rejoin_parts() {
    const int width = scaled_.width();
    DisjointSets pieces(scaled_.pixels().size());
    std::vector<Point> faint;
    const auto drawn = [&](int x, int y) { return pixel_at(scaled_, x, y).a == 255; };
    const auto join_neighbours = [&](int x, int y) {
      for (const Point way : eight_ways) {
        if (drawn(x + way.x, y + way.y)) pieces.join(y * width + x, (y + way.y) * width + x + way.x);
      }
    };
    each_pixel([&](int x, int y) {
      if (drawn(x, y)) join_neighbours(x, y);
      if (!drawn(x, y) && means_.at(x, y).a >= least_joining_coverage) faint.push_back({x, y});
    });
    std::ranges::stable_sort(faint, std::greater{}, [&](Point at) { return means_.at(at.x, at.y).a; });
    // A faint pixel joins two pieces, or carries a thread on from its end, where it has a single neighbour.
    for (const bool threads : {true, true, false}) {
      for (const Point at : faint) {
        std::vector<int> touched;
        for (const Point way : eight_ways) {
          if (drawn(at.x + way.x, at.y + way.y)) touched.push_back(pieces.find((at.y + way.y) * width + at.x + way.x));
        }
        const bool joins = !touched.empty() && std::ranges::min(touched) != std::ranges::max(touched);
        const bool carries_on = threads && touched.size() == 1 && means_.at(at.x, at.y).a >= 2 * least_joining_coverage;
        if (drawn(at.x, at.y) || !(joins || carries_on)) continue;
        scaled_.at(at.x, at.y) = solid_at(at.x, at.y);
        join_neighbours(at.x, at.y);
      }
    }
  }

  void restore_outline() {
    const std::optional<Rgba> usual = outline_of(source_);
    if (!usual) return;
    const auto is_outline = [&](int x, int y) { return is_outline_dark(source_.at(x, y)) && on_rim(source_, x, y); };
    const int reach = source_.height() / scaled_.height() / 2 + 1;
    each_pixel([&](int x, int y) {
      if (!on_rim(scaled_, x, y)) return;
      if (const Rgba ink = nearest_in(footprint(x, y).grown(reach), *usual, is_outline); ink.a != 0)
        scaled_.at(x, y) = ink;
    });
  }

  const Image& source_;
  const Scaling& scaling_;
  Image means_;
  Image scaled_;
};

}  // namespace

Image scale_crisply(const Image& source, const Scaling& scaling) { return CrispScaler(source, scaling).scale(); }

}  // namespace kiln::cleaning
