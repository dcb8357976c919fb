#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bake/assemble.h"
#include "core/digest.h"
#include "manifest/description.h"

namespace kiln {

/// What a job gave, and what from.
struct ArtRecord {
  struct Source {
    std::string path;  ///< As in `SourceDigests`.
    Digest digest;
  };

  std::vector<Source> sources;
  Place place;  ///< Where the entry stood, to which the warnings refer.
  std::vector<Diagnostic> warnings;
  Art art;
};

/// The bytes are for this build alone, so they are no file format.
[[nodiscard]] Bytes to_bytes(const ArtRecord& record);

/// Nothing when `bytes` are too few or too many.
[[nodiscard]] std::optional<ArtRecord> parse_art_record(BytesView bytes);

}  // namespace kiln
