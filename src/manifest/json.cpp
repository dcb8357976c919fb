#include "manifest/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "manifest/project_path.h"

namespace kiln {

std::string Json::path() const {
  std::string path;
  const auto& nodes = document_->nodes;
  for (std::uint32_t parent = 0; parent != index_;) {
    std::uint32_t child = parent + 1;
    int position = 0;
    for (; nodes[child].end <= index_; child = nodes[child].end) ++position;
    const std::string_view member = document_->view(nodes[child].name);
    const std::string quoted = in_quotes(member);
    if (nodes[parent].kind == JsonKind::list) {
      path += fmt::format("[{}]", position);
    } else if (member.empty() || quoted != fmt::format("\"{}\"", member) || member.find_first_of(". ") != member.npos) {
      path += fmt::format("[{}]", quoted);
    } else {
      path += fmt::format("{}{}", path.empty() ? "" : ".", member);
    }
    parent = child;
  }
  return path;
}

Digest Json::digest() const {
  Digest digest;
  for (std::uint32_t index = index_; index < node().end; ++index) {
    const JsonDocument::Node& each = document_->nodes[index];
    const std::uint64_t shape = std::uint64_t{each.end - index} << 8 | static_cast<std::uint8_t>(each.kind);
    digest = digest.with(Digest{shape, std::bit_cast<std::uint64_t>(each.number)})
                 .with(document_->view(each.name))
                 .with(document_->view(each.text));
  }
  return digest;
}

bool Json::boolean() const {
  if (kind() != JsonKind::boolean) refuse_as_not("true or false, without quotes");
  return node().number != 0;
}

int Json::integer(int low, int high) const {
  const double value = node().number;
  const bool whole = kind() == JsonKind::number && value == std::floor(value);
  if (whole && value >= low && value <= high) return static_cast<int>(value);
  const std::string wanted = fmt::format("a whole number from {} to {}", low, high);
  if (whole && value > high) {
    refuse(fmt::format("{} is past the limit of {}", value, high), "write " + wanted);
  } else {
    refuse_as_not(wanted);
  }
  return low;
}

double Json::number(double low, double high) const {
  if (kind() == JsonKind::number && node().number >= low && node().number <= high) return node().number;
  refuse_as_not(fmt::format("a number from {} to {}", low, high));
  return low;
}

std::string_view Json::text() const {
  if (is_text()) return document_->view(node().text);
  refuse_as_not("some text in double quotes");
  return "?";
}

Rgba Json::color() const {
  const std::optional<Rgba> color = parse_color(document_->view(node().text));
  if (color && color->a == 255) return *color;
  refuse_as_not("an opaque colour such as \"#3f6fe0\"");
  return {};
}

std::string Json::file_path() const {
  Result<std::string> inside = project_path(text());
  if (inside) return std::move(*inside);
  refuse(inside.error().cause, inside.error().mend);
  return {};
}

std::size_t Json::choice(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, document_->view(node().text));
  if (found != names.end()) return found - names.begin();
  refuse_as_not(fmt::format("\"{}\"", fmt::join(names, "\" or \"")));
  return 0;
}

std::vector<Json> Json::items(std::string_view form, std::size_t fewest, std::size_t most) const {
  const std::size_t size = count();
  if (kind() == JsonKind::list && size >= fewest && size <= most) return children();
  if (kind() == JsonKind::list && size > most && fewest == 0) {
    refuse(fmt::format("a list of {} is past the limit of {}", size, most), fmt::format("write {}", form));
  } else {
    refuse_as_not(form);
  }
  return {};
}

std::vector<Json> Json::members() const {
  if (kind() == JsonKind::object) return children();
  refuse_as_not("an object: {\"name\": value, ...}");
  return {};
}

std::optional<Json> Json::find(std::string_view member) const {
  if (kind() != JsonKind::object) return std::nullopt;
  for (Json child(*document_, index_ + 1); child.index_ < node().end; child.index_ = child.node().end) {
    if (child.name() == member) return child;
  }
  return std::nullopt;
}

Json Json::at(std::string_view member) const {
  if (const auto found = find(member)) return *found;
  require({member});
  return *this;
}

void Json::require(std::initializer_list<std::string_view> names) const {
  for (const std::string_view member : names) {
    if (kind() != JsonKind::object) return refuse_as_not(fmt::format("an object: {{\"{}\": ...}}", member));
    if (!find(member)) return refuse(fmt::format("\"{}\" is missing", member), "add it");
  }
}

void Json::check_version(int known) const {
  if (kind() == JsonKind::number && node().number > known) {
    refuse(fmt::format("version {} is newer than this Spritekiln, which reads version {}", node().number, known),
           "update Spritekiln");
  } else if (kind() != JsonKind::number || node().number < 1) {
    refuse_as_not(fmt::format("the number {}", known));
  }
}

void Json::refuse(std::string_view cause, std::string_view mend) const {
  if (!document_->error) document_->error = diagnostic(cause, mend);
}

void Json::refuse_as_not(std::string_view wanted) const {
  if (!document_->error) refuse("found " + describe(), fmt::format("write {}", wanted));
}

void Json::warn(std::string_view cause, std::string_view mend) const {
  auto& warnings = document_->warnings;
  if (warnings.size() < JsonDocument::most_warnings) {
    warnings.push_back(diagnostic(cause, mend));
  } else if (document_->takes_warnings()) {
    warnings.push_back({.file = document_->file, .cause = "there are more warnings", .mend = "mend these to see them"});
  }
}

std::vector<Json> Json::children() const {
  std::vector<Json> all;
  for (auto child = index_ + 1; child < node().end; child = document_->nodes[child].end) {
    all.emplace_back(*document_, child);
  }
  return all;
}

std::size_t Json::count() const {
  std::size_t size = 0;
  for (auto child = index_ + 1; child < node().end; child = document_->nodes[child].end) ++size;
  return size;
}

std::string Json::describe() const {
  switch (kind()) {
    case JsonKind::boolean:
      return node().number != 0 ? "true" : "false";
    case JsonKind::number:
      return fmt::format("{}", node().number);
    case JsonKind::text:
      return "the text " + in_quotes(document_->view(node().text));
    case JsonKind::list:
      return fmt::format("a list of {}", count());
    case JsonKind::object:
      return "an object";
    case JsonKind::null:
      break;
  }
  return "null";
}

Diagnostic Json::diagnostic(std::string_view cause, std::string_view mend) const {
  const std::string& subject = document_->subject;
  return {.file = document_->file,
          .line = line(),
          .field = path(),
          .cause = subject.empty() ? std::string(cause) : fmt::format("{} ({})", cause, subject),
          .mend = std::string(mend)};
}

}  // namespace kiln
