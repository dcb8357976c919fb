#pragma once

#include <vector>

#include "core/affine.h"
#include "draw/drawing.h"
#include "transform/headings.h"

namespace kiln {

/// One slant of a sunlit program's frame, ready to be lit from any side.
class Sunlight {
 public:
  /// `slanted` is the frame in its plain inks, each one higher, enlarged `zoom` times and turned about `pivot`.
  Sunlight(const Slanted& slanted, const Grid<Facet>& facets, int zoom, Position pivot, double degrees);

  /// Lights a copy of that slant from `sun`, one of the eight ways.
  void shine_on(Indices& indices, Point sun) const;

 private:
  /// A pixel that the light may reach.
  struct Exposed {
    std::ptrdiff_t offset;
    const Facet* facet;
    double depth;
  };

  std::vector<Exposed> exposed_;
  Affine back_;  // from the slant to the frame
};

}  // namespace kiln
