#include "commands/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "core/ascii.h"
#include "core/fail.h"
#include "core/spelling.h"
#include "manifest/json.h"

namespace kiln::commands {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Half a surrogate pair comes out as bytes that are not UTF-8.
std::string from_utf16(BytesView bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) {
    return static_cast<std::uint32_t>(bytes[at + (big_endian ? 0 : 1)] << 8 | bytes[at + (big_endian ? 1 : 0)]);
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    std::uint32_t code = unit(at);
    if (code >> 10 == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10 == 0x37) {
      at += 2;
      code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
    }
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(more == 0 ? code : 0xff80U >> more | code >> 6 * more);
    for (int left = more - 1; left >= 0; --left) text += static_cast<char>(0x80 | (code >> 6 * left & 0x3f));
  }
  return text;
}

Result<std::string> table_text(BytesView file) {
  std::string text(file.begin(), file.end());
  if (text.starts_with("PK\3\4") || text.starts_with("\xD0\xCF\x11\xE0"))
    return fail("this is a workbook, not a table of text", "save the sheet as CSV UTF-8");
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) text = from_utf16(file, file[0] == 0xFE);
  if (const auto zero = std::ranges::find(text, '\0'); zero != text.end()) {
    return fail({.line = 1 + static_cast<int>(std::count(text.begin(), zero, '\n')),
                 .cause = "this is not UTF-8 text",
                 .mend = "save the table as CSV UTF-8"});
  }
  // DOS ended a file with this.
  if (text.ends_with('\x1A')) text.pop_back();
  return text;
}

std::string_view without_padding(std::string_view cell) {
  for (std::size_t before = 0; before != cell.size();) {
    before = cell.size();
    for (const std::string_view pad : {" ", "\t", "\r", "\n", "\xC2\xA0", "\xE2\x80\x8B", "\xEF\xBB\xBF"}) {
      if (cell.starts_with(pad)) cell.remove_prefix(pad.size());
      if (cell.ends_with(pad)) cell.remove_suffix(pad.size());
    }
  }
  return cell;
}

/// Gives a text's rows, with all their cells.
class RowReader {
 public:
  RowReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }

  Result<TableRow> next() {
    TableRow row{line_};
    // On any row, because tables get joined end to end.
    skip(byte_order_mark);
    do {
      while (skip(" ")) {
      }
      std::string cell;
      // A spreadsheet is told to keep an id's leading zeros with ="007".
      if ((skip("\"") || skip("=\"")) && !read_quoted(cell)) {
        return fail({.line = row.line,
                     .cause = "a quote opens here, and never closes",
                     .mend = "close it, or save the table from the spreadsheet again"});
      }
      cell += take_until({{separator_, '\r', '\n'}});
      row.cells.emplace_back(without_padding(cell));
    } while (skip({&separator_, 1}));
    skip_line_end();
    return row;
  }

 private:
  bool skip(std::string_view start) {
    const bool found = rest_.starts_with(start);
    if (found) rest_.remove_prefix(start.size());
    return found;
  }

  bool skip_line_end() {
    const bool found = skip("\r\n") || skip("\r") || skip("\n");
    if (found) ++line_;
    return found;
  }

  std::string_view take_until(std::array<char, 3> ends) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_of({ends.data(), ends.size()}));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool read_quoted(std::string& cell) {
    while (!done()) {
      cell += take_until({{'"', '\r', '\n'}});
      if (skip("\"\"")) {
        cell += '"';
      } else if (skip("\"")) {
        return true;
      } else if (skip_line_end()) {
        cell += '\n';
      }
    }
    return false;
  }

  std::string_view rest_;
  char separator_;
  int line_ = 1;
};

struct TableHeader {
  TableRow row;  // in lower case
  RowReader rest;
  std::ptrdiff_t known = 0;
};

/// With whichever separator finds the most columns.
std::optional<TableHeader> find_header(std::string_view text, std::span<const std::string_view> columns) {
  std::string_view separators = ",;\t|";
  const std::string first = lower_case(std::string(text.substr(0, text.find_first_of("\r\n"))));
  if (const std::size_t at = first.find("sep="); at <= byte_order_mark.size() + 1 && at + 4 < first.size())
    separators = text.substr(at + 4, 1);
  std::optional<TableHeader> best;
  for (const char separator : separators) {
    for (RowReader reader(text, separator); !reader.done();) {
      Result<TableRow> row = reader.next();
      if (!row) break;
      for (std::string& cell : row->cells) cell = lower_case(std::move(cell));
      const auto is_named = [&](std::string_view name) { return std::ranges::count(row->cells, name) > 0; };
      if (!is_named(columns.front())) continue;
      const auto known = std::ranges::count_if(columns, is_named);
      if (!best || known > best->known) best = {std::move(*row), reader, known};
      break;
    }
  }
  return best;
}

/// Where each of `columns` is in a row, which is past its end for one that the table lacks.
Result<std::vector<std::size_t>> column_places(const TableRow& header, std::span<const std::string_view> columns,
                                               std::vector<Diagnostic>& warnings) {
  std::vector<std::size_t> places;
  std::vector<std::string_view> absent;
  for (const std::string_view name : columns) {
    if (std::ranges::count(header.cells, name) > 1)
      return fail({.line = header.line, .cause = fmt::format("two columns are named {}", name), .mend = "rename one"});
    places.push_back(std::ranges::find(header.cells, name) - header.cells.begin());
    if (places.back() == header.cells.size()) absent.push_back(name);
  }
  for (const std::string& name : header.cells) {
    const std::string_view meant = std::ranges::count(columns, name) == 0 ? nearest_name(name, absent) : "";
    if (meant.empty()) continue;
    warnings.push_back({.line = header.line,
                        .cause = fmt::format("the column {} is not read", in_quotes(name)),
                        .mend = fmt::format("name it {}, if that is what it holds", meant)});
  }
  return places;
}

}  // namespace

Result<std::vector<TableRow>> read_table(BytesView file, std::span<const std::string_view> columns,
                                         std::vector<Diagnostic>& warnings) {
  const Result<std::string> text = table_text(file);
  if (!text) return fail(text.error());
  std::optional<TableHeader> header = find_header(*text, columns);
  if (!header) {
    return fail({.line = 1,
                 .cause = fmt::format("no row names a column {}", columns.front()),
                 .mend = fmt::format("start the table with a header such as {}", fmt::join(columns, ","))});
  }
  const Result<std::vector<std::size_t>> places = column_places(header->row, columns, warnings);
  if (!places) return fail(places.error());
  const std::vector<std::string>& names = header->row.cells;
  std::vector<TableRow> rows;
  while (!header->rest.done()) {
    Result<TableRow> row = header->rest.next();
    if (!row) return fail(row.error());
    std::vector<std::string>& cells = row->cells;
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    if (cells.empty() || cells.front().starts_with("# ")) continue;
    if (cells.size() > names.size()) {
      return fail({.line = row->line,
                   .cause = fmt::format("this row has {} cells, and the header has {}", cells.size(), names.size()),
                   .mend = "put quotes round a cell with a comma in it, such as \"0,5\", or name every column"});
    }
    cells.resize(names.size() + 1);
    TableRow kept{row->line};
    for (const std::size_t place : *places) kept.cells.push_back(cells[place]);
    const bool repeats_header = std::ranges::all_of(
        *places, [&](std::size_t at) { return at == names.size() || lower_case(cells[at]) == names[at]; });
    if (!repeats_header && !std::ranges::all_of(kept.cells, &std::string::empty)) rows.push_back(std::move(kept));
  }
  return rows;
}

}  // namespace kiln::commands
