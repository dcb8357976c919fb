#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "script/budget.h"
#include "script/lua_api.h"

namespace kiln::script {

/// Lua's patterns, matched with every step paid from the budget. Classes are ASCII's, whatever the locale.
class Pattern {
 public:
  struct Match {
    std::size_t start;
    std::size_t end;
  };

  /// Both strings outlive this. With `may_anchor`, a leading `^` ties the pattern to where the search begins.
  Pattern(lua_State* lua, std::string_view subject, std::string_view pattern, bool may_anchor);

  [[nodiscard]] bool is_anchored() const { return anchored_; }
  /// The first match that starts at or after `from`, and does not end at `spent_end`.
  std::optional<Match> search(std::size_t from, std::optional<std::size_t> spent_end = {});
  /// These three are about the last match. With no captures in the pattern, capture 0 is the whole of it.
  [[nodiscard]] int capture_count() const { return count_; }
  void push_capture(int index, Match match) const;
  [[nodiscard]] int push_captures(Match match) const;

 private:
  using End = std::optional<std::size_t>;
  enum class Kind : std::uint8_t { open, closed, position };
  struct Capture {
    Kind kind;
    std::size_t start;
    std::size_t end;
  };

  End match_rest(std::size_t at, std::size_t item);
  End match_items(std::size_t at, std::size_t item);
  End match_repeat(std::size_t at, std::size_t item, std::size_t suffix);
  End open_capture(std::size_t at, std::size_t item);
  End close_capture(std::size_t at, std::size_t item);
  End match_escape(std::size_t at, std::size_t& item);
  End match_balance(std::size_t at, char open, char close);
  [[nodiscard]] std::size_t end_of_class(std::size_t item) const;
  [[nodiscard]] bool class_has(std::size_t item, std::size_t end, unsigned char letter) const;
  [[nodiscard]] bool accepts(std::size_t at, std::size_t item, std::size_t end) const;
  [[nodiscard]] char symbol(std::size_t item) const { return item < pattern_.size() ? pattern_[item] : '\0'; }
  [[noreturn]] void reject(std::string_view fault) const;

  lua_State* lua_;
  Budget& budget_;
  std::string_view subject_;
  std::string_view pattern_;
  bool anchored_;
  int depth_ = 0;
  int count_ = 0;
  std::array<Capture, 32> captures_{};  // as many as Lua allows
};

}  // namespace kiln::script
