#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "pack/shelves.h"

namespace kiln {

/// The groups that are still to be placed, tallest first. It leaves out those that are too large for a page.
class GroupQueue {
 public:
  GroupQueue(std::span<const Size> sizes, std::span<const Group> groups, const PageRules& rules);

  [[nodiscard]] bool empty() const { return waiting_.empty(); }
  [[nodiscard]] std::vector<int> groups() const { return {waiting_.begin(), waiting_.end()}; }
  /// The items of all the groups, each once, unless with their padding they cover more than `area`.
  [[nodiscard]] std::optional<std::vector<int>> items_within(std::int64_t area);

  /// Moves whole groups to an empty page, at least one if there is any, and lists them.
  std::vector<int> fill(Shelves& page);

 private:
  enum class End : std::uint8_t { tall, low };

  /// The groups at one end of the queue.
  struct Batch {
    std::size_t groups = 0;
    std::vector<int> items;  ///< Each once, and none that is on the page already.
    std::int64_t area = 0;
  };

  /// As many groups as cover at most `area`, but no fewer than `least`.
  Batch gather(End end, std::int64_t area, std::size_t least);
  void fill_from(End end, Shelves& page, std::vector<int>& placed);

  std::span<const Size> sizes_;
  std::span<const Group> groups_;
  int padding_;
  std::deque<int> waiting_;
  std::vector<bool> taken_;  ///< By item: on the page that is being filled, or in the batch that is being gathered.
};

}  // namespace kiln
