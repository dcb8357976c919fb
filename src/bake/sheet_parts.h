#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bake/recording.h"
#include "manifest/description.h"
#include "spritekiln/result.h"

/// Which of a sheet's drawings an entry means. An error's `field` is one of the entry's.
namespace kiln {

/// The numbers of a sheet's drawings, row by row.
using Table = std::vector<std::vector<int>>;

/// `count` numbers from `first` up.
[[nodiscard]] std::vector<int> numbers(int first, int count);

/// Such as "1 row" or "4 rows".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

/// For a sheet with this many drawings in each row.
[[nodiscard]] Table table_of(const std::vector<int>& rows);

/// The frames of the tag that `anim` plays, as one row, or else the whole sheet.
[[nodiscard]] Result<Table> drawings_for(const AnimEntry& anim, const std::vector<int>& rows,
                                         const Recording& recording);

/// What the entry's `row` or `object` leaves of a sheet.
[[nodiscard]] Result<Table> picked_part(Table table, const SpriteEntry& entry);

/// The thing that has this place among `names` keys: an object, or with `directions` the row or column that holds
/// all of its facings.
[[nodiscard]] Result<Table> named_thing(const Table& table, const Directions& directions, int thing, std::size_t names);

/// The frames of one animation, seen from one side.
struct Sequence {
  std::optional<int> facing;
  std::vector<int> drawings;  ///< At least one.
};

/// A run for each facing that `directions` names, or else one with no facing. `anim` has no name where it stands for
/// an entry with no `anims`.
[[nodiscard]] Result<std::vector<Sequence>> runs_of(const Table& table, const Directions& directions,
                                                    const AnimEntry& anim, bool from_sheet = true);

/// Refuses facings that differ in their number of frames. The error has no `field`.
[[nodiscard]] Result<void> check_equal_lengths(const std::vector<Sequence>& runs);

}  // namespace kiln
