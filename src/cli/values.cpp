#include "cli/values.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "core/fail.h"

namespace kiln::cli {
namespace {

template <class Number>
Result<Number> parse_number(std::string_view text, Number low, Number high, std::string_view noun) {
  Number value{};
  // Emscripten's library has no `from_chars` for fractions.
  std::istringstream stream{std::string(text)};
  if (stream >> std::noskipws >> value && stream.eof() && value >= low && value <= high) return value;
  return fail_value(text, fmt::format("{} from {} to {}", noun, low, high));
}

}  // namespace

tl::unexpected<Diagnostic> fail_value(std::string_view text, std::string_view expected) {
  return fail(fmt::format("\"{}\" is not allowed here", text), fmt::format("write {}", expected));
}

Result<int> parse_integer(std::string_view text, int low, int high) {
  return parse_number(text, low, high, "a whole number");
}

Result<double> parse_real(std::string_view text, double low, double high) {
  return parse_number(text, low, high, "a number");
}

Result<std::filesystem::path> parse_path(std::string_view text) {
  if (text.empty()) return fail_value(text, "a path");
  return text;
}

Result<std::string> parse_key(std::string_view text) {
  if (text.empty()) return fail_value(text, "a key from the manifest");
  return std::string(text);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::vector<std::string_view> split_list(std::string_view text) {
  std::vector<std::string_view> parts = split(text, ",");
  for (std::string_view& part : parts) {
    while (part.starts_with(' ')) part.remove_prefix(1);
  }
  return parts;
}

Result<Region> parse_region(std::string_view text) {
  const auto wrong = fail_value(text, "left,top,right,bottom as fractions of the picture, such as 0.5,0,1,0.8");
  std::vector<double> edges;
  for (const std::string_view part : split_list(text)) {
    const Result<double> edge = parse_real(part, 0, 1);
    if (!edge) return wrong;
    edges.push_back(*edge);
  }
  if (edges.size() != 4 || edges[0] >= edges[2] || edges[1] >= edges[3]) return wrong;
  return Region{edges[0], edges[1], edges[2], edges[3]};
}

std::string flag_for(std::string member) {
  std::ranges::replace(member, '_', '-');
  return member.empty() ? member : "--" + member;
}

}  // namespace kiln::cli
