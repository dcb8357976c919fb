#pragma once

#include <map>
#include <ostream>
#include <string_view>
#include <vector>

#include "spritekiln/image.h"
#include "spritekiln/result.h"

namespace kiln {

void PrintTo(const Rgba& color, std::ostream* out);
void PrintTo(const Rect& rect, std::ostream* out);
void PrintTo(const Size& size, std::ostream* out);
void PrintTo(const Diagnostic& diagnostic, std::ostream* out);
/// Draws a small image in letters, so that a failed comparison can be read.
void PrintTo(const Image& image, std::ostream* out);

namespace test {

/// An image from rows of letters. A letter that is not in `legend` is transparent.
Image picture(const std::vector<std::string_view>& rows, const std::map<char, Rgba>& legend);

}  // namespace test
}  // namespace kiln

/// Stops the test with the diagnostic's message when a Result holds an error.
#define ASSERT_OK(result) ASSERT_TRUE((result).has_value()) << (result).error().message()
