#include "support/jpeg.h"

#include <cstdlib>

namespace kiln::test {

Bytes jpeg_of(Image image, const JpegRecipe& recipe) {
  jpeg_compress_struct jpeg{};
  jpeg_error_mgr errors{};
  jpeg.err = jpeg_std_error(&errors);
  jpeg_create_compress(&jpeg);
  unsigned char* buffer = nullptr;
  unsigned long length = 0;
  jpeg_mem_dest(&jpeg, &buffer, &length);
  jpeg.image_width = image.width();
  jpeg.image_height = image.height();
  jpeg.input_components = 4;
  jpeg.in_color_space = recipe.stored == JCS_CMYK || recipe.stored == JCS_YCCK ? JCS_CMYK : JCS_EXT_RGBA;
  jpeg_set_defaults(&jpeg);
  jpeg_set_colorspace(&jpeg, recipe.stored);
  jpeg_set_quality(&jpeg, recipe.quality, TRUE);
  if (!recipe.adobe) jpeg.write_Adobe_marker = FALSE;
  if (recipe.progressive) jpeg_simple_progression(&jpeg);
  jpeg_start_compress(&jpeg, TRUE);
  if (!recipe.exif.empty())
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(recipe.exif.data()), recipe.exif.size());
  for (int y = 0; y < image.height(); ++y) {
    auto* row = reinterpret_cast<JSAMPROW>(image.row(y));
    jpeg_write_scanlines(&jpeg, &row, 1);
  }
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  Bytes file(buffer, buffer + length);
  std::free(buffer);
  return file;
}

}  // namespace kiln::test
