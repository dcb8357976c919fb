#pragma once

#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>

#include "bake/artwork.h"
#include "bake/jobs.h"
#include "bake/recording.h"
#include "bake/sheet_memory.h"
#include "cast/cast.h"

namespace kiln {

/// As `Explain`, for the sheet at `path`. Its first stage is `source`.
using ExplainSheets = std::function<void(const std::string& path, std::string_view stage, const Image& picture)>;

/// The images that a bake's jobs share. Each file is read once, and taken apart once for each set of hints that bear
/// on that. Any thread may ask, for a path that its job's entry names, and a pointer is good until that job's
/// `release`.
class SheetShelf {
 public:
  SheetShelf(const BakeInput& input, std::span<const Job> jobs, ExplainSheets explain = {},
             std::shared_ptr<SheetMemory> memory = {});

  /// Empty unless someone is watching.
  [[nodiscard]] Explain explain(const std::string& path) const;

  /// Of the sheet, or of one frame where they come apart.
  [[nodiscard]] Result<Size> size(const std::string& path);
  /// Empty for a file that cannot be read.
  [[nodiscard]] std::string fingerprint(const std::string& path);
  [[nodiscard]] Result<const cleaning::Reading*> reading(const std::string& path, const CleanOptions& hints);
  /// A reading to use up, as a job's last request. The last user gets the original, which spares a copy.
  [[nodiscard]] Result<cleaning::Reading> own_reading(const std::string& path, const CleanOptions& hints);
  /// For a path that has been read, into this many `drawings`. It is empty if those are not the file's own frames.
  [[nodiscard]] Recording recording(const std::string& path, std::size_t drawings);
  /// Whether a file that has been read says itself how its frames play.
  [[nodiscard]] bool is_timed(const std::string& path);
  [[nodiscard]] Result<const cleaning::TeamPaint*> mask(const std::string& path);

  /// The scale of the things that `entry` picks from this sheet, which the first to ask works out with `judge`.
  [[nodiscard]] std::optional<double> scale(const std::string& path, const SpriteEntry& entry,
                                            const std::function<std::optional<double>()>& judge);

  /// Frees each image that this job was the last to need.
  void release(const Job& job);

 private:
  struct Read {
    CleanOptions hints;
    Result<cleaning::Reading> reading;
  };
  struct Contents {
    std::optional<Result<Bytes>> bytes;
    std::optional<Size> size;
    std::string fingerprint;
    std::optional<Digest> digest;  ///< Of a file's bytes, where there is a memory.
    Recording recording;
    std::optional<codec::ReelRecord> reel;
    std::optional<Artwork> artwork;  ///< Only from `size` until the next reading, which uses it up.
    std::list<Read> reads;
    std::optional<cleaning::TeamPaint> mask;
    std::map<std::string, std::optional<double>> scales;  ///< By the entry's field.
  };
  struct Slot {
    std::mutex mutex;
    int users = 0;
    Contents contents;
  };

  Result<Artwork> load(const std::string& path, Contents& contents) const;
  Result<Artwork> decoded(const std::string& path, Slot& slot) const;
  Result<cleaning::Reading>& read(const std::string& path, Slot& slot, const CleanOptions& hints) const;

  const BakeInput& input_;
  ExplainSheets explain_;
  std::shared_ptr<SheetMemory> memory_;
  std::map<std::string, Slot> slots_;  ///< Only the slots' insides change once the jobs run.
};

}  // namespace kiln
