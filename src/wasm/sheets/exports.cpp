// The calls of sheets.wasm, which alone has the decoders and the cleaner. Each asks for its input and tells its
// results, or one "error".

#include <utility>

#include "bake/art_cache.h"
#include "bake/artwork.h"
#include "bake/lone_picture.h"
#include "bake/species.h"
#include "codec/decoders.h"
#include "codec/playback.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "spritekiln/clean.h"
#include "wasm/door/host.h"
#include "wasm/door/project.h"

namespace kiln::wasm {
namespace {

Result<Clip> ask_sheet() {
  const Bytes bytes = ask("sheet").value_or(Bytes());
  const std::string width = ask_text("width");
  if (width.empty()) return codec::decode_one_frame(bytes);
  const Size size{std::stoi(width), std::stoi(ask_text("height"))};
  return limits::check_image(size.w, size.h).map([&] {
    Image image(size);
    std::copy_n(bytes.data(), image.pixels().size_bytes(), reinterpret_cast<std::uint8_t*>(image.row(0)));
    return codec::still_clip(std::move(image));
  });
}

/// The options are the fields of a manifest's only sprite, which is how they are read and checked.
Result<void> clean_sheet(const Manifest& manifest) {
  const SpriteEntry& entry = manifest.data().sprites.front();
  CleanOptions options = entry.hints_for(entry.files.front()).options;
  options.width = entry.size.fw;
  options.height = entry.size.fh;
  if (!entry.palette_file.empty()) {
    return fail({.field = "palette", .cause = "clean reads no files", .mend = "list the colours"});
  }
  tell_warnings(manifest.warnings());
  const auto as_field = [](Diagnostic fault) {
    if (!fault.field.empty()) fault.field = field_for_hint(fault.field);
    return fault;
  };
  return ask_sheet()
      .and_then([&](Clip sheet) { return clean_artwork({std::move(sheet)}, options).map_error(as_field); })
      .map([&](Cleaned cleaned) {
        std::ranges::transform(cleaned.warnings, cleaned.warnings.begin(), as_field);
        tell_warnings(cleaned.warnings);
        for (const Image& frame : cleaned.frames) tell_image(frame);
        tell("rows", std::span<const int>(cleaned.rows));
      });
}

Store ask_store() {
  if (!ask("cached")) return {};
  return {[](Digest name) { return ask("load", name.hex()); },
          [](Digest name, BytesView record) {
            ask("name", name.hex());
            tell("save", record);
          }};
}

}  // namespace

extern "C" {

void kiln_clean_sprites() {
  on_project([](const BakeInput& input, std::vector<Job> all) {
    const std::vector<Job> jobs = jobs_with(std::move(all), ask_names("keys"));
    const Store store = ask_store();
    ArtCache cache(input, jobs, store);
    return gather_arts(input, jobs, std::bind_front(&ArtCache::art_of, &cache)).map([](const auto& /*arts*/) {});
  });
}

void kiln_check_species() {
  on_project([](const BakeInput& input, const std::vector<Job>& /*jobs*/) {
    return check_species(input, serial_for).map(tell_warnings);
  });
}

void kiln_clean() { finish(ask_manifest().and_then(clean_sheet)); }

/// For `spritekiln/portrait`, which has room for neither the decoders nor the cleaner.
void kiln_picture() {
  const std::string said = ask_text("finished");
  const std::optional<bool> finished = said.empty() ? std::nullopt : std::optional(said == "true");
  finish(ask_sheet().map(
      [&](Clip clip) { tell_image(without_backdrop(std::move(clip.frames.front()), finished).picture); }));
}
}

}  // namespace kiln::wasm
