#pragma once

#include <mutex>
#include <set>
#include <string>

#include "bake/store.h"
#include "project/files.h"

namespace kiln::project {

/// A Store in a project's `.spritekiln` folder, with a file for each record. Nothing here fails: what cannot be read
/// is a miss, and what cannot be written is not kept.
class DiskCache {
 public:
  /// `root` has no link in it. Each manifest there has its own records.
  DiskCache(const Path& root, const std::string& manifest_name);

  /// Good for as long as this object lives.
  [[nodiscard]] Store store();
  /// Removes the records that were neither loaded nor saved through this object.
  void prune() const;

 private:
  [[nodiscard]] std::optional<Bytes> load(Digest name);
  void save(Digest name, BytesView record);
  /// Also marks the record as used.
  [[nodiscard]] Path path_of(Digest name);

  Path folder_;  ///< Empty when there can be no cache.
  Digest seal_;
  std::mutex mutex_;
  std::set<std::string> used_;
};

}  // namespace kiln::project
