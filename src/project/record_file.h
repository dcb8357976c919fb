#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/digest.h"

/// The files of the cache, each of which holds one record or many. Only the build that wrote one reads it.
namespace kiln::project {

struct StoredRecord {
  Digest name;
  std::uint64_t size = 0;  ///< Of the record itself.
  Bytes bytes;             ///< Deflated, unless there are `size` of them.
};

[[nodiscard]] StoredRecord stored_form(Digest name, BytesView record);
[[nodiscard]] std::optional<Bytes> record_in(const StoredRecord& stored);

[[nodiscard]] Bytes record_file(std::span<const StoredRecord* const> records, Digest seal);
/// None when the file is damaged, or was written under another seal.
[[nodiscard]] std::vector<StoredRecord> records_in(BytesView file, Digest seal);

}  // namespace kiln::project
