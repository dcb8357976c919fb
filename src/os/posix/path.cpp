#include "os/path.h"

namespace kiln {

Path::Path(std::string_view text) : native_(text) {}

std::string Path::string() const { return native_.native(); }

}  // namespace kiln
