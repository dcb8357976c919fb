#include "manifest/written_json.h"

#include <algorithm>
#include <utility>

#include "manifest/json.h"

namespace kiln {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::size_t end_of(std::string_view mark, std::string_view text, std::size_t from) {
  const std::size_t found = text.find(mark, from);
  return found == std::string_view::npos ? text.size() : found + mark.size();
}

std::size_t string_length(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

/// Some space, up to the end of its last comment.
std::string comments_of(const std::string& space) { return space.substr(0, space.find_last_not_of(blanks) + 1); }

/// The line break and indentation that some space ends with.
std::string margin_of(const std::string& space) {
  std::size_t start = space.rfind('\n');
  if (start == std::string::npos) return {};
  const std::size_t end = std::min(space.find_first_not_of(blanks, start), space.size());
  if (start > 0 && space[start - 1] == '\r') --start;
  return space.substr(start, end - start);
}

/// However each is spaced, and its numbers and letters spelt.
bool same_value(const WrittenJson& one, const WrittenJson& other) {
  if (one.plain() == other.plain()) return true;
  Result<JsonDocument> first = parse_json(one.text(), {});
  Result<JsonDocument> second = parse_json(other.text(), {});
  return first && second && Json(*first).digest() == Json(*second).digest();
}

std::string unquoted(const std::string& name) { return WrittenJson(name).as_string().value_or(""); }

}  // namespace

WrittenJson::WrittenJson(std::string text) : text_(std::move(text)) {}

std::size_t WrittenJson::space_length(std::string_view text) {
  for (std::size_t at = 0;;) {
    at = std::min(text.find_first_not_of(blanks, at), text.size());
    if (text.substr(at).starts_with("//")) {
      at = std::min(text.find_first_of("\r\n", at), text.size());
    } else if (text.substr(at).starts_with("/*")) {
      at = end_of("*/", text, at + 2);
    } else {
      return at;
    }
  }
}

std::size_t WrittenJson::value_length(std::string_view text) {
  if (text.starts_with('"')) return string_length(text);
  if (!text.starts_with('{') && !text.starts_with('[')) return std::min(text.find_first_of(",]}/ \t\r\n"), text.size());
  std::size_t at = 0;
  for (int depth = 0; at < text.size(); at += space_length(text.substr(at))) {
    const char mark = text[at];
    at += mark == '"' ? string_length(text.substr(at)) : 1;
    if (mark == '{' || mark == '[') ++depth;
    if ((mark == '}' || mark == ']') && --depth == 0) break;
  }
  return at;
}

std::string WrittenJson::text() const {
  if (!apart_) return text_;
  std::string text = text_;
  for (const Item& item : items_) {
    text += item.before + item.name + item.colon + item.value.text() + item.after;
    if (&item != &items_.back()) text += ',';
  }
  return text + tail_ + (is_object() ? '}' : ']');
}

std::string WrittenJson::plain() const {
  const std::string written = text();
  std::string plain;
  for (std::string_view rest = written; !rest.empty(); rest.remove_prefix(space_length(rest))) {
    const char mark = rest.front();
    const std::size_t length = mark == '"' ? string_length(rest) : 1;
    plain += rest.substr(0, length);
    if (mark == ',' || mark == ':') plain += ' ';
    rest.remove_prefix(length);
  }
  return plain;
}

std::optional<std::string> WrittenJson::as_string() const {
  if (!text_.starts_with('"')) return std::nullopt;
  const Result<JsonDocument> document = parse_json(text_, {});
  return document ? std::optional(document->strings) : std::nullopt;
}

void WrittenJson::take_apart() {
  if (apart_ || (!is_object() && !is_list())) return;
  std::string_view rest = std::string_view(text_).substr(1, text_.size() - 2);
  const auto take = [&](std::size_t length) {
    std::string taken(rest.substr(0, length));
    rest.remove_prefix(taken.size());
    return taken;
  };
  for (tail_ = take(space_length(rest)); !rest.empty();) {
    Item item{.before = std::exchange(tail_, {}), .value = WrittenJson({})};
    if (is_object()) {
      item.name = take(string_length(rest));
      item.colon = take(space_length(rest) + 1);
      item.colon += take(space_length(rest));
    }
    item.value = WrittenJson(take(value_length(rest)));
    tail_ = take(space_length(rest));
    if (take(1) == ",") item.after = std::exchange(tail_, take(space_length(rest)));
    items_.push_back(std::move(item));
  }
  text_.resize(1);
  apart_ = true;
}

std::size_t WrittenJson::size() {
  take_apart();
  return items_.size();
}

WrittenJson& WrittenJson::at(std::size_t index) {
  take_apart();
  return items_[index].value;
}

std::optional<std::size_t> WrittenJson::find(std::string_view member) {
  for (std::size_t index = 0; index < size(); ++index) {
    if (unquoted(items_[index].name) == member) return index;
  }
  return std::nullopt;
}

std::string WrittenJson::margin() { return size() == 0 ? std::string() : margin_of(items_.back().before); }

WrittenJson& WrittenJson::append(std::string_view member, std::string json, const Margins& if_empty) {
  std::string space = size() == 0 ? if_empty.item : margin();
  // A comment before the bracket is about what was last, so it stays ahead of the new item.
  const std::string comments = comments_of(tail_);
  tail_.erase(0, comments.size());
  if (space.empty() && !comments.empty()) space = tail_;
  if (space.empty() && !items_.empty()) space.push_back(' ');
  if (items_.empty() && (tail_.empty() || !if_empty.bracket.empty())) tail_ = if_empty.bracket;
  Item item{.before = comments + space, .value = WrittenJson(std::move(json))};
  if (is_object()) {
    item.name = json_string(member);
    item.colon = ": ";
  }
  return items_.emplace_back(std::move(item)).value;
}

void WrittenJson::erase(std::size_t index) {
  take_apart();
  const std::string before = std::move(items_[index].before);
  items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(index));
  const bool was_last = index == items_.size();
  std::string& next = was_last ? tail_ : items_[index].before;
  const bool next_starts_line = next.starts_with('\r') || next.starts_with('\n');
  if (!comments_of(before).empty()) {
    next = (next_starts_line ? comments_of(before) : before) + next;
  } else if (!was_last && !next_starts_line && comments_of(next).empty()) {
    next = before;
  }
  if (was_last && index > 0) next.insert(0, std::exchange(items_.back().after, {}));
}

void WrittenJson::insert(std::size_t index, std::string json) {
  if (index == size()) {
    append({}, std::move(json));
    return;
  }
  const std::string line = margin_of(items_[index].before);
  Item item{.before = std::exchange(items_[index].before, line.empty() ? " " : line),
            .value = WrittenJson(std::move(json))};
  items_.insert(items_.begin() + static_cast<std::ptrdiff_t>(index), std::move(item));
}

std::string WrittenJson::laid_out(const std::string& line) {
  constexpr std::size_t longest = 60;
  std::string text = plain();
  if (line.empty() || !is_object() || text.size() <= longest) return text;
  take_apart();
  if (!std::ranges::all_of(items_, [](const Item& item) { return item.value.is_object(); })) return text;
  const std::string deeper = line + (line.ends_with('\t') ? "\t" : "  ");
  text.resize(1);
  for (const Item& item : items_) {
    text += deeper + item.name + ": " + item.value.plain();
    if (&item != &items_.back()) text += ',';
  }
  return text + line + '}';
}

void WrittenJson::become(WrittenJson wanted, const std::string& line) {
  if (is_object() && wanted.is_object()) return become_object(wanted, line);
  if (is_list() && wanted.is_list()) return become_list(wanted, line);
  if (!same_value(*this, wanted)) *this = WrittenJson(wanted.laid_out(line));
}

void WrittenJson::become_list(WrittenJson& wanted, const std::string& line) {
  std::size_t at = 0;
  std::size_t end = size();
  std::size_t wanted_end = wanted.size();
  while (at < std::min(end, wanted_end) && same_value(items_[at].value, wanted.at(at))) ++at;
  while (at < std::min(end, wanted_end) && same_value(items_[end - 1].value, wanted.at(wanted_end - 1))) {
    --end;
    --wanted_end;
  }
  for (; at < std::min(end, wanted_end); ++at) items_[at].value.become(wanted.at(at), line);
  for (; end > at; --end) erase(at);
  for (; at < wanted_end; ++at) insert(at, wanted.at(at).plain());
}

void WrittenJson::become_object(WrittenJson& wanted, const std::string& line) {
  wanted.take_apart();
  for (std::size_t index = size(); index-- > 0;) {
    Item& item = items_[index];
    if (wanted.find(unquoted(item.name))) continue;
    // A member that is only renamed keeps its place and its comments.
    const auto heir = std::ranges::find_if(wanted.items_, [&](const Item& each) {
      return same_value(each.value, item.value) && !find(unquoted(each.name));
    });
    if (heir == wanted.items_.end()) {
      erase(index);
    } else {
      item.name = heir->name;
    }
  }
  for (Item& item : wanted.items_) {
    const std::optional<std::size_t> index = find(unquoted(item.name));
    std::string own_line = index ? margin_of(items_[*index].before) : margin();
    if (own_line.empty()) own_line = line;
    if (index) {
      items_[*index].value.become(std::move(item.value), own_line);
    } else {
      append(unquoted(item.name), item.value.laid_out(own_line));
    }
  }
}

}  // namespace kiln
