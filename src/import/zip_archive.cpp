#include "import/zip_archive.h"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

#include "core/ascii.h"
#include "core/fail.h"
#include "manifest/json.h"
#include "manifest/project_path.h"

namespace kiln::importer {
namespace {

// Images are compressed already, so a large archive that swells more than this holds something else.
constexpr std::uint64_t most_swelling = 100;
constexpr std::uint64_t harmless_bytes = 64 * limits::mebibyte;

constexpr std::size_t longest_name = 1'024;

constexpr const char* unpack_it = "unpack the files that you want, and name their folder";

tl::unexpected<Diagnostic> fail_to_unpack(const std::string& path, const std::string& reason) {
  return fail({.file = path,
               .cause = "cannot unpack it: " + lower_case(reason),
               .mend = "download it again, or make an ordinary ZIP with no password"});
}

bool has_clutter(const Path& path) {
  return std::ranges::any_of(path.parts(), [](const Path& part) { return codec::is_clutter(part.string()); });
}

class Archive {
 public:
  explicit Archive(Bytes bytes) : bytes_(std::move(bytes)) {}

  Result<std::vector<std::string>> open() {
    if (const Result<void> opened = open_source(); !opened) return fail(opened.error());
    const zip_int64_t count = zip_get_num_entries(zip_.get(), 0);
    if (count > archive_entries) {
      return fail(fmt::format("it has {} entries, past the limit of 200,000 for an archive", count), unpack_it);
    }
    for (zip_int64_t index = 0; index < count; ++index) {
      if (const Result<void> added = add_entry(index); !added) return fail(added.error());
    }
    std::vector<std::string> paths;
    paths.reserve(entries_.size());
    for (const auto& [path, entry] : entries_) paths.push_back(path);
    return paths;
  }

  Result<Bytes> read(const std::string& path) {
    const auto entry = entries_.find(path);
    if (entry == entries_.end()) return fail_to_unpack(path, "the archive has no such file");
    const std::scoped_lock lock(mutex_);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip_.get(), entry->second.index, 0),
                                                                  zip_fclose);
    if (!file) return fail_to_unpack(path, zip_strerror(zip_.get()));
    // Asking for a byte more than it claims shows a false size, and reaches the end, where the checksum is tested.
    Bytes bytes(entry->second.size + 1);
    std::size_t filled = 0;
    for (zip_int64_t got = 1; got > 0 && filled < bytes.size(); filled += got) {
      got = zip_fread(file.get(), bytes.data() + filled, bytes.size() - filled);
      if (got < 0) return fail_to_unpack(path, zip_file_strerror(file.get()));
    }
    if (filled != entry->second.size) return fail_to_unpack(path, "its size is not the one that the archive states");
    bytes.pop_back();
    return bytes;
  }

 private:
  struct Entry {
    zip_uint64_t index;
    zip_uint64_t size;
    zip_uint32_t crc;
  };

  Result<void> open_source() {
    // libzip takes no bytes for an archive that is yet to be written.
    if (bytes_.empty()) return fail_to_unpack("", "the file is empty");
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> finish(&error, zip_error_fini);
    zip_source_t* source = zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, &error);
    if (source != nullptr) zip_.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
    if (zip_) return {};
    zip_source_free(source);
    return fail_to_unpack("", zip_error_strerror(&error));
  }

  [[nodiscard]] bool is_link(zip_uint64_t index) const {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip_.get(), index, 0, &system, &attributes);
    constexpr zip_uint32_t link_type = 0xA;  // the top four bits of a Unix mode
    return system == ZIP_OPSYS_UNIX && attributes >> 28 == link_type;
  }

  Result<void> add_entry(zip_uint64_t index) {
    zip_stat_t status;
    if (zip_stat_index(zip_.get(), index, 0, &status) != 0) return fail_to_unpack("", zip_strerror(zip_.get()));
    const std::string_view name = status.name;
    if (name.ends_with('/') || name.ends_with('\\')) return {};
    const Result<std::string> path = project_path(name);
    if (path && has_clutter(*path)) return {};
    const auto refuse = [&](std::string_view fault) {
      return fail(fmt::format("its entry {} {}", in_quotes(name), fault), unpack_it);
    };
    if (!path) return refuse("does not name a file inside the archive");
    if (name.size() > longest_name) return refuse("is past the limit of 1,024 bytes for a path");
    if (is_link(index)) return refuse("is a symbolic link");
    if (status.size > limits::image_file_bytes) return refuse("unpacks past the limit of 256 MiB for a file");
    if (const auto [twin, fresh] = entries_.try_emplace(*path, Entry{index, status.size, status.crc}); !fresh) {
      if (twin->second.size == status.size && twin->second.crc == status.crc) return {};
      return refuse("is there twice, with different contents");
    }
    unpacked_ += status.size;
    if (unpacked_ > archive_limit.bytes)
      return fail("it unpacks past the limit of 1,024 MiB for an archive", unpack_it);
    if (unpacked_ > std::max(harmless_bytes, most_swelling * bytes_.size())) {
      return fail("it unpacks past the limit of 100 times its own size", unpack_it);
    }
    return {};
  }

  Bytes bytes_;
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
  std::map<std::string, Entry> entries_;
  std::uint64_t unpacked_ = 0;
  std::mutex mutex_;
};

}  // namespace

Result<FileTree> open_zip(Bytes archive) {
  const auto opened = std::make_shared<Archive>(std::move(archive));
  return opened->open().map([&](std::vector<std::string> paths) {
    return FileTree{std::move(paths), [opened](const std::string& path) { return opened->read(path); }};
  });
}

}  // namespace kiln::importer
