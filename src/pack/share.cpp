#include "pack/share.h"

#include <algorithm>
#include <bit>
#include <compare>
#include <cstdint>
#include <set>
#include <utility>

#include "core/pixel.h"

namespace kiln {
namespace {

/// A hash of the size and a few pixels, which tells most tiles apart for far less than reading them.
std::uint32_t fingerprint(const Tile& tile) {
  // In sixteenths of the tile: no two in one row or column, and most near the middle, where the art is.
  static constexpr std::array<Point, 12> samples = {
      {{8, 8}, {7, 5}, {10, 7}, {9, 11}, {5, 9}, {6, 12}, {4, 6}, {11, 4}, {12, 10}, {2, 3}, {13, 14}, {3, 13}}};
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
  const Size size = tile.size();
  std::uint64_t hash = static_cast<std::uint64_t>(size.w) << 16 | size.h;
  for (const Point sample : samples) {
    hash = (std::rotl(hash, 29) ^ bits_of(tile.at(sample.x * size.w / 16, sample.y * size.h / 16))) * golden_ratio;
  }
  return static_cast<std::uint32_t>(hash >> 32);
}

/// Any strict order will do. This one starts at the middle row, to meet a difference early.
class TileOrder {
 public:
  std::strong_ordering operator()(const Tile& a, const Tile& b) {
    const Size size = a.size();
    if (size != b.size()) return std::pair(size.w, size.h) <=> std::pair(b.size().w, b.size().h);
    if (std::ssize(rows_) < 2 * size.w) rows_.resize(std::size_t{2} * size.w);
    Rgba* const ours = rows_.data();
    Rgba* const theirs = ours + size.w;
    for (int line = 0; line < size.h; ++line) {
      const int y = size.h / 2 + (line % 2 == 0 ? line / 2 : -(line + 1) / 2);
      a.paint_row(y, ours);
      b.paint_row(y, theirs);
      const auto [our, their] =
          std::mismatch(ours, theirs, theirs, [](Rgba one, Rgba other) { return bits_of(one) == bits_of(other); });
      if (our != theirs) return bits_of(*our) <=> bits_of(*their);
    }
    return std::strong_ordering::equal;
  }

 private:
  std::vector<Rgba> rows_;
};

}  // namespace

std::vector<int> first_twins(std::span<const Tile> tiles) {
  struct Entry {
    std::uint32_t print;
    int tile;
  };
  TileOrder order;
  const auto compare = [&](Entry a, Entry b) {
    return a.print != b.print ? a.print <=> b.print : order(tiles[a.tile], tiles[b.tile]);
  };
  const auto before = [&](Entry a, Entry b) { return std::is_lt(compare(a, b)); };
  // A bucket holds one tile in place. Further ones go to a tree, so that many alike tiles still cost O(n log n).
  constexpr int vacant = -1;
  std::vector<Entry> buckets(std::bit_ceil(4 * tiles.size()), {0, vacant});
  std::set<Entry, decltype(before)> overflow(before);

  std::vector<int> twins(tiles.size());
  for (int index = 0; index < std::ssize(tiles); ++index) {
    const Entry entry{tiles[index].empty() ? 0 : fingerprint(tiles[index]), index};
    Entry& bucket = buckets[entry.print & (buckets.size() - 1)];
    if (bucket.tile == vacant) {
      bucket = entry;
      twins[index] = index;
    } else if (std::is_eq(compare(bucket, entry))) {
      twins[index] = bucket.tile;
    } else {
      twins[index] = overflow.insert(entry).first->tile;
    }
  }
  return twins;
}

}  // namespace kiln
