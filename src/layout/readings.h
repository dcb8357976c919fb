#pragma once

#include "layout/pieces.h"

/// Ways to gather the pieces into frames, and what speaks against each.
namespace kiln::cleaning {

/// For each piece, the greatest piece of its frame.
using Gathering = std::vector<int>;

/// Weighs gatherings on one scale: about the logarithm of the odds against them.
class Scales {
 public:
  Scales(const Pieces& pieces, Rect extent);

  [[nodiscard]] double cost(const Gathering& gathering) const;
  /// From 0 to 1: how far the drawings are all of one subject.
  [[nodiscard]] double family() const { return family_; }
  /// Likewise, how far a piece's colours are not that subject's.
  [[nodiscard]] double strangeness(int piece) const { return strangeness_[piece]; }

 private:
  [[nodiscard]] double cost_to_join(int piece, int main, const Link* link) const;
  [[nodiscard]] double cost_of_frames(const Gathering& gathering) const;

  const Pieces& pieces_;
  Rect extent_;
  std::vector<double> strangeness_;
  double family_ = 0;
  double usual_gap_ = 1;
  bool lone_ = false;  // all the bodies are one connected shape
};

struct Verdict {
  Gathering gathering;
  bool one_subject = false;
  std::optional<Gathering> counted;  ///< With the given count, where that is another and is not absurd.
  std::optional<Rival> rival;
};

/// The cheapest gathering.
[[nodiscard]] Verdict choose_reading(const Pieces& pieces, Rect extent, std::optional<int> count);

[[nodiscard]] int count_frames(const Gathering& gathering);

/// The drawings, in rows: cut apart exactly, and each with its loose parts and crumbs.
[[nodiscard]] Layout gather_drawings(ImageView matte, Pieces pieces, const Gathering& gathering,
                                     const LayoutHints& hints);

/// Reading order, and how many each row holds.
struct Order {
  std::vector<int> indices;
  std::vector<int> rows;
};

[[nodiscard]] Order reading_order(std::span<const Rect> boxes);

/// The equal cells of `extent` that hold these boxes, which are in reading order. Empty if they do not.
[[nodiscard]] std::vector<Rect> cells_holding(std::span<const Rect> boxes, const std::vector<int>& rows, Rect extent);

}  // namespace kiln::cleaning
