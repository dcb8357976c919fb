// Frames repeat their gaps and their eyes. So what the user says of one patch holds for its counterpart in each other
// drawing of the same subject: the patch of much the same size and place, between the same paints.
#include <cmath>

#include "core/maths.h"
#include "matte/mends.h"
#include "shape/matching.h"

namespace kiln::cleaning {
namespace {

// Each of these alone makes a patch too unlike another: its place, in shares of its drawing's height; the log of the
// ratio of the areas, and of the proportions; the share of the paints round it that differ; and its own mean colour.
constexpr double furthest_shift = 0.25;
constexpr double most_growth = 2.2;
constexpr double most_stretch = 1.6;
constexpr double most_other_paint = 0.6;
constexpr double most_tint = 14;
// A patch is left alone where the network is this much surer of it than of the one that it got wrong.
constexpr double much_surer = 1.2;
// Drawings of one subject share this much of their paints.
constexpr double one_subject = 0.65;

struct Drawing {
  const Shape* shape = nullptr;
  ColorShares colors;
  Position centre;
};

struct Patch {
  const Shape* shape = nullptr;
  const Drawing* drawing = nullptr;
  Position place;  // from its drawing's centre, in that one's heights
  ColorShares round_it;
  Rgba color;
  double odds = 0;  // the network's that it is art, as a logarithm
};

Drawing drawing_of(const Cutting& cutting, const Shape& shape) {
  std::vector<Rgba> samples;
  Position sum;
  const std::size_t stride = shape.runs.size() / 64 + 1;
  for (std::size_t at = 0; at < shape.runs.size(); at += stride) {
    const Run run = shape.runs[at];
    for (int x = run.x0; x < run.x1; ++x) {
      samples.push_back(cutting.matte.pixels.at(x, run.y));
      sum = {sum.x + x, sum.y + run.y};
    }
  }
  const auto count = static_cast<double>(samples.size());
  return {&shape, color_shares(samples), {sum.x / count, sum.y / count}};
}

/// What lies behind the outlines on either side, which are alike everywhere.
ColorShares paints_round(const Cutting& cutting, const Shape& patch) {
  const int reach = std::max(4, cutting.figure / 14);
  std::vector<Rgba> samples;
  const std::size_t stride = patch.runs.size() / 32 + 1;
  for (std::size_t at = 0; at < patch.runs.size(); at += stride) {
    const Run run = patch.runs[at];
    for (const Point way : eight_ways) {
      for (const int step : {reach / 2, reach}) {
        const int from = way.x < 0 ? run.x0 : way.x > 0 ? run.x1 : (run.x0 + run.x1) / 2;
        const Point to{from + way.x * step, run.y + way.y * step};
        if (cutting.labels.bounds().contains(to.x, to.y) && !cutting.is_like_backdrop(to.x, to.y)) {
          samples.push_back(cutting.matte.pixels.at(to.x, to.y));
        }
      }
    }
  }
  return color_shares(samples);
}

/// From 1 up, they are not the same patch.
double unlikeness(const Patch& a, const Patch& b) {
  const auto ratio = [](double one, double other) { return maths::log(one / other); };
  const auto square = [](double value) { return value * value; };
  const Rect one = a.shape->box;
  const Rect other = b.shape->box;
  // A row may face the other way.
  const double across = std::abs(a.place.x) - std::abs(b.place.x);
  const double turned = a.place.x * b.place.x < 0 ? 0.1 : 0;
  return turned + (square(across) + square(a.place.y - b.place.y)) / square(furthest_shift) +
         square(ratio(static_cast<double>(a.shape->area), static_cast<double>(b.shape->area)) / most_growth) +
         square(ratio(1.0 * one.w / one.h, 1.0 * other.w / other.h) / most_stretch) +
         square((1 - color_likeness(a.round_it, b.round_it)) / most_other_paint) +
         square(channel_distance(a.color, b.color) / most_tint);
}

class Lessons {
 public:
  explicit Lessons(Cutting& cutting)
      : cutting_(cutting), pieces_(find_shapes(cutting.labels, art, art, Touch::corners)) {
    Mask like(cutting.labels.size());
    for (int y = 0; y < like.height(); ++y) {
      for (int x = 0; x < like.width(); ++x) like.at(x, y) = cutting.is_like_backdrop(x, y) ? 1 : 0;
    }
    shapes_ = find_shapes(like, 1, 1, Touch::sides);
    const std::int64_t least = pieces_.empty() ? 0 : typical_shape(pieces_).area / 4;
    for (const Shape& piece : pieces_) {
      if (piece.area >= least) drawings_.push_back(drawing_of(cutting, piece));
    }
    for (const Shape& shape : shapes_) add_patch(shape);
  }

  void teach(Point at, Label label, std::span<const Point> contrary) const {
    const auto own = std::ranges::find_if(patches_, [&](const Patch& patch) { return patch.shape->contains(at); });
    if (own == patches_.end()) return;
    const Drawing& subject = *own->drawing;
    // Of the right label or not, so that a drawing whose gap is clear already does not lose an eye instead.
    std::vector<const Patch*> best(drawings_.size());
    std::vector<double> least(drawings_.size(), 1);
    for (const Patch& patch : patches_) {
      const std::size_t drawing = patch.drawing - drawings_.data();
      if (patch.drawing == &subject) continue;
      if (const double unlike = unlikeness(*own, patch); unlike < least[drawing]) {
        std::tie(least[drawing], best[drawing]) = std::pair{unlike, &patch};
      }
    }
    for (const Patch* patch : best) {
      if (patch == nullptr || color_likeness(subject.colors, patch->drawing->colors) < one_subject) continue;
      if ((label == art ? own->odds - patch->odds : patch->odds - own->odds) > much_surer) continue;
      if (likest_in(subject, *patch) != &*own) continue;
      if (std::ranges::any_of(contrary, [&](Point other) { return patch->shape->contains(other); })) continue;
      paint(cutting_.labels, *patch->shape, label);
      std::erase_if(cutting_.matte.doubts, [&](const Doubt& doubt) { return patch->shape->contains(doubt.inside); });
    }
  }

 private:
  void add_patch(const Shape& shape) {
    constexpr int least_area = 4;
    const auto holds = [&](const Drawing& drawing) { return share_within(shape.box, drawing.shape->box) == 1; };
    const auto drawing = shape.area < least_area ? drawings_.end() : std::ranges::find_if(drawings_, holds);
    if (drawing == drawings_.end() || touches_edge(shape.box, cutting_.labels.size())) return;
    ColorSum color;
    double odds = 0;
    shape.each_pixel([&](int x, int y) {
      color.add(cutting_.matte.pixels.at(x, y));
      odds += cutting_.look.distance.empty() ? 0 : cutting_.look.at(Network::solid, x, y);
    });
    odds /= static_cast<double>(shape.area);
    const Point middle = middle_of(shape.box);
    const double height = drawing->shape->box.h;
    patches_.push_back({&shape,
                        &*drawing,
                        {(middle.x - drawing->centre.x) / height, (middle.y - drawing->centre.y) / height},
                        paints_round(cutting_, shape),
                        color.mean(),
                        maths::log((odds + 1) / (certain + 1 - odds))});
  }

  [[nodiscard]] const Patch* likest_in(const Drawing& drawing, const Patch& model) const {
    const auto rank = [&](const Patch& patch) {
      return patch.drawing == &drawing ? unlikeness(patch, model) : HUGE_VAL;
    };
    return &*std::ranges::min_element(patches_, {}, rank);
  }

  Cutting& cutting_;
  std::vector<Shape> pieces_;
  std::vector<Shape> shapes_;
  std::vector<Drawing> drawings_;
  std::vector<Patch> patches_;
};

}  // namespace

void learn_from_places(Cutting& cutting, std::span<const Point> keep, std::span<const Point> erase) {
  if (keep.empty() && erase.empty()) return;
  const Lessons lessons(cutting);
  for (const Point at : keep) lessons.teach(at, art, erase);
  for (const Point at : erase) lessons.teach(at, clear, keep);
}

}  // namespace kiln::cleaning
