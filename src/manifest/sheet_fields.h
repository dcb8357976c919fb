#pragma once

#include <span>
#include <vector>

#include "manifest/fields.h"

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

[[nodiscard]] int read_facing(Json value);

[[nodiscard]] std::vector<int> read_sequence(Json value);
[[nodiscard]] double read_resize(Json value);
[[nodiscard]] std::vector<Adjustment> read_adjustments(Json value);
[[nodiscard]] std::span<const Field<Adjustment>> adjustment_fields();

/// Gives `mend_names` to the one sheet that `object` names beside them.
void read_mends(Json object, std::span<SheetFile> files);
inline constexpr std::string_view mend_names[] = {"keep", "erase", "boxes", "strokes", "mendedOn"};

/// The sprite's fields that may stand beside an animation's or a facing's own file, the mends among them.
[[nodiscard]] std::span<const std::string_view> sheet_hint_names();

/// Gives each of the entry's files what stands beside it in `object`, from which all else has been read.
void read_sheet_hints(Json object, SpriteEntry& entry);

/// Stands in a table of fields for those that `read_sheet_hints` reads.
template <class Entry>
void read_with_the_file(Json /*value*/, Entry& /*entry*/) {}

/// Refuses an object that has more than one of these members.
void allow_one_of(Json object, std::initializer_list<std::string_view> names);

/// Refuses `directions` beside files that have their own facings.
void check_facing_files(Json object, const std::vector<SheetFile>& files);

}  // namespace kiln
