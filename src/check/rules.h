#pragma once

#include <span>

#include "check/finding.h"
#include "spritekiln/atlas.h"

/// Each adds at most one finding for a rule, with its `frame` counted within what it was given, and no key or file.
namespace kiln::check {

/// The frames of an animation in the order of play, all of one size. One that is shown twice is the same picture.
using Reel = std::span<const Image* const>;

/// `standing` is the body before it died.
void check_death(const Image& standing, Reel reel, Findings& findings);

/// Empty and repeated frames.
void check_frames(Reel reel, Play play, Findings& findings);

/// The seam, shimmer, jitter and size. No frame is empty.
void check_loop(Reel reel, Play play, Findings& findings);

/// Gaps in the numbers of a folder's frames, which are in order.
void check_numbering(std::span<const std::string> files, Findings& findings);

/// What an image model or its cleaning leaves behind: background, a halo and specks.
void check_residue(std::span<const Image> frames, Findings& findings);

void check_edges(std::span<const Image> frames, Findings& findings);
void check_pivot(std::span<const Image> frames, Position pivot, Findings& findings);

/// Magenta in a sprite as it is baked.
void check_paint(const Atlas& atlas, const Sprite& sprite, Findings& findings);

/// Adds one for each team that looks like an earlier one, with its name as the key.
void check_teams(std::span<const Team> teams, Findings& findings);

}  // namespace kiln::check
