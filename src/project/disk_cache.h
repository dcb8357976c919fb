#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <set>
#include <string>

#include "bake/store.h"
#include "project/files.h"
#include "project/record_file.h"

namespace kiln::project {

/// A Store in a project's `.spritekiln` folder. A large record has a file of its own, and the small ones share bundles,
/// which are read at the start. Nothing here fails: what cannot be read is a miss, and what cannot be written is not
/// kept.
class DiskCache {
 public:
  /// `root` has no link in it. Each manifest there has its own records.
  DiskCache(const Path& root, const std::string& manifest_name);
  /// Writes the records that are waiting for a bundle.
  ~DiskCache();
  DiskCache(const DiskCache&) = delete;
  DiskCache& operator=(const DiskCache&) = delete;

  /// Good for as long as this object lives.
  [[nodiscard]] Store store();
  /// Removes the records that were neither loaded, held nor saved through this object.
  void prune();

 private:
  using Clock = std::chrono::steady_clock;
  /// Bundles are numbered as they are written, and of two records with one name, the later counts.
  using BundleNumber = std::uint64_t;
  static constexpr BundleNumber unwritten = 0;

  struct Bundle {
    std::size_t bytes = 0;
    bool has_dead = false;
  };
  struct Small {
    StoredRecord record;
    BundleNumber bundle = unwritten;
    bool used = false;
  };

  void read_bundles();
  [[nodiscard]] std::optional<Bytes> load(Digest name);
  void save(Digest name, BytesView record);
  /// Marks a record as used, and gives it if it is small.
  [[nodiscard]] std::optional<StoredRecord> hold(Digest name);
  void forget_small(Digest name);
  void write_waiting();
  [[nodiscard]] Path path_of(Digest name) const;
  [[nodiscard]] Path path_of(BundleNumber bundle) const;

  Path folder_;  ///< Empty when there can be no cache.
  Digest seal_;
  std::mutex mutex_;
  std::set<Digest> large_used_;
  std::set<std::string> large_files_;  ///< As they were at the start.
  std::map<Digest, Small> small_;
  std::map<BundleNumber, Bundle> bundles_;
  BundleNumber last_bundle_ = unwritten;
  std::vector<Digest> waiting_;
  Clock::time_point last_write_ = Clock::now();
};

}  // namespace kiln::project
