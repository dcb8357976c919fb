// Pasted sfxr and ZzFX strings, and the sound of each that is short.
#include "codec/bytes.h"
#include "fuzz.h"
#include "sound/recipe.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace kiln;
  const auto play = [&](const auto& parsed) {
    if (!fuzz::accepted(parsed) || parsed->seconds() > 0.1) return;
    const Result<Sound> made = sound::synthesize({.source = *parsed, .seed = static_cast<std::uint32_t>(size % 2)});
    if (fuzz::accepted(made)) fuzz::require(!made->samples.empty());
  };
  play(sound::parse_sfxr(codec::as_text({data, size})));
  play(sound::parse_zzfx(codec::as_text({data, size})));
  return 0;
}
