#include "studio/sheet_tray.h"

#include <algorithm>

#include "core/digest.h"
#include "core/size_limits.h"

namespace kiln::studio {

const SheetTray::Sheet& SheetTray::put(std::string path, BytesView bytes) {
  constexpr std::size_t most_bytes = 512 * limits::mebibyte;
  std::string id = Digest{}.with(path).with(bytes).hex();
  std::size_t held = bytes.size();
  std::erase_if(sheets_,
                [&](const Sheet& sheet) { return sheet.id == id || (held += sheet.bytes->size()) > most_bytes; });
  sheets_.push_front({std::move(id), std::move(path), std::make_shared<const Bytes>(bytes.begin(), bytes.end())});
  return sheets_.front();
}

const SheetTray::Sheet* SheetTray::find(const std::string& id) const {
  const auto found = std::ranges::find(sheets_, id, &Sheet::id);
  return found == sheets_.end() ? nullptr : &*found;
}

}  // namespace kiln::studio
