#include "project/disk_cache.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <tuple>
#include <utility>

#include "project/leftovers.h"
#include "project/output.h"
#include "project/stamps.h"

namespace kiln {
/// From cmake/Fingerprint.cmake.
const char* source_fingerprint();
}  // namespace kiln

namespace kiln::project {
namespace {

constexpr std::string_view record_extension = ".record";
constexpr std::string_view bundle_extension = ".bundle";
/// Past this, a record's bytes cost more than its file does.
constexpr std::size_t largest_small = 16 << 10;
/// An edit rewrites one bundle, and takes those under a quarter full with it.
constexpr std::size_t full_bundle = 2 << 20;
constexpr FileLimit bundle_limit{4 * full_bundle, "a bundle"};
/// The most work that a killed bake loses.
constexpr std::chrono::seconds longest_wait{1};

/// A stranger's project could lead our writes elsewhere with a link.
bool make_real_folder(const Path& path) { return !os::make_folder(path) && !is_link(path); }

}  // namespace

DiskCache::DiskCache(const Path& root, const std::string& manifest_name) {
  const Path home = root / ".spritekiln";
  const Path folder = home / "cache" / (manifest_name.empty() ? "programs" : manifest_name);
  if (!make_real_folder(home) || !make_real_folder(home / "cache") || !make_real_folder(folder)) return;
  const Path ignore = home / ".gitignore";
  if (!is_taken(ignore) && !write_file({ignore, {'*', '\n'}}, {})) return;
  folder_ = folder;
  // No archive can set a file's stamp, so a cache that came with a mod is never believed.
  seal_ = Digest{}.with(source_fingerprint());
  if (is_link(ignore)) folder_.clear();
  for (const std::int64_t part : stamp_of(ignore)) seal_ = seal_.with(part);
  if (!folder_.empty()) read_bundles();
}

DiskCache::~DiskCache() {
  const bool is_changed =
      !waiting_.empty() || std::ranges::any_of(bundles_, [](const auto& each) { return each.second.has_dead; });
  if (!is_changed) return;
  std::set<BundleNumber> replaced;
  for (const auto& [number, bundle] : bundles_) {
    if (bundle.has_dead || bundle.bytes < full_bundle / 4) replaced.insert(number);
  }
  for (auto& [name, small] : small_) {
    if (!replaced.contains(small.bundle)) continue;
    small.bundle = unwritten;
    waiting_.push_back(name);
  }
  write_waiting();
  for (const BundleNumber number : replaced) std::ignore = os::remove(path_of(number));
}

Store DiskCache::store() {
  if (folder_.empty()) return {};
  return {.load = [this](Digest name) { return load(name); },
          .save = [this](Digest name, BytesView record) { save(name, record); },
          .hold = [this](Digest name) { std::ignore = hold(name); }};
}

void DiskCache::prune() {
  if (folder_.empty()) return;
  remove_leftovers(folder_);
  for (const Digest name : large_used_) large_files_.erase(path_of(name).filename().string());
  for (const std::string& name : std::exchange(large_files_, {})) std::ignore = os::remove(folder_ / name);
  std::erase_if(small_, [&](const auto& each) {
    if (!each.second.used) bundles_.at(each.second.bundle).has_dead = true;
    return !each.second.used;
  });
}

void DiskCache::read_bundles() {
  for (std::string& name : list_files(folder_, Depth::top).value_or(std::vector<std::string>())) {
    if (name.ends_with(record_extension)) large_files_.insert(name);
    BundleNumber number = unwritten;
    std::from_chars(name.data(), name.data() + name.size(), number, 16);
    if (number == unwritten || path_of(number) != folder_ / name) continue;
    const Bytes file = read_file(folder_ / name, bundle_limit).value_or(Bytes());
    std::vector<StoredRecord> records = records_in(file, seal_);
    bundles_[last_bundle_ = number] = {file.size(), records.empty()};
    for (StoredRecord& record : records) {
      const Digest key = record.name;
      forget_small(key);
      small_[key] = {std::move(record), number};
    }
  }
}

std::optional<Bytes> DiskCache::load(Digest name) {
  if (const std::optional<StoredRecord> small = hold(name)) return record_in(*small);
  const Path path = path_of(name);
  if (!large_files_.contains(path.filename().string())) return std::nullopt;
  const std::vector<StoredRecord> records = records_in(read_file(path, image_limit).value_or(Bytes()), seal_);
  return records.size() == 1 && records.front().name == name ? record_in(records.front()) : std::nullopt;
}

void DiskCache::save(Digest name, BytesView record) {
  StoredRecord stored = stored_form(name, record);
  const bool is_small = stored.bytes.size() <= largest_small;
  if (!is_small) std::ignore = write_file({path_of(name), record_file(std::array{&std::as_const(stored)}, seal_)}, {});
  const std::scoped_lock lock(mutex_);
  forget_small(name);
  if (!is_small) {
    large_used_.insert(name);
    return;
  }
  large_used_.erase(name);
  small_[name] = {std::move(stored), unwritten, true};
  waiting_.push_back(name);
  if (Clock::now() - last_write_ > longest_wait) write_waiting();
}

std::optional<StoredRecord> DiskCache::hold(Digest name) {
  const std::scoped_lock lock(mutex_);
  const auto small = small_.find(name);
  if (small == small_.end()) {
    large_used_.insert(name);
    return std::nullopt;
  }
  small->second.used = true;
  return small->second.record;
}

void DiskCache::forget_small(Digest name) {
  const auto old = small_.extract(name);
  if (old && old.mapped().bundle != unwritten) bundles_.at(old.mapped().bundle).has_dead = true;
}

void DiskCache::write_waiting() {
  std::vector<const StoredRecord*> records;
  std::size_t bytes = 0;
  const auto write = [&] {
    const Bytes file = record_file(std::exchange(records, {}), seal_);
    bundles_[++last_bundle_] = {file.size()};
    std::ignore = write_file({path_of(last_bundle_), file}, {});
    bytes = 0;
  };
  for (const Digest name : std::exchange(waiting_, {})) {
    const auto small = small_.find(name);
    if (small == small_.end() || small->second.bundle != unwritten) continue;
    small->second.bundle = last_bundle_ + 1;
    bytes += sizeof(StoredRecord) + records.emplace_back(&small->second.record)->bytes.size();
    if (bytes >= full_bundle) write();
  }
  if (!records.empty()) write();
  last_write_ = Clock::now();
}

Path DiskCache::path_of(Digest name) const { return folder_ / name.hex().append(record_extension); }

Path DiskCache::path_of(BundleNumber bundle) const {
  return folder_ / fmt::format("{:016x}{}", bundle, bundle_extension);
}

}  // namespace kiln::project
