#include "commands/png_seal.h"

#include <fmt/core.h>
#include <libdeflate.h>

#include <algorithm>

#include "core/digest.h"

namespace kiln::commands {
namespace {

/// The cases of its letters say: ancillary, private, and to be dropped by an editor that changes the pixels.
constexpr std::string_view seal_chunk_name = "skBY";
constexpr std::size_t end_chunk_size = 12;

void append_big_endian(Bytes& out, std::uint32_t value) {
  for (int shift = 24; shift >= 0; shift -= 8) out.push_back(static_cast<std::uint8_t>(value >> shift));
}

Bytes seal_chunk(std::uint64_t hash, std::string_view command) {
  const std::string body = fmt::format("{}{} {:016x}", seal_chunk_name, command, hash);
  Bytes chunk;
  append_big_endian(chunk, static_cast<std::uint32_t>(body.size() - seal_chunk_name.size()));
  for (const char letter : body) chunk.push_back(letter);
  append_big_endian(chunk, libdeflate_crc32(0, body.data(), body.size()));
  return chunk;
}

}  // namespace

Bytes sealed_png(Bytes png, std::string_view command) {
  const Bytes chunk = seal_chunk(file_hash(png), command);
  png.reserve(png.size() + chunk.size());  // Growing by itself would double it.
  png.insert(png.end() - end_chunk_size, chunk.begin(), chunk.end());
  return png;
}

bool is_sealed_png(BytesView file, std::string_view command) {
  const std::size_t seal_size = seal_chunk(0, command).size();
  if (file.size() < seal_size + end_chunk_size) return false;
  Bytes png(file.begin(), file.end());
  const auto end_chunk = png.end() - end_chunk_size;
  png.erase(end_chunk - static_cast<std::ptrdiff_t>(seal_size), end_chunk);
  return std::ranges::equal(file, sealed_png(std::move(png), command));
}

}  // namespace kiln::commands
