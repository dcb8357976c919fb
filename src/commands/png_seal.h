#pragma once

#include <string_view>

#include "spritekiln/image.h"

/// A PNG that a command writes ends with a private chunk: the command's name, and a hash of the rest of the file.
/// So the file itself shows whose it is and that nobody has changed it, wherever git or a copy takes it.
namespace kiln::commands {

/// `png` is from our own encoder.
[[nodiscard]] Bytes sealed_png(Bytes png, std::string_view command);

[[nodiscard]] bool is_sealed_png(BytesView file, std::string_view command);

}  // namespace kiln::commands
