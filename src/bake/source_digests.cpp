#include "bake/source_digests.h"

#include <algorithm>

#include "bake/jobs.h"
#include "core/fail.h"
#include "core/video_name.h"

namespace kiln {
namespace {

using Listing = Result<std::vector<std::string>>;

Digest digest_of(const Diagnostic& error) { return Digest{}.with("error").with(error.message()); }

Digest digest_of(std::vector<std::string> paths) {
  std::ranges::sort(paths);
  Digest digest;
  for (const std::string& path : paths) digest = digest.with(path);
  return digest;
}

}  // namespace

SourceDigests::SourceDigests(const BakeInput& input) : noting_{.manifest = input.manifest} {
  noting_.read = [this, &input](const std::string& path) {
    Result<Bytes> bytes = read_file(input, path);
    note(path, bytes ? Digest{}.with(*bytes) : digest_of(bytes.error()), !bytes);
    return bytes;
  };
  noting_.list = [this, &input](const std::string& path) {
    const Listing paths = input.list ? input.list(path) : fail("this is no folder", "name a file");
    note(path + '/', paths ? digest_of(*paths) : digest_of(paths.error()), !paths);
    return paths;
  };
}

std::optional<Digest> SourceDigests::of(const std::string& source) {
  const Seen now = seen(source);
  return now.changed ? std::nullopt : std::optional(now.digest);
}

std::vector<std::string> SourceDigests::of_sheet(const std::string& path) {
  if (const std::optional<VideoName> video = video_named(path); video && !seen(video->file).refused)
    return {video->file, video->frames_file()};
  if (!seen(path).refused) return {path};
  std::vector<std::string> sources = noting_.list(path).value_or(std::vector<std::string>());
  sources.insert(sources.end(), {file_of_sheet(path), path + '/'});
  return sources;
}

void SourceDigests::note(const std::string& source, Digest digest, bool refused) {
  const std::scoped_lock lock(mutex_);
  Seen& first = seen_.try_emplace(source, Seen{digest, refused}).first->second;
  if (first.digest != digest) first.changed = true;
}

SourceDigests::Seen SourceDigests::seen(const std::string& source) {
  std::unique_lock lock(mutex_);
  if (!seen_.contains(source)) {
    lock.unlock();
    if (source.ends_with('/')) {
      noting_.list(source.substr(0, source.size() - 1));
    } else {
      noting_.read(source);
    }
    lock.lock();
  }
  return seen_.at(source);
}

}  // namespace kiln
