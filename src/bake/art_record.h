#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bake/art_facts.h"
#include "core/page_note.h"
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
  ArtFacts facts;
  bool prints = false;  ///< Its program does, and so is run even when the art is kept.
};

/// What packing a lot gave, but for the pixels.
struct LotRecord {
  std::vector<Sprite> sprites;
  std::vector<PageNote> pages;
};

/// All that packing takes from a project, besides its arts.
struct PackRecord {
  std::vector<Team> teams;
  PackOptions options;
};

/// All that tiling a map takes from a project, besides its terrains' arts.
struct MapRecord {
  std::string key;
  std::string manifest_file;
  Place place;
  mapping::Layout layout;
  Terrains terrains;
};

/// For these records, and ArtFrames. The bytes are for this build alone, so they are no file format.
template <class Record>
[[nodiscard]] Bytes to_bytes(const Record& record);

/// Nothing when `bytes` are too few or too many.
template <class Record>
[[nodiscard]] std::optional<Record> parse_record(BytesView bytes);

[[nodiscard]] Digest digest_of(const ArtFrames& frames);
[[nodiscard]] Digest digest_of(const PackOptions& options);
[[nodiscard]] Digest digest_but_for_frames(const Art& art);

}  // namespace kiln
