#include "capi/boundary.h"
#include "capi/views.h"
#include "spritekiln/codec.h"

using namespace kiln;
using namespace kiln::capi;

const kiln_image* kiln_decode_image(const void* file, size_t size, const kiln_diagnostic** error) {
  return guarded(error, [&] {
    return new OwnedImage(unwrap(decode_image({static_cast<const std::uint8_t*>(required(file, "file")), size})));
  });
}

void kiln_image_free(const kiln_image* image) { delete static_cast<const OwnedImage*>(image); }
