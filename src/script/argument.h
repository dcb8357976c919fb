#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

#include "script/lua_api.h"
#include "spritekiln/geometry.h"

namespace kiln::script {

/// A value that a program handed us, with a name for its errors. It lasts as long as its place on the stack.
class Argument {
 public:
  /// `owner` and `name` make "`name` of `owner`", and outlive this. `usage` is the mend for a value of the wrong type.
  Argument(lua_State* lua, int index, std::string_view owner, std::string_view name, std::string_view usage)
      : lua_(lua), index_(index), owner_(owner), name_(name), usage_(usage) {}

  [[nodiscard]] lua_State* lua() const { return lua_; }
  [[nodiscard]] int index() const { return index_; }
  [[nodiscard]] bool is(int type) const { return lua_type(lua_, index_) == type; }
  [[nodiscard]] bool is_given() const { return lua_type(lua_, index_) > LUA_TNIL; }

  /// Each of these raises an error unless the value is of its kind.
  void expect(int type, std::string_view wanted) const;
  [[nodiscard]] double number() const;
  /// Rounded down, and cut to a billion either way.
  [[nodiscard]] int coordinate() const;
  [[nodiscard]] int whole_number() const;
  /// A whole number of pixels from 1 up.
  [[nodiscard]] int thickness() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::string_view text() const;
  /// Its place among `names`.
  [[nodiscard]] int choice(std::initializer_list<std::string_view> names) const;
  /// `{x, y}`.
  [[nodiscard]] Position pair() const;

  /// Accepts nothing, or a table with no field but these.
  void allow_fields(std::initializer_list<std::string_view> names) const;
  /// Pushes a field of this table, or nil when this is not given.
  [[nodiscard]] Argument field(const char* name) const;
  /// Visits the items of this list.
  void for_each_item(const std::function<void(const Argument&)>& visit) const;
  /// Visits the keys and values of this table in order.
  void for_each_entry(const std::function<void(const Argument& key, const Argument& value)>& visit) const;

  /// Says that the value is not what is `wanted`.
  [[noreturn]] void refuse(std::string_view wanted, std::string_view mend = {}) const;

 private:
  [[nodiscard]] Argument top(std::string_view name, bool is_item) const;
  [[nodiscard]] std::string title() const;

  lua_State* lua_;
  int index_;
  std::string_view owner_;
  std::string_view name_;
  std::string_view usage_;
  bool is_item_ = false;
};

[[nodiscard]] int to_coordinate(double number);

}  // namespace kiln::script
