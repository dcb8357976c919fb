#include "codec/reduce_colors.h"

#include <algorithm>
#include <unordered_map>

#include "core/pixel.h"

namespace kiln::codec {
namespace {

using Entry = ReducedColors::Entry;
using Channel = std::uint8_t Rgba::*;

Rgba opaque(Rgba color) { return {color.r, color.g, color.b, 255}; }

bool by_color(const Entry& a, const Entry& b) { return bits_of(a.color) < bits_of(b.color); }

/// Colours that will share one place in the palette. Nothing in it depends on their order.
struct Group {
  std::span<Entry> entries;
  Rgba mean = {0, 0, 0, 255};
  Channel widest = &Rgba::r;
  std::int64_t error = 0;  ///< Squared, along `widest`.
  int cut = 0;             ///< Samples up to this go to the lower half, which leaves neither half empty.

  explicit Group(std::span<Entry> members) : entries(members) {
    for (const Channel channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
      std::int64_t count = 0;
      std::int64_t sum = 0;
      for (const Entry& entry : entries) {
        count += entry.count;
        sum += std::int64_t{entry.count} * (entry.color.*channel);
      }
      mean.*channel = static_cast<std::uint8_t>((sum + count / 2) / count);
      std::int64_t spread = 0;
      for (const Entry& entry : entries) {
        const std::int64_t off = entry.color.*channel - mean.*channel;
        spread += off * off * entry.count;
      }
      if (spread <= error) continue;
      error = spread;
      widest = channel;
      cut = static_cast<int>(sum / count);
    }
  }
};

std::vector<Entry> count_colors(std::span<const Image> images) {
  std::unordered_map<std::uint32_t, std::uint32_t> counts;
  for (const Image& image : images) {
    for (const Rgba pixel : image.pixels()) {
      if (pixel.a > 0) ++counts[bits_of(opaque(pixel))];
    }
  }
  std::vector<Entry> entries;
  entries.reserve(counts.size());
  for (const auto& [bits, count] : counts) entries.push_back({std::bit_cast<Rgba>(bits), count});
  return entries;
}

}  // namespace

ReducedColors::ReducedColors(std::span<const Image> images, std::size_t limit) : entries_(count_colors(images)) {
  if (entries_.empty()) return;
  std::vector<Group> groups = {Group(entries_)};
  while (groups.size() < limit) {
    Group& worst = *std::ranges::max_element(groups, {}, &Group::error);
    if (worst.error == 0) break;
    const std::span<Entry> whole = worst.entries;
    const auto middle = std::partition(whole.begin(), whole.end(),
                                       [&](const Entry& entry) { return entry.color.*worst.widest <= worst.cut; });
    worst = Group({whole.begin(), middle});
    groups.emplace_back(std::span(middle, whole.end()));
  }
  for (const Group& group : groups) {
    for (Entry& entry : group.entries) entry.index = static_cast<std::uint8_t>(palette_.size());
    palette_.push_back(group.mean);
  }
  std::sort(entries_.begin(), entries_.end(), by_color);
}

std::uint8_t ReducedColors::index_of(Rgba color) const {
  return std::lower_bound(entries_.begin(), entries_.end(), Entry{opaque(color)}, by_color)->index;
}

}  // namespace kiln::codec
