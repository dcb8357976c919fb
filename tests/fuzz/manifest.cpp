// Manifests, as far as a bake when they ask for little; edits of them; and atlas.json.
#include <algorithm>
#include <cmath>

#include "codec/bytes.h"
#include "fuzz.h"
#include "manifest/json.h"
#include "manifest/written_json.h"
#include "spritekiln/atlas_json.h"
#include "spritekiln/bake.h"
#include "spritekiln/codec.h"

namespace kiln::fuzz {
namespace {

/// Four rows of four small figures.
Bytes sheet() {
  Image image(32, 32);
  for (int cell = 0; cell < 16; ++cell) {
    image.paste(Image(4, 3 + cell % 3, rgb(cell % 2 == 0 ? 0xff00ff : 0x306082)), cell % 4 * 8 + 2, cell / 4 * 8 + 1);
  }
  return encode_png(image);
}

bool is_quick_to_bake(const JsonDocument& document) {
  return std::ranges::none_of(document.nodes, [&](const JsonDocument::Node& node) {
    return std::abs(node.number) > 16 || document.view(node.name) == "maps" || document.view(node.name) == "sounds";
  });
}

void take_apart(WrittenJson& value) {
  for (std::size_t index = 0; index < value.size(); ++index) take_apart(value.at(index));
}

void edit(std::string_view text) {
  text.remove_prefix(WrittenJson::space_length(text));
  if (!text.starts_with('{')) return;
  text = text.substr(0, WrittenJson::value_length(text));
  WrittenJson root{std::string(text)};
  take_apart(root);
  require(root.text() == text);
  if (!root.find("added")) root.append("added", "1");
  require(parse_json(root.text(), {}).has_value());
  root.erase(text.size() % root.size());
  require(parse_json(root.text(), {}).has_value());
}

void read(std::string_view text) {
  accepted(parse_atlas_json(text));
  const Result<JsonDocument> document = parse_json(text, {});
  if (!accepted(document)) return;
  edit(text);
  const Result<Manifest> manifest = parse_manifest(text);
  if (!accepted(manifest) || !is_quick_to_bake(*document)) return;
  static const Bytes file = sheet();
  const Result<Baked> baked = bake({.manifest = *manifest, .read = [](const std::string&) { return file; }});
  if (accepted(baked)) require(parse_atlas_json(write_atlas_json(baked->atlas)).has_value());
}

}  // namespace
}  // namespace kiln::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  kiln::fuzz::read(kiln::codec::as_text({data, size}));
  return 0;
}
