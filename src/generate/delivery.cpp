#include "generate/delivery.h"

#include <fmt/core.h>

#include "codec/bytes.h"
#include "generate/candidate_files.h"
#include "generate/durable.h"

namespace kiln::generate {
namespace {

bool is_reel(const Terms& terms) { return terms.kind == OrderKind::clip && !is_strip(terms); }

std::string_view extension_for(BytesView file) {
  if (codec::has_at(file, 0, "\xFF\xD8")) return ".jpg";
  if (codec::has_at(file, 8, "WEBP")) return ".webp";
  return codec::has_at(file, 0, "GIF") ? ".gif" : ".png";
}

/// Why the pictures will not do, or empty.
std::string fault_in(const Terms& terms, const Reply& reply) {
  const std::size_t due = pictures_due(terms, reply);
  if (reply.pictures.empty()) return "it completed with no image";
  std::set<std::string> facings;
  std::optional<Size> size;
  for (const Picture& picture : reply.pictures) {
    const Result<Image> image = decode_image(picture.file);
    if (!image) return "an image came that cannot be read: " + image.error().cause;
    if (is_reel(terms) && image->size() != size.value_or(image->size())) return "its frames differ in size";
    size = image->size();
    if (!picture.facing.empty()) facings.insert(picture.facing);
  }
  const bool is_character = terms.kind == OrderKind::character;
  const std::size_t count = is_character ? facings.size() : reply.pictures.size();
  if (count >= due && (!is_character || count == reply.pictures.size())) return {};
  return fmt::format("it completed with {} of {} {}", count, due, is_character ? "directions" : "frames");
}

}  // namespace

std::size_t pictures_due(const Terms& terms, const Reply& reply) {
  if (is_reel(terms)) return std::max({2, terms.frames, terms.motion.empty() ? 0 : reply.frames});
  return terms.kind == OrderKind::character ? terms.frames : 1;
}

Result<Record> store_delivery(const project::Folder& folder, const PartId& id, const Terms& terms, Reply reply) {
  // That route gives back the picture that it started from, ahead of the frames.
  const bool from_a_still = is_reel(terms) && terms.character_job.empty();
  if (from_a_still && std::ssize(reply.pictures) == terms.frames + 1) reply.pictures.erase(reply.pictures.begin());
  Record record{.step = Step::delivered, .id = id, .reason = fault_in(terms, reply), .cost = reply.cost};
  const bool is_whole = record.reason.empty();
  std::string home = take_folder(id.key, id.take);
  if (!is_whole) {
    record.step = Step::lost;
    // Apart from the good files, and from those of any earlier attempt.
    Digest content;
    for (const Picture& picture : reply.pictures) content = content.with(BytesView(picture.file));
    home += "/faulty-" + content.hex().substr(0, 8);
  }
  if (is_reel(terms)) home += '/' + (id.facing.empty() ? "frames" : id.facing);

  std::vector<project::OutputFile> files;
  for (Picture& picture : reply.pictures) {
    const std::string name = is_whole && terms.kind == OrderKind::character ? picture.facing
                             : is_reel(terms)                               ? fmt::format("{:02}", files.size())
                             : reply.pictures.size() > 1 ? fmt::format("image-{:02}", files.size() + 1)
                                                         : "image";
    record.files.push_back(fmt::format("{}/{}{}", home, name, extension_for(picture.file)));
    files.push_back({record.files.back(), std::move(picture.file)});
  }
  if (is_reel(terms) && !files.empty()) record.files = {home};
  return write_durably(folder, std::move(files)).map([&] { return record; });
}

}  // namespace kiln::generate
