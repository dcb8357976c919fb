#pragma once

#include "studio/exchange.h"
#include "studio/live_project.h"
#include "studio/picture_shelf.h"

/// What the page may ask. None of it is a promise to any other program.
namespace kiln::studio {

/// A request, with all that its answer may draw on.
struct Visit {
  const Request& request;
  const State& state;
  const Snapshot& snapshot;
  LiveProject& live;
  PictureShelf& pictures;
};

using Route = Result<Reply>(const Visit&);

// project_routes.cpp
Route describe_project, list_findings, list_sounds, sound_file, list_maps, map_picture;
// sprite_routes.cpp
Route list_sprites, describe_sprite, sprite_frames;
// sheet_routes.cpp
Route explain_sheets, try_sheet, add_sheet;
// edit_route.cpp
Route edit_sprite;
// portrait_routes.cpp
Route list_species, describe_face, face_picture;
// review_routes.cpp
Route list_orders, candidate_frames, accept_candidate, reject_candidate;
/// Those with a candidate that awaits a verdict. It opens no picture.
[[nodiscard]] int count_open_orders(const Visit& visit);

/// A file of the page, or what one of the above gives.
[[nodiscard]] std::optional<Reply> answer(const Request& request, LiveProject& live, PictureShelf& pictures);

}  // namespace kiln::studio
