#pragma once

#include <span>
#include <vector>

#include "bake/art_facts.h"

/// A very large atlas is packed in lots, each with pages of its own, so that an edit to one sprite changes only the
/// pages of its lot. The lots depend on the sprites alone, never on an earlier bake.
namespace kiln {

/// Indices of arts, rising.
using Lot = std::vector<std::size_t>;

/// What is to be packed. Each art has its facts.
struct Load {
  std::span<const Art> arts;
  std::span<const ArtFacts> facts;
  std::span<const Team> teams;
  PackOptions options;

  /// Empty for art with no team paint.
  [[nodiscard]] std::span<const Team> teams_of(std::size_t art) const {
    return teams.first(facts[art].has_team_paint ? teams.size() : 0);
  }
};

/// False when there is sure to be one lot, and so no need to `weigh` the arts.
[[nodiscard]] bool may_need_lots(const Load& load);

/// At least one, which may be empty.
[[nodiscard]] std::vector<Lot> plan_lots(const Load& load);

/// Puts the atlases of a load's lots together, in order.
class LotJoiner {
 public:
  explicit LotJoiner(const Load& load);

  /// `area` is that of the lot's pages, which need not be painted. Refuses it once all are past the limit.
  [[nodiscard]] Result<void> add(Atlas lot, std::int64_t area);
  [[nodiscard]] Atlas finish() &&;

 private:
  Atlas atlas_;
  std::int64_t area_ = 0;
};

/// Gives the lot's arts their headings and teams, and packs them.
[[nodiscard]] Result<Atlas> pack_lot(const Load& load, const Lot& lot, const ParallelFor& parallel_for,
                                     const PageStream& stream = {});

}  // namespace kiln
