#include "project/record_file.h"

#include <libdeflate.h>

#include <cstring>
#include <memory>

namespace kiln::project {
namespace {

/// Under this, setting deflate up costs more than writing the bytes that it would save.
constexpr std::size_t least_deflated = 1024;

/// A file is a digest of its seal and all that follows, and then each record after one of these.
struct RecordHeader {
  Digest name;
  std::uint64_t size = 0;
  std::uint64_t stored_size = 0;
};

}  // namespace

StoredRecord stored_form(Digest name, BytesView record) {
  StoredRecord stored{name, record.size()};
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> deflater(
      record.size() < least_deflated ? nullptr : libdeflate_alloc_compressor(1), libdeflate_free_compressor);
  if (deflater) {
    const auto room = std::make_unique_for_overwrite<std::uint8_t[]>(record.size());
    const std::size_t size =
        libdeflate_deflate_compress(deflater.get(), record.data(), record.size(), room.get(), record.size() - 1);
    stored.bytes.assign(room.get(), room.get() + size);
  }
  if (stored.bytes.empty()) stored.bytes.assign(record.begin(), record.end());
  return stored;
}

std::optional<Bytes> record_in(const StoredRecord& stored) {
  if (stored.bytes.size() == stored.size) return stored.bytes;
  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  Bytes record(stored.size);
  if (!inflater || libdeflate_deflate_decompress(inflater.get(), stored.bytes.data(), stored.bytes.size(),
                                                 record.data(), record.size(), nullptr) != LIBDEFLATE_SUCCESS) {
    return std::nullopt;
  }
  return record;
}

Bytes record_file(std::span<const StoredRecord* const> records, Digest seal) {
  Bytes file(sizeof(Digest));
  for (const StoredRecord* record : records) {
    const RecordHeader header{record->name, record->size, record->bytes.size()};
    file.resize(file.size() + sizeof header);
    std::memcpy(&file[file.size() - sizeof header], &header, sizeof header);
    file.insert(file.end(), record->bytes.begin(), record->bytes.end());
  }
  const Digest check = seal.with(BytesView(file).subspan(sizeof(Digest)));
  std::memcpy(file.data(), &check, sizeof check);
  return file;
}

std::vector<StoredRecord> records_in(BytesView file, Digest seal) {
  Digest check;
  if (file.size() < sizeof check) return {};
  std::memcpy(&check, file.data(), sizeof check);
  BytesView rest = file.subspan(sizeof check);
  if (check != seal.with(rest)) return {};
  std::vector<StoredRecord> records;
  for (RecordHeader header; rest.size() >= sizeof header; rest = rest.subspan(header.stored_size)) {
    std::memcpy(&header, rest.data(), sizeof header);
    rest = rest.subspan(sizeof header);
    if (header.stored_size > rest.size()) return {};
    const BytesView bytes = rest.first(header.stored_size);
    records.push_back({header.name, header.size, {bytes.begin(), bytes.end()}});
  }
  return records;
}

}  // namespace kiln::project
