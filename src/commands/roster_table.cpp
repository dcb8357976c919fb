#include "commands/roster_table.h"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <map>

#include "commands/id_list.h"
#include "commands/table.h"
#include "core/ascii.h"
#include "core/fail.h"
#include "core/split.h"
#include "manifest/json.h"
#include "portrait/draws.h"

namespace kiln::commands {
namespace {

constexpr project::FileLimit roster_limit{16 * limits::mebibyte, "a roster"};
constexpr int most_accents = 256 * 256;

tl::unexpected<Diagnostic> fail_cell(std::string_view cell, std::string_view wanted) {
  return fail(fmt::format("{} is not allowed here", in_quotes(cell)), fmt::format("write {}", wanted));
}

/// With a decimal point or comma. Nothing here is large enough to have its thousands marked.
std::optional<double> number_in(std::string cell, double most) {
  std::ranges::replace(cell, ',', '.');
  // JSON has no plus sign and no leading zeros.
  if (cell.find_first_of("0123456789") == cell.npos) return {};
  cell.erase(0, cell.find_first_not_of("+0"));
  if (cell.empty() || cell.find_first_of(".eE") == 0) cell.insert(0, "0");
  const Result<JsonDocument> read = parse_json(cell, "");
  if (!read || read->nodes.front().kind != JsonKind::number) return {};
  const double number = read->nodes.front().number;
  return number >= 0 && number <= most ? std::optional(number) : std::nullopt;
}

std::optional<int> count_in(const std::string& cell, int most) {
  const std::optional<double> number = number_in(cell, most);
  return number && *number == std::floor(*number) ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

Result<void> read_name_cell(const std::string& cell, std::string& name) {
  if (!parse_id(cell)) return fail("this is not UTF-8 text", "save the table as CSV UTF-8");
  if (cell.find('\n') != cell.npos) return fail("the cell has a line break in it", "remove that, or a stray quote");
  name = cell;
  return {};
}

Result<void> read_rank(const std::string& cell, Recruit& recruit) {
  const std::string rank = lower_case(cell);
  if (rank != "champion" && rank != "regular") return fail_cell(cell, "champion or regular");
  recruit.traits.champion = rank == "champion";
  return {};
}

Result<void> read_variance(const std::string& cell, Recruit& recruit) {
  // As an exponent, so that 35% is the very number that 0.35 is.
  const std::size_t digits = cell.find_last_not_of("% \xC2\xA0\xE2\x80\xAF") + 1;
  const std::optional<double> variance =
      number_in(cell.ends_with('%') && digits > 0 ? cell.substr(0, digits) + "e-2" : cell, 1);
  if (!variance) return fail_cell(cell, "a number from 0 to 1, or a percentage");
  recruit.traits.variance = *variance;
  return {};
}

Result<void> read_scars(const std::string& cell, Recruit& recruit) {
  const std::string names = lower_case(cell);
  const std::optional<int> count = names == "none" ? 0 : count_in(cell, faces::most_scars);
  recruit.traits.scars = count.value_or(0);
  recruit.traits.kinds.clear();
  if (count) return {};
  if (names.front() < 'a') return fail_cell(cell, "a whole number from 0 to 64, or kinds such as claw burn");
  // The last two bytes are a no-break space.
  for (const std::string_view name : split(names, " ,;+|/\t\n\xC2\xA0")) {
    if (name.empty()) continue;
    const Result<ScarKind> kind = parse_scar_kind(name);
    if (!kind) return fail(kind.error());
    recruit.traits.kinds.emplace_back(*kind);
  }
  return {};
}

Result<void> read_accent(const std::string& cell, Recruit& recruit) {
  recruit.traits.accent = count_in(cell, most_accents).value_or(0);
  if (recruit.traits.accent == 0) return fail_cell(cell, "an accent's number, from 1, or nothing");
  return {};
}

using CellReader = Result<void> (*)(const std::string& cell, Recruit& recruit);
constexpr std::array<std::string_view, 6> roster_columns = {"id", "species", "rank", "variance", "scars", "accent"};
constexpr std::array<CellReader, 6> cell_readers = {
    [](const std::string& cell, Recruit& recruit) { return read_name_cell(cell, recruit.id); },
    [](const std::string& cell, Recruit& recruit) { return read_name_cell(cell, recruit.species); },
    read_rank,
    read_variance,
    read_scars,
    read_accent};

Result<Recruit> read_recruit(const TableRow& row, const Individual& defaults) {
  Recruit recruit{.traits = defaults, .line = row.line};
  if (row.cells.front().empty())
    return fail({.line = row.line, .cause = "this row has no id", .mend = "give it one, or remove the row"});
  for (std::size_t column = 0; column < roster_columns.size(); ++column) {
    if (row.cells[column].empty()) continue;
    if (Result<void> read = cell_readers[column](row.cells[column], recruit); !read) {
      read.error().line = row.line;
      read.error().field = roster_columns[column];
      return fail(read.error());
    }
  }
  return recruit;
}

/// Such as 1.23457E+11.
bool is_rounded_number(const std::string& id) { return id.find("E+") != id.npos && number_in(id, 1e300); }

Result<std::vector<Recruit>> read_recruits(std::span<const TableRow> rows, const Individual& defaults,
                                           std::vector<Diagnostic>& warnings) {
  std::vector<Recruit> recruits;
  std::map<std::string_view, const TableRow*> seen;
  for (const TableRow& row : rows) {
    Result<Recruit> recruit = read_recruit(row, defaults);
    if (!recruit) return fail(recruit.error());
    if (is_rounded_number(recruit->id)) {
      return fail({.line = row.line,
                   .field = "id",
                   .cause = fmt::format("the spreadsheet has rounded a long number to {}", recruit->id),
                   .mend = "format the column as text, and enter its ids again"});
    }
    const auto [earlier, fresh] = seen.emplace(row.cells.front(), &row);
    if (fresh) {
      recruits.push_back(std::move(*recruit));
      continue;
    }
    Diagnostic repeat{.line = row.line,
                      .field = "id",
                      .cause = fmt::format("{} is on line {} too", in_quotes(recruit->id), earlier->second->line),
                      .mend = "remove one, or give it an id of its own"};
    if (earlier->second->cells != row.cells) return fail(std::move(repeat));
    if (warnings.size() < JsonDocument::most_warnings) warnings.push_back(std::move(repeat));
  }
  if (recruits.empty()) return fail("it has no row under its header", "write one for each individual");
  return recruits;
}

}  // namespace

Result<std::vector<Recruit>> read_roster(const Path& path, const Individual& defaults,
                                         std::vector<Diagnostic>& warnings) {
  std::vector<Diagnostic> own;
  Result<std::vector<Recruit>> recruits =
      project::read_file(path, roster_limit)
          .and_then([&](const Bytes& bytes) { return read_table(bytes, roster_columns, own); })
          .and_then([&](const std::vector<TableRow>& rows) { return read_recruits(rows, defaults, own); });
  for (Diagnostic& warning : own) warnings.push_back(fail_in(path, std::move(warning)).value());
  if (!recruits) return fail_in(path, recruits.error());
  return recruits;
}

}  // namespace kiln::commands
