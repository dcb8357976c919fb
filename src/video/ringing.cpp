#include "video/ringing.h"

#include "shape/measures.h"
#include "video/ground.h"

namespace kiln::video {
namespace {

// How far a ripple strays from the ground. A key's stray further, since colour is stored coarsely.
constexpr int plain_ripple = 32;
constexpr int key_ripple = 72;
constexpr int least_key_chroma = 128;
// A ripple has true ground this near. A shadow or a glow, which is broad, has not.
constexpr int ripple_reach = 3;
constexpr int true_ground = 8;

std::optional<Point> nearest_ground(const cleaning::Mask& distance, Point from) {
  for (int reach = 1; reach <= ripple_reach; ++reach) {
    for (const Point way : cleaning::eight_ways) {
      const Point at{from.x + way.x * reach, from.y + way.y * reach};
      if (distance.bounds().contains(at.x, at.y) && distance.at(at.x, at.y) <= true_ground) return at;
    }
  }
  return std::nullopt;
}

}  // namespace

void calm_ringing(Image& pose) {
  const std::optional<cleaning::Mask> distance = distance_from_ground(pose);
  if (!distance || pose.at(0, 0).a < cleaning::nearly_opaque) return;
  const bool keyed = cleaning::chroma_of(pose.at(0, 0)) >= least_key_chroma;
  for (const cleaning::Shape& patch :
       cleaning::find_shapes(*distance, 0, keyed ? key_ripple : plain_ripple, cleaning::Touch::sides)) {
    // What an outline encloses may be a white shirt on a white ground.
    if (!keyed && !cleaning::touches_edge(patch.box, pose.size())) continue;
    patch.each_pixel([&](int x, int y) {
      if (distance->at(x, y) <= true_ground) return;
      if (const std::optional<Point> ground = nearest_ground(*distance, {x, y}))
        pose.at(x, y) = pose.at(ground->x, ground->y);
    });
  }
}

}  // namespace kiln::video
