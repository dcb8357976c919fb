#include <fmt/core.h>

#include <tuple>
#include <utility>

#include "bake/entry_animations.h"
#include "bake/markers.h"
#include "bake/sprite_art.h"
#include "codec/bytes.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "script/lua_program.h"

namespace kiln {
namespace {

Grid<std::uint8_t> enlarged(const Grid<std::uint8_t>& frame, int factor) {
  Grid<std::uint8_t> large(frame.width() * factor, frame.height() * factor);
  for (int y = 0; y < large.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) std::fill_n(large.row(y) + x * factor, factor, frame.at(x, y / factor));
  }
  return large;
}

/// Gives each drawn pixel `ss` by `ss` baked ones, so that the program has the scale of the sheet that replaces it.
Result<void> supersample(Drawing& drawing, int ss) {
  if (ss == 1) return {};
  const Size size = drawing.size();
  const auto fits = limits::check_image(size.w * ss, size.h * ss, std::ssize(drawing.frames));
  if (!fits) return fail(fits.error().cause, "lower \"ss\"");
  for (auto& frame : drawing.frames) frame = enlarged(frame, ss);
  drawing.pivot = {drawing.pivot.x * ss, drawing.pivot.y * ss};
  if (drawing.mount) drawing.mount = Position{drawing.mount->x * ss, drawing.mount->y * ss};
  return {};
}

void warn_of_other_size(const BakeInput& input, const Job& job, const Drawing& drawing,
                        std::vector<Diagnostic>& warnings) {
  const SpriteEntry& entry = *job.entry;
  for (const auto& [field, stated, own] :
       {std::tuple{"frames", entry.hints.frames, static_cast<int>(drawing.frames.size())},
        std::tuple{"fw", entry.size.fw, drawing.size().w}, std::tuple{"fh", entry.size.fh, drawing.size().h}}) {
    if (!stated || *stated == own) continue;
    warnings.push_back(about(input, job, field,
                             {.cause = fmt::format("{} has no effect, as the program declares {}", *stated, own),
                              .mend = "change the program, and remove this field"}));
  }
}

Result<std::vector<Animation>> program_animations(const Job& job, const Drawing& drawing) {
  const SpriteEntry& entry = *job.entry;
  const int frames = static_cast<int>(drawing.frames.size());
  if (job.has_sheet()) return stand_in_animations(entry, frames, drawing.animations);
  if (entry.anims.empty()) return inherited_animations(entry, frames, drawing.animations, frames);
  return ranged_animations(entry, {frames}, drawing.animations);
}

}  // namespace

Result<Drawing> draw_program(const BakeInput& input, const Job& job) {
  if (job.program != nullptr) {
    Program program = *job.program;
    program.sunlit = job.entry->look.sunlit.value_or(program.sunlit);
    // A copy of the function would not keep the state that it changes.
    if (program.draw) program.draw = std::cref(job.program->draw);
    return render(program).map_error([&](Diagnostic fault) {
      fault.file = job.key;  // a C++ program has no other name
      return fault;
    });
  }
  const Result<Bytes> text = read_file(input, job.lua_file);
  if (!text) return fail(about(input, job, "program", text.error()));
  const auto read = [&](const std::string& path) { return read_file(input, path); };
  return run_lua(job.lua_file, codec::as_text(*text), read, {}, job.printer, job.entry->look.sunlit);
}

double declared_pixels(const BakeInput& input, std::span<const Job> jobs) {
  const auto read = [&](const std::string& path) { return read_file(input, path); };
  double pixels = 0;
  for (const Job& job : jobs) {
    if (job.has_sheet()) continue;
    const auto declare = [&](const Bytes& text) { return declare_lua(job.lua_file, codec::as_text(text), read); };
    const Result<Program> program = job.program != nullptr ? *job.program : read(job.lua_file).and_then(declare);
    if (!program) break;
    const double cells = static_cast<double>(program->frames) * job.entry->heading_count(program->headings);
    // One that is too large by itself has an error of its own to come.
    pixels += std::min<double>(cells * program->size.area() * job.entry->ss * job.entry->ss, limits::sprite_pixels);
  }
  return pixels;
}

Result<Art> program_art(const BakeInput& input, const Job& job, Drawing drawing, std::vector<Diagnostic>& warnings) {
  const SpriteEntry& entry = *job.entry;
  if (!job.has_sheet()) warn_of_other_size(input, job, drawing, warnings);
  auto animations = program_animations(job, drawing);
  if (!animations) return fail(about(input, job, animations.error().field, animations.error()));
  if (auto done = supersample(drawing, entry.ss); !done) return fail(about(input, job, "ss", std::move(done.error())));

  Art art{.file = job.lua_file,
          .source = Source::program,
          .pivot = drawing.pivot,
          .mount = drawing.mount,
          .headings = entry.heading_count(drawing.headings),
          .animations = std::move(*animations)};
  art.look = drawing.look = look_of(input, job, drawing.look);
  place_points(entry, drawing.size(), art);
  if (job.has_sheet()) {
    // The entry's points were measured on the sheet, and the program knows its own drawing better.
    art.pivot = drawing.pivot;
    if (drawing.mount) art.mount = drawing.mount;
  }
  const std::vector<Mark> marks = std::move(drawing.marks);
  const ProgramMarks own{marks, Affine::scale(entry.ss, entry.ss), static_cast<int>(drawing.frames.size())};
  art.frames = std::move(drawing);
  if (auto placed = place_markers(entry, own, art); !placed)
    return fail(about(input, job, placed.error().field, placed.error()));
  return art;
}

}  // namespace kiln
