#pragma once

#include <span>
#include <vector>

#include "manifest/description.h"
#include "manifest/json.h"

/// The values that both a sprite and one of its animations can have.
namespace kiln {

/// Whether the value is `false`, which undoes what would be inherited.
[[nodiscard]] bool is_off(Json value);

[[nodiscard]] int read_frame_count(Json value);
/// The number of a frame, a row or an object.
[[nodiscard]] int read_index(Json value);
[[nodiscard]] double read_frame_rate(Json value);
[[nodiscard]] std::vector<int> read_durations(Json value);
[[nodiscard]] Play read_play(Json value);
[[nodiscard]] std::vector<SheetFile> read_files(Json value);
[[nodiscard]] Directions read_directions(Json value);
[[nodiscard]] PaintEntry read_team_paint(Json value);

/// Gives `keep`, `erase` and `boxes` to the one sheet that `object` names beside them.
void read_mends(Json object, std::span<SheetFile> files);

/// Stands for those in a table of fields, which may be read before the `file` is.
template <class Entry>
void read_with_the_file(Json /*value*/, Entry& /*entry*/) {}

/// Refuses an object that has more than one of these members.
void allow_one_of(Json object, std::initializer_list<std::string_view> names);

/// Refuses `directions` beside files that have their own facings.
void check_facing_files(Json object, const std::vector<SheetFile>& files);

}  // namespace kiln
