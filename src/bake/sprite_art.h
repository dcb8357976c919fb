#pragma once

#include <functional>
#include <vector>

#include "bake/assemble.h"
#include "bake/jobs.h"

namespace kiln {

/// Makes art of a job's sheets, given its program's drawing or null. It is handed in so that a build can leave out the
/// decoders and the cleaner.
using SheetReader = std::function<Result<Art>(const Drawing* overridden)>;

/// The job's sheet if it loads, and otherwise its program's drawing. Appends to `warnings`.
[[nodiscard]] Result<Art> choose_art(const BakeInput& input, const Job& job, const SheetReader& read_sheets,
                                     std::vector<Diagnostic>& warnings);

[[nodiscard]] TeamRule team_rule_of(const BakeInput& input, const Job& job);

/// The `look` that its program has, with what the manifest says over that.
[[nodiscard]] Look look_of(const BakeInput& input, const Job& job, Look look);

/// Runs the job's program.
[[nodiscard]] Result<Drawing> draw_program(const BakeInput& input, const Job& job);

/// The fewest pixels that the jobs with only a program will bake to, found without drawing. It stops at a broken one.
[[nodiscard]] double declared_pixels(const BakeInput& input, std::span<const Job> jobs);

/// The program's drawing as the job's entry wants it. Its key and team rule are left to the caller.
[[nodiscard]] Result<Art> program_art(const BakeInput& input, const Job& job, Drawing drawing,
                                      std::vector<Diagnostic>& warnings);

/// Sets the pivot and mount that `entry` gives for a frame of `size` baked pixels, and leaves the others.
void place_points(const SpriteEntry& entry, Size size, Art& art);

}  // namespace kiln
