#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "spritekiln/color.h"
#include "spritekiln/geometry.h"

namespace kiln {

/// A rectangle of pixels that someone else owns. `T` is const for a view that only reads.
template <class T>
class GridView {
 public:
  GridView() = default;
  /// `stride` counts pixels from one row to the next.
  GridView(T* data, int width, int height, std::ptrdiff_t stride)
      : data_(data), width_(width), height_(height), stride_(stride) {}
  template <class U, class = std::enable_if_t<std::is_same_v<const U, T>>>
  GridView(GridView<U> other) : GridView(other.row(0), other.width(), other.height(), other.stride()) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }
  [[nodiscard]] Size size() const { return {width_, height_}; }
  [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }
  [[nodiscard]] bool empty() const { return bounds().empty(); }
  [[nodiscard]] T* row(int y) const { return data_ + y * stride_; }
  [[nodiscard]] T& at(int x, int y) const {
    assert(bounds().contains(x, y));
    return row(y)[x];
  }
  /// `area` lies inside the view.
  [[nodiscard]] GridView crop(Rect area) const {
    if (area.empty()) return {};
    assert(intersect(area, bounds()) == area);
    return {row(area.y) + area.x, area.w, area.h, stride_};
  }

 private:
  T* data_ = nullptr;
  int width_ = 0;
  int height_ = 0;
  std::ptrdiff_t stride_ = 0;
};

/// A rectangle of pixels, row by row with no gaps.
template <class T>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, T fill = T{})
      : width_(width), height_(height), pixels_(static_cast<std::size_t>(Size{width, height}.area()), fill) {}
  explicit Grid(Size size, T fill = T{}) : Grid(size.w, size.h, fill) {}
  /// Takes over `pixels`, which has one for each place in `size`.
  Grid(Size size, std::vector<T>&& pixels) : width_(size.w), height_(size.h), pixels_(std::move(pixels)) {
    assert(std::ssize(pixels_) == size.area());
  }
  explicit Grid(GridView<const T> source) : width_(source.width()), height_(source.height()) {
    pixels_.reserve(static_cast<std::size_t>(size().area()));
    for (int y = 0; y < height_; ++y) pixels_.insert(pixels_.end(), source.row(y), source.row(y) + width_);
  }

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Size size() const { return {width_, height_}; }
  [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }
  [[nodiscard]] bool empty() const { return pixels_.empty(); }
  [[nodiscard]] T* row(int y) { return pixels_.data() + std::ptrdiff_t{y} * width_; }
  [[nodiscard]] const T* row(int y) const { return pixels_.data() + std::ptrdiff_t{y} * width_; }
  [[nodiscard]] T& at(int x, int y) { return view().at(x, y); }
  [[nodiscard]] const T& at(int x, int y) const { return view().at(x, y); }
  [[nodiscard]] std::span<T> pixels() { return pixels_; }
  [[nodiscard]] std::span<const T> pixels() const { return pixels_; }
  [[nodiscard]] GridView<T> view() { return {pixels_.data(), width_, height_, width_}; }
  [[nodiscard]] GridView<const T> view() const { return {pixels_.data(), width_, height_, width_}; }
  [[nodiscard]] GridView<const T> crop(Rect area) const { return view().crop(area); }
  operator GridView<const T>() const { return view(); }
  bool operator==(const Grid&) const = default;

  /// Copies `source` with its top left corner at (x, y). What falls outside is dropped.
  void paste(GridView<const T> source, int x, int y) {
    const Rect area = intersect(source.bounds().moved(x, y), bounds());
    for (int line = area.y; line < area.bottom(); ++line) {
      std::copy_n(source.row(line - y) + (area.x - x), area.w, row(line) + area.x);
    }
  }

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<T> pixels_;
};

using Image = Grid<Rgba>;
using ImageView = GridView<const Rgba>;

/// The contents of a file.
using Bytes = std::vector<std::uint8_t>;
using BytesView = std::span<const std::uint8_t>;

/// The smallest rectangle round every pixel with alpha above 0; all zero when there is none.
[[nodiscard]] Rect content_bounds(ImageView image);

/// Equal frames side by side, left to right.
[[nodiscard]] Image join_strip(std::span<const Image> frames);

/// XXH3 (64 bits) of the RGBA bytes, seeded with width × 2³² + height.
[[nodiscard]] std::uint64_t pixel_hash(const Image& image);

}  // namespace kiln
