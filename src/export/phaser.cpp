#include "export/writers.h"

namespace kiln::exports {

Result<Export> write_phaser(const Catalog& /*catalog*/) { return Export{}; }

}  // namespace kiln::exports
