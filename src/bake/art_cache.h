#pragma once

#include <span>
#include <vector>

#include "bake/art_record.h"
#include "bake/sheet_shelf.h"
#include "bake/source_digests.h"
#include "bake/store.h"

namespace kiln {

/// Gives each job its art: from the store while all that made it is unchanged, and otherwise newly made.
class ArtCache {
 public:
  ArtCache(const BakeInput& input, std::span<const Job> jobs, const Store& store);

  /// As `make_art`, once for each job, from any thread.
  [[nodiscard]] Result<Art> art_of(const Job& job, std::vector<Diagnostic>& warnings);

  /// In place of `art_of`, with a store that is set. Large art that the store has comes hollow, with one empty frame.
  [[nodiscard]] Result<Art> outline_of(const Job& job, std::vector<Diagnostic>& warnings);
  /// Gives the job's outline its frames, if it is hollow.
  [[nodiscard]] Result<void> fill(const Job& job, Art& art);
  /// For each job that has its outline. They are weighed.
  [[nodiscard]] std::span<const ArtFacts> facts() const { return facts_; }

 private:
  [[nodiscard]] ArtFacts& facts_for(const Job& job) { return facts_[&job - jobs_.data()]; }
  [[nodiscard]] Digest name_of(const Job& job) const;
  [[nodiscard]] std::optional<ArtRecord> recall(const Job& job);
  [[nodiscard]] Result<ArtRecord> make_and_keep(const Job& job, SheetShelf& shelf);

  const BakeInput& input_;
  std::span<const Job> jobs_;
  const Store& store_;
  std::vector<ArtFacts> facts_;
  SourceDigests digests_;
  SheetShelf shelf_;
};

}  // namespace kiln
