#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "bake/artwork.h"
#include "core/digest.h"

namespace kiln {

/// Keeps the slow stages of cleaning from one bake to the next, so that a mend repeats only what it bears on. It
/// forgets what was used longest ago. Any thread may call it.
class SheetMemory {
 public:
  /// Is told the path of each sheet that has to be cleaned, before it is. Set it before the first bake.
  std::function<void(const std::string& path)> on_cleaning;

  /// Each gives what `make` gave before for the same file, or else calls it.
  [[nodiscard]] Result<Artwork> artwork(Digest file, const std::function<Result<Artwork>()>& make);
  [[nodiscard]] Result<cleaning::Reading> reading(
      Digest file, const CleanOptions& hints,
      const std::function<Result<cleaning::Reading>(const cleaning::Recall&)>& make);

 private:
  enum class Stage : std::uint8_t { artwork, judgement, exact_judgement, reading };
  struct Key {
    Digest file;
    Stage stage = Stage::artwork;
    CleanOptions hints;
    bool operator==(const Key&) const = default;
  };
  struct Kept {
    Key key;
    std::shared_ptr<const void> value;
    std::int64_t bytes = 0;
  };

  template <class T>
  std::shared_ptr<const T> recall(const Key& key);
  void keep(Kept kept);

  std::mutex mutex_;
  std::list<Kept> kept_;  ///< The latest used first.
};

}  // namespace kiln
