#include "map/ascii.h"

#include <fmt/format.h>

#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::mapping {
namespace {

/// Takes a line off the front of `text`, whichever way it ends.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
  return line;
}

std::string shown(std::string_view symbol) {
  if (symbol == " ") return "a space";
  if (symbol == "\t") return "a tab";
  const auto first = static_cast<unsigned char>(symbol[0]);
  const bool is_text = first >= ' ' && (first < 0x7F || symbol.size() > 1);
  return is_text ? fmt::format("\"{}\"", symbol) : fmt::format("the byte {:#04x}", first);
}

std::string symbols_of(const Legend& legend) {
  std::string all;
  for (const auto& [symbol, meaning] : legend) all += ' ' + symbol;
  return all;
}

class GridReader {
 public:
  explicit GridReader(const Legend& legend) : legend_(legend) {}

  Result<void> add_row(std::string_view row) {
    int column = 0;
    for (; !row.empty(); ++column) {
      const std::string_view symbol = first_symbol(row);
      row.remove_prefix(symbol.size());
      const auto meaning = legend_.find(symbol);
      if (meaning == legend_.end()) {
        return fail(fmt::format("column {} has {}, which is not in the legend", column + 1, shown(symbol)),
                    fmt::format("use one of{}, or add it to \"legend\"", symbols_of(legend_)));
      }
      if (std::max(column, size_.h) >= limits::map_side) {
        return fail(fmt::format("the map is past the limit of {} cells a side", limits::map_side), "split it");
      }
      cells_.push_back(meaning->second.terrain);
      if (!meaning->second.object.empty())
        objects_.push_back({meaning->second.object, meaning->first, {column, size_.h}});
    }
    if (size_.h++ == 0) size_.w = column;
    if (column == size_.w) return {};
    return fail(
        fmt::format("the row {} at column {}: it has {} cells, and the first row {}",
                    column < size_.w ? "falls short" : "runs over", std::min(column, size_.w) + 1, column, size_.w),
        "make every row as long");
  }

  [[nodiscard]] bool empty() const { return size_.h == 0; }
  Layout take() { return {Cells(size_, std::move(cells_)), std::move(objects_)}; }

 private:
  const Legend& legend_;
  Size size_;
  std::vector<std::uint8_t> cells_;
  std::vector<MapObject> objects_;
};

}  // namespace

Legend usual_legend() {
  Legend legend = {{"~", {water}},
                   {":", {shore}},
                   {".", {grass}},
                   {"=", {road}},
                   {"T", {forest}},
                   {"^", {mountain}},
                   {"$", {deposit, "deposit"}}};
  for (const char player : std::string_view("12345678")) legend[{player}] = {spawn, "spawn"};
  return legend;
}

std::string_view first_symbol(std::string_view text) {
  constexpr std::string_view emoji_mark = "\xEF\xB8\x8F";
  std::size_t length = 1;
  while (length < std::min<std::size_t>(text.size(), 4) && (text[length] & 0xC0) == 0x80) ++length;
  return text.substr(0, length + (text.substr(length).starts_with(emoji_mark) ? emoji_mark.size() : 0));
}

Result<Layout> parse_grid(std::string_view text, const Legend& legend) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    return fail("the grid is UTF-16", "save it as UTF-8");
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  const std::string_view blanks = legend.contains(" ") ? "\t" : " \t";
  GridReader reader(legend);
  int gap = 0;  // the first blank line since a row
  for (int line = 1; !text.empty(); ++line) {
    std::string_view row = take_line(text);
    row = row.substr(0, row.find_last_not_of(blanks) + 1);
    if (row.starts_with("//") && !legend.contains("/")) continue;
    if (row.empty()) {
      if (gap == 0 && !reader.empty()) gap = line;
      continue;
    }
    Result<void> added = reader.add_row(gap > 0 ? "" : row);
    if (added) continue;
    added.error().line = gap > 0 ? gap : line;
    return fail(std::move(added.error()));
  }
  if (reader.empty()) return fail("the grid has no rows", "draw one with a character for each cell");
  return reader.take();
}

}  // namespace kiln::mapping
