#pragma once

#include <list>
#include <mutex>
#include <optional>
#include <string>

#include "spritekiln/image.h"

namespace kiln::studio {

/// The pictures that recent replies named, for the page to come and fetch. Any thread may use it.
class PictureShelf {
 public:
  /// Gives the picture's name, which depends on its pixels alone.
  [[nodiscard]] std::string keep(const Image& picture);
  [[nodiscard]] std::optional<Bytes> png(const std::string& name) const;

 private:
  struct Kept {
    std::string name;
    Bytes png;
  };

  mutable std::mutex mutex_;
  std::list<Kept> kept_;  ///< The newest first.
  std::size_t bytes_ = 0;
};

}  // namespace kiln::studio
