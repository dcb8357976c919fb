#include "commands/id_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <locale>
#include <unordered_set>

#include "core/fail.h"

namespace kiln::commands {
namespace {

constexpr project::FileLimit list_limit{16 * limits::mebibyte, "a list of ids"};
constexpr std::string_view blanks = " \t";

bool is_utf8(std::string_view text) {
  const std::u8string bytes(text.begin(), text.end());
  const auto& decoder = std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
  std::mbstate_t state{};
  return decoder.length(state, bytes.data(), bytes.data() + bytes.size(), bytes.size()) == std::ssize(bytes);
}

std::string_view next_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  // On any line, because lists get joined end to end.
  return line.substr(line.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

/// One warning stands for all the lines with the same slip.
void warn_once(std::vector<Diagnostic>& warnings, const std::vector<int>& lines, Diagnostic warning) {
  if (lines.empty()) return;
  warning.line = lines.front();
  if (lines.size() > 1) warning.cause += fmt::format(" (and {} more like it)", lines.size() - 1);
  warnings.push_back(std::move(warning));
}

}  // namespace

Result<std::string> parse_id(std::string_view text) {
  if (text.empty()) return fail("the id is empty", "give the unit's id");
  if (text.find('\0') != text.npos || !is_utf8(text)) return fail("this is not UTF-8 text", "save it as UTF-8");
  return std::string(text);
}

Result<std::vector<std::string>> read_ids(const Path& path, std::vector<Diagnostic>& warnings) {
  const Result<Bytes> bytes = project::read_file(path, list_limit);
  if (!bytes) return fail(bytes.error());
  std::string_view text(reinterpret_cast<const char*>(bytes->data()), bytes->size());
  std::vector<std::string> ids;
  std::unordered_set<std::string_view> seen;
  std::vector<int> repeated;
  std::vector<int> padded;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = next_line(text);
    if (line.find_first_not_of(blanks) == line.npos || line.starts_with("# ")) continue;
    Result<std::string> id = parse_id(line);
    if (!id) return fail({.file = path, .line = number, .cause = id.error().cause, .mend = id.error().mend});
    if (!seen.insert(line).second) {
      repeated.push_back(number);
      continue;
    }
    if (blanks.find(line.front()) != line.npos || blanks.find(line.back()) != line.npos) padded.push_back(number);
    ids.push_back(std::move(*id));
  }
  if (ids.empty()) return fail({.file = path, .cause = "it holds no id", .mend = "write one on each line"});
  warn_once(warnings, repeated,
            {.file = path, .cause = "this id came before, and gets one face", .mend = "remove the repeat"});
  warn_once(warnings, padded,
            {.file = path,
             .cause = "this id starts or ends with a space, which changes its face",
             .mend = "remove the space, unless the game's id has it too"});
  return ids;
}

}  // namespace kiln::commands
