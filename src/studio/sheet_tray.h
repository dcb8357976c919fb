#pragma once

#include <list>
#include <memory>
#include <string>

#include "spritekiln/image.h"

namespace kiln::studio {

/// The images that were dropped on the page, until an edit brings them into the project. For writes alone, which take
/// turns.
class SheetTray {
 public:
  struct Sheet {
    std::string id;
    std::string path;  ///< Where in the project it would go.
    std::shared_ptr<const Bytes> bytes;
  };

  const Sheet& put(std::string path, BytesView bytes);
  /// Null when it has made way for others.
  [[nodiscard]] const Sheet* find(const std::string& id) const;

 private:
  std::list<Sheet> sheets_;  ///< The newest first.
};

}  // namespace kiln::studio
