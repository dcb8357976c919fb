// Text to a JsonDocument and back. The only file of the library that needs the JSON package.
#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/fail.h"
#include "core/size_limits.h"
#include "manifest/json.h"

namespace kiln {
namespace {

/// Walks the text for the parser and notes how far it has read, which its callbacks are not told.
struct Cursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** last_read;

  reference operator*() const { return *at; }
  Cursor& operator++() {
    *last_read = at++;
    return *this;
  }
  bool operator==(const Cursor& other) const { return at == other.at; }
};

/// Puts the parser's complaint in the terms of the slips that people make. It stopped `at` the character after
/// `before`.
Diagnostic explain_syntax(std::string_view complaint, std::string_view before, char at) {
  complaint = complaint.substr(0, complaint.find("; last read"));
  if (const auto dash = complaint.find(" - "); dash != std::string_view::npos) complaint.remove_prefix(dash + 3);
  const auto says = [&](std::string_view words) { return complaint.find(words) != std::string_view::npos; };
  const auto explained = [](std::string cause, std::string mend) {
    return Diagnostic{.cause = std::move(cause), .mend = std::move(mend)};
  };

  const auto last_mark = before.find_last_not_of(" \t\r\n");
  const bool after_comma = last_mark != std::string_view::npos && before[last_mark] == ',';
  if (after_comma && (says("unexpected '}'") || says("unexpected ']'"))) {
    return explained("a comma stands before this closing bracket", "remove the comma");
  }
  if (says("after backslash") || says("must be followed by 4 hex digits")) {
    return explained("a lone backslash is not valid JSON", "write / in paths, or double the backslash");
  }
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  if (line.find("\"zzfx\"") != std::string_view::npos) {
    return explained("a ZzFX list is not valid JSON as it stands", "put double quotes round it");
  }
  if (at == '`') return explained("a Markdown code fence is not JSON", "remove the lines of backticks");
  if (says("ill-formed UTF-8")) return explained("the text is not UTF-8", "save the file as UTF-8");
  if (says("number overflow")) return explained("a number is too large", "write a smaller one");
  if (says("unexpected end of input")) {
    return explained("the file ends before its JSON is complete", "close each bracket, or restore what was cut off");
  }
  return explained(fmt::format("not valid JSON ({})", complaint),
                   "look for a missing comma, bracket or straight double quote here or just above");
}

/// The parser's callbacks, which append to a document.
class Builder {
 public:
  Builder(JsonDocument& document, std::string_view text)
      : document_(document), text_(text), last_read_(text.data()), counted_(text.data()) {}

  void run() {
    const Cursor first{last_read_, &last_read_};
    const Cursor last{last_read_ + text_.size(), &last_read_};
    nlohmann::json::sax_parse(first, last, this, nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
  }

  bool null() { return add({.kind = JsonKind::null}); }
  bool boolean(bool value) { return add({.kind = JsonKind::boolean, .number = value ? 1.0 : 0.0}); }
  bool number_integer(std::int64_t value) { return number_float(static_cast<double>(value), {}); }
  bool number_unsigned(std::uint64_t value) { return number_float(static_cast<double>(value), {}); }
  bool number_float(double value, const std::string& /*text*/) {
    return add({.kind = JsonKind::number, .number = value});
  }
  bool string(const std::string& value) { return add({.kind = JsonKind::text, .text = keep(value)}); }
  static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
  bool key(const std::string& name) {
    name_ = keep(name);
    return true;
  }
  bool start_array(std::size_t /*size*/) { return open(JsonKind::list); }
  bool start_object(std::size_t /*size*/) { return open(JsonKind::object); }
  bool end_array() { return close(); }
  bool end_object() { return names_are_distinct() && close(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const std::exception& error) {
    return stop(explain_syntax(error.what(), text_.substr(0, last_read_ - text_.data()), *last_read_));
  }

 private:
  /// The last character read is left out: after a number it is one of look-ahead, and may be a line break.
  int line() {
    line_ += static_cast<int>(std::count(counted_, last_read_, '\n'));
    counted_ = last_read_;
    return line_;
  }

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(document_.nodes.size()); }

  JsonDocument::Slice keep(const std::string& text) {
    const auto start = static_cast<std::uint32_t>(document_.strings.size());
    document_.strings += text;
    return {start, static_cast<std::uint32_t>(text.size())};
  }

  bool add(JsonDocument::Node node) {
    node.line = line();
    node.end = size() + 1;
    node.name = std::exchange(name_, {});
    document_.nodes.push_back(node);
    return true;
  }

  bool open(JsonKind kind) {
    if (open_.size() == limits::manifest_depth) {
      return stop({.cause = fmt::format("brackets nest past the limit of {} deep", limits::manifest_depth),
                   .mend = "flatten the file"});
    }
    open_.push_back(size());
    return add({.kind = kind});
  }

  bool close() {
    document_.nodes[open_.back()].end = size();
    open_.pop_back();
    return true;
  }

  bool names_are_distinct() {
    names_.clear();
    for (auto member = open_.back() + 1; member < size(); member = document_.nodes[member].end) {
      names_.emplace_back(document_.view(document_.nodes[member].name), member);
    }
    std::sort(names_.begin(), names_.end());
    const auto twin = std::ranges::adjacent_find(names_, {}, &NamedNode::first);
    if (twin == names_.end()) return true;
    while (!open_.empty()) close();  // so that the path to the twin can be followed
    Json(document_, std::next(twin)->second)
        .refuse(fmt::format("this name is also on line {}", document_.nodes[twin->second].line), "keep one of them");
    return false;
  }

  bool stop(Diagnostic error) {
    error.file = document_.file;
    error.line = line();
    document_.error = std::move(error);
    return false;
  }

  using NamedNode = std::pair<std::string_view, std::uint32_t>;

  JsonDocument& document_;
  std::string_view text_;
  const char* last_read_;
  const char* counted_;
  int line_ = 1;
  JsonDocument::Slice name_;
  std::vector<std::uint32_t> open_;
  std::vector<NamedNode> names_;
};

}  // namespace

Result<JsonDocument> parse_json(std::string_view text, std::string file) {
  // The parser would take a zero byte for the end of the text. UTF-16, which PowerShell writes, is full of them.
  if (text.find('\0') != std::string_view::npos) {
    return fail({.file = std::move(file), .cause = "the file is UTF-16, or is not text", .mend = "save it as UTF-8"});
  }
  if (text.empty()) {
    return fail({.file = std::move(file), .cause = "the file is empty", .mend = "write a JSON object in it"});
  }
  JsonDocument document{.file = std::move(file)};
  Builder(document, text).run();
  if (document.error) return fail(std::move(*document.error));
  return document;
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/false, nlohmann::json::error_handler_t::replace);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 120;  // a line of a terminal
  return text.size() <= longest ? json_string(text) : json_string(text.substr(0, longest)) + "...";
}

}  // namespace kiln
