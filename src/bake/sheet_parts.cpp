#include "bake/sheet_parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/fail.h"
#include "manifest/compass.h"
#include "manifest/json.h"

namespace kiln {
namespace {

constexpr std::string_view or_recut = ", or give \"frames\" if the sheet was cut wrongly";

auto refuse(std::string field, std::string cause, std::string mend) {
  return fail({.field = std::move(field), .cause = std::move(cause), .mend = std::move(mend)});
}

std::vector<int> flattened(const Table& table) {
  std::vector<int> all;
  for (const std::vector<int>& row : table) all.insert(all.end(), row.begin(), row.end());
  return all;
}

bool rows_have(const Table& table, std::size_t length) {
  return std::ranges::all_of(table, [&](const std::vector<int>& row) { return row.size() == length; });
}

/// Its rows are equally long.
Table transposed(const Table& table) {
  Table columns(table.front().size());
  for (const std::vector<int>& row : table) {
    for (std::size_t column = 0; column < row.size(); ++column) columns[column].push_back(row[column]);
  }
  return columns;
}

/// Such as "2 rows of 4" or "3 rows of 4, 4, 2".
std::string shape_of(const Table& table) {
  std::vector<std::size_t> lengths;
  for (const std::vector<int>& row : table) lengths.push_back(row.size());
  if (rows_have(table, lengths.front())) lengths.resize(1);
  return fmt::format("{} of {}", counted(table.size(), "row"), fmt::join(lengths, ", "));
}

Result<Table> rows_from(const Table& table, int first, int count, std::string field) {
  if (first + count <= std::ssize(table)) return Table(table.begin() + first, table.begin() + first + count);
  return refuse(std::move(field),
                fmt::format("row {}{} is past the end, as the art has {}", first + count - 1,
                            count > 1 ? ", for its last facing," : "", shape_of(table)),
                fmt::format("count rows from 0 to {}", table.size() - 1));
}

/// The drawings for each name in `directions`.
Result<Table> lines_of(const Table& table, const Directions& directions, const AnimEntry& anim) {
  const std::size_t names = directions.facings.size();
  if (names == 0) return Table{flattened(table)};
  if (!directions.columns && table.size() == names) return table;
  if ((directions.columns || table.size() == 1) && rows_have(table, names)) return transposed(table);
  const std::string_view line = directions.columns ? "column" : "row";
  const bool inherited = !anim.files.empty() && !anim.directions;
  return refuse(anim.directions ? anim.field() + ".directions" : "directions",
                fmt::format("{} named, but the sheet has {}", counted(names, line) + (names == 1 ? " is" : " are"),
                            shape_of(table)),
                inherited ? fmt::format("give {} its own \"directions\", or false if it looks the same from every side",
                                        in_quotes(anim.name))
                          : fmt::format("name each {}, with null for one to skip{}", line, or_recut));
}

Result<void> keep_range(std::vector<Sequence>& runs, const AnimEntry& anim, bool from_sheet) {
  if (!anim.last) return {};
  const std::size_t frames = runs.front().drawings.size();
  if (*anim.last >= frames) {
    return refuse("anims",
                  fmt::format("{} ends on frame {}, but {} has {}", in_quotes(anim.name), *anim.last,
                              runs.front().facing ? "each facing" : "the art", counted(frames, "frame")),
                  fmt::format("count frames from 0 to {}{}", frames - 1, from_sheet ? or_recut : ""));
  }
  for (Sequence& run : runs) {
    run.drawings = std::vector(run.drawings.begin() + anim.first, run.drawings.begin() + *anim.last + 1);
  }
  return {};
}

}  // namespace

std::vector<int> numbers(int first, int count) {
  std::vector<int> all(count);
  std::iota(all.begin(), all.end(), first);
  return all;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Table table_of(const std::vector<int>& rows) {
  Table table;
  int first = 0;
  for (const int count : rows) {
    table.push_back(numbers(first, count));
    first += count;
  }
  return table;
}

Result<Table> drawings_for(const AnimEntry& anim, const std::vector<int>& rows, const Recording& recording) {
  return recording.tag_for(anim).map(
      [&](const Animation* tag) { return tag != nullptr ? Table{tag->frames} : table_of(rows); });
}

Result<Table> picked_part(Table table, const SpriteEntry& entry) {
  if (entry.row) return rows_from(table, *entry.row, 1, "row");
  if (!entry.object) return table;
  const std::size_t objects = flattened(table).size();
  if (*entry.object < objects) return Table{{*entry.object}};
  return refuse(
      "object",
      fmt::format("object {} is past the end, as the sheet has {}", *entry.object, counted(objects, "object")),
      fmt::format("count objects from 0 to {}{}", objects - 1, or_recut));
}

Result<Table> named_thing(const Table& table, const Directions& directions, int thing, std::size_t names) {
  const bool by_object = directions.facings.empty();
  const bool by_column = !by_object && !directions.columns;
  if (by_column && !rows_have(table, table.front().size())) {
    return refuse("keys", fmt::format("each key names a column, but the sheet has {}", shape_of(table)),
                  fmt::format("make the rows equally long{}", or_recut));
  }
  const Table things = by_object ? transposed({flattened(table)}) : by_column ? transposed(table) : table;
  if (names <= things.size()) return by_column ? transposed({things[thing]}) : Table{things[thing]};
  const std::string_view noun = by_object ? "object" : by_column ? "column" : "row";
  return refuse(
      "keys",
      fmt::format("there are {} names for {}, found in {}", names, counted(things.size(), noun), shape_of(table)),
      fmt::format("remove some names{}", or_recut));
}

Result<std::vector<Sequence>> runs_of(const Table& table, const Directions& directions, const AnimEntry& anim,
                                      bool from_sheet) {
  const int rows = directions.columns ? 1 : std::max(1, static_cast<int>(directions.facings.size()));
  const Result<Table> part = anim.row ? rows_from(table, *anim.row, rows, anim.field() + ".row") : table;
  Result<Table> lines = part.and_then([&](const Table& each) { return lines_of(each, directions, anim); });
  if (!lines) return fail(std::move(lines.error()));

  std::vector<Sequence> runs;
  if (directions.facings.empty()) runs.push_back({std::nullopt, std::move(lines->front())});
  for (std::size_t line = 0; line < directions.facings.size(); ++line) {
    if (directions.facings[line]) runs.push_back({directions.facings[line], std::move((*lines)[line])});
  }
  if (const Result<void> equal = check_equal_lengths(runs); !equal) {
    return refuse("directions", equal.error().cause, equal.error().mend);
  }
  return keep_range(runs, anim, from_sheet).map([&] { return std::move(runs); });
}

Result<void> check_equal_lengths(const std::vector<Sequence>& runs) {
  const std::size_t frames = runs.front().drawings.size();
  if (std::ranges::all_of(runs, [&](const Sequence& run) { return run.drawings.size() == frames; })) return {};
  std::vector<std::string> found;
  found.reserve(runs.size());
  for (const Sequence& run : runs) {
    found.push_back(fmt::format("{} has {}", compass::names[run.facing.value_or(0)], run.drawings.size()));
  }
  return fail(fmt::format("the facings differ in their number of frames: {}", fmt::join(found, ", ")),
              fmt::format("paint as many for each{}", or_recut));
}

}  // namespace kiln
