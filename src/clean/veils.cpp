// Glow, smoke and soft shadow: whatever the background fades into without crossing an edge.
#include "clean/matte.h"

namespace kiln::cleaning {
namespace {

// Over two pixels a veil changes by less than this. A glow is steep against a key, because the two are far apart.
constexpr int steepest_on_key = 40;
constexpr int steepest_elsewhere = 9;
// A pixel that leans less than this share of the key's own lean has no key in it worth taking out.
constexpr int least_lean_percent = 6;
// A veil is deeper than an edge's blur.
constexpr int least_depth = 4;

class VeilFinder {
 public:
  explicit VeilFinder(Matte& matte)
      : matte_(matte),
        keyed_(matte.background.keyed()),
        lean_(matte.background.colors.front()),
        least_lean_(lean_.of(matte.background.colors.front()) * least_lean_percent / 100),
        steepest_(keyed_ ? steepest_on_key : steepest_elsewhere + matte.background.noise) {}

  /// Marks as pending, and returns, all that can be reached from a rim pixel without crossing an edge.
  /// `deep` receives whether it is more than a blur.
  std::vector<Point> grow(Point seed, bool& deep) {
    std::vector<Point> veil;
    deep = false;
    if (!enter(seed)) return veil;
    veil.push_back(seed);
    for (std::size_t next = 0; next < veil.size(); ++next) {
      const Point at = veil[next];
      for (const Point way : four_ways) {
        if (enter({at.x + way.x, at.y + way.y})) veil.push_back({at.x + way.x, at.y + way.y});
      }
    }
    const auto is_deep = [&](Point at) {
      return std::ranges::all_of(eight_ways, [&](Point way) {
        return matte_.labels.at(at.x + way.x * least_depth / 2, at.y + way.y * least_depth / 2) == pending;
      });
    };
    deep = std::ranges::any_of(veil, is_deep);
    return veil;
  }

  /// A glow whose own colour leans away from the key is still translucent where the lean has run out. This follows
  /// it on along the same line of colours, and returns how much further from the key it gets, in parts of `whole`.
  int extend(std::vector<Point>& veil) {
    constexpr int off_veil = 14;
    const Rgba key = matte_.background.colors.front();
    ColorSum inner;
    for (const Point at : veil)
      inner.add(matte_.pixels.at(at.x, at.y), lean_.of(matte_.pixels.at(at.x, at.y)) < 2 * least_lean_ ? 1 : 0);
    if (inner.count == 0) return whole;
    const Rgba spent = inner.mean();
    const std::size_t before = veil.size();
    for (std::size_t next = 0; next < veil.size(); ++next) {
      for (const Point way : four_ways) {
        const Point to{veil[next].x + way.x, veil[next].y + way.y};
        if (matte_.labels.at(to.x, to.y) != art ||
            distance_from_mixes(spent, key, matte_.pixels.at(to.x, to.y)) > off_veil)
          continue;
        if (enter_smooth(to)) veil.push_back(to);
      }
    }
    std::vector<int> reaches;
    for (const Point at : std::span(veil).subspan(before))
      reaches.push_back(channel_distance(matte_.pixels.at(at.x, at.y), key));
    if (reaches.size() * 10 < before) return whole;
    return std::max(whole, percentile(reaches, 95) * whole / std::max(1, channel_distance(spent, key)));
  }

 private:
  bool enter(Point at) {
    if (matte_.labels.at(at.x, at.y) != art) return false;
    return (!keyed_ || lean_.of(matte_.pixels.at(at.x, at.y)) >= least_lean_) && enter_smooth(at);
  }

  bool enter_smooth(Point at) {
    const Image& pixels = matte_.pixels;
    if (channel_distance(pixels.at(at.x - 1, at.y), pixels.at(at.x + 1, at.y)) > steepest_) return false;
    if (channel_distance(pixels.at(at.x, at.y - 1), pixels.at(at.x, at.y + 1)) > steepest_) return false;
    matte_.labels.at(at.x, at.y) = pending;
    return true;
  }

  Matte& matte_;
  bool keyed_;
  KeyLean lean_;
  int least_lean_;
  int steepest_;
};

/// On a key, the lean that is left tells how much of the key shows through.
void lift_off_key(Matte& matte, const std::vector<Point>& veil, int reach) {
  const KeyLean lean(matte.background.colors.front());
  const int tolerance = matte.background.tolerance;
  for (const Point at : veil) {
    const Rgba behind = matte.behind(at.x, at.y);
    Rgba& color = matte.pixels.at(at.x, at.y);
    const int alpha = std::clamp((255 - 255 * lean.of(color) / std::max(1, lean.of(behind))) * whole / reach, 0, 255);
    color = unmix(color, behind, alpha);
    // The flood stopped at the tolerance, so alpha rises from nothing there and not with a step.
    color.a = clamp_byte(alpha * std::clamp(matte.distance.at(at.x, at.y) - tolerance, 0, tolerance) / tolerance);
  }
}

/// Elsewhere colour and alpha cannot be told apart, so the veil is taken to be its densest colour throughout.
void lift_off_plain(Matte& matte, const std::vector<Point>& veil) {
  // A veil that never gets further than this from the background is nowhere opaque.
  constexpr int opaque_distance = 110;
  std::vector<int> distances;
  distances.reserve(veil.size());
  for (const Point at : veil) distances.push_back(matte.distance.at(at.x, at.y));
  const int densest = percentile(distances, 90);
  ColorSum dense;
  ColorSum behind;
  for (const Point at : veil) {
    if (matte.distance.at(at.x, at.y) < densest) continue;
    dense.add(matte.pixels.at(at.x, at.y));
    behind.add(matte.behind(at.x, at.y));
  }
  const Rgba ink = unmix(dense.mean(), behind.mean(), std::min(255, 255 * densest / opaque_distance));
  for (const Point at : veil) {
    const int share = share_of(matte.pixels.at(at.x, at.y), matte.behind(at.x, at.y), ink);
    matte.pixels.at(at.x, at.y) = {ink.r, ink.g, ink.b, clamp_byte(share)};
  }
}

/// A flat area is paint that happens to be near the background; a veil thickens away from its edge.
bool thickens(const Matte& matte, const std::vector<Point>& veil) {
  std::vector<int> distances;
  distances.reserve(veil.size());
  for (const Point at : veil) distances.push_back(matte.distance.at(at.x, at.y));
  const int middle = median(distances);
  const int spread = percentile(distances, 85) - percentile(distances, 15);
  constexpr int least_spread = 12;
  return spread >= least_spread && spread * 3 >= middle + 3 * matte.background.noise;
}

}  // namespace

void lift_veils(Matte& matte) {
  VeilFinder finder(matte);
  std::vector<Point> refused;
  for (const Point seed : matte.rim()) {
    bool deep = false;
    std::vector<Point> veil = finder.grow(seed, deep);
    if (!deep || !thickens(matte, veil)) {
      refused.insert(refused.end(), veil.begin(), veil.end());
      continue;
    }
    const int reach = matte.background.keyed() ? finder.extend(veil) : whole;
    matte.take_in_slopes(veil);
    if (matte.background.keyed()) {
      lift_off_key(matte, veil, reach);
    } else {
      lift_off_plain(matte, veil);
    }
    for (const Point at : veil) matte.labels.at(at.x, at.y) = translucent;
  }
  for (const Point at : refused) matte.labels.at(at.x, at.y) = art;
}

}  // namespace kiln::cleaning
