#include "project/disk_cache.h"

#include <libdeflate.h>

#include <cstring>
#include <memory>
#include <tuple>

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

/// A file is this and then the record, deflated.
struct Header {
  Digest check;
  std::uint64_t record_size = 0;
};

Digest check_of(Digest seal, Digest name, std::uint64_t record_size, BytesView deflated) {
  return seal.with(name).with(record_size).with(deflated);
}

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
}

Store DiskCache::store() {
  if (folder_.empty()) return {};
  return {[this](Digest name) { return load(name); }, [this](Digest name, BytesView record) { save(name, record); }};
}

void DiskCache::prune() const {
  if (folder_.empty()) return;
  remove_leftovers(folder_);
  for (const std::string& name : list_files(folder_, Depth::top).value_or(std::vector<std::string>())) {
    if (name.ends_with(record_extension) && !used_.contains(name)) std::ignore = os::remove(folder_ / name);
  }
}

std::optional<Bytes> DiskCache::load(Digest name) {
  const Result<Bytes> file = read_file(path_of(name), image_limit);
  Header header;
  if (!file || file->size() < sizeof header) return std::nullopt;
  std::memcpy(&header, file->data(), sizeof header);
  const BytesView deflated = BytesView(*file).subspan(sizeof header);
  if (header.check != check_of(seal_, name, header.record_size, deflated)) return std::nullopt;

  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  Bytes record(header.record_size);
  if (!inflater || libdeflate_deflate_decompress(inflater.get(), deflated.data(), deflated.size(), record.data(),
                                                 record.size(), nullptr) != LIBDEFLATE_SUCCESS) {
    return std::nullopt;
  }
  return record;
}

void DiskCache::save(Digest name, BytesView record) {
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> deflater(
      libdeflate_alloc_compressor(1), libdeflate_free_compressor);
  if (!deflater) return;
  Bytes file(sizeof(Header) + libdeflate_deflate_compress_bound(deflater.get(), record.size()));
  const std::span room = std::span(file).subspan(sizeof(Header));
  const std::size_t size =
      libdeflate_deflate_compress(deflater.get(), record.data(), record.size(), room.data(), room.size());
  const Header header{check_of(seal_, name, record.size(), room.first(size)), record.size()};
  std::memcpy(file.data(), &header, sizeof header);
  file.resize(sizeof header + size);
  std::ignore = write_file({path_of(name), std::move(file)}, {});
}

Path DiskCache::path_of(Digest name) {
  const std::scoped_lock lock(mutex_);
  return folder_ / *used_.insert(name.hex().append(record_extension)).first;
}

}  // namespace kiln::project
