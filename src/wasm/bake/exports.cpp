// The calls that js/src/door.js makes. Each asks for its input and tells its results, or one "error".

#include <numeric>
#include <utility>

#include "bake/artwork.h"
#include "bake/lone_picture.h"
#include "codec/decoders.h"
#include "codec/playback.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "manifest/description.h"
#include "manifest/json.h"
#include "manifest/json_writer.h"
#include "script/guest_program.h"
#include "spritekiln/atlas_json.h"
#include "spritekiln/bake.h"
#include "spritekiln/clean.h"
#include "spritekiln/codec.h"
#include "spritekiln/export.h"
#include "wasm/bake/host.h"

namespace kiln::wasm {
namespace {

const Evaluate* guests_evaluate = nullptr;

void finish(const Result<void>& outcome) {
  if (!outcome) tell("error", outcome.error());
}

Result<Manifest> ask_manifest() {
  return ask("manifest") ? parse_manifest(ask_text("manifest"), ask_text("manifestName")) : Manifest();
}

/// The answer has a zero byte after each path.
std::vector<std::string> ask_paths(std::string_view topic, std::string_view message = {}) {
  const std::string text = ask_text(topic, message);
  std::vector<std::string> paths;
  for (std::size_t at = 0; at < text.size(); at += paths.back().size() + 1) paths.emplace_back(text.c_str() + at);
  return paths;
}

Result<Bytes> read(const std::string& path) {
  if (std::optional<Bytes> bytes = ask("read", path)) return std::move(*bytes);
  return fail(ask_text("cause", path), ask_text("mend", path));
}

Result<std::vector<std::string>> list(const std::string& path) {
  std::vector<std::string> files = ask_paths("list", path);
  if (files.empty()) return fail("there is no such folder", "check its name");
  return files;
}

Result<PackOptions> ask_pack_options() {
  Result<JsonDocument> document = parse_json(ask_text("pack"), "");
  if (!document) return fail(document.error());
  const Json given(*document);
  PackOptions options;
  for (const auto& [name, member] : {std::pair{"padding", &options.padding}, std::pair{"maxSize", &options.max_size},
                                     std::pair{"extrude", &options.extrude}, std::pair{"upscale", &options.upscale}}) {
    if (const auto value = given.find(name)) *member = value->integer(0, limits::image_side);
  }
  for (const auto& [name, member] :
       {std::pair{"dedupe", &options.dedupe}, std::pair{"trim", &options.trim},
        std::pair{"powerOfTwo", &options.power_of_two}, std::pair{"premultiply", &options.premultiply},
        std::pair{"bleed", &options.bleed}}) {
    if (const auto value = given.find(name)) *member = value->boolean();
  }
  if (!document->error) return check_pack_options(options).map([&] { return options; });
  document->error->line = 0;
  return fail(*document->error);
}

void tell_map(const Map& map) {
  JsonText json = JsonText::object({{"key", map.key}, {"width", map.cells.width()}, {"height", map.cells.height()}});
  json.add("tileWidth", map.tile_size.w).add("tileHeight", map.tile_size.h);
  json.add("terrains", JsonText::list(map.terrains, [](const Terrain& terrain) {
             return JsonText::object({{"name", terrain.name}, {"walkable", terrain.walkable}});
           }));
  json.add("objects", JsonText::list(map.objects, [](const MapObject& object) {
             return JsonText::object({{"type", object.type}, {"symbol", object.symbol}}).add_members_of(object.cell);
           }));
  ask("map", json.text());
  tell("cells", map.cells.pixels());
  tell("tiles", map.tiles.pixels());
  tell("tileset", map.tileset);
}

void tell_baked(const Baked& baked) {
  for (const Diagnostic& warning : baked.warnings) tell("warning", warning);
  ask("atlas", write_atlas_json(baked.atlas));
  for (const Sprite& sprite : baked.atlas.sprites) {
    ask("firstAnimation", JsonText::list().push(sprite.key).push(sprite.animations[0].name).text());
  }
  for (const Image& page : baked.atlas.pages) tell("image", page);
  for (const Sound& sound : baked.sounds) {
    ask("sound", JsonText::object({{"key", sound.key}, {"rate", sound.rate}, {"loop", sound.loop}}).text());
    tell("samples", std::span(sound.samples));
  }
  for (const Map& map : baked.maps) tell_map(map);
}

void tell_named_files(const Manifest& manifest) {
  for (const SpriteEntry& entry : manifest.data().sprites) {
    for (const NamedFile& image : entry.images()) ask("named", image.path);
    ask("named", entry.program);
    ask("named", entry.palette_file);
  }
  for (const SpeciesEntry& entry : manifest.data().species) {
    ask("named", entry.file);
    ask("named", entry.decals_file);
  }
  for (const MapEntry& entry : manifest.data().maps) ask("named", entry.file);
}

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
  for (const Diagnostic& warning : manifest.warnings()) tell("warning", warning);
  const auto as_field = [](Diagnostic fault) {
    if (!fault.field.empty()) fault.field = field_for_hint(fault.field);
    return fault;
  };
  return ask_sheet()
      .and_then([&](Clip sheet) { return clean_artwork({std::move(sheet)}, options).map_error(as_field); })
      .map([&](const Cleaned& cleaned) {
        for (const Diagnostic& warning : cleaned.warnings) tell("warning", as_field(warning));
        for (const Image& frame : cleaned.frames) tell("image", frame);
        tell("rows", std::span(cleaned.rows));
      });
}

}  // namespace

extern "C" {

void kiln_name_files() { finish(ask_manifest().map(tell_named_files)); }

void kiln_bake() {
  finish(ask_manifest().and_then([](const Manifest& manifest) {
    const BakeInput input{.manifest = manifest, .read = read, .program_files = ask_paths("programs"), .list = list};
    return ask_pack_options().and_then([&](PackOptions pack) { return bake(input, {pack}); }).map(tell_baked);
  }));
}

void kiln_clean() { finish(ask_manifest().and_then(clean_sheet)); }

/// For `spritekiln/portrait`, which has room for neither the decoders nor the cleaner.
void kiln_picture() {
  const std::string said = ask_text("finished");
  const std::optional<bool> finished = said.empty() ? std::nullopt : std::optional(said == "true");
  finish(ask_sheet().map(
      [&](Clip clip) { tell("image", without_backdrop(std::move(clip.frames.front()), finished).picture); }));
}

/// For the formats that need only the size of each page.
void kiln_describe() {
  finish(parse_atlas_json(ask_text("atlas"))
             .and_then([](AtlasFile file) {
               for (const PageFile& page : file.pages) file.atlas.pages.emplace_back(page.size);
               return export_atlas(file.atlas, ask_text("format"));
             })
             .map([](const Export& made) {
               for (const ExportFile& file : made.files) tell("description", std::span(file.bytes));
             }));
}

void kiln_run_guest() {
  const Guest guest = [](const Evaluate& evaluate) {
    const Evaluate* outer = std::exchange(guests_evaluate, &evaluate);
    const bool succeeded = ask("call").has_value();
    guests_evaluate = outer;
    return succeeded;
  };
  finish(run_guest(ask_text("name"), ask_text("lua"), guest));
}

/// Only while JavaScript is answering "call".
void kiln_evaluate() {
  finish((*guests_evaluate)(ask_text("lua")).map([](const std::string& value) { ask("value", value); }));
}

int kiln_heading_at(int headings, double angle) { return Sprite{.headings = headings}.heading_at(angle); }

/// The place in an animation's list of frames.
int kiln_step_at(const int* durations, int count, int play, double time_ms) {
  constexpr double latest = 9e15;
  Animation animation{.frames = std::vector<int>(count), .durations = {durations, durations + count}};
  animation.play = static_cast<Play>(play);
  std::iota(animation.frames.begin(), animation.frames.end(), 0);
  return animation.frame_at(time_ms > 0 ? static_cast<std::int64_t>(std::min(time_ms, latest)) : 0);
}
}

}  // namespace kiln::wasm
