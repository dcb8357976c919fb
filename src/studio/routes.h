#pragma once

#include "studio/exchange.h"
#include "studio/history.h"
#include "studio/picture_shelf.h"
#include "studio/sheet_tray.h"

/// What the page may ask. None of it is a promise to any other program.
namespace kiln::studio {

/// What lasts from one request to the next.
struct Desk {
  LiveProject live;
  PictureShelf pictures;
  History history;
  SheetTray tray;
};

/// A request, with all that its answer may draw on.
struct Visit {
  const Request& request;
  const State& state;
  const Snapshot& snapshot;  ///< The last of the whole project.
  LiveProject& live;
  PictureShelf& pictures;
  History& history;
  SheetTray& tray;

  /// The newest that has the sprite which the request names.
  [[nodiscard]] const Snapshot& sprite_snapshot() const { return state.snapshot_of(request.text("key")); }
};

using Route = Result<Reply>(const Visit&);

// project_routes.cpp
Route describe_project, list_findings, list_sounds, sound_file, list_maps, map_picture;
Route list_terrains, terrain_picture;
[[nodiscard]] JsonText describe_state(const Visit& visit, const State& state);
// sprite_routes.cpp
Route list_sprites, describe_sprite, sprite_frames, animation_strip;
[[nodiscard]] JsonText describe_details(const Snapshot& snapshot, std::size_t index, const std::string& revision);
// sheet_routes.cpp
Route list_sheets, sheet_source, sheet_matte, find_drawings, explain_sheets;
[[nodiscard]] JsonText describe_use(const SheetUse& use);
// edit_routes.cpp
Route receive_sheet, suggest_names, try_edit, save_edit, undo_edit, redo_edit;
// portrait_routes.cpp
Route list_species, describe_face, face_picture;
// review_routes.cpp
Route list_orders, candidate_frames, baked_candidate, accept_candidate, reject_candidate;
/// Those with a candidate that awaits a verdict. It opens no picture.
[[nodiscard]] int count_open_orders(const Visit& visit);

/// What one of the above gives, or nothing for a path that none has.
[[nodiscard]] std::optional<Reply> answer(const Request& request, Desk& desk);
/// Whether its answer is quick and waits for no bake, so that a lone thread may give it in the middle of one.
[[nodiscard]] bool is_a_glance(const Request& request);

}  // namespace kiln::studio
