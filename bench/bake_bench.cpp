#include <cstring>
#include <map>
#include <set>
#include <tuple>

#include "baseline.h"
#include "spritekiln/bake.h"
#include "units.h"

namespace kiln::bench {
namespace {

constexpr int expected_cells = unit_count * 24 * 4;

Manifest four_team_manifest() {
  std::string teams;
  for (const Team& team : four_teams()) {
    teams += teams.empty() ? "" : ",";
    teams += R"({"name": ")" + team.name + R"(", "color": ")" + to_hex(team.color) + R"("})";
  }
  return parse_manifest(R"({"version": 1, "teams": [)" + teams + "]}").value();
}

BakeInput army_in_cpp(bool lit) {
  BakeInput input{.manifest = four_team_manifest()};
  for (int unit = 0; unit < unit_count; ++unit) {
    Program& program = input.programs["tank" + std::to_string(unit)] = unit_program(unit);
    program.sunlit = lit;
    program.cast_shadow = lit ? CastShadow::beneath : CastShadow::none;
  }
  return input;
}

BakeInput army_in_lua(bool lit) {
  BakeInput input{.manifest = four_team_manifest()};
  std::map<std::string, Bytes> files;
  for (int unit = 0; unit < unit_count; ++unit) {
    std::string script = unit_script(unit);
    if (lit) script.insert(script.find("headings"), "sunlit = true, cast_shadow = true, ");
    input.program_files.push_back("programs/tank" + std::to_string(unit) + ".lua");
    files[input.program_files.back()].assign(script.begin(), script.end());
  }
  input.read = [files](const std::string& path) -> Result<Bytes> { return files.at(path); };
  return input;
}

std::size_t distinct_cells(const Atlas& atlas) {
  std::set<std::tuple<int, int, int>> places;
  for (const Sprite& sprite : atlas.sprites) {
    for (const Cell& cell : sprite.cells) places.emplace(cell.page, cell.rect.x, cell.rect.y);
  }
  return places.size();
}

/// From programs to packed pages on one thread, against copying those pages into memory that is already mapped.
void bake_army(benchmark::State& state, BakeInput (*make_input)(bool), bool lit) {
  const BakeInput input = make_input(lit);
  const Result<Baked> baked = bake(input);
  if (!baked) return state.SkipWithError(baked.error().message().c_str());
  if (distinct_cells(baked->atlas) != expected_cells) return state.SkipWithError("some cells are shared or missing");

  const std::vector<Image>& pages = baked->atlas.pages;
  std::vector<Image> copies = pages;
  const auto copy_pages = [&] {
    for (std::size_t page = 0; page < pages.size(); ++page) {
      std::memcpy(copies[page].row(0), pages[page].row(0), pages[page].pixels().size_bytes());
    }
  };
  compare(
      state, "times_memcpy", [&] { benchmark::DoNotOptimize(bake(input)); }, copy_pages);
}

BENCHMARK_CAPTURE(bake_army, cpp, army_in_cpp, false)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(bake_army, lua, army_in_lua, false)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(bake_army, cpp_lit, army_in_cpp, true)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(bake_army, lua_lit, army_in_lua, true)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace kiln::bench
