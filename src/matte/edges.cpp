// Solves seen = alpha × art + (1 − alpha) × backdrop, only as far in as the edge's blur reaches.
#include "matte/cutting.h"

namespace kiln::cleaning {
namespace {

constexpr int band_depth = 3;
// The blur of an edge climbs by at least this share at each pixel; the art's own shading does not.
constexpr int climb_percent = 10;
// Coverage within this of none or all is noise.
constexpr int faint_alpha = 24;

class EdgeSolver {
 public:
  explicit EdgeSolver(Cutting& cutting)
      : cutting_(cutting),
        lean_(cutting.matte.backdrop.colors.front()),
        noise_(std::max(1, cutting.field.tolerance / 6)),
        on_black_(luma(cutting.matte.backdrop.colors.front()) < 32 && !cutting.keyed() &&
                  !cutting.look.distance.empty()) {}

  void solve() {
    std::vector<Point> band = rim();
    if (on_black_ && is_outlined(band)) {
      for (const Point at : band) {
        if (distance_at(at) <= 2 * cutting_.field.tolerance && !is_outline_on_black(at))
          cutting_.matte.pixels.at(at.x, at.y) = {};
      }
      return;
    }
    widen(band);
    std::vector<Rgba> solved;
    solved.reserve(band.size());
    for (const Point at : band) solved.push_back(solve_pixel(at));
    for (std::size_t index = 0; index < band.size(); ++index) {
      cutting_.matte.pixels.at(band[index].x, band[index].y) = solved[index];
      cutting_.labels.at(band[index].x, band[index].y) = art;
    }
  }

 private:
  [[nodiscard]] bool is_art(Point at) const {
    return cutting_.labels.bounds().contains(at.x, at.y) &&
           (cutting_.labels.at(at.x, at.y) == art || cutting_.labels.at(at.x, at.y) == pending);
  }
  [[nodiscard]] int distance_at(Point at) const { return is_art(at) ? cutting_.distance.at(at.x, at.y) : 0; }

  [[nodiscard]] std::vector<Point> rim() const {
    std::vector<Point> points;
    const Mask& labels = cutting_.labels;
    const int width = labels.width();
    Mask flags(width, 1);
    std::uint8_t* on_rim = flags.row(0);
    for (int y = 0; y < labels.height(); ++y) {
      const std::uint8_t* above = labels.row(std::max(0, y - 1));
      const std::uint8_t* row = labels.row(y);
      const std::uint8_t* below = labels.row(std::min(labels.height() - 1, y + 1));
      // Of the settled labels only `art` is odd.
      for (int x = 1; x < width - 1; ++x) on_rim[x] = row[x] & ~(above[x] & below[x] & row[x - 1] & row[x + 1]) & 1;
      for (const Run& run : find_runs(flags, 1, 1)) {
        for (int x = run.x0; x < run.x1; ++x) points.push_back({x, y});
      }
    }
    return points;
  }

  /// Blur climbs to the art at once, and a dark outline stays dark for a few pixels.
  [[nodiscard]] bool is_outlined(std::span<const Point> rim) const {
    const auto stays_dark = [&](Point at) {
      return std::ranges::none_of(four_ways, [&](Point way) {
        return distance_at({at.x + 2 * way.x, at.y + 2 * way.y}) > 64;
      });
    };
    return std::ranges::count_if(rim, stays_dark) * 2 > std::ssize(rim);
  }

  /// Adds what lies uphill from the rim. Pale art behind a thin outline is downhill, and no mixture.
  void widen(std::vector<Point>& band) {
    for (const Point at : band) cutting_.labels.at(at.x, at.y) = pending;
    std::size_t done = 0;
    for (int depth = 1; depth < band_depth; ++depth) {
      for (const std::size_t end = band.size(); done < end; ++done) {
        for (const Point way : four_ways) {
          const Point to{band[done].x + way.x, band[done].y + way.y};
          if (!is_art(to) || cutting_.labels.at(to.x, to.y) != art) continue;
          if (distance_at(to) * (100 + climb_percent) < (distance_at(band[done]) - 3 * noise_) * 100) continue;
          cutting_.labels.at(to.x, to.y) = pending;
          band.push_back(to);
        }
      }
    }
  }

  /// Follows the blur uphill to the first pixel that is wholly art.
  [[nodiscard]] Point climb_inwards(Point at) const {
    for (int step = 0; step < band_depth; ++step) {
      Point best = at;
      int highest = distance_at(at) * (100 + climb_percent) / 100 + noise_;
      for (const Point way : four_ways) {
        const Point to{at.x + way.x, at.y + way.y};
        if (const int there = distance_at(to); there > highest) std::tie(highest, best) = std::pair{there, to};
      }
      if (best == at) break;
      at = best;
    }
    return at;
  }

  /// Whether the pixel is ringing: a faint ripple, near the backdrop, beside something far stronger.
  [[nodiscard]] bool is_ripple(Point at) const {
    const int own = distance_at(at);
    return own <= 2 * std::max(cutting_.field.tolerance, gap_slack) && std::ranges::any_of(eight_ways, [&](Point way) {
             return distance_at({at.x + band_depth * way.x, at.y + band_depth * way.y}) >
                    4 * own + cutting_.field.tolerance;
           });
  }

  /// Lossy codecs smear a key's hue further than its brightness, so an outline comes out tinted though opaque.
  [[nodiscard]] Rgba despill(Point at, Rgba color) const {
    const int own = lean_.of(color);
    if (own <= 0) return color;
    int inside = own;
    for (const Point way : eight_ways) {
      const Point to{at.x + band_depth * way.x, at.y + band_depth * way.y};
      if (is_art(to)) inside = std::min(inside, lean_.of(cutting_.matte.pixels.at(to.x, to.y)));
    }
    return lean_.lessen(color, own - std::max(0, inside));
  }

  /// A dark outline has the colours of a soft edge there, so only the network can tell them apart.
  [[nodiscard]] bool is_outline_on_black(Point at) const {
    return on_black_ && cutting_.look.at(Network::solid, at.x, at.y) > certain / 2;
  }

  [[nodiscard]] Rgba solve_pixel(Point at) const {
    const Rgba seen = cutting_.matte.pixels.at(at.x, at.y);
    const Point source = climb_inwards(at);
    if (is_outline_on_black(at)) return seen;
    if (source == at && is_ripple(at)) return {};
    Rgba color = seen;
    if (source != at) {
      const Rgba ink = cutting_.matte.pixels.at(source.x, source.y);
      const Rgba behind = cutting_.behind(at.x, at.y);
      const int alpha = std::min(255, share_of(seen, behind, ink));
      const int miss = channel_distance(seen, mix(behind, ink, alpha));
      // Otherwise it is paint of its own beside a stronger colour, and no mixture.
      if (miss <= cutting_.field.tolerance + distance_at(source) / 5) {
        if (alpha <= faint_alpha) return {};
        color = {ink.r, ink.g, ink.b, clamp_byte(alpha >= 255 - faint_alpha ? 255 : alpha)};
      }
    }
    return cutting_.keyed() ? despill(at, color) : color;
  }

  Cutting& cutting_;
  KeyLean lean_;
  int noise_;
  bool on_black_;
};

}  // namespace

void unmix_edges(Cutting& cutting) { EdgeSolver(cutting).solve(); }

}  // namespace kiln::cleaning
