#pragma once

#include <string>

#include "spritekiln/geometry.h"

namespace kiln::gallery {

struct Picture {
  std::string path;  ///< From the gallery's folder. It holds nothing that HTML or a URL would take amiss.
  Size size;
};

/// A key's part of a path. As `file_name_for`, but dots between plain words stay, since keys such as `u.tank` are
/// common.
[[nodiscard]] std::string stem_for(const std::string& name);

}  // namespace kiln::gallery
