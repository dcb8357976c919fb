#include <fmt/core.h>

#include "cli/command.h"
#include "cli/values.h"
#include "commands/tile_files.h"
#include "core/ascii.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::cli {
namespace {

Result<Size> parse_tile_grid(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, "x,");
  if (parts.size() == 2) {
    const Result<int> columns = parse_integer(parts[0], 1, limits::tiles_across);
    const Result<int> rows = parse_integer(parts[1], 1, limits::tiles_across);
    if (columns && rows) return Size{*columns, *rows};
  }
  return fail_value(text, fmt::format("columns and rows from 1 to {}, such as 4x2", limits::tiles_across));
}

Result<commands::TileSetKind> parse_tile_set(std::string_view text) {
  if (text == "corners" || text == "16") return commands::TileSetKind::corners;
  if (text == "blob" || text == "47") return commands::TileSetKind::blob;
  return fail_value(text, "corners or blob");
}

Result<std::string> parse_tile_editor(std::string_view text) {
  if (text == "tiled" || text == "godot") return std::string(text);
  return fail_value(text, "tiled or godot");
}

class TileCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "tile"; }
  [[nodiscard]] std::string summary() const override {
    return "Make tiles that repeat with no seam, and their transitions";
  }

  [[nodiscard]] std::vector<Option> options() override {
    tiles::Wishes& wishes = job_.wishes;
    constexpr int last_pick = limits::sprite_frames - 1;
    return {
        {"IN", "", "A texture, a sheet of tiles or a Wang set", store(job_.input, parse_path), Times::once},
        {"-o,--output", "FILE", "The PNG file to write", store(job_.output, parse_path), Times::once},
        {"--size", "N", "The side of a tile (default: 32, or a Wang set's own)",
         store(wishes.size, parse_integer, limits::smallest_tile, limits::tile_side)},
        {"--palette", "db32|FILE", "Force these colours, from a .gpl, a .hex or an image",
         [this](const std::string& text) { return set_palette(text); }},
        {"--colors", "N", "The most colours in each terrain", store(wishes.colors, parse_integer, 1, 256)},
        {"--variants", "N", "How many plain tiles to make that join each other",
         store(job_.variants, parse_integer, 1, limits::tile_variants)},
        {"--no-even-light", "", "Keep the picture's lighting", set_to(wishes.even_light, false)},
        {"--grid", "CxR", "The sheet's columns and rows; 1x1 is one texture", store(wishes.grid, parse_tile_grid)},
        {"--pick", "N", "Take one tile of a sheet, counted from 0", store(wishes.pick, parse_integer, 0, last_pick)},
        {"--on", "FILE", "Make transitions to this lower terrain", store(job_.lower, parse_path)},
        {"--on-pick", "N", "The lower terrain's tile, on its own sheet or else on IN",
         store(job_.lower_pick, parse_integer, 0, last_pick)},
        {"--set", "corners|blob", "Make the 16 corner tiles, or the 47-tile set", store(job_.set, parse_tile_set)},
        {"--swap", "", "A Wang set's other terrain is the upper one", set_to(wishes.swap, true)},
        {"--format", "tiled,godot", "Also write the transitions for these terrain brushes",
         append(job_.formats, parse_tile_editor), Times::any_number},
        force_option(job_.force),
    };
  }

  [[nodiscard]] Result<void> check() const override {
    if (project::extension_of(job_.output) != ".png") {
      return fail(
          {.field = "--output", .cause = "tiles are written as one PNG file", .mend = "end the name with .png"});
    }
    if (job_.variants == 1 || job_.set != commands::TileSetKind::blob) return {};
    return fail({.field = "--variants", .cause = "a blob set has no place for variants", .mend = "use --set corners"});
  }

  [[nodiscard]] Outcome run(const ParallelFor& /*parallel_for*/) const override {
    Outcome outcome;
    Result<commands::TileSummary> made = commands::write_tiles(job_, outcome.warnings);
    if (!made) {
      outcome.errors.push_back(made.error());
      return outcome;
    }
    const std::string source = made->kind == "wang" ? "a Wang set" : made->kind == "sheet" ? "a sheet" : "a texture";
    outcome.notes.push_back(fmt::format("{}: {} of {}x{}, from {}", job_.output.string(), counted(made->tiles, "tile"),
                                        made->tile.w, made->tile.h, source));
    outcome.details = std::move(*made);
    return outcome;
  }

 private:
  Result<void> set_palette(const std::string& text) {
    if (lower_case(text) != "db32") return store(job_.palette_file, parse_path)(text);
    job_.wishes.palette.assign(db32.begin(), db32.end());
    return {};
  }

  commands::TileJob job_;
};

}  // namespace

std::unique_ptr<Command> make_tile_command() { return std::make_unique<TileCommand>(); }

}  // namespace kiln::cli
