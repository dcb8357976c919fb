// The calls of runtime.wasm, which has no decoder and no cleaner. Each asks for its input and tells its results, or
// one "error".

#include <algorithm>
#include <utility>

#include "bake/art_record.h"
#include "bake/sprite_art.h"
#include "bake/world.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "core/video_name.h"
#include "export/listed_files.h"
#include "manifest/json.h"
#include "manifest/json_writer.h"
#include "script/guest_program.h"
#include "wasm/door/host.h"
#include "wasm/door/project.h"
#include "wasm/runtime/checksum.h"

namespace kiln::wasm {
namespace {

const Evaluate* guests_evaluate = nullptr;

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

JsonText named_paths(std::vector<std::string> paths) {
  std::erase(paths, "");
  return paths;
}

JsonText describe_job(const Job& job) {
  std::vector<std::string> sheets;
  for (NamedFile& image : job.entry->images()) sheets.push_back(file_of_sheet(image.path));
  std::vector<std::string> files = sheets;
  files.insert(files.end(), {job.lua_file, job.entry->palette_file});
  if (!job.has_sheet()) sheets.clear();
  return JsonText::object({{"key", job.key}, {"sheets", sheets}, {"files", named_paths(files)}});
}

void tell_plan(const ManifestData& manifest, std::span<const Job> jobs) {
  std::vector<std::string> species_files;
  for (const SpeciesEntry& entry : manifest.species)
    species_files.insert(species_files.end(), {entry.file, entry.decals_file});
  const auto describe_map = [](const MapEntry& entry) {
    return JsonText::object({{"key", entry.key}, {"file", entry.file}});
  };
  ask("plan", JsonText::object({{"sprites", JsonText::list(jobs, describe_job)},
                                {"speciesFiles", named_paths(species_files)},
                                {"sounds", JsonText::list(manifest.sounds,
                                                          [](const SoundEntry& entry) { return JsonText(entry.key); })},
                                {"maps", JsonText::list(manifest.maps, describe_map)},
                                {"terrainSprites", terrain_sprites(manifest)}})
                  .text());
  tell_warnings(manifest.warnings);
}

/// JavaScript has the art of each sprite whose sheets could be read, so this says why a job's could not.
Diagnostic why_no_sheet(const BakeInput& input, const Job& job) {
  std::vector<NamedFile> images = job.entry->images();
  const NamedFile& sheet =
      *std::ranges::find_if(images, [](const NamedFile& each) { return each.field.ends_with("file"); });
  const Result<Bytes> bytes = read_file(input, file_of_sheet(sheet.path));
  const Diagnostic no_cleaner{
      .file = sheet.path, .cause = ask_text("noCleanerCause"), .mend = ask_text("noCleanerMend")};
  return about(input, job, sheet.field, bytes ? no_cleaner : bytes.error());
}

Result<std::vector<Art>> arts_of(const BakeInput& input, std::span<const Job> jobs) {
  return gather_arts(input, jobs, [&](const Job& job, std::vector<Diagnostic>& warnings) {
    return choose_art(
        input, job, [&](const Drawing* /*drawing*/) { return fail(why_no_sheet(input, job)); }, warnings);
  });
}

/// In the order of the plan, which is that of their keys.
std::vector<Art> ask_arts() {
  const std::vector<std::string> keys = ask_names("keys");
  std::vector<Art> arts;
  arts.reserve(keys.size());
  for (const std::string& key : keys) arts.push_back(parse_record<ArtRecord>(ask("art", key).value()).value().art);
  return arts;
}

/// The cells go as numbers, which costs far less than writing and parsing their text. The pages are
/// left for JavaScript to list.
void tell_atlas(Atlas atlas) {
  std::vector<Cell> cells;
  static_assert(sizeof(Cell) == 7 * sizeof(std::int32_t));
  for (Sprite& sprite : atlas.sprites) {
    cells.insert(cells.end(), sprite.cells.begin(), sprite.cells.end());
    sprite.cells.clear();
  }
  tell("cells", std::span<const Cell>(cells));
  ask("atlas", write_atlas_json(atlas, {}, {}, {}));
  ask("order", JsonText::list(atlas.sprites, [](const Sprite& sprite) {
                 return JsonText::list({sprite.key, sprite.animations.front().name});
               }).text());
}

void tell_sound(const Sound& sound) {
  ask("sound", JsonText::object({{"key", sound.key}, {"rate", sound.rate}, {"loop", sound.loop}}).text());
  tell("samples", std::span(sound.samples));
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
  tell_image(map.tileset);
}

template <class Entry>
std::span<const Entry> asked_for(const std::vector<Entry>& entries) {
  return {&*std::ranges::find(entries, ask_text("key"), &Entry::key), 1};
}

}  // namespace

extern "C" {

void kiln_plan() {
  on_project([](const BakeInput& input, const std::vector<Job>& jobs) {
    tell_plan(input.manifest.data(), jobs);
    return ask_pack_options().map([&](const PackOptions& options) {
      tell("packing", BytesView(to_bytes(PackRecord{input.manifest.data().teams, options})));
    });
  });
}

void kiln_draw() {
  on_project([](const BakeInput& input, std::vector<Job> jobs) {
    return arts_of(input, jobs_with(std::move(jobs), ask_names("keys"))).map([](const std::vector<Art>& /*arts*/) {});
  });
}

/// It reads no manifest, so that a browser compiles none of that code for a game that ships its frames.
void kiln_pack() {
  const PackRecord packing = parse_record<PackRecord>(ask("packing").value()).value();
  const auto tell_rows = [&](Size page, std::span<const Rgba> rows) {
    tell("page", std::span<const Size>(&page, 1));
    tell("rows", rows);
  };
  finish(assemble(ask_arts(), packing.teams, packing.options, serial_for, tell_rows).map(tell_atlas));
}

void kiln_hash_page() {
  Size size;
  ask_into("size", {reinterpret_cast<std::uint8_t*>(&size), sizeof size});
  Image page(size);
  ask_into("pixels", {reinterpret_cast<std::uint8_t*>(page.row(0)), page.pixels().size_bytes()});
  const std::uint64_t hash = pixel_hash(page);
  tell("hash", std::span(&hash, 1));
}

void kiln_checksum() {
  const Digest digest = checksum_of("piece");
  tell("hash", std::span(&digest, 1));
}

void kiln_hash() {
  Digest digest;
  while (const std::optional<Bytes> part = ask("part")) digest = digest.with(*part);
  tell("hash", std::span<const Digest>(&digest, 1));
}

void kiln_sound() {
  finish(ask_manifest()
             .and_then([](const Manifest& manifest) {
               return bake_sounds(manifest.data(), asked_for(manifest.data().sounds), serial_for);
             })
             .map([](const std::vector<Sound>& sounds) { tell_sound(sounds.front()); }));
}

void kiln_lay_out() {
  on_project([](const BakeInput& input, const std::vector<Job>& /*jobs*/) {
    const ManifestData& manifest = input.manifest.data();
    const MapEntry& entry = asked_for(manifest.maps).front();
    return lay_out_map(input, entry).map([](const MapRecord& record) { tell("layout", BytesView(to_bytes(record))); });
  });
}

/// Like `kiln_pack`, it reads no manifest.
void kiln_map() {
  MapRecord record = parse_record<MapRecord>(ask("layout").value()).value();
  finish(tile_map(std::move(record), ask_arts()).map(tell_map));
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
}

}  // namespace kiln::wasm
