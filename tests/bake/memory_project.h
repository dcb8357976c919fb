#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>

#include "core/fail.h"
#include "spritekiln/bake.h"
#include "spritekiln/codec.h"
#include "support/pictures.h"

namespace kiln::test {

/// A project whose files are in memory.
struct MemoryProject {
  std::map<std::string, Bytes> files;
  std::map<std::string, Program> programs;

  void write(const std::string& path, std::string_view text) { files[path] = Bytes(text.begin(), text.end()); }

  /// It reads this project's files for as long as the project lives.
  [[nodiscard]] BakeInput input(std::string_view manifest) const {
    BakeInput input{.manifest = parse_manifest(manifest).value(), .programs = programs};
    input.read = [this](const std::string& path) -> Result<Bytes> {
      if (files.contains(path)) return files.at(path);
      return fail("there is no such file", "add it");
    };
    for (const auto& [path, bytes] : files) {
      if (path.starts_with("programs/")) input.program_files.push_back(path);
    }
    return input;
  }

  /// Bakes these entries of `sprites`, for two teams.
  [[nodiscard]] Result<Baked> bake(const std::string& entries, const BakeOptions& options = {}) const {
    const std::string teams = R"("teams": [{"name": "blue", "color": "#3f6fe0"}, {"name": "red", "color": "#d03b3b"}])";
    return kiln::bake(input("{" + teams + ", \"sprites\": [" + entries + "]}"), options);
  }
};

/// Blank when the bake succeeded.
inline Diagnostic error_of(const Result<Baked>& baked) { return baked ? Diagnostic{} : baked.error(); }

/// Finished art: a strip of blocks of `paint` with a clear margin, each with a white mark in another place.
inline Image finished_strip(Size frame, int frames = 1, Rgba paint = team_magenta[1]) {
  Image strip(frame.w * frames, frame.h);
  for (int index = 0; index < frames; ++index) {
    strip.paste(Image(frame.w - 2, frame.h - 2, db32[1]), index * frame.w + 1, 1);
    strip.paste(Image(frame.w - 4, frame.h - 4, paint), index * frame.w + 2, 2);
    strip.at(index * frame.w + 2 + index % (frame.w - 4), 2) = db32[21];
  }
  return strip;
}

/// A cell in its untrimmed box.
inline Image boxed_cell(const Atlas& atlas, const Sprite& sprite, int team = 0, int heading = 0, int frame = 0) {
  const Cell& cell = sprite.cell(team, heading, frame);
  Image box(sprite.size);
  box.paste(atlas.pixels(cell), cell.offset.x, cell.offset.y);
  return box;
}

/// A hull of 12 by 16 in two frames, with team paint and a mount.
inline Program hull_program(int headings = 8) {
  return {.size = {12, 16},
          .frames = 2,
          .headings = headings,
          .pivot = Position{6, 12},
          .mount = Position{6, 4},
          .fps = 5,
          .draw = [](Canvas& canvas, int frame) {
            canvas.rect({1, 1, 10, 14}, Ink::team_darkest).pixel(3 + frame, 3, Ink::night);
          }};
}

}  // namespace kiln::test
