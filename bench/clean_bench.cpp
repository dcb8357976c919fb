// Cleaning against decoding, over a folder of real sheets: $KILN_CORPUS/sheets, or ../shared/corpus/sheets.
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "baseline.h"
#include "spritekiln/clean.h"
#include "spritekiln/codec.h"

namespace kiln::bench {
namespace {

namespace fs = std::filesystem;

std::vector<Bytes> read_sheets() {
  const char* corpus = std::getenv("KILN_CORPUS");
  std::vector<Bytes> sheets;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(fs::path(corpus ? corpus : "../shared/corpus") / "sheets", missing)) {
    if (!entry.is_regular_file()) continue;
    Bytes bytes(entry.file_size());
    std::ifstream(entry.path(), std::ios::binary).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
    if (decode_image(bytes)) sheets.push_back(std::move(bytes));
  }
  return sheets;
}

/// Decoding and cleaning, and with `encode` writing the PNG too, against decoding alone.
void clean_real_sheets(benchmark::State& state, bool encode) {
  const std::vector<Bytes> sheets = read_sheets();
  if (sheets.empty()) return state.SkipWithError("no sheets; set KILN_CORPUS");
  const auto work = [&] {
    for (const Bytes& sheet : sheets) {
      const Result<Cleaned> cleaned = clean(*decode_image(sheet));
      if (encode && cleaned) benchmark::DoNotOptimize(encode_png(join_strip(cleaned->frames)));
    }
  };
  compare(state, "times_decode", work, [&] {
    for (const Bytes& sheet : sheets) benchmark::DoNotOptimize(decode_image(sheet));
  });
}
BENCHMARK_CAPTURE(clean_real_sheets, to_pixels, false)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(clean_real_sheets, to_png, true)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace kiln::bench
