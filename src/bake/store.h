#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/digest.h"
#include "spritekiln/bake.h"

namespace kiln {

class SheetMemory;

/// Keeps records from one bake to the next. It gives back only what this very build saved, whole, and it may forget
/// anything. Any thread may call it. With its functions unset, nothing is kept.
struct Store {
  std::function<std::optional<Bytes>(Digest name)> load;
  std::function<void(Digest name, BytesView record)> save;
  /// Says that a record is still wanted, though it is not loaded this time. It may be unset.
  std::function<void(Digest name)> hold;
  std::shared_ptr<SheetMemory> memory;  ///< For one who bakes again and again. It may be null.
};

}  // namespace kiln
