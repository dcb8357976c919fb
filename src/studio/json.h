#pragma once

#include <fmt/core.h>

#include "manifest/json_writer.h"

namespace kiln::studio {

/// replies.d.ts has the shapes that the page expects.
using Json = JsonText;

}  // namespace kiln::studio
