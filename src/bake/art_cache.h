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

 private:
  [[nodiscard]] Digest name_of(const Job& job) const;
  [[nodiscard]] std::optional<ArtRecord> recall(const Job& job);
  [[nodiscard]] Result<ArtRecord> make_and_keep(const Job& job);

  const BakeInput& input_;
  const Store& store_;
  SourceDigests digests_;
  SheetShelf shelf_;
};

}  // namespace kiln
