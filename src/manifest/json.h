#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/digest.h"
#include "spritekiln/color.h"
#include "spritekiln/result.h"

namespace kiln {

enum class JsonKind : std::uint8_t { null, boolean, number, text, list, object };

/// A parsed file and what is wrong with it. Unlike a general JSON tree, it knows the line of each value.
struct JsonDocument {
  /// Part of `strings`.
  struct Slice {
    std::uint32_t start = 0;
    std::uint32_t size = 0;
  };
  struct Node {
    JsonKind kind = JsonKind::null;
    int line = 0;
    std::uint32_t end = 0;  ///< One past its last descendant, which is its next sibling.
    Slice name;
    Slice text;
    double number = 0;
  };

  /// Nobody reads more, and each costs a walk through the document.
  static constexpr std::size_t most_warnings = 100;

  std::string file;
  std::deque<Node> nodes;  ///< In the order of the text. A deque, as growing a vector would double the peak.
  std::string strings;
  std::optional<Diagnostic> error;  ///< The first fault found through a `Json`.
  std::vector<Diagnostic> warnings;
  std::string subject;  ///< What is being read, such as `sprite "u.tank"`, for messages.

  [[nodiscard]] bool takes_warnings() const { return warnings.size() <= most_warnings; }
  [[nodiscard]] std::string_view view(Slice slice) const { return {strings.data() + slice.start, slice.size}; }
};

/// Accepts a byte-order mark and comments. Refuses a name that an object has twice. `text` is under 4 GiB.
[[nodiscard]] Result<JsonDocument> parse_json(std::string_view text, std::string file);

/// `text` as a JSON string. A byte that is not valid UTF-8 becomes U+FFFD.
[[nodiscard]] std::string json_string(std::string_view text);

/// As `json_string`, but cut short for a message.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// One value of a document. Reading it as something that it is not records the document's `error` and gives a
/// harmless value within the range asked for, so a reader checks once, at its end.
class Json {
 public:
  explicit Json(JsonDocument& document, std::uint32_t index = 0) : document_(&document), index_(index) {}

  [[nodiscard]] JsonDocument& document() const { return *document_; }
  [[nodiscard]] JsonKind kind() const { return node().kind; }
  /// Whether `text` would succeed.
  [[nodiscard]] bool is_text() const { return node().text.size > 0; }
  [[nodiscard]] int line() const { return node().line; }
  /// Its name in the object that holds it.
  [[nodiscard]] std::string_view name() const { return document_->view(node().name); }
  /// Such as `sprites[2].fw`.
  [[nodiscard]] std::string path() const;
  /// Stands for this value and all within it, wherever they lie in the text and however they are spaced.
  [[nodiscard]] Digest digest() const;

  [[nodiscard]] bool boolean() const;
  [[nodiscard]] int integer(int low, int high) const;
  [[nodiscard]] double number(double low, double high) const;
  /// Never empty.
  [[nodiscard]] std::string_view text() const;
  /// Opaque.
  [[nodiscard]] Rgba color() const;
  /// A path inside the document's folder, with `/` between its parts and no `.` or `..` among them.
  [[nodiscard]] std::string file_path() const;
  /// The index of this text among `names`.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
  /// Empty unless it is a list of `fewest` to `most` values. `form` shows how to write one.
  [[nodiscard]] std::vector<Json> items(std::string_view form, std::size_t fewest, std::size_t most) const;
  [[nodiscard]] std::vector<Json> members() const;
  /// Nothing when this is not an object, or has no such member.
  [[nodiscard]] std::optional<Json> find(std::string_view member) const;
  /// A member that this object must have.
  [[nodiscard]] Json at(std::string_view member) const;
  void require(std::initializer_list<std::string_view> names) const;
  /// Reads a format's version number, and refuses one that is newer than `known`.
  void check_version(int known) const;

  void refuse(std::string_view cause, std::string_view mend) const;
  /// Refuses the value for not being `wanted`, which is a noun phrase.
  void refuse_as_not(std::string_view wanted) const;
  void warn(std::string_view cause, std::string_view mend) const;

 private:
  [[nodiscard]] const JsonDocument::Node& node() const { return document_->nodes[index_]; }
  [[nodiscard]] std::vector<Json> children() const;
  [[nodiscard]] std::size_t count() const;
  [[nodiscard]] std::string describe() const;
  [[nodiscard]] Diagnostic diagnostic(std::string_view cause, std::string_view mend) const;

  JsonDocument* document_;
  std::uint32_t index_;
};

}  // namespace kiln
