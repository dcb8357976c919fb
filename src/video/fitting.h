#pragma once

#include <array>
#include <cmath>
#include <utility>

namespace kiln::video {

/// Least squares: the weights of `Terms` terms whose sum comes nearest to some values.
template <int Terms>
class Fit {
 public:
  using Row = std::array<double, Terms>;

  void add(const Row& terms, double value) {
    for (int row = 0; row < Terms; ++row) {
      for (int column = 0; column < Terms; ++column) sums_[row][column] += terms[row] * terms[column];
      sums_[row][Terms] += terms[row] * value;
    }
  }

  /// A term that the values say nothing about gets 0.
  [[nodiscard]] Row solve() const {
    constexpr double ridge = 1e-9;
    auto rows = sums_;
    for (int at = 0; at < Terms; ++at) rows[at][at] += ridge * (1 + rows[at][at]);
    for (int pivot = 0; pivot < Terms; ++pivot) {
      for (int row = 0; row < Terms; ++row) {
        const double share = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
        for (int column = pivot; column <= Terms; ++column) rows[row][column] -= share * rows[pivot][column];
      }
    }
    Row weights{};
    for (int at = 0; at < Terms; ++at) weights[at] = rows[at][Terms] / rows[at][at];
    return weights;
  }

 private:
  std::array<std::array<double, Terms + 1>, Terms> sums_{};
};

}  // namespace kiln::video
