#include "cli/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "core/fail.h"
#include "core/size_limits.h"
#include "project/expand_wildcards.h"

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

/// Exactly `count` places or lengths on a sheet.
std::optional<std::vector<int>> parse_pixels(std::string_view text, std::size_t count) {
  std::vector<int> numbers;
  const bool parsed = append(numbers, parse_integer, 0, limits::image_side)(std::string(text)).has_value();
  return parsed && numbers.size() == count ? std::optional(numbers) : std::nullopt;
}

std::string flags_of(const std::string& member, const std::string& value) {
  if (value == "true" || value == "false") return flag_for(value == "true" ? member : "no_" + member);
  if (!value.starts_with('[')) return flag_for(member) + ' ' + value;
  std::vector<std::string> flags;
  for (const std::string_view list : split(value, "[]")) {
    if (list.empty() || list.starts_with(',')) continue;
    flags.push_back(
        fmt::format("{} {}", flag_for(member == "boxes" ? "box" : member), fmt::join(split_list(list), ",")));
  }
  return fmt::to_string(fmt::join(flags, " "));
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

Result<Path> parse_path(std::string_view text) {
  if (text.empty()) return fail_value(text, "a path");
  return text;
}

Setter collect_inputs(std::vector<Path>& inputs) {
  return [&inputs](const std::string& text) {
    return parse_path(text).map([&](const Path& pattern) {
      std::ranges::move(project::expand_wildcards(pattern), std::back_inserter(inputs));
    });
  };
}

Result<std::string> parse_key(std::string_view text) {
  if (text.empty()) return fail_value(text, "a key from the manifest");
  return std::string(text);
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

Result<Point> parse_point(std::string_view text) {
  const auto at = parse_pixels(text, 2);
  if (!at) return fail_value(text, "X,Y in the sheet's pixels, such as 120,44");
  return Point{(*at)[0], (*at)[1]};
}

Result<Rect> parse_box(std::string_view text) {
  const auto at = parse_pixels(text, 4);
  if (!at || (*at)[2] == 0 || (*at)[3] == 0)
    return fail_value(text, "X,Y,W,H in the sheet's pixels, such as 0,0,64,96");
  return Rect{(*at)[0], (*at)[1], (*at)[2], (*at)[3]};
}

std::string with_flags(const std::string& mend) {
  if (const std::size_t strokes = mend.find("\"strokes\": "); strokes != std::string::npos) {
    // Of the words and numbers of one stroke, the flag takes those that are no member's name.
    std::vector<std::string_view> parts = split(std::string_view(mend).substr(strokes), "[]{}\":, ");
    std::erase_if(parts, [](std::string_view part) {
      return part.empty() || part == "strokes" || part == "tool" || part == "width" || part == "points";
    });
    return fmt::format("{}--stroke {}", mend.substr(0, strokes), fmt::join(parts, ","));
  }
  const std::size_t colon = mend.find("\": ");
  if (colon == std::string::npos) return mend;
  const std::size_t name = mend.rfind('"', colon - 1);
  const std::size_t value = colon + 3;
  const std::size_t end =
      mend[value] == '[' ? mend.find("]]", value) + 2 : std::min(mend.find_first_of(" ,;", value), mend.size());
  return mend.substr(0, name) + flags_of(mend.substr(name + 1, colon - name - 1), mend.substr(value, end - value)) +
         with_flags(mend.substr(end));
}

}  // namespace kiln::cli
