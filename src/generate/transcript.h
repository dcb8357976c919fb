#pragma once

#include "generate/http.h"

namespace kiln::generate {

/// One exchange as a line of JSON that is safe to show to anyone: without the `key`, any id of an account or a
/// character, or the pictures.
[[nodiscard]] std::string transcript_line(const Request& request, const Response& response, std::string_view key);

}  // namespace kiln::generate
