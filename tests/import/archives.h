#pragma once

#include <map>
#include <string>

#include "spritekiln/image.h"

namespace kiln::test {

using Files = std::map<std::string, Bytes>;

Bytes bytes_of(std::string_view text);

/// An entry named `link` is marked as a symbolic link.
Bytes zip_of(const Files& files, bool deflate = false, const std::string& link = "");

/// A small figure on a clear canvas of 32 by 32, different for each `number`, with a spark that does not touch it.
Image figure(int number);

/// A character as PixelLab exports it: four rotations, which are the figures from 0 in the order of the compass, and a
/// `Walk` of three frames each way, from 10. With a `state` it has the newer layout.
Files pixellab_files(const std::string& state = "");

}  // namespace kiln::test
