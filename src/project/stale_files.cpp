#include "project/stale_files.h"

#include "codec/bytes.h"
#include "core/digest.h"
#include "spritekiln/codec.h"

namespace kiln::project {
namespace {

bool is_as_we_wrote_it(const fs::path& folder, const ListedFile& listed) {
  std::error_code error;
  const fs::path path = fs::canonical(folder, error) / listed.name;
  if (fs::canonical(path, error) != path) return false;
  const Result<Bytes> bytes = read_file(path, image_limit);
  if (!bytes) return false;
  if (!listed.is_page) return file_hash(*bytes) == listed.hash;
  const Result<Image> page = decode_image(*bytes);
  return page && pixel_hash(*page) == listed.hash;
}

}  // namespace

std::vector<fs::path> find_stale_files(const fs::path& folder, std::span<const OutputFile> fresh,
                                       const InputFiles& inputs) {
  const Result<Bytes> old_json = read_file(folder / "atlas.json", image_limit);
  if (!old_json) return {};
  return find_stale_files(folder, parse_listed_files(codec::as_text(*old_json)), fresh, inputs);
}

std::vector<fs::path> find_stale_files(const fs::path& folder, std::span<const ListedFile> earlier,
                                       std::span<const OutputFile> fresh, const InputFiles& inputs) {
  // By identity, since where letter case does not count, an old name may be a new file's.
  InputFiles rewritten;
  for (const OutputFile& file : fresh) rewritten.add(file.path);
  std::vector<fs::path> stale;
  for (const ListedFile& listed : earlier) {
    const fs::path path = folder / listed.name;
    if (rewritten.contains(path) || inputs.contains(path)) continue;
    if (is_as_we_wrote_it(folder, listed)) stale.push_back(path);
  }
  return stale;
}

void remove_stale_files(const fs::path& folder, std::span<const fs::path> files) {
  for (const fs::path& file : files) {
    std::error_code not_empty;
    fs::path name = file.lexically_relative(folder);
    while (!name.empty() && fs::remove(folder / name, not_empty)) name = name.parent_path();
  }
}

}  // namespace kiln::project
