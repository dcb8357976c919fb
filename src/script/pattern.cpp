#include "script/pattern.h"

#include <fmt/core.h>

#include <algorithm>
#include <locale>

#include "script/lua_values.h"

namespace kiln::script {
namespace {

/// Keeps the machine's stack safe.
constexpr int deepest = 200;

/// Whether `letter` belongs to what `%name` stands for.
bool escape_has(char name, unsigned char letter) {
  using Kind = std::ctype_base;
  constexpr std::string_view names = "acdglpsuwxACDGLPSUWX";
  static constexpr std::array<Kind::mask, 10> masks = {Kind::alpha, Kind::cntrl, Kind::digit, Kind::graph,
                                                       Kind::lower, Kind::punct, Kind::space, Kind::upper,
                                                       Kind::alnum, Kind::xdigit};
  const std::size_t place = names.find(name);
  if (place == std::string_view::npos) return static_cast<unsigned char>(name) == letter;
  const bool belongs = (std::ctype<char>::classic_table()[letter] & masks[place % masks.size()]) != 0;
  return belongs == (place < masks.size());
}

/// `set` is what stands between the brackets.
bool set_has(std::string_view set, unsigned char letter) {
  const bool negated = set.starts_with('^');
  for (std::size_t at = negated ? 1 : 0; at < set.size(); ++at) {
    const auto first = static_cast<unsigned char>(set[at]);
    bool found = first == letter;
    if (first == '%' && at + 1 < set.size()) {
      found = escape_has(set[++at], letter);
    } else if (at + 2 < set.size() && set[at + 1] == '-') {
      at += 2;
      found = first <= letter && letter <= static_cast<unsigned char>(set[at]);
    }
    if (found) return !negated;
  }
  return negated;
}

bool is_wide_escape(char name) { return name == 'b' || name == 'f' || (name >= '0' && name <= '9'); }

}  // namespace

Pattern::Pattern(lua_State* lua, std::string_view subject, std::string_view pattern, bool may_anchor)
    : lua_(lua),
      budget_(budget_of(lua)),
      subject_(subject),
      pattern_(pattern),
      anchored_(may_anchor && pattern.starts_with('^')) {}

void Pattern::reject(std::string_view fault) const {
  raise(lua_, fmt::format("the pattern {}", fault), "put % before a symbol that stands for itself");
}

std::optional<Pattern::Match> Pattern::search(std::size_t from, std::optional<std::size_t> spent_end) {
  for (std::size_t start = from; start <= subject_.size(); ++start) {
    count_ = 0;
    const End end = match_rest(start, anchored_ ? 1 : 0);
    if (end && end != spent_end) return Match{start, *end};
    if (anchored_) break;
  }
  return {};
}

Pattern::End Pattern::match_rest(std::size_t at, std::size_t item) {
  if (++depth_ > deepest) raise(lua_, "the pattern is too complex", "match it in smaller pieces");
  budget_.spend(1);
  const End end = match_items(at, item);
  --depth_;
  return end;
}

Pattern::End Pattern::match_items(std::size_t at, std::size_t item) {
  while (item < pattern_.size()) {
    const char first = pattern_[item];
    if (first == '(') return open_capture(at, item + 1);
    if (first == ')') return close_capture(at, item + 1);
    if (first == '$' && item + 1 == pattern_.size()) return at == subject_.size() ? End{at} : End{};
    if (first == '%' && is_wide_escape(symbol(item + 1))) {
      const End end = match_escape(at, item);
      if (!end) return {};
      at = *end;
      continue;
    }
    const std::size_t end = end_of_class(item);
    const bool accepted = accepts(at, item, end);
    const char suffix = symbol(end);
    const bool may_be_absent = suffix == '*' || suffix == '-' || suffix == '?';
    if (accepted && (may_be_absent || suffix == '+')) return match_repeat(at, item, end);
    if (!accepted && !may_be_absent) return {};
    at += accepted ? 1 : 0;
    item = accepted ? end : end + 1;
  }
  return at;
}

Pattern::End Pattern::match_repeat(std::size_t at, std::size_t item, std::size_t suffix) {
  if (pattern_[suffix] == '-') {
    for (;; ++at) {
      if (const End end = match_rest(at, suffix + 1)) return end;
      if (!accepts(at, item, suffix)) return {};
    }
  }
  std::size_t reach = at + 1;
  while (pattern_[suffix] != '?' && accepts(reach, item, suffix)) ++reach;
  for (const std::size_t least = pattern_[suffix] == '+' ? at + 1 : at;; --reach) {
    if (const End end = match_rest(reach, suffix + 1)) return end;
    if (reach == least) return {};
  }
}

Pattern::End Pattern::open_capture(std::size_t at, std::size_t item) {
  if (count_ == std::ssize(captures_)) reject("has too many captures");
  const bool is_position = symbol(item) == ')';
  captures_[count_++] = {is_position ? Kind::position : Kind::open, at, at};
  const End end = match_rest(at, is_position ? item + 1 : item);
  if (!end) --count_;
  return end;
}

Pattern::End Pattern::close_capture(std::size_t at, std::size_t item) {
  int index = count_ - 1;
  while (index >= 0 && captures_[index].kind != Kind::open) --index;
  if (index < 0) reject("has a ) with no (");
  captures_[index].kind = Kind::closed;
  captures_[index].end = at;
  const End end = match_rest(at, item);
  if (!end) captures_[index].kind = Kind::open;
  return end;
}

/// Matches `%b`, `%f` or a back reference, and moves `item` past it.
Pattern::End Pattern::match_escape(std::size_t at, std::size_t& item) {
  const char name = pattern_[item + 1];
  item += 2;
  if (name == 'b') {
    item += 2;
    if (item > pattern_.size()) reject("lacks the two letters after %b");
    return match_balance(at, pattern_[item - 2], pattern_[item - 1]);
  }
  if (name == 'f') {
    if (symbol(item) != '[') reject("lacks the [ after %f");
    const std::size_t set = item;
    item = end_of_class(set);
    const bool enters = !class_has(set, item, at == 0 ? '\0' : subject_[at - 1]) &&
                        class_has(set, item, at == subject_.size() ? '\0' : subject_[at]);
    return enters ? End{at} : End{};
  }
  const int index = name - '1';
  if (index < 0 || index >= count_ || captures_[index].kind == Kind::open) reject("refers to a capture that it lacks");
  const auto [kind, start, end] = captures_[index];
  budget_.spend(1 + static_cast<std::int64_t>(end - start));
  const bool repeats = kind == Kind::closed && subject_.substr(at).starts_with(subject_.substr(start, end - start));
  return repeats ? End{at + end - start} : End{};
}

Pattern::End Pattern::match_balance(std::size_t at, char open, char close) {
  if (at == subject_.size() || subject_[at] != open) return {};
  for (std::size_t unclosed = 1; ++at < subject_.size();) {
    budget_.spend(1);
    if (subject_[at] == close) {
      if (--unclosed == 0) return at + 1;
    } else if (subject_[at] == open) {
      ++unclosed;
    }
  }
  return {};
}

std::size_t Pattern::end_of_class(std::size_t item) const {
  if (pattern_[item] == '%' && item + 1 == pattern_.size()) reject("ends with %");
  if (pattern_[item] != '[') return item + (pattern_[item] == '%' ? 2 : 1);
  const std::size_t first = symbol(item + 1) == '^' ? item + 2 : item + 1;
  for (std::size_t at = first; at < pattern_.size(); at += pattern_[at] == '%' ? 2 : 1) {
    budget_.spend(1);
    if (pattern_[at] == ']' && at != first) return at + 1;
  }
  reject("has a [ with no ]");
}

bool Pattern::class_has(std::size_t item, std::size_t end, unsigned char letter) const {
  budget_.spend(static_cast<std::int64_t>(end - item));
  switch (pattern_[item]) {
    case '.':
      return true;
    case '%':
      return escape_has(pattern_[item + 1], letter);
    case '[':
      return set_has(pattern_.substr(item + 1, end - item - 2), letter);
    default:
      return static_cast<unsigned char>(pattern_[item]) == letter;
  }
}

bool Pattern::accepts(std::size_t at, std::size_t item, std::size_t end) const {
  if (at < subject_.size()) return class_has(item, end, subject_[at]);
  budget_.spend(1);
  return false;
}

void Pattern::push_capture(int index, Match match) const {
  if (index >= std::max(count_, 1)) reject(fmt::format("has no capture {}", index + 1));
  const auto [kind, start, end] = count_ == 0 ? Capture{Kind::closed, match.start, match.end} : captures_[index];
  if (kind == Kind::open) reject("has a ( with no )");
  if (kind == Kind::position) {
    lua_pushinteger(lua_, static_cast<lua_Integer>(start) + 1);
  } else {
    push_text(lua_, subject_.substr(start, end - start));
  }
}

int Pattern::push_captures(Match match) const {
  const int count = std::max(count_, 1);
  luaL_checkstack(lua_, count + 1, nullptr);
  for (int index = 0; index < count; ++index) push_capture(index, match);
  return count;
}

}  // namespace kiln::script
