#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bake/sheet_memory.h"
#include "spritekiln/bake.h"

namespace kiln {

/// How one animation's sheet was read, for the tools that mend it.
struct SheetUse {
  std::string anim;  ///< Empty where the sprite has no `anims`.
  bool own_file = false;
  std::optional<int> facing;  ///< Of a file that is named for one.
  std::string path;
  std::string fingerprint;  ///< Empty, as all below is, when the file cannot be read.
  Size size;                ///< Of the sheet, or of its frames side by side.
  bool finished = false;
  std::vector<Rect> boxes;  ///< Empty, as all below is, when the sheet cannot be cleaned.
  std::vector<int> rows;
  std::vector<int> drawings;  ///< Which of `boxes` are the animation's frames before its sequence, from its first side.
  std::shared_ptr<const Image> matte;
};

/// One for each animation and file of the sprite with this key. `memory` is not null.
[[nodiscard]] Result<std::vector<SheetUse>> sheet_uses(const BakeInput& input, std::string_view key,
                                                       const std::shared_ptr<SheetMemory>& memory);

}  // namespace kiln
