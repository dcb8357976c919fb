#include "video/sighting.h"

#include <cmath>

#include "core/maths.h"
#include "video/bars.h"
#include "video/ground.h"

namespace kiln::video {
namespace {

using cleaning::Mask;
using cleaning::Shape;

// A pixel belongs to the subject by degrees, between these distances from the ground.
constexpr int faintest = 20;
constexpr int boldest = 84;
constexpr int least_area = 6;
// A look reaches this many radii each way, which holds a standing figure with its arms out.
constexpr double look_reach = 2.4;
constexpr int look_noise = 5;

/// Services stamp their name there.
bool is_in_a_corner(Rect box, Size picture) {
  return (box.right() * 3 < picture.w || box.x * 3 > picture.w * 2) &&
         (box.bottom() * 6 < picture.h || box.y * 6 > picture.h * 5);
}

/// A codec smears a bar into the blocks beside it.
bool is_in_the_rim(Rect box, Size picture) {
  const int rim = std::max(picture.w, picture.h) / 64;
  return intersect(box, Rect{0, 0, picture.w, picture.h}.grown(-rim)).empty();
}

/// Sets the sighting's boxes, and gives each pixel's share in the subject.
Mask weigh_subject(const Mask& distance, Sighting& sighting) {
  std::vector<Shape> shapes = find_shapes(distance, faintest + 1, 255, cleaning::Touch::corners);
  std::erase_if(
      shapes, [&](const Shape& shape) { return shape.area < least_area || is_in_the_rim(shape.box, distance.size()); });
  Mask weight(distance.size());
  if (shapes.empty()) return weight;
  const Shape& largest = *std::ranges::max_element(shapes, {}, &Shape::area);
  for (const Shape& shape : shapes) {
    const int gap = cleaning::gap_between(shape.box, largest.box);
    if (gap > 0 && is_in_a_corner(shape.box, distance.size())) continue;
    sighting.extent = unite(sighting.extent, shape.box);
    if (gap * 4 > cleaning::length_of(largest.box) && shape.area * 8 < largest.area) continue;
    sighting.body = unite(sighting.body, shape.box);
    shape.each_pixel([&](int x, int y) {
      weight.at(x, y) =
          static_cast<std::uint8_t>(std::min(255, (distance.at(x, y) - faintest) * 255 / (boldest - faintest)));
    });
  }
  return weight;
}

Spot spot_of(const Mask& weight, Rect body) {
  std::int64_t mass = 0;
  std::int64_t across = 0;
  std::int64_t down = 0;
  std::int64_t squares = 0;
  for (std::int64_t y = body.y; y < body.bottom(); ++y) {
    for (std::int64_t x = body.x; x < body.right(); ++x) {
      const int own = weight.row(static_cast<int>(y))[x];
      mass += own;
      across += own * x;
      down += own * y;
      squares += own * (x * x + y * y);
    }
  }
  const auto mean = [&](std::int64_t sum) { return static_cast<double>(sum) / static_cast<double>(mass); };
  const double spread = mean(squares) - mean(across) * mean(across) - mean(down) * mean(down);
  return {mean(across) + 0.5, mean(down) + 0.5, maths::log(std::max(1.0, spread)) / 2};
}

/// What each pixel along one axis gives to a cell of the look, under a tent that is two cells wide.
struct Tent {
  int first = 0;
  std::vector<float> shares;
};

std::vector<Tent> tents_along(double centre, double radius, int start, int end) {
  const double cell = 2 * look_reach * radius / Sighting::side;
  const double reach = std::max(1.0, cell);
  std::vector<Tent> tents(Sighting::side);
  for (int at = 0; at < Sighting::side; ++at) {
    const double middle = centre + (at + 0.5 - Sighting::side / 2.0) * cell - 0.5;
    tents[at].first = std::max(start, static_cast<int>(std::ceil(middle - reach)));
    for (int pixel = tents[at].first; pixel < end && pixel < middle + reach; ++pixel)
      tents[at].shares.push_back(static_cast<float>((1 - std::abs(pixel - middle) / reach) / reach));
  }
  return tents;
}

void take_look(ImageView picture, const Mask& weight, Sighting& sighting) {
  using Sum = std::array<float, 4>;
  const Rect body = sighting.body;
  const double radius = maths::exp(sighting.spot.size);
  const std::vector<Tent> columns = tents_along(sighting.spot.x, radius, body.x, body.right());
  const std::vector<Tent> rows = tents_along(sighting.spot.y, radius, body.y, body.bottom());
  Grid<Sum> narrowed(Sighting::side, body.h);
  for (int y = body.y; y < body.bottom(); ++y) {
    for (int cell = 0; cell < Sighting::side; ++cell) {
      Sum& sum = narrowed.at(cell, y - body.y);
      for (int x = columns[cell].first; const float share : columns[cell].shares) {
        const Rgba color = picture.row(y)[x];
        const float part = share * static_cast<float>(weight.row(y)[x++]) / 255;
        sum = {sum[0] + part * static_cast<float>(color.r), sum[1] + part * static_cast<float>(color.g),
               sum[2] + part * static_cast<float>(color.b), sum[3] + part * 255};
      }
    }
  }
  for (int at = 0; at < std::ssize(sighting.look); ++at) {
    const Tent& tent = rows[at / 4 / Sighting::side];
    float sum = 0;
    for (int y = tent.first; const float share : tent.shares)
      sum += share * narrowed.at(at / 4 % Sighting::side, y++ - body.y)[at % 4];
    sighting.look[at] = static_cast<std::uint8_t>(std::min(255, maths::round_to_int(sum)));
  }
}

}  // namespace

Sighting sight(ImageView frame) {
  Sighting sighting{.picture = find_picture(frame)};
  const Rect area = sighting.picture;
  const ImageView picture = frame.crop(area);
  const std::optional<Mask> distance = distance_from_ground(picture);
  const Mask weight = distance ? weigh_subject(*distance, sighting) : Mask(picture.size(), 255);
  if (!distance) sighting.body = sighting.extent = picture.bounds();
  if (sighting.body.empty()) return sighting;
  sighting.spot = spot_of(weight, sighting.body);
  take_look(picture, weight, sighting);
  sighting.spot = sighting.spot + Spot{1.0 * area.x, 1.0 * area.y};
  for (Rect* box : {&sighting.body, &sighting.extent}) *box = box->moved(area.x, area.y);
  return sighting;
}

double unlikeness(const Sighting& a, const Sighting& b) {
  std::int32_t sum = 0;
  for (std::size_t at = 0; at < a.look.size(); ++at) {
    const auto apart = static_cast<std::uint8_t>(std::max(a.look[at], b.look[at]) - std::min(a.look[at], b.look[at]));
    const auto beyond = static_cast<std::int16_t>(std::max<std::uint8_t>(apart, look_noise) - look_noise);
    sum += beyond * beyond;
  }
  return std::sqrt(sum / static_cast<double>(a.look.size()));
}

}  // namespace kiln::video
