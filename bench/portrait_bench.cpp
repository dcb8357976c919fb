// Recolouring a loaded species, against the plain JavaScript of tests/portrait/oracle. Needs `node` on the path.
#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <set>

#include "baseline.h"
#include "spritekiln/portrait.h"

namespace kiln::bench {
namespace {

constexpr int side = 128;
constexpr int faces = 200;  // The same ones as in portrait_baseline.js.

/// A round head in the middle of the square, as `paint` colours it.
Image head(Rgba (*paint)(int x, int y), int radius) {
  constexpr int middle = side / 2;
  Image image(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      if ((x - middle) * (x - middle) + (y - middle) * (y - middle) < radius * radius) image.at(x, y) = paint(x, y);
    }
  }
  return image;
}

/// Dithered patches of all of DB32.
Rgba pixel_art(int x, int y) { return db32[(x / 8 + 5 * (y / 8) + (x + y) % 2) % db32.size()]; }

Rgba painting(int x, int y) { return rgb((40 + x) << 16 | (100 + y) << 8 | (30 + (x + y) / 4)); }

/// Nothing when Node fails.
std::optional<double> javascript_seconds(const Image& base) {
  const auto file = std::filesystem::temp_directory_path() / fmt::format("spritekiln-bench-{}.rgba", getpid());
  std::ofstream(file, std::ios::binary)
      .write(reinterpret_cast<const char*>(base.row(0)), static_cast<std::streamsize>(base.pixels().size_bytes()));
  const std::string command =
      fmt::format("node '{}/portrait_baseline.js' '{}' {}", KILN_BENCH_DIR, file.string(), side);
  std::optional<double> seconds;
  if (std::FILE* node = popen(command.c_str(), "r")) {  // NOLINT(bugprone-command-processor): our own paths
    if (char printed[64]; std::fgets(printed, sizeof printed, node) != nullptr) seconds = std::stod(printed);
    pclose(node);
  }
  std::filesystem::remove(file);
  return seconds;
}

void recolor_portrait(benchmark::State& state, Rgba (*paint)(int x, int y), int radius) {
  const Image base = head(paint, radius);
  const Species species = Species::load(base).value();
  std::vector<Recipe> recipes;
  recipes.reserve(faces);
  for (int n = 0; n < faces; ++n) {
    recipes.push_back(species.recipe({.id = fmt::format("unit-{}", n), .variance = 1}).value());
  }

  // Enough to outlast the clock's step and a cold cache.
  constexpr int rounds = 10;
  const auto recolor_all = [&] {
    for (int n = 0; n < rounds * faces; ++n) benchmark::DoNotOptimize(species.portrait(recipes[n % faces]));
  };
  std::vector<double> times;
  std::vector<double> baseline_times;
  while (state.KeepRunning()) {
    const std::optional<double> baseline = javascript_seconds(base);
    if (!baseline) return state.SkipWithError("the baseline needs node on the path");
    baseline_times.push_back(*baseline);
    times.push_back(cpu_seconds(recolor_all) / (rounds * faces));
    state.SetIterationTime(times.back());
  }

  std::set<std::string> colors;
  for (const Rgba pixel : base.pixels()) colors.insert(to_hex(pixel));
  state.counters["colors"] = static_cast<double>(colors.size());
  state.counters["baseline_us"] = 1e6 * median(baseline_times);
  state.counters["times_faster"] = median(baseline_times) / median(times);
}

void five_turns(benchmark::internal::Benchmark* benchmark) {
  benchmark->UseManualTime()->Iterations(5)->Unit(benchmark::kMicrosecond);
}
BENCHMARK_CAPTURE(recolor_portrait, pixel_art, pixel_art, 64)->Apply(five_turns);
BENCHMARK_CAPTURE(recolor_portrait, padded_pixel_art, pixel_art, 40)->Apply(five_turns);
BENCHMARK_CAPTURE(recolor_portrait, painting, painting, 64)->Apply(five_turns);

}  // namespace
}  // namespace kiln::bench
