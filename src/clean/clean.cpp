#include "spritekiln/clean.h"

#include "clean/finishing.h"

namespace kiln {

Result<Cleaned> clean(Image sheet, const CleanOptions& options, const Explain& explain) {
  return cleaning::read_sheet(std::move(sheet), options, explain).and_then([&](cleaning::Reading reading) {
    return cleaning::finish(std::move(reading), options, explain);
  });
}

}  // namespace kiln
