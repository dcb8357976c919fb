#include "os/path.h"

#include <algorithm>

#include "os/windows/system.h"

namespace kiln {

Path::Path(std::string_view text) : native_(os::to_wide(text)) {}

std::string Path::string() const {
  std::string text = os::to_utf8(native_.native());
  std::ranges::replace(text, '\\', '/');
  return text;
}

}  // namespace kiln
