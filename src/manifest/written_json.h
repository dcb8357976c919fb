#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kiln {

/// A valid JSON value as its author wrote it, spacing and comments included, that can be changed in part.
/// It is taken apart only as deep as it is asked about.
class WrittenJson {
 public:
  /// Space for the first item of a list or an object that is empty, and for the closing bracket after it.
  struct Margins {
    std::string item;
    std::string bracket;
  };

  /// `text` has nothing before or after the value.
  explicit WrittenJson(std::string text);

  /// The length of the spacing and comments that `text` starts with.
  [[nodiscard]] static std::size_t space_length(std::string_view text);
  /// The length of the value that `text` starts with.
  [[nodiscard]] static std::size_t value_length(std::string_view text);

  [[nodiscard]] std::string text() const;
  /// On one line, with no comments, and a space after each comma and colon.
  [[nodiscard]] std::string plain() const;
  [[nodiscard]] bool is_object() const { return text_.starts_with('{'); }
  [[nodiscard]] bool is_list() const { return text_.starts_with('['); }
  /// What it says, if it is a string.
  [[nodiscard]] std::optional<std::string> as_string() const;

  /// These take a list or an object apart. Anything else has no items.
  [[nodiscard]] std::size_t size();
  [[nodiscard]] WrittenJson& at(std::size_t index);
  [[nodiscard]] std::optional<std::size_t> find(std::string_view member);
  /// The line break and indentation of the last item, or nothing if it does not start a line.
  [[nodiscard]] std::string margin();

  /// Adds an item that is spaced as the one before it. A list ignores `member`.
  WrittenJson& append(std::string_view member, std::string json, const Margins& if_empty = {});
  /// Keeps the comments round it.
  void erase(std::size_t index);
  /// Takes the value of `wanted`, and rewrites only the parts that differ. `line` is the line break and indentation
  /// that lead to this value, by which a long new part is laid out.
  void become(WrittenJson wanted, const std::string& line);

 private:
  struct Item;

  void take_apart();
  void insert(std::size_t index, std::string json);
  void become_list(WrittenJson& wanted, const std::string& line);
  void become_object(WrittenJson& wanted, const std::string& line);
  /// `plain`, but a long object of objects has a line for each.
  [[nodiscard]] std::string laid_out(const std::string& line);

  std::string text_;  // only the opening bracket, once it is apart
  std::vector<Item> items_;
  std::string tail_;  // the space before the closing bracket
  bool apart_ = false;
};

struct WrittenJson::Item {
  std::string before;
  std::string name;   ///< In its quotes.
  std::string colon;  ///< With the space round it.
  WrittenJson value;
  std::string after;  ///< The space before its comma.
};

}  // namespace kiln
