#include "bake/sunlight.h"

#include <algorithm>
#include <cmath>

#include "draw/relief.h"
#include "shape/shapes.h"

namespace kiln {
namespace {

/// Which facet a turned pixel shows, and how deep in its piece that very spot lies.
struct Spot {
  const Facet* facet = nullptr;
  double depth = 0;
};

/// The turn tidies its lines, so a pixel may come from a neighbour of its true `place`.
Spot spot_at(const Grid<Facet>& facets, Position place, std::uint32_t index) {
  const Point home{maths::round_to_int(place.x - 0.5), maths::round_to_int(place.y - 0.5)};
  Spot best;
  double least = 4;
  const auto consider = [&](int x, int y) {
    if (!facets.bounds().contains(x, y)) return;
    const Facet& facet = facets.row(y)[x];
    const Position off{place.x - x - 0.5, place.y - y - 0.5};
    const double distance = off.x * off.x + off.y * off.y;
    if (static_cast<std::uint32_t>(facet.plain) + 1 != index || distance >= least) return;
    least = distance;
    best = {&facet, 1.0 * facet.depth / depth_steps - (facet.out_x * off.x + facet.out_y * off.y) / normal_length};
  };
  consider(home.x, home.y);
  if (best.facet != nullptr) return best;
  for (int y = home.y - 1; y <= home.y + 1; ++y) {
    for (int x = home.x - 1; x <= home.x + 1; ++x) consider(x, y);
  }
  return best;
}

}  // namespace

Sunlight::Sunlight(const Slanted& slanted, const Grid<Facet>& facets, int zoom, Position pivot, double degrees)
    : back_(Affine::turn(-degrees, pivot, pivot)) {
  const Indices& indices = slanted.indices;
  const Affine to_facets =
      Affine::move(slanted.at.x + 0.5, slanted.at.y + 0.5).then(back_).then(Affine::scale(1.0 / zoom, 1.0 / zoom));
  Grid<Spot> spots(indices.bounds().grown(1).size());
  for (int y = 0; y < indices.height(); ++y) {
    for (int x = 0; x < indices.width(); ++x) {
      const std::uint32_t index = indices.row(y)[x];
      if (index != 0) spots.row(y + 1)[x + 1] = spot_at(facets, to_facets({1.0 * x, 1.0 * y}), index);
    }
  }

  for (int y = 0; y < indices.height(); ++y) {
    for (int x = 0; x < indices.width(); ++x) {
      const Spot& spot = spots.row(y + 1)[x + 1];
      const Facet* facet = spot.facet;
      if (facet == nullptr || facet->depth > facet->width * depth_steps || facet->width == 0) continue;
      // The rim is found again after the turn, so that it is one pixel thick and has no gaps.
      const auto leaves_piece = [&](Point step) {
        const Facet* other = spots.row(y + 1 + step.y)[x + 1 + step.x].facet;
        if (other != nullptr && other->piece == facet->piece && other->width != 0) return false;
        return facet->out_x * (step.x * back_.across.x + step.y * back_.down.x) +
                   facet->out_y * (step.x * back_.across.y + step.y * back_.down.y) >
               -normal_length / 4.0;
      };
      const bool on_rim = facet->depth <= depth_steps && std::ranges::any_of(cleaning::four_ways, leaves_piece);
      const double depth = zoom > 1 ? std::max(0.0, std::floor(spot.depth + 0.5))
                           : on_rim ? 0
                                    : std::max(1.0, spot.depth);
      if (depth < facet->width) exposed_.push_back({std::ptrdiff_t{y} * indices.width() + x, facet, depth});
    }
  }
}

void Sunlight::shine_on(Indices& indices, Point sun) const {
  const Position in_frame = Affine{back_.across, back_.down}(unit_of(sun));
  for (const auto& [offset, facet, depth] : exposed_) {
    indices.pixels()[offset] = static_cast<std::uint32_t>(ink_under(*facet, depth, in_frame)) + 1;
  }
}

}  // namespace kiln
