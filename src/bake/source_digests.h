#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/digest.h"
#include "spritekiln/bake.h"

namespace kiln {

/// What each source held during one bake. A source is a file's path, or a folder's with `/` after it, which stands for
/// its listing. One that cannot be read holds its error. Any thread may ask.
class SourceDigests {
 public:
  explicit SourceDigests(const BakeInput& input);

  /// The same project, through which every read is noted here.
  [[nodiscard]] const BakeInput& input() const { return noting_; }
  /// Reads the source unless it was read before. Nothing when it changed between two reads.
  [[nodiscard]] std::optional<Digest> of(const std::string& source);
  /// The sources of a sheet: its file, a video's reel, and for a folder of frames, the listing and each frame.
  [[nodiscard]] std::vector<std::string> of_sheet(const std::string& path);

 private:
  struct Seen {
    Digest digest;
    bool refused = false;
    bool changed = false;
  };

  void note(const std::string& source, Digest digest, bool refused);
  Seen seen(const std::string& source);

  BakeInput noting_;
  std::mutex mutex_;
  std::map<std::string, Seen> seen_;
};

}  // namespace kiln
