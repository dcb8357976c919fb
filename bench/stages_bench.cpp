#include <bit>

#include "bake/team_art.h"
#include "baseline.h"
#include "pack/layout.h"
#include "script/lua_program.h"
#include "spritekiln/random.h"
#include "transform/headings.h"
#include "transform/resample.h"
#include "transform/weighted_row.h"
#include "units.h"

namespace kiln::bench {
namespace {

constexpr Size sheet_size{1536, 1024};

Image noise_sheet() {
  Random random(1);
  Image sheet(sheet_size);
  for (Rgba& pixel : sheet.pixels()) pixel = std::bit_cast<Rgba>(random.next_bits());
  return sheet;
}

Art unit_art(int unit) {
  return {.key = std::to_string(unit), .frames = render(unit_program(unit)).value(), .pivot = {16, 16}, .headings = 24};
}

void draw_unit_in_cpp(benchmark::State& state) {
  const Program program = unit_program(0);
  while (state.KeepRunning()) benchmark::DoNotOptimize(render(program));
}

void draw_unit_in_lua(benchmark::State& state) {
  const std::string script = unit_script(0);
  if (run_lua("tank.lua", script, {}) != render(unit_program(0))) return state.SkipWithError("the drawings differ");
  while (state.KeepRunning()) benchmark::DoNotOptimize(run_lua("tank.lua", script, {}));
}

void turn_unit_to_24_headings(benchmark::State& state) {
  const TeamArt art = team_art(unit_art(0), {});
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(slants_of(art.frames[0], art.palettes[0], {16, 16}, slant_count(24)));
  }
}

void recolor_smooth_painting(benchmark::State& state) {
  Drawing drawing = render(unit_program(0)).value();
  std::ranges::copy(team_magenta, drawing.palette.begin() + Drawing::first_team_shade + 1);
  const Art art{.frames = std::vector{area_average(drawing.image(0), {100, 100})}};
  const std::vector<Team> teams = four_teams();
  while (state.KeepRunning()) benchmark::DoNotOptimize(team_art(art, teams));
}

void lay_out_rectangles(benchmark::State& state) {
  Random random(2);
  std::vector<Size> sizes(state.range(0));
  for (Size& size : sizes) size = {random.integer(8, 128), random.integer(8, 128)};
  while (state.KeepRunning()) benchmark::DoNotOptimize(lay_out(sizes, {.padding = 1, .max_side = 2048}));
}

void assemble_army(benchmark::State& state) {
  std::vector<Art> arts(unit_count);
  for (int unit = 0; unit < unit_count; ++unit) arts[unit] = unit_art(unit);
  const std::vector<Team> teams = four_teams();
  while (state.KeepRunning()) benchmark::DoNotOptimize(assemble(arts, teams, {}, serial_for));
}

void shrink_sheet(benchmark::State& state) {
  const Image sheet = noise_sheet();
  while (state.KeepRunning()) benchmark::DoNotOptimize(area_average(sheet, {100, 67}));
}

void weigh_rows(benchmark::State& state) {
  const Image sheet = noise_sheet();
  std::vector<std::uint32_t> sums(4 * std::size_t{sheet_size.w});
  const auto with = [&](auto add_row) {
    return [&, add_row] {
      for (int y = 0; y < sheet_size.h; ++y) add_row(sheet.row(y), sheet_size.w, 67, sums.data());
    };
  };
  compare(state, "times_plain_loop", with(add_weighted_row), with(add_weighted_row_plain));
}

BENCHMARK(draw_unit_in_cpp)->Unit(benchmark::kMicrosecond);
BENCHMARK(draw_unit_in_lua)->Unit(benchmark::kMicrosecond);
BENCHMARK(turn_unit_to_24_headings)->Unit(benchmark::kMicrosecond);
BENCHMARK(recolor_smooth_painting)->Unit(benchmark::kMicrosecond);
BENCHMARK(lay_out_rectangles)->Arg(5'000)->Arg(50'000)->Unit(benchmark::kMillisecond);
BENCHMARK(assemble_army)->Unit(benchmark::kMillisecond);
BENCHMARK(shrink_sheet)->Unit(benchmark::kMillisecond);
BENCHMARK(weigh_rows)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace kiln::bench
