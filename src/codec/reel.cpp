#include "codec/reel.h"

#include <libdeflate.h>

#include <algorithm>
#include <numeric>

#include "codec/bytes.h"
#include "codec/png_chunks.h"
#include "png/animation.h"

namespace kiln::codec {
namespace {

/// The name tells an editor to drop it when the pixels change.
constexpr std::string_view reel_chunk = "skVD";
constexpr std::size_t reel_record_length = 10;
/// It follows the signature and the header, where it is found without reading the rest.
constexpr std::size_t reel_chunk_offset = png_signature_length + png_chunk_overhead + 13;

void append_big_endian(Bytes& out, std::uint64_t value, int length) {
  while (length-- > 0) out.push_back(static_cast<std::uint8_t>(value >> 8 * length));
}

int usual_pose_count(int poses, int total_ms) {
  constexpr int usual_ms = 83;
  constexpr int fewest = 8;
  constexpr int most = 32;
  const int wanted = std::clamp((total_ms + usual_ms / 2) / usual_ms, fewest, most);
  // Leaving out only a few would make the rest limp.
  return poses * 2 <= wanted * 3 ? poses : wanted;
}

}  // namespace

std::optional<Container> container_of(BytesView file) {
  if (has_at(file, 0, "\x1A\x45\xDF\xA3")) return Container::webm;
  for (const std::string_view still : {"avif", "avis", "hei", "mif1"}) {
    if (has_at(file, 4, "ftyp") && has_at(file, 8, still)) return std::nullopt;
  }
  for (const std::string_view box : {"ftyp", "moov", "mdat", "wide", "free"}) {
    if (has_at(file, 4, box)) return Container::mp4;
  }
  return std::nullopt;
}

Bytes encode_reel(const Reel& reel) {
  Bytes chunk;
  append_big_endian(chunk, reel_record_length, 4);
  for (const char letter : reel_chunk) chunk.push_back(letter);
  append_big_endian(chunk, reel.record.video_hash, 8);
  chunk.push_back(static_cast<std::uint8_t>(reel.record.movement));
  chunk.push_back(reel.record.cut_off ? 1 : 0);
  append_big_endian(chunk, libdeflate_crc32(0, &chunk[4], chunk.size() - 4), 4);
  Bytes file = png::encode_animation(reel.poses, reel.durations);
  file.insert(file.begin() + reel_chunk_offset, chunk.begin(), chunk.end());
  return file;
}

std::optional<ReelRecord> reel_record_of(BytesView file) {
  constexpr std::size_t start = reel_chunk_offset + 8;
  if (!has_at(file, 1, "PNG") || !has_at(file, start - 4, reel_chunk) || file.size() < start + reel_record_length)
    return std::nullopt;
  const auto word = [&](std::size_t at) { return std::uint64_t{number_at(file, start + at, 4, ByteOrder::big)}; };
  const auto movement = std::min(file[start + 8], static_cast<std::uint8_t>(Movement::still));
  return ReelRecord{word(0) << 32 | word(4), static_cast<Movement>(movement), file[start + 9] != 0};
}

Selection select_poses(std::span<const int> durations, Movement movement, std::optional<int> count) {
  if (durations.empty()) return {std::vector<int>(count.value_or(1))};
  const int poses = static_cast<int>(durations.size());
  std::vector<std::int64_t> ends(poses);
  std::inclusive_scan(durations.begin(), durations.end(), ends.begin(), std::plus{}, std::int64_t{0});
  const std::int64_t total = ends.back();
  const int wanted = count.value_or(usual_pose_count(poses, static_cast<int>(std::min<std::int64_t>(total, 60'000))));
  // From within the first pose, so that a time on the border of two does not fall now to one and now to the other.
  const std::int64_t start = std::ranges::min(durations) / 2;
  Selection selection;
  for (int at = 0; at < wanted; ++at) {
    // What does not come round must end on its last pose.
    const bool spans = movement == Movement::one_way && wanted > 1 && wanted < poses;
    const std::int64_t time = spans            ? start + (total - durations.back()) * at / (wanted - 1)
                              : wanted < poses ? start + total * at / wanted
                                               : total * (2 * at + 1) / (2 * wanted);
    int pose = static_cast<int>(std::ranges::upper_bound(ends, time) - ends.begin());
    if (wanted <= poses) pose = std::clamp(pose, at > 0 ? selection.poses.back() + 1 : 0, poses - wanted + at);
    selection.poses.push_back(std::min(pose, poses - 1));
    const auto share = static_cast<int>(total * (at + 1) / wanted - total * at / wanted);
    selection.durations.push_back(wanted == poses ? durations[at] : std::max(1, share));
  }
  return selection;
}

}  // namespace kiln::codec
